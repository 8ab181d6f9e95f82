package cluster

import (
	"context"
	"slices"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// Match returns what [shard.Collection.Search] would.
func (g *Generation) Match(ctx context.Context, among shard.Scope, q rank.Query, admitted shard.Filter, limit int) (m rank.Matches, err error) {
	s := scorer{scope: among, clauses: len(q.Clauses)}
	if s.alternatives, m.Weights, err = g.weigh(ctx, among, q); err != nil || len(s.alternatives) == 0 {
		return m, err
	}
	filters := append(daysOf(among), g.filters(among.Kind, admitted)...)
	if m.Candidates, err = g.best(ctx, s, filters, limit); err != nil || len(q.Named) == 0 {
		return m, err
	}
	named := mapped(q.Named, func(text int64) string { return rowKey(articleInText, store.Row(text)) }) //nolint:gosec // it was a row
	inNamed, err := g.best(ctx, s, append(filters, keyed(named...)), limit)
	m.Candidates = rank.Union(m.Candidates, inNamed)
	return m, err
}

func (g *Generation) filters(kind law.Kind, f shard.Filter) (filters []query) {
	var inTexts []string
	byRow := articleOfRow
	if kind == law.KindDecision {
		byRow = decisionOfRow
		for _, id := range f.TextIDs {
			for _, name := range append([]string{id}, g.byID[id].Names...) {
				inTexts = append(inTexts, decisionCiting+name)
			}
		}
	} else {
		inTexts = mapped(g.textsNamed(f.TextIDs), func(t store.Text) string { return rowKey(articleInText, t.Row) })
	}
	if len(f.TextIDs) > 0 {
		filters = append(filters, keyed(inTexts...))
	}
	if f.Rows != nil {
		filters = append(filters, keyed(rowKeys(byRow, f.Rows)...))
	}
	return filters
}

// best reads hits until none of the rest, whose scores are at most the last one's, can be
// among the first limit.
func (g *Generation) best(ctx context.Context, s scorer, filters []query, limit int) ([]*rank.Candidate, error) {
	const margin, rounding = 30, 1e-5
	var candidates []*rank.Candidate
	var scores []float64 // rising
	request := search{Query: s.query(filters), Fields: entries, Sort: []string{"_score"}}
	for h, err := range g.client.each(ctx, g.index, request, pages{limit + margin, entryPages.most}) {
		if err != nil {
			return nil, err
		}
		c, err := s.candidate(h)
		if err != nil {
			return nil, err
		}
		place, _ := slices.BinarySearch(scores, c.Score)
		candidates, scores = append(candidates, c), slices.Insert(scores, place, c.Score)
		if len(scores) >= limit && scores[len(scores)-limit] >= h.Score*(1-rounding) {
			break
		}
	}
	return rank.Shortlist(candidates, limit), nil
}

// scorer scores documents for one query. An alternative of several tokens is worth the least
// of them. OpenSearch can only take their mean, which is never less, so it reports the worths
// that it found, and the score is worked out from those.
type scorer struct {
	scope        shard.Scope
	alternatives []alternative
	clauses      int
}

func (s scorer) query(filters []query) query {
	byClause := make([][]query, s.clauses)
	for _, a := range s.alternatives {
		tokens := mapped(a.tokens, func(token string) query {
			return query{Feature: &feature{Field: featureField(s.scope.Kind, token), Name: token}}
		})
		boost := a.weight * rank.Worth(1).Score() / float32(len(tokens))
		byClause[a.clause] = append(byClause[a.clause], query{Bool: &boolean{Must: tokens, Boost: boost}})
	}
	sum := &boolean{Filter: filters, AtLeast: 1}
	for _, alternatives := range byClause {
		if len(alternatives) > 0 {
			sum.Should = append(sum.Should, query{Best: &best{alternatives}})
		}
	}
	return query{Bool: sum}
}

func (s scorer) candidate(h hit) (*rank.Candidate, error) {
	c, err := candidateOf(h.entry(), s.scope.At)
	if err != nil {
		return nil, err
	}
	c.Points = make([]float32, s.clauses)
	for _, a := range s.alternatives {
		worth := h.Worths[a.tokens[0]]
		for _, token := range a.tokens[1:] {
			worth = min(worth, h.Worths[token])
		}
		c.Points[a.clause] = max(c.Points[a.clause], a.weight*rank.Worth(worth).Score())
	}
	var total float32
	for _, points := range c.Points {
		total += points
	}
	c.Score = float64(total)
	return c, nil
}
