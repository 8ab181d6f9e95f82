package index

import (
	"context"
	"slices"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

func (s *Snapshot) searchDecisions(ctx context.Context, q Query) ([]Hit, error) {
	query, matches, err := s.rankDecisions(ctx, q)
	if err != nil {
		return nil, err
	}
	reader := query.Reader(matches.Weights)
	defer reader.Release()
	decisions, err := s.engine.Decisions(ctx, rowsOf(firstOf(matches.Candidates, q.Limit)))
	var hits []Hit
	for i, d := range decisions {
		c, holdings := matches.Candidates[i], mapped(holding.All(d.Decision), func(h holding.Holding) string { return h.Text })
		hit := hitFor(q, query, c, reader.Read(c, "", holdings), d.Text)
		hit.Decision = &d.Decision
		hits = append(hits, hit)
	}
	return hits, err
}

// rankDecisions first finds the articles that answer. Their notions give the court's words
// for the question, and the decisions that apply them are the likeliest.
func (s *Snapshot) rankDecisions(ctx context.Context, q Query) (query rank.Query, matches rank.Matches, err error) {
	const leadingArticles = 10
	if size, err := s.engine.Size(ctx, shard.AllDecisions); err != nil || size == 0 {
		return query, matches, err
	}
	admitted := shard.Filter{TextIDs: q.TextIDs}
	if q.Applying != nil {
		if admitted.Rows, err = s.rowsApplying(ctx, *q.Applying); err != nil || len(admitted.Rows) == 0 {
			return query, matches, err
		}
	}
	_, answering, err := s.rankArticles(ctx, Query{Text: q.Text}, shard.LastingArticles)
	if err != nil {
		return query, matches, err
	}
	leading := firstOf(answering.Candidates, leadingArticles)
	// The articles keep a word from passing for a misspelling because few decisions are installed.
	if query, err = s.analyse(ctx, law.KindDecision, q.Text, shard.AllDecisions, shard.LastingArticles); err != nil {
		return query, matches, err
	}
	query.Restate(leading)
	if matches, err = s.engine.Match(ctx, shard.AllDecisions, query, admitted, max(rank.Candidates, q.Limit)); err != nil {
		return query, matches, err
	}
	err = s.markApplying(ctx, matches.Candidates, rowsOf(leading))
	query.Rerank(matches)
	return query, matches, err
}

// markApplying tells decisions which is the best of some articles that they apply.
func (s *Snapshot) markApplying(ctx context.Context, decisions []*rank.Candidate, articles []store.Row) error {
	applications, err := s.engine.Applications(ctx, articles, rowsOf(decisions))
	best := make(map[int64]float64)
	for _, a := range applications {
		place := float64(slices.Index(articles, a.Article))
		best[int64(a.Decision)] = max(best[int64(a.Decision)], 3/(3+place))
	}
	for _, d := range decisions {
		d.Applies = best[d.Key]
	}
	return err
}
