package pothier_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
)

func TestTheScopeOfLEGIOnlyGrows(t *testing.T) {
	before, after := amended(theft, "2026-01-02", 5, "Le vol de cire est puni.")
	home := t.TempDir()
	assistant, _ := following(t, home, threeTexts("20260101-140000"), dilatest.Daily("20260102-210000", penalCode.Files(before, after)...))

	mustSync(t, assistant, pothier.Codes+":C. civ.")
	testkit.Equal(t, titlesAndDates(t, assistant), []string{"Code civil 2026-01-02"})
	testkit.Equal(t, mustSync(t, assistant, pothier.Codes).Texts, index.Tally{Added: 1})
	testkit.Says(t, joined(held(t, assistant)), "311-1 2026-01-02.. Le vol de cire", "!étiquette")
	testkit.Equal(t, mustSync(t, assistant, pothier.LEGI).Texts.Added, 1)
	testkit.Equal(t, mustSync(t, assistant, pothier.Codes+":civil").Archives, 0)

	status := mustStatus(t, assistant)
	testkit.Equal(t, []int{len(status.Texts), len(status.Coverage), status.Coverage[0].Texts, len(status.Warnings)}, []int{3, 1, 3, 0})
	testkit.Says(t, status.Coverage[0].Credit, "DILA", "Licence Ouverte", "/OPENDATA/LEGI/Freemium_legi_global_20260101-140000.tar.gz",
		"1er janvier 2026", "/LEGI/LEGI_20260102-210000.tar.gz")
	if _, err := os.Stat(filepath.Join(home, "downloads")); err == nil {
		t.Error("the archives are still in the home")
	}
	_, err := assistant.Sync(t.Context(), pothier.Codes+":code civl")
	wantError(t, err, pothier.ErrInvalid, "Code civil")
}

func TestABareSyncAppliesOnlyTheNewDailiesInOrder(t *testing.T) {
	assistant, server := following(t, t.TempDir(), threeTexts("20260101-140000"), dilatest.Daily("20251231-210000", civilCode.Files(wording(9, "9", "Périmé."))...))
	mustSync(t, assistant, pothier.Codes)

	first, second := amended(swarm, "2026-01-03", 5, "L'essaim est à qui le capture.")
	corrected, added := second, wording(6, "1-1", "La reine suit l'essaim.")
	corrected.Body = dilatest.Paragraphs("L'essaim est à qui le recueille.")
	removal := dilatest.Daily("20260104-210000", civilCode.Files(first, corrected, added)...)
	removal.Deleted = []string{civilCode.Article(hive).Path, "legi/global/inconnu", strings.Replace(penalCode.Article(theft).Path, "/article/", "article/", 1)}
	server.Add(removal, dilatest.Daily("20260103-210000", civilCode.Files(first, second, hive)...), dilatest.Daily("20260105-210000", honeyAct.Files(label)...))

	report := mustSync(t, assistant)
	testkit.Equal(t, *report, index.Report{Texts: index.Tally{Replaced: 1, Withdrawn: 1}, Archives: 3})
	testkit.Equal(t, held(t, assistant), []string{
		"Code civil 1 2000-01-01..2026-01-03 L'essaim appartient à qui le poursuit.",
		"Code civil 1 2026-01-03.. L'essaim est à qui le recueille.",
		"Code civil 1-1 2000-01-01.. La reine suit l'essaim.",
	})
	testkit.Equal(t, titlesAndDates(t, assistant), []string{"Code civil 2026-01-05"})
	testkit.Equal(t, []int{len(server.Requests("140000.tar.gz")), len(server.Requests("20251231-210000.tar.gz"))}, []int{1, 0})
	testkit.Equal(t, *mustSync(t, assistant), index.Report{})
}

func TestAScheduledEndTakesEffectWithNoFileChanged(t *testing.T) {
	doomed := hive
	doomed.State, doomed.To = "ABROGE_DIFF", "2026-01-03"
	assistant, server := following(t, t.TempDir(), dilatest.Full("20260101-140000", civilCode.Files(swarm, doomed)...))
	mustSync(t, assistant, pothier.Codes)
	testkit.Equal(t, mustStatus(t, assistant).Texts[0].Articles, 2)
	server.Add(dilatest.Daily("20260103-210000", civilCode.Article(swarm)))
	testkit.Equal(t, mustSync(t, assistant).Texts, index.Tally{})
	testkit.Equal(t, mustStatus(t, assistant).Texts[0].Articles, 1)
}

