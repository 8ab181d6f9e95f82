package remote

import (
	"context"
	"errors"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// goodCoverage is the share of a query that a hit of the library must hold for
// the APIs to be left alone.
const goodCoverage = 0.7

// Hit is a hit, and where it comes from.
type Hit struct {
	index.Hit
	Remote bool
}

// Search is [library.Search], and then a search of the APIs if the library lacks the
// text, the version or a good hit.
func (f Fallback) Search(ctx context.Context, q index.Query, textName string, today law.Date) (hits []Hit, warnings []string, err error) {
	local, err := library.Search(ctx, f.Library, q, textName, today)
	if err != nil && !errors.Is(err, law.ErrNotCovered) {
		return nil, nil, err
	}
	hits, warnings = tagged(local.Hits, false), local.Warnings()
	if !f.asksAPIs(ctx, q, textName, local) {
		return hits, warnings, err
	}
	cited, warnings := f.cited(ctx, q, textName)
	found, notes, remoteErr := f.searchAPIs(ctx, q, textName)
	switch {
	case ctx.Err() != nil:
		return nil, nil, ctx.Err()
	case remoteErr != nil && len(found)+len(cited) == 0 && err != nil:
		return nil, nil, worse(err, remoteErr)
	case remoteErr != nil && len(found)+len(cited)+len(hits) == 0: // an empty list would read as "nothing exists"
		return nil, nil, remoteErr
	case remoteErr != nil:
		notes = append(notes, french.Sentence(remoteErr.Error())+" Les résultats sont incomplets.")
	}
	if remoteErr != nil && q.Kind != law.KindDecision {
		notes = append(notes, local.Gaps...)
	}
	if len(hits) > 0 {
		notes = append(notes, local.Notes...)
	}
	return f.merge(cited, hits, tagged(found, true), q.Limit), append(warnings, notes...), nil
}

func (f Fallback) asksAPIs(ctx context.Context, q index.Query, textName string, local library.Found) bool {
	switch {
	case f.APIs == nil, q.Kind != law.KindDecision && !f.APIs.HasLegifrance():
		return false
	case f.APIsFirst, len(local.Unread)+len(local.Gaps) > 0, !slices.ContainsFunc(local.Hits, func(h index.Hit) bool { return h.Coverage >= goodCoverage }):
		return true
	case q.Kind == law.KindDecision, textName != "":
		return false
	default:
		field, err := library.FieldOf(ctx, f.Library, q.Text)
		return err != nil || len(field.Missing) > 0
	}
}

// merge puts a hit of the library before the APIs' only if it is better than their best.
func (f Fallback) merge(cited, local, remote []Hit, limit int) (merged []Hit) {
	ahead := 0
	for !f.APIsFirst && len(remote) > 0 && ahead < len(local) && local[ahead].Coverage > remote[0].Coverage {
		ahead++
	}
	for _, hit := range slices.Concat(cited, local[:ahead], remote, local[ahead:]) {
		if len(merged) < limit && !slices.ContainsFunc(merged, func(other Hit) bool { return library.SameSource(hit.Hit, other.Hit) }) {
			merged = append(merged, hit)
		}
	}
	return merged
}

func tagged(hits []index.Hit, remote bool) []Hit {
	all := make([]Hit, len(hits))
	for i, hit := range hits {
		all[i] = Hit{hit, remote}
	}
	return all
}

// cited returns the sources that a query cites, and why others could not be read.
func (f Fallback) cited(ctx context.Context, q index.Query, textName string) (hits []Hit, warnings []string) {
	for _, c := range library.Cited(q) {
		var err error
		if c.Kind == cite.KindDecision {
			var d Reading[law.Decision]
			if d, err = f.Decision(ctx, c.String()); err == nil {
				hits = append(hits, Hit{library.DecisionHit(d.Source), d.Remote})
			}
		} else {
			if c.Text.Nature == "" && textName != "" {
				c.Text = library.TextNamed(textName)
			}
			var a Reading[law.Article]
			if a, err = f.Article(ctx, c.String(), q.At); err == nil && a.Source.Contains(q.At) {
				hits = append(hits, Hit{library.ArticleHit(a.Source), a.Remote})
			}
		}
		if err != nil {
			warnings = append(warnings, french.Sentence(err.Error()))
		}
	}
	return hits, warnings
}

func (f Fallback) searchAPIs(ctx context.Context, q index.Query, textName string) ([]index.Hit, []string, error) {
	if q.Kind != law.KindDecision {
		hits, err := f.APIs.SearchArticles(ctx, q.Text, textName, q.At)
		return hits, nil, err
	}
	hits, notes, err := f.APIs.SearchDecisions(ctx, q.Text, q.Limit)
	if textName != "" {
		names := []string{link.Name(library.TextNamed(textName))}
		for _, code := range law.CodesNamed(textName) {
			names = append(names, code.ID)
		}
		hits = slices.DeleteFunc(hits, func(h index.Hit) bool {
			return !slices.ContainsFunc(link.FromDecision(*h.Decision), func(l link.Link) bool { return slices.Contains(names, l.Text) })
		})
	}
	return hits, notes, err
}
