package library

import (
	"cmp"
	"context"
	"slices"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/law"
)

// Application is a decision, with the version of a rule that it applied.
type Application struct {
	Decision law.Decision
	Version  law.Article
	// Passage and Coverage are those of a search's [index.Hit].
	Passage  string
	Coverage float64
}

// DecisionsOnRule returns at most limit decisions on a's rule, in any of its wordings and
// under any of its numbers. Those on a come first, then those on the other versions from the
// latest back; for each version, published decisions first, then the latest.
func DecisionsOnRule(ctx context.Context, r Reader, a law.Article, limit int) ([]Application, error) {
	versions, err := byInterest(ctx, r, a)
	if err != nil {
		return nil, err
	}
	var found []Application
	seen := make(map[string]bool)
	for _, v := range versions {
		if len(found) >= limit {
			break
		}
		decisions, err := r.DecisionsApplying(ctx, v, limit)
		if err != nil {
			return nil, err
		}
		for _, d := range decisions {
			if len(found) < limit && !seen[d.ID] {
				found, seen[d.ID] = append(found, Application{Decision: d, Version: wordingApplied(versions, v, d)}), true
			}
		}
	}
	return found, nil
}

// wordingApplied is the one of [wordingsApplied] to speak of.
func wordingApplied(rule []law.Article, linked law.Article, d law.Decision) law.Article {
	applied := wordingsApplied(rule, linked, d)
	return applied[max(0, tenure(applied).index(linked))]
}

// byInterest returns a, then the other versions of its rule from the latest back.
func byInterest(ctx context.Context, r Reader, a law.Article) ([]law.Article, error) {
	versions, _, err := Lineage(ctx, r, a)
	versions = append(slices.DeleteFunc(versions, func(v law.Article) bool { return SameVersion(v, a) }), a)
	slices.Reverse(versions)
	return versions, err
}

// SearchOnRule is [DecisionsOnRule] for the decisions that fit some words, best first.
func SearchOnRule(ctx context.Context, r Reader, a law.Article, words string, limit int) ([]Application, error) {
	const mostSearched = 12 // some tax articles have a version a year
	versions, err := byInterest(ctx, r, a)
	if err != nil {
		return nil, err
	}
	var found []Application
	scores := make(map[string]float64)
	for _, v := range versions[:min(len(versions), mostSearched)] {
		hits, err := searchApplying(ctx, r, v, words, limit)
		if err != nil {
			return nil, err
		}
		for _, hit := range hits {
			if _, seen := scores[hit.Decision.ID]; !seen {
				found = append(found, Application{*hit.Decision, wordingApplied(versions, v, *hit.Decision), hit.Passage, hit.Coverage})
				scores[hit.Decision.ID] = hit.Score
			}
		}
	}
	slices.SortStableFunc(found, func(x, y Application) int { return cmp.Compare(scores[y.Decision.ID], scores[x.Decision.ID]) })
	return found[:min(len(found), limit)], nil
}

// searchApplying drops what a search lets in by its date, but means another rule of that number.
func searchApplying(ctx context.Context, r Reader, v law.Article, words string, limit int) (kept []index.Hit, err error) {
	hits, err := r.Search(ctx, index.Query{Text: words, Kind: law.KindDecision, Applying: &v, Limit: limit})
	if err != nil || len(hits) == 0 {
		return nil, err
	}
	versions, err := r.Versions(ctx, v.TextID, v.Number)
	if err != nil || len(tenures(versions)) == 1 {
		return hits, err
	}
	own := tenureAmong(versions, v)
	for _, hit := range hits {
		applied, err := r.ArticlesApplied(ctx, *hit.Decision)
		if err != nil {
			return nil, err
		}
		// An article inside a range is not listed at all.
		applied = slices.DeleteFunc(applied, func(other law.Article) bool { return !sameNumber(other, v) })
		if len(applied) == 0 || slices.ContainsFunc(applied, func(other law.Article) bool { return own.index(other) >= 0 }) {
			kept = append(kept, hit)
		}
	}
	return kept, nil
}
