package library

import (
	"cmp"
	"context"
	"slices"

	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// RuleCaseLaw is the decisions that apply any version of a rule.
type RuleCaseLaw struct {
	// Rulings come published first, then latest first.
	Rulings []Ruling
	// Total counts them all, whatever the limit.
	Total int
	// Others counts those that cite the same numbers for other versions, or for none that is installed.
	Others int
}

// Ruling is a decision, with the versions that it applies.
type Ruling struct {
	Decision law.Decision
	Versions []law.Article
}

// CaseLaw returns at most limit decisions on the versions of a rule, and counts the rest.
// A snapshot counts by dates alone, so the decisions are read and counted again, unless they
// are too many: exact is then false.
func CaseLaw(ctx context.Context, s Snapshot, rule []law.Article, limit int) (found RuleCaseLaw, exact bool, err error) {
	const mostRead = 500
	byDate, others, err := s.CountCaseLaw(ctx, rule)
	if err != nil {
		return found, false, err
	}
	citing, read := byDate+others, limit
	if exact = citing <= mostRead; exact {
		read = citing
	}
	rulings, err := rulingsOn(ctx, s, rule, read)
	if found.Total = len(rulings); !exact {
		found.Total = max(byDate, found.Total)
	}
	found.Rulings, found.Others = rulings[:min(len(rulings), limit)], citing-found.Total
	return found, exact, err
}

// rulingsOn merges the first decisions on each version: published first, then the latest.
func rulingsOn(ctx context.Context, r Reader, rule tenure, limit int) (rulings []Ruling, err error) {
	rank := make(map[string]int)
	for _, v := range rule {
		decisions, err := r.DecisionsApplying(ctx, v, limit)
		if err != nil {
			return nil, err
		}
		for _, d := range decisions {
			i, seen := rank[d.ID]
			if !seen {
				i, rank[d.ID], rulings = len(rulings), len(rulings), append(rulings, Ruling{Decision: d})
			}
			for _, applied := range wordingsApplied(rule, v, d) {
				if tenure(rulings[i].Versions).index(applied) < 0 {
					rulings[i].Versions = append(rulings[i].Versions, applied)
				}
			}
		}
	}
	slices.SortFunc(rulings, func(x, y Ruling) int {
		a, b := x.Decision, y.Decision
		return cmp.Or(cmp.Compare(unpublished(a), unpublished(b)), b.Date.Compare(a.Date), cmp.Compare(a.ID, b.ID))
	})
	return rulings, nil
}

func unpublished(d law.Decision) int {
	if d.Published() {
		return 0
	}
	return 1
}

// wordingsApplied returns the versions of a rule, under the number of the one to which a
// decision is linked, that the decision names, or else that one.
func wordingsApplied(rule []law.Article, linked law.Article, d law.Decision) (named []law.Article) {
	numbered := slices.DeleteFunc(slices.Clone(rule), func(v law.Article) bool { return !sameNumber(v, linked) })
	slices.SortStableFunc(numbered, link.Chronological)
	for _, i := range link.Named(numbered, d) {
		if i != link.Missing {
			named = append(named, numbered[i])
		}
	}
	if len(named) == 0 {
		return []law.Article{linked}
	}
	return named
}
