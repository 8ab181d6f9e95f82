package shard

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/internal/rank"
)

// Search returns the limit admitted documents with the best BM25F scores, best first, and
// as many from the texts that the query names. The scores depend on the collection alone,
// not on how it is spread over shards.
func (c *Collection) Search(ctx context.Context, q rank.Query, admits func(Entry) bool, limit int) (rank.Matches, error) {
	t, ok := c.tallies.Get().(*tally)
	if !ok {
		t = newTally(len(c.counted))
	}
	defer c.tallies.Put(t)
	t.start(q)
	if err := c.readAll(ctx, t.alternatives); err != nil {
		return rank.Matches{}, err
	}
	m := rank.Matches{Weights: t.sum(q, c.size)}
	entryOf := func(doc uint32) Entry {
		member, local := c.locate(doc)
		return member.Entry(local)
	}
	m.Candidates = c.best(t, len(q.Clauses), limit, func(doc uint32) bool { return admits(entryOf(doc)) })
	if len(q.Named) == 0 {
		return m, nil
	}
	inNamed := c.best(t, len(q.Clauses), limit, func(doc uint32) bool {
		return slices.Contains(q.Named, int64(entryOf(doc).Text())) && admits(entryOf(doc))
	})
	m.Candidates = rank.Union(m.Candidates, inNamed)
	return m, nil
}

func (c *Collection) best(t *tally, clauses, limit int, admits func(doc uint32) bool) (ranked []*rank.Candidate) {
	best := t.best(max(1, min(limit, c.size)), admits)
	candidates, points := make([]rank.Candidate, len(best)), t.points(best, clauses)
	for i, b := range best {
		member, local := c.locate(b.doc)
		entry := member.Entry(local)
		candidates[i] = entry.Candidate(c.day, member.notionsOf(entry), member.State.cited(local))
		candidates[i].Score, candidates[i].Points = float64(b.score), points[i]
		ranked = append(ranked, &candidates[i])
	}
	return rank.Shortlist(ranked, limit)
}

// readAll fills in the alternatives' postings, which is most of a search's work.
func (c *Collection) readAll(ctx context.Context, alternatives []alternative) error {
	const maxReaders = 4
	var next atomic.Int64
	read := func() error {
		cur, err := c.cursor()
		if err != nil {
			return err
		}
		defer c.cursors.Put(cur)
		for i := next.Add(1) - 1; i < int64(len(alternatives)) && ctx.Err() == nil; i = next.Add(1) - 1 {
			a := &alternatives[i]
			if a.postings, err = cur.holding(a.postings, a.Tokens); err != nil {
				return err
			}
		}
		return ctx.Err()
	}
	var group errgroup.Group
	for range min(runtime.GOMAXPROCS(0), maxReaders) {
		group.Go(read)
	}
	return group.Wait()
}
