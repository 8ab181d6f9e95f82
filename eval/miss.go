package eval

import (
	"slices"

	"github.com/pothier/pothier/internal/french"
)

// miss is a result, and in French what is wrong with it.
type miss struct {
	Result
	Reasons []string
	// Wanted names the gold.
	Wanted []string
}

func missOf(r Result) miss {
	m := miss{Result: r}
	for _, t := range r.targets() {
		if slices.Contains(r.Uncovered, t.label) {
			t.label += " (manque à la bibliothèque)"
		}
		m.Wanted = append(m.Wanted, t.label)
	}
	blame := func(wrong bool, reason string) {
		if wrong {
			m.Reasons = append(m.Reasons, reason)
		}
	}
	blame(r.failure() != "", "erreur : "+r.failure())
	blame(r.isOutOfReach(), "hors de la bibliothèque")
	blame(r.Search != nil && r.Search.Error == "" && r.Search.Rank == 0, "absent des dix premiers")
	if a := r.Answer; a != nil && a.Error == "" {
		blame(a.Abstained && !r.Abstain, "abstention à tort")
		blame(!a.Abstained && r.Abstain, "réponse au lieu d'une abstention")
		blame(!a.Abstained && r.hasGold() && a.Rank == 0, "source attendue non citée")
		blame(!a.Abstained && len(a.Citations) == 0, "aucune source citée")
		blame(!a.Abstained && len(a.Missing) > 0, "il manque : "+french.List(a.Missing))
		blame(slices.ContainsFunc(a.Citations, Check.isFaulty), "citation fautive")
		blame(!slices.ContainsFunc(a.Citations, Check.isFaulty) && slices.ContainsFunc(a.Citations, Check.isUnverified), "citation invérifiable")
		blame(a.WrongDate, "date lue : "+a.At.French())
		blame(a.Fallback, "repli sur le planificateur intégré")
	}
	return m
}
