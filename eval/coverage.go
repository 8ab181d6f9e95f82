package eval

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/law"
)

// target is one article, range or decision of the gold.
type target struct {
	label string
	kind  law.Kind
	// names are the citations or ids of which the library should know one.
	names []string
}

func (q Question) targets() (targets []target) {
	for _, g := range q.Gold {
		name := func(number string) string { return cite.Article(law.Article{Title: g.Code, Number: number}).Citation }
		for _, number := range g.Articles {
			targets = append(targets, target{name(number), law.KindArticle, []string{name(number)}})
		}
		if g.From != "" {
			last := strings.TrimPrefix(cite.Citation{Kind: cite.KindArticle, Number: law.CompactNumber(g.To)}.String(), "art. ")
			targets = append(targets, target{name(g.From) + " à " + last, law.KindArticle, []string{name(g.From), name(g.To)}})
		}
	}
	for _, d := range q.Decisions {
		targets = append(targets, target{"décision n° " + cmp.Or(d.Number, d.ID), law.KindDecision, slices.DeleteFunc([]string{d.ID, d.Number}, isBlank)})
	}
	return targets
}

// uncovered returns the gold that the library lacks, so that a miss is not blamed on the search.
func (s Subject) uncovered(ctx context.Context, q Question) (labels []string, err error) {
	for _, t := range q.targets() {
		held, err := s.holds(ctx, q, t)
		if err != nil {
			return nil, err
		}
		if !held {
			labels = append(labels, t.label)
		}
	}
	return labels, nil
}

func (s Subject) holds(ctx context.Context, q Question, t target) (bool, error) {
	for _, name := range t.names {
		source, err := s.Read(ctx, name, t.kind, q.At)
		// A look-up forgives a missing L or R, which the scoring does not.
		if err == nil && q.Accepts(source.Reference) {
			return true, nil
		}
		if _, err := statusOf(err, t.kind); err != nil {
			return false, err
		}
	}
	return false, nil
}
