package cluster

import (
	"cmp"
	"context"
	"slices"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// Size counts the documents of a scope.
func (g *Generation) Size(ctx context.Context, of shard.Scope) (int, error) {
	counts, err := g.count(ctx, []query{wholeOf(of)})
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// Holders counts the documents of a scope's kind that hold each token, whatever their days:
// that is near enough for spelling, and OpenSearch knows it without reading a list.
func (g *Generation) Holders(ctx context.Context, among shard.Scope, tokens []string) ([]int, error) {
	queries := mapped(tokens, func(token string) query { return holdersOf(among.Kind, token) })
	// A word has hundreds of near spellings, and next to none exists: most go a group at a time.
	const groupSize = 20
	if len(queries) <= groupSize {
		return g.count(ctx, queries)
	}
	inGroup, err := g.count(ctx, mapped(slices.Collect(slices.Chunk(queries, groupSize)), func(group []query) query { return anyOf(group...) }))
	if err != nil {
		return nil, err
	}
	var places []int
	for i := range queries {
		if inGroup[i/groupSize] > 0 {
			places = append(places, i)
		}
	}
	counts, err := g.count(ctx, mapped(places, func(i int) query { return queries[i] }))
	holders := make([]int, len(queries))
	for n, count := range counts {
		holders[places[n]] = count
	}
	return holders, err
}

func (g *Generation) count(ctx context.Context, queries []query) ([]int, error) {
	return g.counts.recall(mapped(queries, countOf),
		func(requests []string) ([]int, error) { return g.client.count(ctx, g.index, requests) }, func(int) int { return 0 })
}

// daysOf returns the filters that keep to a scope the documents of its kind.
func daysOf(s shard.Scope) []query {
	if s.Kind == law.KindDecision {
		return nil
	}
	from, to := "from", "to"
	if s.Nearest {
		from, to = "nearest_from", "nearest_to"
	}
	return []query{{Range: map[string]bounds{from: {AtMost: &s.At}}}, {Range: map[string]bounds{to: {Above: &s.At}}}}
}

func wholeOf(s shard.Scope) query {
	if s.Kind == law.KindDecision {
		return keyed(anyDecision)
	}
	return allOf(daysOf(s)...)
}

func holdersOf(kind law.Kind, tokens ...string) query {
	return allOf(mapped(tokens, func(token string) query { return query{Feature: &feature{Field: featureField(kind, token)}} })...)
}

// alternative is one that some document holds, with its weight.
type alternative struct {
	tokens []string
	clause int
	weight float32
}

// weigh returns a query's alternatives, and the IDF of the clauses that count towards coverage.
func (g *Generation) weigh(ctx context.Context, among shard.Scope, q rank.Query) (held []alternative, weights []float64, err error) {
	within := func(q query) query { return allOf(append(daysOf(among), q)...) }
	queries := []query{wholeOf(among)}
	for _, clause := range q.Clauses {
		each := mapped(clause.Alternatives, func(a rank.Alternative) query { return holdersOf(among.Kind, a.Tokens...) })
		queries = append(append(queries, mapped(each, within)...), within(anyOf(each...)))
	}
	counts, err := g.count(ctx, queries)
	if err != nil {
		return nil, nil, err
	}
	size, counts := counts[0], counts[1:]
	weights = make([]float64, len(q.Clauses))
	for i, clause := range q.Clauses {
		typed := rank.IDF(counts[0], size)
		for j, a := range clause.Alternatives {
			if counts[j] > 0 {
				held = append(held, alternative{a.Tokens, i, float32(a.Weight(rank.IDF(counts[j], size), typed))})
			}
		}
		if counts = counts[len(clause.Alternatives):]; clause.Covers() {
			weights[i] = rank.IDF(counts[0], size)
		}
		counts = counts[1:]
	}
	return weightiest(held), weights, nil
}

// weightiest keeps a query of several pages under OpenSearch's limit of 1,024 clauses.
func weightiest(alternatives []alternative) []alternative {
	const mostTokens = 900
	slices.SortStableFunc(alternatives, func(a, b alternative) int { return cmp.Compare(b.weight, a.weight) })
	tokens := 0
	for i, a := range alternatives {
		if tokens += len(a.tokens); tokens > mostTokens {
			return alternatives[:i]
		}
	}
	return alternatives
}
