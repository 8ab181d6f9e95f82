package index

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

const (
	shardPrefix = "shard-"
	// These bound the memory of a sync, whatever its size and the machine's.
	maxBuilders  = 4
	maxShardSize = 80_000
	rowsPerRead  = 200
	// Less than leastBatches times what a builder holds is not worth sharing out.
	leastBatches = 4
)

// inMemory is how many documents a builder holds. Decisions are far longer.
var inMemory = map[law.Kind]int{law.KindArticle: 2000, law.KindDecision: 200}

// build writes the batches into new shards, several at a time.
func (x *indexer) build(ctx context.Context, batches []batch) error {
	builders := min(runtime.GOMAXPROCS(0), maxBuilders)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(builders)
	for _, b := range batches {
		x.total += len(b.rows)
	}
	for _, b := range batches {
		size := min(max((len(b.rows)+builders-1)/builders, leastBatches*inMemory[b.kind]), maxShardSize)
		for rows := range slices.Chunk(b.rows, size) {
			group.Go(func() error { return x.buildShard(ctx, batch{b.kind, rows}) })
		}
	}
	return group.Wait()
}

func (x *indexer) buildShard(ctx context.Context, b batch) error {
	dir, err := os.MkdirTemp(x.dir, shardPrefix)
	if err != nil {
		return err
	}
	writer, err := shard.NewWriter(dir, inMemory[b.kind])
	if err != nil {
		return err
	}
	var analyzer rank.Analyzer
	for rows := range slices.Chunk(b.rows, rowsPerRead) {
		derived, err := x.derive(ctx, &analyzer, batch{b.kind, rows})
		if err != nil {
			return err
		}
		for _, d := range derived {
			if err := x.store.AddLinks(ctx, b.kind, d.Row, d.Linked); err != nil {
				return err
			}
			if err := writer.Add(d.Document); err != nil {
				return err
			}
		}
		x.advance(len(rows))
	}
	if err := writer.Finish(); err != nil {
		return err
	}
	opened, err := shard.Open(dir)
	if err != nil {
		return err
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	x.shards = append(x.shards, openShard{shard.Member{Shard: opened}, filepath.Base(dir), b.kind})
	return nil
}

// derivation is all that is derived from one article or decision.
type derivation struct {
	shard.Document
	store.Linked
}

func (x *indexer) derive(ctx context.Context, analyzer *rank.Analyzer, b batch) ([]derivation, error) {
	if b.kind == law.KindDecision {
		decisions, err := x.store.Decisions(ctx, b.rows)
		return mapped(decisions, func(d store.Decision) derivation {
			return derivation{shard.OfDecision(analyzer, d), store.Linked{Cited: link.FromDecision(d.Decision)}}
		}), err
	}
	articles, err := x.store.Articles(ctx, b.rows)
	return mapped(articles, func(a store.Article) derivation {
		return derivation{shard.OfArticle(analyzer, a), store.Linked{
			Cited: link.FromArticle(a.Article), Concordant: link.Recorded(a.Article, law.Concordance), Ended: !a.To.IsZero(),
		}}
	}), err
}

func (x *indexer) advance(documents int) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.done += documents
	if x.progress != nil {
		x.progress(x.done, x.total)
	}
}
