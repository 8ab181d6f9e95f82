package index

import (
	"cmp"
	"context"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// CaseLaw is the decisions that apply any of some versions.
type CaseLaw struct {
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

// CaseLaw counts the decisions that apply some versions, such as those of one rule under all
// its numbers, and reads only the first limit of them.
func (s *Snapshot) CaseLaw(ctx context.Context, wanted []law.Article, limit int) (CaseLaw, error) {
	applied := make(map[store.Row][]int) // indexes in wanted; none for the other decisions
	var leading []store.Row
	for i, a := range wanted {
		if slices.ContainsFunc(wanted[:i], func(b law.Article) bool { return underOneNumber(a, b) }) {
			continue
		}
		rows, err := s.gatherCaseLaw(ctx, a, wanted, applied)
		if err != nil {
			return CaseLaw{}, err
		}
		leading = append(leading, firstOf(rows, limit)...)
	}
	slices.Sort(leading)
	stored, err := s.engine.Decisions(ctx, slices.Compact(leading))
	slices.SortFunc(stored, func(a, b store.Decision) int {
		return cmp.Or(cmp.Compare(unpublished(a), unpublished(b)), b.Date.Compare(a.Date), cmp.Compare(a.ID, b.ID))
	})
	var found CaseLaw
	for _, d := range firstOf(stored, limit) {
		slices.Sort(applied[d.Row])
		found.Rulings = append(found.Rulings, Ruling{d.Decision, mapped(applied[d.Row], func(i int) law.Article { return wanted[i] })})
	}
	for _, versions := range applied {
		if len(versions) > 0 {
			found.Total++
		}
	}
	found.Others = len(applied) - found.Total
	return found, err
}

// gatherCaseLaw adds to applied the decisions that cite a's number, and returns in order
// those that mean a wanted version.
func (s *Snapshot) gatherCaseLaw(ctx context.Context, a law.Article, wanted []law.Article, applied map[store.Row][]int) ([]store.Row, error) {
	versions, err := s.Versions(ctx, a.TextID, a.Number)
	if err != nil {
		return nil, err
	}
	// Telling a former rule compares wordings, and a court gives many decisions a day.
	type mention struct {
		former bool
		day    law.Date
	}
	meanings := make(map[mention]int)
	return s.citers(ctx, law.KindDecision, a, func(c store.Citer) bool {
		m := mention{c.Link.Former, c.Period.From}
		meant, known := meanings[m]
		if !known {
			if meant = c.Link.Version(versions, m.day); meant >= 0 {
				v := versions[meant]
				meant = slices.IndexFunc(wanted, func(w law.Article) bool { return underOneNumber(v, w) && v.Period == w.Period })
			}
			meanings[m] = meant
		}
		indexes := applied[c.Row]
		if meant >= 0 && !slices.Contains(indexes, meant) {
			indexes = append(indexes, meant)
		}
		applied[c.Row] = indexes
		return meant >= 0
	})
}

func underOneNumber(a, b law.Article) bool {
	return a.TextID == b.TextID && law.NumberKey(a.Number) == law.NumberKey(b.Number)
}

func unpublished(d store.Decision) int {
	if d.Published() {
		return 0
	}
	return 1
}