func TestANewFullArchiveReplacesTheTree(t *testing.T) {
	old := threeTexts("20260101-140000")
	assistant, server := following(t, t.TempDir(), old)
	mustSync(t, assistant, pothier.LEGI)
	server.Remove(old.Name())
	server.Add(dilatest.Full("20260501-140000", append(civilCode.Files(hive), penalCode.Files(theft)...)...),
		dilatest.Daily("20260502-210000", civilCode.Files(wording(7, "1", "Neuf."), hive)...))
	testkit.Equal(t, mustSync(t, assistant).Texts, index.Tally{Replaced: 1, Withdrawn: 1})
	testkit.Says(t, joined(held(t, assistant)), "Neuf.", "immeuble", "vol de miel", "!poursuit", "!étiquette")
	testkit.Equal(t, mustStatus(t, assistant).Warnings, nil)
}

func TestAFullArchiveThatLacksMostTextsRemovesNone(t *testing.T) {
	assistant := synced(t, threeTexts("20260101-140000").Save(t))
	report := mustSync(t, assistant, dilatest.Full("20260501-140000", civilCode.Files(swarm, hive)...).Save(t))
	testkit.Says(t, joined(report.Warnings), "2 textes conservés")
	testkit.Equal(t, titlesAndDates(t, assistant), []string{"Code civil 2026-05-01", "Code pénal 2026-01-01", "Loi n° 99-8 du 5 janvier 1999 2026-01-01"})

	_, err := assistant.Sync(t.Context(), dilatest.Full("20260502-140000").Save(t))
	wantError(t, err, pothier.ErrNotFound, "aucun fichier")
}

func TestDailiesNoLongerListedLeaveAWarningUntilTheNextFullArchive(t *testing.T) {
	applied := dilatest.Daily("20260102-210000")
	assistant, server := following(t, t.TempDir(), threeTexts("20260101-140000"), applied)
	mustSync(t, assistant, pothier.Codes)
	server.Remove(applied.Name())
	server.Add(dilatest.Daily("20260104-210000", civilCode.Files(swarm, hive, wording(5, "3", "Neuf."))...), dilatest.Daily("20260109-210000"))

	const warning = "entre le 2 janvier 2026 et le 4 janvier 2026. Des modifications peuvent manquer"
	testkit.Says(t, joined(mustSync(t, assistant).Warnings), warning)
	testkit.Says(t, joined(append(held(t, assistant), mustStatus(t, assistant).Warnings...)), "Neuf.", warning)
	article, articleErr := assistant.Article(t.Context(), "art. 3 C. civ.", nil)
	checked, verifyErr := assistant.Verify(t.Context(), "note", strings.NewReader("Vu l'article 3 du code civil."), nil)
	testkit.Must(t, errors.Join(articleErr, verifyErr))
	for _, warnings := range [][]string{article.Warnings, checked.Warnings, ask(t, assistant, "Que dit l'article 3 du code civil ?", nil).Warnings} {
		testkit.Says(t, joined(warnings), warning)
	}
	server.Add(threeTexts("20260110-140000"))
	mustSync(t, assistant)
	testkit.Equal(t, mustStatus(t, assistant).Warnings, nil)
}

func TestADamagedDailyStopsTheSyncAfterTheSoundOnes(t *testing.T) {
	third := dilatest.Daily("20260103-210000", civilCode.Article(wording(5, "3", "Troisième.")))
	assistant, server := following(t, t.TempDir(), threeTexts("20260101-140000"), dilatest.Daily("20260102-210000"), dilatest.Daily("20260104-210000"))
	server.Put("LEGI", third.Name(), third.Bytes(t)[:200])

	report, err := assistant.Sync(t.Context(), pothier.Codes)
	testkit.Says(t, err.Error(), third.Name(), "endommagée")
	testkit.Equal(t, report.Archives, 2)
	testkit.Equal(t, titlesAndDates(t, assistant)[0], "Code civil 2026-01-02")
	server.Add(third)
	testkit.Equal(t, mustSync(t, assistant).Archives, 2)
	testkit.Says(t, joined(held(t, assistant)), "Troisième.")
}

