package pothier_test

import (
	"errors"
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
	testkit.Says(t, run.Answer.Text, "renuméroté le 1er octobre 2016", "C. civ., art. 9240")
}
