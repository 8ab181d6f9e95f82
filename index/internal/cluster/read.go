package cluster

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// TextsHolding returns the texts that have an article of that number.
func (g *Generation) TextsHolding(ctx context.Context, number string) (texts []store.Text, err error) {
	holders, err := g.holding(ctx, number)
	for _, t := range g.texts {
		if holders[t.Row] {
			texts = append(texts, t)
		}
	}
	return texts, err
}

// holding tells which texts have an article of that number, among those that match.
func (g *Generation) holding(ctx context.Context, number string, among ...query) (map[store.Row]bool, error) {
	rows, err := collect(listedEntries[store.Row](ctx, g, allOf(append(among, keyed(outlineHoldsKey+law.NumberKey(number)))...)))
	holders := make(map[store.Row]bool, len(rows))
	for _, row := range rows {
		holders[row] = true
	}
	return holders, err
}

// Placements returns those of every version in a text, in reading order.
func (g *Generation) Placements(ctx context.Context, textID string) ([]store.Placement, error) {
	chunks, err := collect(listed(ctx, g, keyed(rowKey(outlineOfText, g.byID[textID].Row)), fromRecord[[]store.Placement]))
	return slices.Concat(chunks...), err
}

// ArticlesOf yields every version in a text, in reading order.
func (g *Generation) ArticlesOf(ctx context.Context, textID string) iter.Seq2[store.Article, error] {
	return listed(ctx, g, keyed(rowKey(articleInText, g.byID[textID].Row)), fromRecord[store.Article])
}

// ArticlesWithID returns the versions that have a LEGIARTI id.
func (g *Generation) ArticlesWithID(ctx context.Context, id string) ([]store.Article, error) {
	articles, err := collect(listed(ctx, g, keyed(articleWithID+id), fromRecord[store.Article]))
	slices.SortFunc(articles, func(a, b store.Article) int { return cmp.Compare(a.Row, b.Row) })
	return articles, err
}

// Articles returns the articles of the given rows, in that order.
func (g *Generation) Articles(ctx context.Context, rows []store.Row) ([]store.Article, error) {
	return ofRows(ctx, g, articleOfRow, rows, func(a store.Article) store.Row { return a.Row })
}

// Decisions returns the decisions of the given rows, in that order.
func (g *Generation) Decisions(ctx context.Context, rows []store.Row) ([]store.Decision, error) {
	return ofRows(ctx, g, decisionOfRow, rows, func(d store.Decision) store.Row { return d.Row })
}

func ofRows[T any](ctx context.Context, g *Generation, key string, rows []store.Row, rowOf func(T) store.Row) (values []T, _ error) {
	byRow := make(map[store.Row]T, len(rows))
	for chunk := range slices.Chunk(rows, recordPages.most-1) { // a full page would call for another
		for value, err := range listed(ctx, g, keyed(rowKeys(key, chunk)...), fromRecord[T]) {
			if err != nil {
				return nil, err
			}
			byRow[rowOf(value)] = value
		}
	}
	for _, row := range rows {
		value, found := byRow[row]
		if !found {
			return nil, damaged(fmt.Errorf("il manque « %s »", rowKey(key, row)))
		}
		values = append(values, value)
	}
	return values, nil
}

// Versions returns the versions of each of some articles, oldest first.
func (g *Generation) Versions(ctx context.Context, of ...store.Address) ([][]store.Article, error) {
	keys := mapped(of, func(a store.Address) string { return addressKey(g.byID[a.TextID].Row, a.Number) })
	// They are kept packed, which is smaller, and gives each caller values of its own.
	packed, err := g.versions.recall(keys, func(keys []string) ([][]hit, error) { return g.fetchVersions(ctx, keys) }, func(hits []hit) (size int) {
		for _, h := range hits {
			size += len(h.record()) + 2*memoOverhead
		}
		return size
	})
	if err != nil {
		return nil, err
	}
	versions := make([][]store.Article, len(of))
	for i, hits := range packed {
		for _, h := range hits {
			a, err := fromRecord[store.Article](h)
			if err != nil {
				return nil, err
			}
			versions[i] = append(versions[i], a)
		}
		slices.SortStableFunc(versions[i], oldestFirst)
	}
	return versions, nil
}

func (g *Generation) fetchVersions(ctx context.Context, keys []string) ([][]hit, error) {
	byKey := make(map[string][]hit)
	for h, err := range g.client.each(ctx, g.index, search{Query: keyed(keys...), Fields: records}, recordPages) {
		if err != nil {
			return nil, err
		}
		a, err := fromRecord[store.Article](h)
		if err != nil {
			return nil, err
		}
		key := addressKey(a.TextRow, a.Number)
		byKey[key] = append(byKey[key], h)
	}
	return mapped(keys, func(key string) []hit { return byKey[key] }), nil
}

func oldestFirst(a, b store.Article) int { return link.Chronological(a.Article, b.Article) }

// Periods returns the numbers and periods of each article's versions.
func (g *Generation) Periods(ctx context.Context, of []store.Article) ([][]store.Placement, error) {
	found, err := g.Versions(ctx, mapped(of, func(a store.Article) store.Address { return store.Address{TextID: a.TextID, Number: a.Number} })...)
	return mapped(found, func(versions []store.Article) []store.Placement { return mapped(versions, placementOf) }), err
}

func placementOf(a store.Article) store.Placement {
	return store.Placement{Path: a.Path, Number: a.Number, Period: a.Period}
}

// DecisionsKnownAs returns the decisions that have an id, an ECLI or a docket number, latest first.
func (g *Generation) DecisionsKnownAs(ctx context.Context, name string) ([]store.Decision, error) {
	decisions, err := collect(listed(ctx, g, keyed(decisionWithID+name, decisionWithKey+store.DecisionKey(name)), fromRecord[store.Decision]))
	slices.SortStableFunc(decisions, func(a, b store.Decision) int { return b.Date.Compare(a.Date) })
	return decisions, err
}

// DecisionsOf returns the decisions of one day.
func (g *Generation) DecisionsOf(ctx context.Context, day law.Date) ([]store.Decision, error) {
	return collect(listed(ctx, g, keyed(decisionOfDay+day.String()), fromRecord[store.Decision]))
}

// EveryDecision yields the decisions, oldest first.
func (g *Generation) EveryDecision(ctx context.Context) iter.Seq2[store.Decision, error] {
	return listed(ctx, g, keyed(anyDecision), fromRecord[store.Decision])
}
