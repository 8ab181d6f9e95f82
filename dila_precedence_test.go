package pothier_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
)

// copyOf returns a JSON Lines file whose articles, numbered from 1, have applied since March 2026.
func copyOf(t *testing.T, title, textID, asOf string, texts ...string) string {
	t.Helper()
	var lines strings.Builder
	for i, text := range texts {
		fmt.Fprintf(&lines, `{"title":%q,"text_id":%q,"as_of":%q,"number":"%d","from":"2026-03-01","text":%q}`+"\n", title, textID, asOf, i+1, text)
	}
	file := filepath.Join(t.TempDir(), "copie.jsonl")
	testkit.Must(t, os.WriteFile(file, []byte(lines.String()), 0o600))
	return file
}

func TestDILAPrevailsOverACopyThatIsHardlyLater(t *testing.T) {
	archive, file := dilatest.Full("20260301-140000", civilCode.Files(swarm, hive)...).Save(t), copyOf(t, "Code civil", "", "2026-03-08", "Copie.")
	for _, syncs := range [][][]string{{{archive}, {file}}, {{file}, {archive}}, {{file, archive}}} {
		assistant := open(t, t.TempDir())
		for _, sources := range syncs {
			mustSync(t, assistant, sources...)
		}
		testkit.Says(t, joined(held(t, assistant)), "poursuit", "immeuble", "!Copie")
		testkit.Equal(t, mustStatus(t, assistant).Texts[0].History, true)
	}
}

func TestAMuchLaterCopyPrevailsUntilDILACatchesUp(t *testing.T) {
	archive, file := threeTexts("20260101-140000").Save(t), copyOf(t, "Code civil", "", "2026-03-10", "Copie.")
	for _, order := range [][]string{{archive, file}, {file, archive}} {
		assistant := synced(t, order[0])
		mustSync(t, assistant, order[1])
		testkit.Says(t, joined(held(t, assistant)), "Code civil 1 2026-03-01.. Copie.", "!immeuble")

		mustSync(t, assistant, dilatest.Daily("20260102-210000", civilCode.Files(swarm, hive, wording(5, "3", "Neuf."))...).Save(t))
		testkit.Says(t, joined(held(t, assistant)), "Copie.", "!Neuf.")
		testkit.Equal(t, mustSync(t, assistant, dilatest.Daily("20260305-210000").Save(t)).Texts, index.Tally{Replaced: 1})
		testkit.Equal(t, held(t, assistant)[:3], []string{
			"Code civil 1 2000-01-01.. L'essaim appartient à qui le poursuit.",
			"Code civil 2 2000-01-01.. La ruche est immeuble par destination.",
			"Code civil 3 2000-01-01.. Neuf.",
		})
		found, err := assistant.Search(t.Context(), "ruche", nil)
		testkit.Must(t, err)
		testkit.Equal(t, found.Hits[0].ID, hive.ID)
	}
}

func TestAFewOfDILAsFilesNeverReplaceAWholeText(t *testing.T) {
	fragment := dilatest.Full("20260501-140000", civilCode.Article(swarm)).Save(t)
	file := copyOf(t, "Code civil", "", "2026-03-10", "Un.", "Deux.", "Trois.")
	for _, order := range [][]string{{fragment, file}, {file, fragment}} {
		assistant := synced(t, order[0])
		testkit.Says(t, joined(append(mustSync(t, assistant, order[1]).Warnings, held(t, assistant)...)), "Trois.", "!poursuit")
	}
	text := mustStatus(t, synced(t, fragment)).Texts[0]
	testkit.Equal(t, []bool{text.Partial, text.History}, []bool{true, false})
}

func TestAStatuteIsOneEntryUnderAnyOfItsIDs(t *testing.T) {
	constitution := dilatest.Statute("JORFTEXT000000571356", "", "1958-10-04", "Constitution du 4 octobre 1958")
	for _, c := range []struct {
		text dilatest.Text
		id   string
	}{{honeyAct, "LEGITEXT000099000008"}, {honeyAct, ""}, {constitution, "LEGITEXT000006071194"}} {
		archive, file := dilatest.Full("20260401-140000", c.text.Files(label)...).Save(t), copyOf(t, c.text.Title, c.id, "2026-03-10", "Copie.")
		for _, syncs := range [][][]string{{{archive}, {file}}, {{file}, {archive}}, {{file, archive}}} {
			assistant := open(t, t.TempDir())
			for _, sources := range append(syncs, []string{dilatest.Daily("20260402-210000", c.text.Files(label, hive)...).Save(t)}) {
				mustSync(t, assistant, sources...)
			}
			testkit.Equal(t, titlesAndDates(t, assistant), []string{c.text.Title + " 2026-04-02"})
			article, err := assistant.Article(t.Context(), "article 2 de la "+c.text.Title, nil)
			testkit.Must(t, err)
			testkit.Equal(t, article.ID, hive.ID)
		}
	}
}

