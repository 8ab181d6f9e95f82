package cluster

import (
	"context"
	"iter"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// Citers yields the links of the articles or the decisions that cite an article.
func (g *Generation) Citers(ctx context.Context, kind law.Kind, cited store.Address) iter.Seq2[store.Citer, error] {
	return func(yield func(store.Citer, error) bool) {
		names, err := g.ownNames(ctx, cited)
		if err != nil {
			yield(store.Citer{}, err)
			return
		}
		var keys []string
		for _, name := range names {
			keys = append(keys, linkKey(string(kind), name, cited.Number), rangeKey(string(kind), name))
		}
		for c, err := range listedEntries[store.Citer](ctx, g, keyed(keys...)) {
			if (err != nil || c.Link.Reaches(cited.Number)) && !yield(c, err) {
				return
			}
		}
	}
}

// ownNames returns the names of an article's text, less those that it shares with another
// text that has that number too.
func (g *Generation) ownNames(ctx context.Context, of store.Address) ([]string, error) {
	text := g.byID[of.TextID]
	namesakes := slices.DeleteFunc(g.textsNamed(text.Names), func(t store.Text) bool { return t.Row == text.Row })
	if len(namesakes) == 0 {
		return text.Names, nil
	}
	rivals, err := g.holding(ctx, of.Number, keyed(mapped(namesakes, func(t store.Text) string { return rowKey(outlineOfText, t.Row) })...))
	return slices.DeleteFunc(slices.Clone(text.Names), func(name string) bool {
		return slices.ContainsFunc(g.byName[name], func(t store.Text) bool { return rivals[t.Row] })
	}), err
}

// Concordant returns the versions whose source gives an article as their other number.
func (g *Generation) Concordant(ctx context.Context, textID, number string) ([]store.Article, error) {
	keys := mapped(append([]string{textID}, g.byID[textID].Names...), func(name string) string { return linkKey(store.Concordance, name, number) })
	links, err := collect(listedEntries[store.Citer](ctx, g, keyed(keys...)))
	if err != nil {
		return nil, err
	}
	articles, err := g.Articles(ctx, slices.Compact(mapped(links, func(c store.Citer) store.Row { return c.Row })))
	slices.SortStableFunc(articles, oldestFirst)
	return articles, err
}

// Applications returns which of some decisions apply the numbers of some articles.
func (g *Generation) Applications(ctx context.Context, articles, decisions []store.Row) (found []store.Application, _ error) {
	const kind = string(law.KindDecision)
	applied, err := g.Articles(ctx, articles)
	if err != nil {
		return nil, err
	}
	var keys []string
	meant := make(map[string][]store.Row)
	for _, a := range applied {
		for _, name := range g.byID[a.TextID].Names {
			key := linkKey(kind, name, a.Number)
			keys, meant[key] = append(keys, key), append(meant[key], a.Row)
		}
	}
	links, err := collect(listedEntries[store.Citer](ctx, g, allOf(keyed(keys...), keyed(rowKeys(linkFromDecision, decisions)...))))
	for _, c := range links {
		for _, article := range meant[linkKey(kind, c.Link.Text, c.Link.Number)] {
			found = append(found, store.Application{Decision: c.Row, Article: article})
		}
	}
	return found, err
}
