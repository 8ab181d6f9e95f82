package link

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/law"
)

// Candidates returns a function that gives, for a link in a decision of some day, the index
// of the version that it presumably means, and that of a rival: another rule under the same
// number, which it may mean instead. Either can be -1. Versions come oldest first.
func Candidates(versions []law.Article) func(l Link, day law.Date) (presumed, rival int) {
	// Cases outlive the law that governs them, but not for ever.
	const longestCase = 20
	// Comparing wordings is slow, and the answer only changes as a version ends.
	formers := make(map[int]int)
	return func(l Link, day law.Date) (presumed, rival int) {
		ended, last := 0, -1
		for i, v := range versions {
			if endedBy(v, day) && !Stillborn(v) {
				ended, last = ended+1, i
			}
		}
		if _, known := formers[ended]; !known {
			formers[ended] = Former(versions, day)
		}
		presumed, rival = InForce(versions, day), formers[ended]
		switch {
		case l.Former:
			presumed, rival = rival, last
		case presumed < 0 && last >= 0 && isGone(versions[last]):
			return last, -1
		}
		if presumed < 0 || rival < 0 || presumed == rival || day.Year()-versions[rival].To.Year() > longestCase {
			return presumed, -1
		}
		return presumed, rival
	}
}

// isGone reports whether nothing took over from an ended version, as far as its source knows.
func isGone(v law.Article) bool {
	return v.Ending != law.Amended && v.Ending != law.Relocated && (v.Ending != "" || !v.To.After(v.AsOf))
}

// Applied returns the index of the version that a decision's link means, or -1. It is one of
// the [Candidates]: that of the right rule, of which [Named] may know the very wording.
//
// Courts write a bare "article 1134" for old facts, so where the number has held two rules and
// the decision names no wording, the words of its holding decide, if they clearly can.
func (l Link) Applied(versions []law.Article, d law.Decision) int {
	// How much of a rule a holding must restate, and by what lead, unless the decision calls it
	// former elsewhere. A long summary holds a third of any rule's terms by chance.
	const restated, clearLead = 0.5, 0.2
	presumed, rival := Candidates(versions)(l, d.Date)
	if presumed < 0 {
		return presumed
	}
	if i, settled := nearestNamed(versions, Named(versions, d), presumed, rival); settled {
		return i
	}
	if rival < 0 || holdOneRule(versions, presumed, rival) {
		return presumed
	}
	var stated strings.Builder
	for _, h := range holding.All(d) {
		stated.WriteString(h.Text + "\n")
	}
	terms := french.Terms(stated.String())
	echoed := echo(versions[rival], terms)
	lead := echoed - echo(versions[presumed], terms)
	if echoed >= restated && lead >= clearLead || lead >= 0 && !l.Former && l.isFormerIn(d.Text) {
		return rival
	}
	return presumed
}

// nearestNamed returns the candidate that is named, or else that holds the rule of a version named.
func nearestNamed(versions []law.Article, named []int, candidates ...int) (index int, settled bool) {
	candidates = slices.DeleteFunc(candidates, func(c int) bool { return c < 0 })
	if i := slices.IndexFunc(candidates, func(c int) bool { return slices.Contains(named, c) }); i >= 0 {
		return candidates[i], true
	}
	for _, c := range candidates {
		if slices.ContainsFunc(named, func(i int) bool { return i != Missing && holdOneRule(versions, c, i) }) {
			return c, true
		}
	}
	return -1, len(named) > 0
}

// holdOneRule reports whether two versions, and those between them, are wordings of one rule.
func holdOneRule(versions []law.Article, a, b int) bool {
	versions = slices.DeleteFunc(slices.Clone(versions[min(a, b):max(a, b)+1]), Stillborn)
	for i := 1; i < len(versions); i++ {
		if !SameRule(versions[i-1], versions[i]) {
			return false
		}
	}
	return true
}

// echo is the share of its terms that a version's best echoed alinéa has among others.
func echo(v law.Article, among []string) (best float64) {
	const fewestTerms = 6 // a shorter alinéa is echoed by chance
	for _, alinea := range v.Alineas() {
		terms := slices.DeleteFunc(distinct(french.Terms(Blank(alinea, cite.Find(alinea)))), func(term string) bool { return term[0] <= '9' })
		best = max(best, french.Share(terms, among)*min(1, float64(len(terms))/fewestTerms))
	}
	return best
}

func (l Link) isFormerIn(text string) bool {
	l.Former = true
	return slices.Contains(in(text, ""), l)
}
