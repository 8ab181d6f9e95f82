package pothier_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
)

func TestOfAnArticleInBothTreesTheNewerFilePrevailsUntilItIsDeleted(t *testing.T) {
	other := honeyAct.InNonVigueur()
	newer := other.Article(wording(4, "1", "Le miel porte un sceau.")).At(time.Date(2026, time.January, 1, 15, 0, 0, 0, time.UTC))
	assistant := synced(t, dilatest.Full("20260101-140000", append([]dilatest.File{newer}, honeyAct.Files(label)...)...).Save(t))
	testkit.Equal(t, held(t, assistant), []string{"Loi n° 99-8 du 5 janvier 1999 1 2000-01-01.. Le miel porte un sceau."})

	daily := dilatest.Daily("20260102-210000")
	daily.Deleted = []string{newer.Path}
	mustSync(t, assistant, daily.Save(t))
	testkit.Equal(t, held(t, assistant), []string{"Loi n° 99-8 du 5 janvier 1999 1 2000-01-01.. Le miel porte une étiquette."})
}

func TestADeletionListSparesWhatItsOwnArchiveAdds(t *testing.T) {
	assistant := synced(t, threeTexts("20260101-140000").Save(t))
	late := dilatest.Raw("liste_suppression_legi_dossier.dat", civilCode.Folder()+" D\r\n")
	mustSync(t, assistant, dilatest.Daily("20260102-210000", append(civilCode.Files(hive), late)...).Save(t))
	testkit.Says(t, joined(held(t, assistant)), "immeuble", "!poursuit")
}

func TestReadingOrderComesFromTheTablesOfContents(t *testing.T) {
	entries := func(articles ...dilatest.Article) (entries []dilatest.Entry) {
		for _, a := range articles {
			entries = append(entries, a.Entry())
		}
		return entries
	}
	a, gone, b, added, orphan, stray := wording(15, "9", "a"), wording(14, "8", "ancien"), wording(13, "7", "b"), wording(12, "6", "nouveau"), wording(11, "9", "orphelin"), wording(10, "1", "isolé")
	gone.To, orphan.From, orphan.To = "2010-01-01", "1990-01-01", "2000-01-01"
	const former, current = "LEGISCTA000000000001", "LEGISCTA000000000002"
	files := []dilatest.File{
		civilCode.Struct(dilatest.Entry{ID: former, To: "2010-01-01"}, dilatest.Entry{ID: current}),
		civilCode.Section(dilatest.Section{ID: former, Entries: entries(a, gone, b)}),
		civilCode.Section(dilatest.Section{ID: current, Entries: append(entries(a, added, b), dilatest.Entry{ID: current})}), // a loop
	}
	for _, article := range []dilatest.Article{stray, orphan, added, b, gone, a} {
		files = append(files, civilCode.Article(article))
	}
	var order []string
	for _, line := range held(t, synced(t, dilatest.Full("20260101-140000", files...).Save(t))) {
		order = append(order, line[strings.LastIndex(line, " ")+1:])
	}
	testkit.Equal(t, order, []string{"a", "orphelin", "ancien", "nouveau", "b", "isolé"})
}

func TestVersionsThatNeverAppliedOrOverlapAreNotServedAsLaw(t *testing.T) {
	stillborn, pending, overlapping := wording(5, "1", "Essaim mort-né."), wording(6, "1", "Essaim en attente."), wording(7, "1", "Essaim chevauchant.")
	stillborn.From, stillborn.To = "2026-03-01", "2026-02-01"
	pending.State, pending.From = "VIGUEUR_DIFF", dilatest.NotYetKnown
	overlapping.From = "2020-01-01"
	assistant := synced(t, dilatest.Full("20260101-140000", civilCode.Files(swarm, stillborn, pending, overlapping)...).Save(t))
	for at, want := range map[string]string{"2010-01-01": swarm.ID, "2026-02-15": overlapping.ID, "2300-01-01": overlapping.ID} {
		article, err := assistant.Article(t.Context(), "art. 1 C. civ.", &pothier.ArticleOptions{At: testkit.Day(at)})
		testkit.Must(t, err)
		found, err := assistant.Search(t.Context(), "essaim", &pothier.SearchOptions{At: testkit.Day(at)})
		testkit.Must(t, err)
		testkit.Equal(t, []any{article.ID, len(found.Hits), found.Hits[0].ID}, []any{want, 1, want})
	}

	var exported bytes.Buffer
	_, err := assistant.Export(t.Context(), &exported, nil)
	testkit.Must(t, err)
	testkit.Says(t, exported.String(), `"from_unfixed":true`, `"ending":"stillborn"`, "!2222", "!2999", "!9999")
	file := filepath.Join(t.TempDir(), "export.jsonl")
	testkit.Must(t, os.WriteFile(file, exported.Bytes(), 0o600))
	var again bytes.Buffer
	_, err = synced(t, file).Export(t.Context(), &again, nil)
	testkit.Must(t, err)
	testkit.Equal(t, again.String(), exported.String())
}

