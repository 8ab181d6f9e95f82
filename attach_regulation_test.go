package pothier_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
)

func TestTheRegulationIsQuotedWhateverTheModelDoes(t *testing.T) {
	raw, err := os.ReadFile(testkit.Shared(t, "documents/rgpd.pdf"))
	testkit.Must(t, err)
	regulation, err := pothier.ReadDocument(t.Context(), "rgpd.pdf", bytes.NewReader(raw))
	testkit.Must(t, err)
	for name, assistant := range map[string]*pothier.Assistant{
		"none":     open(t, t.TempDir()),
		"cites":    withModel(t, cast{"writer": says("## Réponse courte\nSelon l'article 33 du RGPD, la violation est notifiée sous 72 heures {article 33}.")}).Assistant,
		"fails":    withModel(t, cast{"planner": func(request) reply { return reply{Status: 400} }}).Assistant,
		"invents":  withModel(t, cast{"writer": says("## Réponse courte\nLe délai est de 48 heures.")}).Assistant,
		"abstains": withModel(t, cast{"writer": says("ABSTENTION : je ne sais pas.")}).Assistant,
	} {
		run := ask(t, assistant, "Dans quel délai notifier une violation de données ?", &pothier.AskOptions{Documents: []*pothier.Document{regulation}})
		if run.Abstained || run.Unsupported > 0 || (run.Strategy == "plan") != (name == "cites") {
			t.Fatalf("%s:\n%s", name, run.Text)
		}
		testkit.Says(t, run.Citations[0].Citation+run.Citations[0].Quote, "Votre document : rgpd.pdf, article 33, page", "72 heures")
		testkit.Equal(t, run.Citations[0].Page, 29)
	}
}
