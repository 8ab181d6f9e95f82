package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestToc(t *testing.T) {
	s := sampleShell(t)
	for _, c := range []struct {
		status int
		args   string
		says   []string
	}{
		{exitDone, "C. trav.", []string{"plan au 1er juin 2026", "- Partie législative (art. L9101-1 à L9107-1, 7 articles)", "!Livre", "à jour au 1er mars 2026"}},
		{exitDone, "code|du|travail|législative|--depth=2", []string{"\n  - Titre II : Préavis (art. L9102-1)", "!Le salarié"}},
		{exitDone, "C. trav.|titre|2", []string{"› Livre IX", "L9102-1  Le salarié licencié a droit", "…"}},
		{exitDone, "C. trav.|art.|L.|9104-1", []string{"› Titre IV : Égalité", "→ L9104-1"}},
		{exitDone, "C. trav.|livre IX|9104-1", []string{"→ L9104-1", "sans lettre"}},
		{exitDone, "C. civ.|responsabilité", []string{"9240", "!9382"}},
		{exitDone, "C. civ.|responsabilité|--at=2015-06-01", []string{"9382  Celui dont la faute", "!9240"}},
		{exitDone, "art. 9382 C. civ.", []string{"De la preuve", "→ 9382  Le juge pèse librement les indices concordants."}},
		{exitDone, "loi n° 89-461", []string{"901  Les phares", "902  Les bouées"}},
		{exitFailed, "C. trav.|livre IX", []string{"2 divisions", "Partie réglementaire › Livre IX"}},
		{exitFailed, "C. civ.|vignes", []string{"choisissez parmi", "Livre XI : De la preuve"}},
		{exitFailed, "C. civ.|9100", []string{"aucune version", "31 décembre 2004"}},
		{exitFailed, "C. civ.|--at=1790-01-01", []string{"aucun article"}},
		{exitFailed, "C. trav.|--at=2015-06-01", []string{"n'a pas l'historique"}},
		{exitFailed, "Code de commerce", []string{"n'est pas dans la bibliothèque"}},
		{exitUsage, "C. civ.|--depth=0", []string{"--depth"}},
		{exitUsage, "--depth=1", []string{"indiquez un code"}},
	} {
		out := s.run(c.status, append([]string{"toc"}, strings.Split(c.args, "|")...)...)
		testkit.Says(t, out.stdout+out.stderr, c.says...)
	}
	type division struct {
		Heading, First, Last string
		Count                int
		Articles             []struct{ Number, Opening string }
	}
	got := asJSON[struct{ Divisions []division }](s, "toc", "C. civ.", "--depth", "2")
	testkit.Equal(t, got.Divisions[1], division{"Livre X : De la responsabilité", "9240", "9240", 1,
		[]struct{ Number, Opening string }{{"9240", "Celui dont la faute provoque un dommage en doit réparation."}}})
	testkit.Says(t, s.run(exitDone, "__complete", "toc", `"C. civ."`, "livre x").stdout, "Livre X : De la responsabilité\n", "!Livre IX")
}