func TestARenamedCodeIsOneTextUnderItsTwoIDs(t *testing.T) {
	former, current := dilatest.Code("LEGITEXT000006071367", "Code rural (nouveau)"), dilatest.Code("LEGITEXT000022197698", "Code rural")
	assistant := open(t, t.TempDir())
	mustSync(t, assistant, pothier.Codes+":C. rur.", dilatest.Full("20260101-140000", append(former.Files(swarm), current.Files(hive)...)...).Save(t))
	testkit.Equal(t, titlesAndDates(t, assistant), []string{"Code rural et de la pêche maritime 2026-01-01"})
	testkit.Equal(t, len(held(t, assistant)), 2)
}

func TestBadFilesAreCountedAndDoNotStopTheRest(t *testing.T) {
	cut, huge := civilCode.Article(wording(5, "3", "Coupé.")), civilCode.Article(wording(6, "4", ""))
	cut.Body, huge.Body = cut.Body[:300], make([]byte, 32<<20+1)
	archive := threeTexts("20260101-140000")
	archive.Files = append([]dilatest.File{cut, huge, dilatest.Raw("../../LISEZMOI.txt", "rien")}, archive.Files...)
	assistant := open(t, t.TempDir())
	report := mustSync(t, assistant, archive.Save(t))
	testkit.Equal(t, []int{report.Unreadable, report.Texts.Added}, []int{2, 3})
	testkit.Says(t, joined(report.Warnings), "LEGIARTI000000000005.xml est ignoré (XML mal formé", "LEGIARTI000000000006.xml est ignoré (fichier de plus de 32 Mio")
	testkit.Says(t, joined(mustStatus(t, assistant).Warnings), "2 fichiers illisibles")
}

