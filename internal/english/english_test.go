package english

import (
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/testkit"
)

func TestGloss(t *testing.T) {
	testkit.Says(t, Gloss("Can my landlords keep the deposit after the état des lieux, and is my CDD relevant?"),
		"bailleur", "dépôt de garantie", "état", "CDD", "!the")
	testkit.Says(t, Gloss("What is the penalty for zeppelins in a bail under the Code rural?"), "zeppelins bail", "ode rural")
	for _, unchanged := range []string{"Le bailleur peut-il garder le deposit ?", "leasing", "What is it?"} {
		testkit.Equal(t, Gloss(unchanged), unchanged)
	}
}

func TestEveryPhraseCanMatch(t *testing.T) {
	for phrases, gloss := range french.Entries(glossaryList) {
		for _, phrase := range french.Phrases(phrases) {
			if len(strings.Fields(keyOf(phrase))) > longestPhrase || len(french.Terms(gloss)) == 0 {
				t.Errorf("%q = %q", phrase, gloss)
			}
		}
	}
}