func TestLocalArchives(t *testing.T) {
	folder := t.TempDir()
	save := func(name string, a dilatest.Archive) string {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, name), a.Bytes(t), 0o600))
		return filepath.Join(folder, name)
	}
	full := save("copie de Freemium_legi_global_20260101-140000 (1).tar.gz", threeTexts("20260101-140000"))
	daily := save("hier.tgz", dilatest.Daily("20260102-210000", civilCode.Article(wording(5, "3", "Neuf."))))

	assistant := open(t, t.TempDir())
	testkit.Equal(t, mustSync(t, assistant, pothier.Codes, folder).Archives, 2)
	testkit.Equal(t, titlesAndDates(t, assistant), []string{"Code civil 2026-01-02", "Code pénal 2026-01-02"})
	testkit.Says(t, joined(mustSync(t, assistant, daily, full).Warnings), "2 archives ignorées")
	_, err := assistant.Sync(t.Context(), pothier.LEGI, full)
	wantError(t, err, pothier.ErrInvalid, "au moins jusqu'au 2 janvier 2026")
	_, err = assistant.Sync(t.Context(), dilatest.Daily("20300101-210000").Save(t))
	wantError(t, err, pothier.ErrInvalid, "futur")

	fragments := synced(t, daily)
	testkit.Says(t, joined(mustSync(t, fragments).Warnings), "sans archive complète")
	undated := synced(t, save("tout", threeTexts("20260101-140000")))
	testkit.Equal(t, len(titlesAndDates(t, undated)), 3)
	testkit.Equal(t, mustSync(t, undated).Changed(), false)
}

func TestAnyRunOfDailiesGivesWhatAFullArchiveWould(t *testing.T) {
	versions := []dilatest.Article{swarm, hive}
	followed := synced(t, dilatest.Full("20260101-140000", civilCode.Files(versions...)...).Save(t))
	stamp := ""
	for i := range 12 { // enough for small shards to be merged
		day := testkit.Day("2026-01-02").AddDays(i)
		stamp = day.Time().Format(dilatest.StampLayout)
		at := slices.IndexFunc(versions, func(a dilatest.Article) bool { return a.To == "" && a.Number == []string{"1", "2"}[i%2] })
		before, after := amended(versions[at], day.String(), 100+i, "L'essaim, selon l'article "+[]string{"1", "2", "2"}[i%3]+", vaut "+day.French())
		versions = slices.Replace(versions, at, at+1, before, after)
		mustSync(t, followed, dilatest.Daily(stamp, civilCode.Files(versions...)...).Save(t))
	}
	fresh := synced(t, dilatest.Full(stamp, civilCode.Files(versions...)...).Save(t))
	testkit.Equal(t, held(t, followed), held(t, fresh))
	for _, at := range []string{"2026-01-05", "2026-06-01"} {
		got, gotErr := followed.Search(t.Context(), "essaim", &pothier.SearchOptions{At: testkit.Day(at)})
		want, wantErr := fresh.Search(t.Context(), "essaim", &pothier.SearchOptions{At: testkit.Day(at)})
		testkit.Must(t, gotErr)
		testkit.Must(t, wantErr)
		testkit.Equal(t, len(got.Hits), 2)
		testkit.Equal(t, got, want)
	}
}

func TestABareSyncFailsOnADamagedDailyThoughOtherSourcesAreRead(t *testing.T) {
	assistant, server := following(t, t.TempDir(), threeTexts("20260101-140000"), dilatest.Full("20260101-140000", judgment("civile", 1, "Premier")).Of("CASS"))
	mustSync(t, assistant, pothier.Codes, pothier.CASS)
	damaged := dilatest.Daily("20260102-210000", civilCode.Article(hive))
	server.Put("LEGI", damaged.Name(), damaged.Bytes(t)[:200])
	server.Add(dilatest.Daily("20260102-210000", judgment("civile", 2, "Second")).Of("CASS"), dilatest.Daily("20260103-210000"))

	report, err := assistant.Sync(t.Context())
	if err == nil {
		t.Fatal("the sync passes for whole")
	}
	testkit.Says(t, err.Error(), damaged.Name(), "endommagée")
	testkit.Equal(t, report.Decisions.Added, 1)

	mustSync(t, assistant, server.URL+"/LEGI/LEGI_20260103-210000.tar.gz") // the way past one that is never repaired
	testkit.Equal(t, titlesAndDates(t, assistant)[0], "Code civil 2026-01-03")
	testkit.Says(t, joined(mustSync(t, assistant).Warnings), "1 archive quotidienne sautée avant le 3 janvier 2026")
}
