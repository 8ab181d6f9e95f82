package link_test

import (
	"slices"
	"testing"

	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// reused is an article 7 that held one rule in two wordings, then another in two more.
func reused() (versions []law.Article) {
	const (
		swarm    = "Le propriétaire d'un essaim peut le suivre sur le fonds voisin et le reprendre"
		dovecote = "Les pigeons qui changent de colombier appartiennent au maître de celui-ci"
	)
	starts := []string{"1804-03-21", "2010-01-01", "2016-10-01", "2018-10-01"}
	for i, text := range []string{swarm + ".", swarm + " de jour.", dovecote + ".", dovecote + ", sauf fraude."} {
		v := law.Article{Title: "Code civil", TextID: civil, Number: "7", Text: text, AsOf: testkit.Day("2026-01-01")}
		if v.From = testkit.Day(starts[i]); i+1 < len(starts) {
			v.To = testkit.Day(starts[i+1])
		}
		versions = append(versions, v)
	}
	return versions
}

func decided(summary string) law.Decision {
	return law.Decision{Date: testkit.Day("2024-01-10"), Summary: summary}
}

func TestADecisionMeansTheRuleThatItApplied(t *testing.T) {
	const before2016 = "dans sa rédaction antérieure à celle issue de l'ordonnance n° 2016-131 du 10 février 2016"
	for summary, want := range map[string]int{
		"Vu l'article 7 du code civil.":                                                             3,
		"Vu l'article 7, devenu 8, du code civil.":                                                  1,
		"Vu l'ancien article 7 du code civil.":                                                      1,
		"Vu l'article 7 du code civil, " + before2016 + ".":                                         1,
		"Vu l'article 7 du code civil, dans sa rédaction antérieure à la loi du 20 avril 2018.":     2,
		"Vu les articles 6 et 7 du code civil, ce dernier texte " + before2016 + ".":                1,
		"Vu les articles 7 et 9 du code civil, le premier " + before2016 + ".":                      1,
		"Vu les articles 7 et 9 du code civil, le second " + before2016 + ".":                       3,
		"Selon l'article 7 du code civil, le propriétaire peut suivre son essaim chez le voisin.":   1,
		"Selon l'article 7 du code civil, le propriétaire répond du trouble causé au fonds voisin.": 3,
	} {
		d := decided(summary)
		links := link.FromDecision(d)
		l := links[slices.IndexFunc(links, func(l link.Link) bool { return l.Number == "7" })]
		if got := l.Applied(reused(), d); got != want {
			t.Errorf("%s: got version %d, want %d", summary, got, want)
		}
	}
}

func TestNamed(t *testing.T) {
	for summary, want := range map[string][]int{
		"Vu l'article 7 du code civil, dans sa rédaction antérieure à la loi du 2 mai 2009.":                       {0},
		"Vu l'article 7, dans sa rédaction issue de la loi du 2 mai 2009, du code civil.":                          {1},
		"Vu les articles 7 et 9 du code civil, dans leur version antérieure à la loi du 2 mai 2009.":               {0},
		"Vu l'article 7 du code civil, dans sa rédaction antérieure et celle issue de la loi du 2 mai 2009.":       {0, 1},
		"Vu l'article 7 du code civil, dans sa rédaction applicable au litige, antérieure à la loi du 2 mai 2009.": {0},
		"Vu l'article 7 du code civil, dans sa rédaction antérieure à la réforme.":                                 {1},
		"Vu les articles 7 et 9 du code civil, ce dernier dans sa rédaction antérieure à la loi du 2 mai 2009.":    nil,
		"Vu l'article 7 du code pénal, dans sa rédaction antérieure à la loi du 2 mai 2009.":                       nil,
		"Vu l'article 7 du code civil et la convention, dans sa rédaction antérieure à la loi du 2 mai 2009.":      nil,
	} {
		if got := link.Named(reused(), decided(summary)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", summary, got, want)
		}
	}
}

func TestAnEarlierWordingIsNotTodays(t *testing.T) {
	today := reused()[3]
	d := decided("Vu les articles 6 et 7 du code civil, ce dernier dans sa rédaction antérieure à la loi du 20 avril 2018.")
	testkit.Equal(t, link.Applies(d, today), false)
	testkit.Equal(t, link.Link{Text: civil, Number: "7"}.Applied([]law.Article{today}, d), -1)
	testkit.Equal(t, link.Applies(decided("Vu l'article 7 du code civil."), today), true)
}
