package index

import (
	"context"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// CountCaseLaw counts the decisions that apply any of some versions, such as those of one rule
// under all its numbers. The others cite the same numbers for other versions, or for none that
// is installed. It goes by dates alone, and reads no decision.
func (s *Snapshot) CountCaseLaw(ctx context.Context, wanted []law.Article) (applying, others int, err error) {
	applies := make(map[store.Row]bool)
	for i, a := range wanted {
		if slices.ContainsFunc(wanted[:i], func(b law.Article) bool { return underOneNumber(a, b) }) {
			continue
		}
		if err := s.gatherCaseLaw(ctx, a, wanted, applies); err != nil {
			return 0, 0, err
		}
	}
	for _, does := range applies {
		if does {
			applying++
		}
	}
	return applying, len(applies) - applying, nil
}

// gatherCaseLaw notes, of each decision that cites a's number, whether it means a wanted version.
func (s *Snapshot) gatherCaseLaw(ctx context.Context, a law.Article, wanted []law.Article, applies map[store.Row]bool) error {
	versions, err := s.Versions(ctx, a.TextID, a.Number)
	if err != nil {
		return err
	}
	// Telling a former rule compares wordings, and a court gives many decisions a day.
	type mention struct {
		former bool
		day    law.Date
	}
	meansWanted := make(map[mention]bool)
	for c, err := range s.engine.Citers(ctx, law.KindDecision, addressOf(a)) {
		if err != nil {
			return err
		}
		m := mention{c.Link.Former, c.Period.From}
		if _, known := meansWanted[m]; !known {
			meant := c.Link.Version(versions, m.day)
			meansWanted[m] = meant >= 0 && slices.ContainsFunc(wanted, func(w law.Article) bool {
				return underOneNumber(versions[meant], w) && versions[meant].Period == w.Period
			})
		}
		applies[c.Row] = applies[c.Row] || meansWanted[m]
	}
	return nil
}

func underOneNumber(a, b law.Article) bool {
	return a.TextID == b.TextID && law.NumberKey(a.Number) == law.NumberKey(b.Number)
}
