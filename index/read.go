package index

import (
	"context"
	"iter"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// Versions returns the versions of an article, oldest first, and none if the
// text has no such number. Any spelling of the number will do.
func (s *Snapshot) Versions(ctx context.Context, textID, number string) ([]law.Article, error) {
	stored, err := s.engine.Versions(ctx, store.Address{TextID: textID, Number: number})
	if err != nil {
		return nil, err
	}
	return articlesOf(stored[0]), nil
}

// ArticleByID returns the version that has a LEGIARTI id. If there is none the
// error matches [law.ErrNotCovered]: many sources give no ids.
func (s *Snapshot) ArticleByID(ctx context.Context, id string) (law.Article, error) {
	stored, err := s.engine.ArticlesWithID(ctx, id)
	if err != nil {
		return law.Article{}, err
	}
	if len(stored) == 0 {
		return law.Article{}, fault.New(law.ErrNotCovered,
			"aucun article de la bibliothèque ne porte l'identifiant %s ; certaines sources n'en donnent pas : essayez par le numéro de l'article", id)
	}
	return stored[0].Article, nil
}

// DecisionsKnownAs returns the decisions that have an id, an ECLI or a docket
// number in any punctuation, latest first.
func (s *Snapshot) DecisionsKnownAs(ctx context.Context, name string) ([]law.Decision, error) {
	stored, err := s.engine.DecisionsKnownAs(ctx, name)
	return decisionsOf(stored), err
}

// DecisionsOf returns the decisions given on one day.
func (s *Snapshot) DecisionsOf(ctx context.Context, day law.Date) ([]law.Decision, error) {
	stored, err := s.engine.DecisionsOf(ctx, day)
	return decisionsOf(stored), err
}

// Section is a run of articles under the same headings.
type Section struct {
	Path    []string
	Numbers []string
}

// Outline returns the sections of a text as it stood on a day, in reading order.
func (s *Snapshot) Outline(ctx context.Context, textID string, at law.Date) ([]Section, error) {
	placements, err := s.engine.Placements(ctx, textID)
	var outline []Section
	for _, p := range placements {
		if !p.Period.Contains(at) {
			continue
		}
		if len(outline) == 0 || !slices.Equal(outline[len(outline)-1].Path, p.Path) {
			outline = append(outline, Section{Path: p.Path})
		}
		last := &outline[len(outline)-1]
		last.Numbers = append(last.Numbers, p.Number)
	}
	return outline, err
}

// Articles yields every version in a text, in reading order.
func (s *Snapshot) Articles(ctx context.Context, textID string) iter.Seq2[law.Article, error] {
	return func(yield func(law.Article, error) bool) {
		s.engine.ArticlesOf(ctx, textID)(func(a store.Article, err error) bool { return yield(a.Article, err) })
	}
}

// Decisions yields every decision, oldest first.
func (s *Snapshot) Decisions(ctx context.Context) iter.Seq2[law.Decision, error] {
	return func(yield func(law.Decision, error) bool) {
		s.engine.EveryDecision(ctx)(func(d store.Decision, err error) bool { return yield(d.Decision, err) })
	}
}

func articlesOf(stored []store.Article) []law.Article {
	return mapped(stored, func(a store.Article) law.Article { return a.Article })
}

func decisionsOf(stored []store.Decision) []law.Decision {
	return mapped(stored, func(d store.Decision) law.Decision { return d.Decision })
}
