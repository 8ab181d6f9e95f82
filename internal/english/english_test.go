package english

import (
	"testing"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/testkit"
)

func TestGloss(t *testing.T) {
	testkit.Says(t, Gloss("Can my landlords keep the deposit after the état des lieux, and is my CDD relevant?"),
		"bailleur", "dépôt de garantie", "état", "CDD", "!relevant", "!the")
	for _, unchanged := range []string{"Le bailleur peut-il garder le deposit ?", "leasing", "What is the zzz of it?"} {
		testkit.Equal(t, Gloss(unchanged), unchanged)
	}
}

func TestEveryPhraseCanMatch(t *testing.T) {
	for phrases, gloss := range french.Entries(glossaryList) {
		for _, phrase := range french.Phrases(phrases) {
			if len(singulars(phrase)) > longestPhrase || len(french.Terms(gloss)) == 0 {
				t.Errorf("%q = %q", phrase, gloss)
			}
		}
	}
}