func TestCitedBy(t *testing.T) {
	s := sampleShell(t)
	testkit.Says(t, s.run(exitDone, "cited-by", "L9104-1", "C. trav.").stdout, "Articles qui le citent au 1er juin 2026 : 2", "1. C. trav., art. L. 9101-1\n",
		"2. C. trav., art. R.* 9101-1 (dans une série d'articles)", "« Les montants issus des articles L. 9102-1 à L. 9104-1 portent",
		"Décisions qui citent cette règle : 0", "ne couvre que ce qui est installé")
	testkit.Says(t, s.run(exitDone, "cited-by", "9240 C. civ.", "--kind=decision").stdout, "!Articles qui", "cette règle : 2",
		"2. Cass. 2e civ., 4 mars 2010", "Version retenue : C. civ., art. 9382, en vigueur du 21 mars 1804 au 30 septembre 2016.")
	testkit.Says(t, s.run(exitDone, "cited-by", "9240 C. civ.", "--limit=1").stdout, "1 sur 2", "21-99.005", "!09-99.004")

	reused := s.run(exitDone, "cited-by", "9382 C. civ.")
	testkit.Says(t, reused.stdout+reused.stderr, "cette règle : 0", "2 décisions où un numéro de cet article désigne une autre règle")
	past := s.run(exitDone, "cited-by", "9382 C. civ.", "--at=2015-06-01")
	testkit.Says(t, past.stdout+past.stderr, "cette règle : 2", "sans leur historique")
	testkit.Says(t, s.run(exitDone, "cited-by", "9100 C. civ.").stdout, "au 31 décembre 2004 : 0")
	s.run(exitFailed, "cited-by", "9999 C. civ.")
	s.run(exitUsage, "cited-by")
	testkit.Says(t, s.run(exitDone, "cited-by", "9200 C. civ.", "--json").stdout, `"total": 1`, `"in_range": false`, `"items": []`, `"coverage"`)
}

func TestCitedByPutsPublishedFirstAcrossNumbers(t *testing.T) {
	s := sampleShell(t)
	var lines strings.Builder
	for i, d := range []struct{ day, publication, number string }{{"2025-01-08", "n", "9240"}, {"2001-01-09", "b", "9382"}, {"2012-01-10", "n", "9382"}} {
		fmt.Fprintf(&lines, `{"id": "98%022d", "jurisdiction": "cc", "chamber": "civ2", "number": "00-98.00%d", "decision_date": %q, `+
			`"publication": [%q], "visa": [{"title": "Article %s du code civil."}], "text": "Rejette."}`+"\n", i, i, d.day, d.publication, d.number)
	}
	s.run(exitDone, "sync", fileOf(t, lines.String()))
	got := asJSON[pothier.CitedBy](s, "cited-by", "9240 C. civ.", "--limit=4").Decisions
	var years []int
	for _, d := range got.Items {
		years = append(years, d.Date.Year())
	}
	testkit.Equal(t, years, []int{2023, 2010, 2001, 2025})
	testkit.Equal(t, got.Total, 5)
}

func fileOf(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "law.jsonl")
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// labourCopy returns a newer Code du travail, whose one article has a wording.
func labourCopy(t *testing.T, wording string) string {
	t.Helper()
	line, err := json.Marshal(law.Article{Title: "Code du travail", TextID: "LEGITEXT000006072050", Number: "L9107-1",
		Period: law.Period{From: testkit.Day("2026-05-01")}, Text: wording, AsOf: testkit.Day("2026-05-20")})
	testkit.Must(t, err)
	return fileOf(t, string(line))
}