func TestABadArchiveChangesNothing(t *testing.T) {
	assistant := synced(t, threeTexts("20260101-140000").Save(t))
	before := held(t, assistant)
	next := dilatest.Full("20260201-140000", civilCode.Files(hive)...)
	whole := next.Bytes(t)
	flipped := bytes.Clone(whole)
	flipped[len(flipped)-6] ^= 1 // in gzip's checksum

	var zeros bytes.Buffer
	zipper := gzip.NewWriter(&zeros)
	_, _ = zipper.Write(make([]byte, 1<<20))
	testkit.Must(t, zipper.Close())

	for want, contents := range map[string][][]byte{
		"endommagée ou tronquée": {whole[:len(whole)/2], flipped, nil, []byte("<html>Erreur</html>")},
		"plus de 200 fois":       {append(bytes.Clone(whole), bytes.Repeat(zeros.Bytes(), 2000)...)},
	} {
		for _, content := range contents {
			file := filepath.Join(t.TempDir(), next.Name())
			testkit.Must(t, os.WriteFile(file, content, 0o600))
			if _, err := assistant.Sync(t.Context(), file); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	testkit.Equal(t, held(t, assistant), before)
}

func TestTwoOfDILAsTextsWithOneNumberAndDateStayTwo(t *testing.T) {
	double := dilatest.Statute("LEGITEXT000099000009", "99-8", "1999-01-05", honeyAct.Title)
	both := dilatest.Full("20260101-140000", append(honeyAct.Files(label), double.Files(hive)...)...).Save(t)
	one, other := dilatest.Full("20260101-140000", honeyAct.Files(label)...).Save(t), dilatest.Daily("20260102-210000", double.Files(hive)...).Save(t)
	for _, syncs := range [][]string{{both}, {one, other}} {
		assistant := open(t, t.TempDir())
		for _, archive := range syncs {
			mustSync(t, assistant, archive)
		}
		testkit.Says(t, joined(held(t, assistant)), "étiquette", "immeuble")
		mustSync(t, assistant, dilatest.Daily("20260103-210000", honeyAct.Article(theft), double.Article(wording(5, "3", "Neuf."))).Save(t))
		testkit.Says(t, joined(held(t, assistant)), "étiquette", "immeuble", "vol de miel", "Neuf.")
		testkit.Equal(t, len(titlesAndDates(t, assistant)), 2)
	}
}

func TestADoubleWhoseIDIsTakenIsLeftOutWithAWarning(t *testing.T) {
	double := dilatest.Statute("LEGITEXT000099000009", "99-8", "1999-01-05", honeyAct.Title)
	assistant := synced(t, copyOf(t, honeyAct.Title, double.CID, "2026-03-10", "Copie."))
	report := mustSync(t, assistant, dilatest.Full("20260401-140000", append(honeyAct.Files(label), double.Files(hive)...)...).Save(t))
	testkit.Says(t, joined(report.Warnings), double.CID+" ; cette seconde copie n'est pas retenue")
	mustSync(t, assistant, dilatest.Daily("20260402-210000", double.Article(swarm), honeyAct.Article(theft)).Save(t))
	testkit.Says(t, joined(held(t, assistant)), "étiquette", "vol de miel", "!immeuble", "!poursuit")
}

func TestArticlesOfOneNumberUnderOtherHeadingsAreBothLaw(t *testing.T) {
	annexed := wording(5, "1", "Le rucher est clos.")
	annexed.From, annexed.Headings = "2010-01-01", dilatest.Headings("Annexe", "Statuts types")
	assistant := synced(t, dilatest.Full("20260101-140000", honeyAct.Files(label, annexed)...).Save(t))
	for question, want := range map[string]string{"étiquette": label.ID, "rucher clos": annexed.ID} {
		found, err := assistant.Search(t.Context(), question, nil)
		testkit.Must(t, err)
		testkit.Equal(t, len(found.Hits), 1)
		testkit.Equal(t, found.Hits[0].ID, want)
	}
	article, err := assistant.Article(t.Context(), "article 1 de la loi n° 99-8", nil)
	testkit.Must(t, err)
	testkit.Says(t, joined(article.Warnings), "un autre article de ce texte porte ce numéro", "Des essaims", label.ID)
}

func TestFilesOutOfTheirUsualPlaceAreNotPassedOverInSilence(t *testing.T) {
	assistant := synced(t, threeTexts("20260101-140000").Save(t))
	strayed := civilCode.Article(wording(5, "3", "Égaré."))
	strayed.Path = "legi/global/article/" + dilatest.Spread(dilatest.ID("LEGIARTI", 5)) + ".xml"
	list := dilatest.Raw("legi/liste_suppression_legi.dat", civilCode.Article(hive).Path+"\n")
	report := mustSync(t, assistant, dilatest.Daily("20260102-210000", append(honeyAct.ELI(), list, strayed, honeyAct.Version())...).Save(t))
	testkit.Equal(t, report.Unreadable, 1)
	testkit.Says(t, joined(append(report.Warnings, held(t, assistant)...)), "LEGIARTI000000000005.xml est ignoré (chemin inattendu", "poursuit", "!immeuble")
}

func TestAnUnzippedArchiveIsRefusedWhereverItIsCut(t *testing.T) {
	archive := dilatest.Daily("20260102-210000", civilCode.Article(swarm), civilCode.Article(hive))
	zipped, err := gzip.NewReader(bytes.NewReader(archive.Bytes(t)))
	testkit.Must(t, err)
	whole, err := io.ReadAll(zipped)
	testkit.Must(t, err)
	const block = 512
	assistant, file := open(t, t.TempDir()), filepath.Join(t.TempDir(), strings.TrimSuffix(archive.Name(), ".gz"))
	for end := len(whole) - 2*block; end > len(whole)-12*block; end -= block / 2 {
		testkit.Must(t, os.WriteFile(file, whole[:end], 0o600))
		if _, err := assistant.Sync(t.Context(), file); err == nil || !strings.Contains(err.Error(), "tronquée") {
			t.Fatalf("cut at %d of %d: got %v", end, len(whole), err)
		}
	}
	testkit.Must(t, os.WriteFile(file, whole, 0o600))
	testkit.Equal(t, mustSync(t, assistant, file).Texts.Added, 1)
}
