package pothier_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestHistoryAndDiff(t *testing.T) {
	assistant, plain := synced(t, testkit.Sample(t)), render.Style{}

	history, err := assistant.History(t.Context(), "art. 9382 C. civ.", &pothier.HistoryOptions{At: testkit.Day("2015-06-01")})
	testkit.Must(t, err)
	testkit.Equal(t, history.Moves[0].Evidence, "same_wording")
	testkit.Says(t, plain.History(history), "2. C. civ., art. 9240, en vigueur à compter du 1er octobre 2016", "Autres règles sous ce numéro", "indices concordants")

	diff, err := assistant.Diff(t.Context(), "art. 9200 C. civ.", nil)
	testkit.Must(t, err)
	testkit.Says(t, plain.Diff(diff), "Le 31 décembre 2009", "est de [-quatre-] {+deux+} pour cent.")

	diff, err = assistant.Diff(t.Context(), "art. 9240 C. civ.", &pothier.DiffOptions{From: testkit.Day("2015-06-01")})
	testkit.Must(t, err)
	testkit.Says(t, plain.Diff(diff), "art. 9382", "Le texte est le même")

	if _, err := assistant.Diff(t.Context(), "art. L. 9103-1 C. trav.", nil); !errors.Is(err, law.ErrNotCovered) {
		t.Errorf("without a history: got %v, want ErrNotCovered", err)
	}

	run := ask(t, assistant, "Que dit l'article 9382 du code civil ?", &pothier.AskOptions{At: testkit.Day("2015-06-01")})
	testkit.Says(t, run.Text, "renuméroté le 1er octobre 2016", "C. civ., art. 9240")
}

func TestAScheduledChangeIsAnnounced(t *testing.T) {
	const head = `{"title": "Code civil", "text_id": "LEGITEXT000006070721", "as_of": "2026-05-01", `
	path := filepath.Join(t.TempDir(), "civil.jsonl")
	testkit.Must(t, os.WriteFile(path, []byte(
		head+`"number": "9001", "from": "2020-01-01", "to": "2027-01-01", "text": "Le glanage cesse au coucher du soleil."}`+"\n"+
			head+`"number": "9001", "from": "2027-01-01", "text": "Le glanage cesse une heure avant le coucher du soleil."}`+"\n"+
			head+`"number": "9002", "from": "2020-01-01", "to": "2028-01-01", "text": "La vaine pâture est libre."}`+"\n"), 0o600))
	assistant := synced(t, path)
	for number, want := range map[string][]string{
		"9001": {"Changement annoncé : cet article doit être modifié le 1er janvier 2027.", "--from 2026-06-01 --to 2027-01-01"},
		"9002": {"Changement annoncé : cet article doit être modifié, déplacé ou abrogé le 1er janvier 2028."},
	} {
		article, err := assistant.Article(t.Context(), "art. "+number+" C. civ.", nil)
		testkit.Must(t, err)
		testkit.Says(t, strings.Join(article.Warnings, " "), want...)
		testkit.Says(t, ask(t, assistant, "Que dit l'article "+number+" du code civil ?", nil).Text, want...)
	}
}

func TestHistoryOfTheRealSamples(t *testing.T) {
	assistant := open(t, t.TempDir())
	for _, name := range []string{"legi_2017", "Freemium_legi_global_20250713-140000"} {
		mustSync(t, assistant, testkit.Shared(t, "dila/SAMPLE_"+name+".tar.gz"))
	}
	for id, want := range map[string][]string{
		"LEGIARTI000019113109": {"Rédaction issue de : LOI n°2008-644 du 1er juillet 2008 - art. 13.", "déplacé le 1er janvier 2024"},
		"LEGIARTI000020964453": {"abrogé à une date qui reste à fixer (Arrêté du 29 août 2018 - art. 3)", "!2222"},
		"LEGIARTI000006398122": {"abrogé le 1er janvier 2001 (Ordonnance 2000-1223", "Code monétaire et financier - art. L121-2"},
	} {
		history, err := assistant.History(t.Context(), id, nil)
		testkit.Must(t, err)
		testkit.Says(t, render.Style{}.History(history)+joined(history.Warnings), want...)
	}

	_, err := assistant.Article(t.Context(), "C. assur., art. L. 422-1", nil)
	wantError(t, err, law.ErrNotCovered, "incomplète")
	_, err = assistant.Outline(t.Context(), "C. assur.", nil)
	wantError(t, err, law.ErrNotCovered, "incomplète")
	outline, err := assistant.Outline(t.Context(), "Code de déontologie des architectes", nil)
	testkit.Must(t, err)
	testkit.Says(t, joined(outline.Warnings), "incomplète")
	testkit.Says(t, ask(t, assistant, "Que dit l'article 1 du code de déontologie des architectes ?", nil).Text, "La copie installée est incomplète")
}

func TestTheReformsOfTheCodeCivil(t *testing.T) {
	if testing.Short() {
		t.Skip("reads the real corpus")
	}
	assistant := open(t, t.TempDir())
	_, err := assistant.Sync(t.Context(), testkit.Shared(t, "corpus/code-civil.jsonl.gz"), testkit.Shared(t, "corpus/decisions-cour-de-cassation.jsonl.gz"))
	testkit.Must(t, err)
	const before, after = "2015-06-01", "2020-06-01"

	for asked, want := range map[[2]string]string{
		{"1382", before}:   "1382>1240 same_wording",
		{"1240", after}:    "1382>1240 same_wording",
		{"1386-4", before}: "1386-4>1245-3 close_wording",
		{"1134", before}:   "1134>1103 partial_wording, 1134>1193 partial_wording",
		{"1103", after}:    "1134>1103 partial_wording",
		{"1244-1", before}: "1244-1>1343-5 close_wording",
		{"1244-2", before}: "1244-2>1343-5 close_wording",
		{"1184", before}:   "", // rewritten beyond recognition
	} {
		history, err := assistant.History(t.Context(), "art. "+asked[0]+" C. civ.", &pothier.HistoryOptions{At: testkit.Day(asked[1])})
		testkit.Must(t, err)
		var moves []string
		for _, m := range history.Moves {
			moves = append(moves, m.From.Number+">"+m.To.Number+" "+m.Evidence)
		}
		testkit.Equal(t, strings.Join(moves, ", "), want)
	}

	_, err = assistant.Article(t.Context(), "art. 16-11 C. civ.", &pothier.ArticleOptions{At: testkit.Day("2006-01-01")})
	wantError(t, err, law.ErrNotCovered, "au 30 juin 2005")

	for asked, want := range map[[2]string]string{
		{"1240", "24-16.354"}: "1382@1804 1240@2016", // "1382, devenu 1240"
		{"1382", "24-16.354"}: "",
		{"1103", "25-16.540"}: "1134@1804", // "le premier dans sa rédaction antérieure"
		{"1134", "25-16.540"}: "",
		{"1103", "23-17.483"}: "1103@2016", // its summary has some words of the former 1103
	} {
		cited, err := assistant.CitedBy(t.Context(), "art. "+asked[0]+" C. civ.", &pothier.CitedByOptions{Kind: law.KindDecision, Limit: 100})
		testkit.Must(t, err)
		var applied []string
		for _, d := range cited.Decisions.Items {
			for _, v := range d.Applied {
				if d.Number == asked[1] {
					applied = append(applied, fmt.Sprintf("%s@%d", v.Number, v.From.Year()))
				}
			}
		}
		testkit.Equal(t, strings.Join(applied, " "), want)
	}
}