func TestWatch(t *testing.T) {
	s := sampleShell(t)
	testkit.Says(t, s.run(exitDone, "watch").stdout, "Aucun article n'est suivi")
	testkit.Says(t, s.run(exitFailed, "watch", "add", "L9107-1 C. trav.", "L110-1 C. com.").stderr, "seul un article installé", "Code de commerce")
	testkit.Says(t, s.run(exitUsage, "watch", "add", "art. 9200 à 9240 C. civ.").stderr, "série")
	s.run(exitUsage, "watch", "add")
	s.run(exitUsage, "watch", "add", "L9107-1 C. trav.", "congés")
	testkit.Says(t, s.run(exitDone, "watch", "list", "--json").stdout, `"articles": []`)

	s.run(exitDone, "watch", "add", "art.", "L9107-1", "du", "code", "du", "travail")
	s.stdin = "art. 9200 et 9240 C. civ.\r\n\r\nLEGIARTI000099000007\r\nart. 901 de la loi n° 89-461\r\n"
	testkit.Says(t, s.run(exitDone, "watch", "add", "-").stderr, "L. 9107-1 : cet article était déjà suivi")
	testkit.Says(t, s.run(exitDone, "watch", "list").stdout, "4 articles suivis", "C. civ., art. 9240 : en vigueur à compter du 1er octobre 2016")
	testkit.Says(t, s.run(exitDone, "watch").stdout, "aucun changement", "15 janvier 2026")
	testkit.Says(t, s.run(exitDone, "__complete", "watch", "remove", "c. civ").stdout, "C. civ., art. 9200\n", "!trav")

	s.run(exitDone, "sync", labourCopy(t, "Le salarié bénéficie d'un congé de huit jours pour son mariage."))
	testkit.Says(t, s.run(exitDone, "watch", "clear").stdout, "0 changement effacé")
	for range 2 {
		testkit.Says(t, s.run(exitDone, "watch").stdout, "1 changement", "Nouvelle rédaction, avec effet au 1er mai 2026.", "six", "huit")
	}
	testkit.Says(t, s.run(exitDone, "watch", "remove", "9107-1", "9200 du code civil", "art. 9240 C. civ.", "loi 89-461, art. 901").stdout, "4 articles retirés")
	s.run(exitFailed, "watch", "remove", "9107-1")
	testkit.Says(t, s.run(exitDone, "watch", "--json").stdout, `"kind": "reworded"`, `"op": "inserted"`, `"watched": 0`)
	testkit.Equal(t, asJSON[clearing](s, "watch", "clear"), clearing{Cleared: 1})
	if _, err := os.Stat(filepath.Join(s.env["POTHIER_HOME"], "watch.json")); err == nil {
		t.Error("an empty list left its file")
	}
}

func TestSyncTellsOfWatchedArticles(t *testing.T) {
	s := sampleShell(t)
	s.run(exitDone, "watch", "add", "L9107-1 C. trav.")
	assistant, err := pothier.Open(s.env["POTHIER_HOME"], pothier.WithClock(firstOfJune))
	testkit.Must(t, err)
	defer assistant.Close()
	sync := func(json bool, wording string) string {
		report, err := assistant.Sync(t.Context(), labourCopy(t, wording))
		testkit.Must(t, err)
		var out strings.Builder
		a := &app{system: system{stdout: &out, stderr: &out, getenv: func(string) string { return "" }}, json: json, progress: newProgressBar(&out, 0, firstOfJune)}
		testkit.Must(t, a.emitSync(t.Context(), assistant, report))
		return out.String()
	}
	testkit.Says(t, sync(false, "Le congé dure huit jours."), "1 texte remplacé", "Veille : 1 changement")
	testkit.Says(t, sync(false, "Le congé dure huit jours."), "Veille : rien de nouveau")
	testkit.Says(t, sync(true, "Le congé dure neuf jours."), `"texts"`, `"watch"`, `"kind": "reworded"`)
	testkit.Says(t, s.run(exitDone, "watch", "clear").stdout, "Il reste 2 changements")

	testkit.Must(t, os.WriteFile(filepath.Join(s.env["POTHIER_HOME"], "watch.json"), []byte("{"), 0o600))
	testkit.Says(t, sync(false, "Le congé dure dix jours."), "1 texte remplacé", "n'ont pas pu être vérifiés", "abîmé")
}

func TestOptionsLineUpDespiteAccents(t *testing.T) {
	cmd := &cobra.Command{Use: "ask"}
	new(cobra.Command).AddCommand(cmd)
	cmd.SetUsageTemplate(alignedUsage(usageTemplate))
	cmd.Flags().String("model", "", "# un `MODÈLE`")
	cmd.Flags().String("strategy", "", "# une `STRATÉGIE`")
	cmd.Flags().Bool("trace", false, "# la trace")
	columns := make(map[int]int)
	for line := range strings.Lines(cmd.UsageString()) {
		if option, _, found := strings.Cut(line, "#"); found {
			columns[utf8.RuneCountInString(option)]++
		}
	}
	testkit.Equal(t, columns, map[int]int{30: 3})
}
