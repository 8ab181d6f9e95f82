package cluster

import (
	"context"
	"fmt"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

func manifestDocument(m manifest) document {
	return document{id: manifestID, name: "le manifeste", Entry: encode(m)}
}

func textsDocument(texts []namedText, place int) document {
	order := fmt.Sprintf("%08x", place)
	return document{id: "t" + order, name: "la liste des textes", Keys: []string{anyTexts}, Order: order, Record: recordOf(texts)}
}

// articleDocuments returns those for some articles that follow one another in a text, from a place.
func articleDocuments(ctx context.Context, r *store.Reader, z *rank.Analyzer, text store.Text, place int, articles []store.Article) ([]document, error) {
	rows := mapped(articles, func(a store.Article) store.Row { return a.Row })
	counts, err := r.CitationCounts(ctx, rows)
	if err != nil {
		return nil, err
	}
	cited := make(map[store.Row]rank.Citations, len(counts))
	for _, c := range counts {
		cited[c.Row] = rank.Citations{ByArticles: c.ByArticles, ByDecisions: c.ByDecisions}
	}
	links, err := r.LinksFrom(ctx, law.KindArticle, rows)
	if err != nil {
		return nil, err
	}
	documents := []document{outlineDocument(text, place, articles)}
	for i, a := range articles {
		d := articleDocument(shard.OfArticle(z, a), a, text, cited[a.Row])
		d.Order = readingOrder(text.Row, place+i)
		documents = append(documents, d)
		for n, l := range links[a.Row] {
			order := "named " + d.Order
			if l.Through != "" {
				order = "ranged " + d.Order
			}
			documents = append(documents, linkDocument(d, n, l, store.Citer{Row: a.Row, Link: l.Link, Period: a.Period}, order))
		}
	}
	return documents, nil
}

func outlineDocument(text store.Text, place int, articles []store.Article) document {
	order := readingOrder(text.Row, place)
	keys := mapped(articles, func(a store.Article) string { return outlineHoldsKey + law.NumberKey(a.Number) })
	return document{
		id: "o" + order, name: "le plan de " + text.Title, Keys: append(keys, rowKey(outlineOfText, text.Row)), Order: order,
		Entry: encode(text.Row), Record: recordOf(mapped(articles, placementOf)),
	}
}

func articleDocument(analysed shard.Document, a store.Article, text store.Text, cited rank.Citations) document {
	entry := candidateEntry(analysed, cited)
	span := shard.Entry(entry).Span()
	nearest := span.Nearest(text)
	d := document{
		id: rowKey("a", a.Row), name: cite.Article(a.Article).Citation, kind: law.KindArticle, words: analysed.Tokens(),
		Keys:  []string{anyArticle, rowKey(articleOfRow, a.Row), rowKey(articleInText, a.TextRow), addressKey(a.TextRow, a.Number)},
		Entry: entry, Record: recordOf(a),
		From: &span.From, To: endOf(span), NearestFrom: &nearest.From, NearestTo: endOf(nearest),
	}
	if a.ID != "" {
		d.Keys = append(d.Keys, articleWithID+a.ID)
	}
	return d
}

func decisionDocuments(ctx context.Context, r *store.Reader, z *rank.Analyzer, decisions []store.Decision) (documents []document, err error) {
	rows := mapped(decisions, func(d store.Decision) store.Row { return d.Row })
	keys, err := r.DecisionKeys(ctx, rows)
	if err != nil {
		return nil, err
	}
	links, err := r.LinksFrom(ctx, law.KindDecision, rows)
	if err != nil {
		return nil, err
	}
	for _, decision := range decisions {
		d := decisionDocument(shard.OfDecision(z, decision), decision, keys[decision.Row])
		for n, l := range links[decision.Row] {
			d.Keys = append(d.Keys, decisionCiting+l.Text)
			citer := store.Citer{Row: decision.Row, Link: l.Link, Period: law.Period{From: decision.Date}}
			documents = append(documents, linkDocument(d, n, l, citer, citingOrder(decision), rowKey(linkFromDecision, decision.Row)))
		}
		documents = append(documents, d)
	}
	return documents, nil
}

func decisionDocument(analysed shard.Document, d store.Decision, keys []string) document {
	return document{
		id: rowKey("d", d.Row), name: cite.Decision(d.Decision).Citation, kind: law.KindDecision, words: analysed.Tokens(),
		Keys: append(mapped(keys, func(key string) string { return decisionWithKey + key }),
			anyDecision, rowKey(decisionOfRow, d.Row), decisionWithID+d.ID, decisionOfDay+d.Date.String()),
		Order: fmt.Sprintf("%08d %s", shard.DayOf(d.Date), d.ID), Entry: candidateEntry(analysed, rank.Citations{}), Record: recordOf(d),
	}
}

// citingOrder puts the published decisions first, then the latest.
func citingOrder(d store.Decision) string {
	const lastDay = 9999_99_99
	standing := "unpublished"
	if d.Published() {
		standing = "published"
	}
	return fmt.Sprintf("%s %08d %s", standing, lastDay-shard.DayOf(d.Date), d.ID)
}

// linkDocument returns that of the nth link of a source.
func linkDocument(source document, n int, l store.StoredLink, citer store.Citer, order string, keys ...string) document {
	if keys = append(keys, linkKey(l.Kind, l.Text, l.Number)); l.Through != "" {
		keys = append(keys, rangeKey(l.Kind, l.Text))
	}
	return document{
		id: fmt.Sprintf("%s.%d", source.id, n), name: "un renvoi de " + source.name,
		Keys: keys, Order: fmt.Sprintf("%s %x", order, n), Entry: encode(citer),
	}
}