func judgment(folder string, n int, text string) dilatest.File {
	id := dilatest.ID("JURITEXT", n)
	return dilatest.Raw("juri/cass/global/"+folder+"/"+dilatest.Spread(id)+".xml", fmt.Sprintf(`<TEXTE_JURI_JUDI><META><META_COMMUN><ID>%s</ID></META_COMMUN>
		<META_SPEC><META_JURI><DATE_DEC>2025-06-04</DATE_DEC><JURIDICTION>Cour de cassation</JURIDICTION></META_JURI><META_JURI_JUDI>
		<NUMEROS_AFFAIRES><NUMERO_AFFAIRE>99-9000%d</NUMERO_AFFAIRE></NUMEROS_AFFAIRES><FORMATION>CHAMBRE_SOCIALE</FORMATION></META_JURI_JUDI></META_SPEC></META>
		<TEXTE><BLOC_TEXTUEL><CONTENU>%s</CONTENU></BLOC_TEXTUEL></TEXTE></TEXTE_JURI_JUDI>`, id, n, text))
}

func TestCaseLawFollowsCorrectionsMovesAndDeletions(t *testing.T) {
	named, moved, deleted, twice := judgment("civile", 1, "M. Lenoir"), judgment("civile", 2, "Déplacé"), judgment("civile", 3, "Supprimé"), judgment("civile", 4, "Double")
	assistant, server := following(t, t.TempDir(), dilatest.Full("20260101-140000", named, moved, deleted, twice, judgment("criminelle", 4, "Double")).Of("CASS"))
	testkit.Equal(t, mustSync(t, assistant, pothier.CASS).Decisions, index.Tally{Added: 4})

	daily := dilatest.Daily("20260108-210000", judgment("civile", 1, "M. X"), judgment("criminelle", 2, "Déplacé")).Of("CASS")
	daily.Deleted = []string{moved.Path, deleted.Path, twice.Path}
	server.Add(daily)
	testkit.Equal(t, mustSync(t, assistant).Decisions, index.Tally{Replaced: 1, Unchanged: 1, Withdrawn: 1})
	testkit.Equal(t, held(t, assistant), []string{"99-90.001 .. M. X", "99-90.002 .. Déplacé", "99-90.004 .. Double"})

	coverage := mustStatus(t, assistant).Coverage[0]
	testkit.Equal(t, coverage.Coverage, index.Coverage{
		Source: "cass", Decisions: 3, AsOf: testkit.Day("2026-01-08"), FirstDecision: testkit.Day("2025-06-04"), LatestDecision: testkit.Day("2025-06-04"),
	})
	testkit.Says(t, coverage.Credit, "base CASS", "réidentifier")
}

func TestTheIDOfACopySetAsideFindsTheDecision(t *testing.T) {
	const id, text = "990000000000000000000001", "La ruche suit le fonds."
	assistant := synced(t, dilatest.Full("20260101-140000", judgment("civile", 1, text)).Of("CASS").Save(t))
	file := filepath.Join(t.TempDir(), "judilibre.jsonl")
	testkit.Must(t, os.WriteFile(file, fmt.Appendf(nil,
		`{"id": %q, "jurisdiction": "cc", "chamber": "soc", "number": "99-90.001", "decision_date": "2025-06-04", "text": %q}`, id, text), 0o600))
	mustSync(t, assistant, file)

	decision, err := assistant.Decision(t.Context(), dilatest.ID("JURITEXT", 1), nil)
	testkit.Must(t, err)
	testkit.Equal(t, decision.ID, id)
	_, err = assistant.Decision(t.Context(), dilatest.ID("CETATEXT", 1), nil)
	wantError(t, err, pothier.ErrNotCovered, "identifiant")
}

func TestADecisionThatMovesToAnotherBaseStaysUntilNeitherHasIt(t *testing.T) {
	published, unpublished := judgment("civile", 1, "Publié"), judgment("civile", 1, "Inédit")
	unpublished.Path = strings.Replace(unpublished.Path, "/cass/", "/inca/", 1)
	dropping := func(base string, f dilatest.File) string {
		daily := dilatest.Daily("20260108-210000").Of(base)
		daily.Deleted = []string{f.Path}
		return daily.Save(t)
	}
	cass, inca := dilatest.Full("20260101-140000", published).Of("CASS").Save(t), dilatest.Full("20260101-140000", unpublished).Of("INCA").Save(t)
	fromCASS, fromINCA := dropping("CASS", published), dropping("INCA", unpublished)
	for _, order := range [][4]string{{cass, inca, fromINCA, fromCASS}, {inca, cass, fromCASS, fromINCA}} {
		assistant := open(t, t.TempDir())
		for _, archive := range order[:3] {
			mustSync(t, assistant, archive)
		}
		testkit.Equal(t, held(t, assistant), []string{"99-90.001 .. Publié"})
		testkit.Equal(t, mustSync(t, assistant, order[3]).Decisions, index.Tally{Withdrawn: 1})
	}
}

func TestADecisionWithNoTextOfACourtWithNoKeyIsExportedAndSyncedAgain(t *testing.T) {
	const court = "Tribunal de grande instance de Pau"
	file := judgment("civile", 1, "")
	file.Body = bytes.Replace(file.Body, []byte("Cour de cassation"), []byte(court), 1)
	var exported bytes.Buffer
	_, err := synced(t, dilatest.Full("20260101-140000", file).Of("CAPP").Save(t)).Export(t.Context(), &exported, nil)
	testkit.Must(t, err)
	export := filepath.Join(t.TempDir(), "export.jsonl")
	testkit.Must(t, os.WriteFile(export, exported.Bytes(), 0o600))
	decision, err := synced(t, export).Decision(t.Context(), dilatest.ID("JURITEXT", 1), nil)
	testkit.Must(t, err)
	testkit.Says(t, decision.Citation, court)
}
