package index

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

const (
	// A shard is written again once a quarter of it has left the library.
	minLiveShare = 0.75
	// The shards that many small syncs leave are merged when this many of a size pile up.
	maxAlike = 8
)

// sizeClasses are the lengths under which shards count as alike.
var sizeClasses = []int{800, 4000, 16_000}

var kinds = []law.Kind{law.KindArticle, law.KindDecision}

// indexer brings what is derived from the law in line with it.
type indexer struct {
	store    *store.Writer
	dir      string
	progress func(done, total int)

	mu          sync.Mutex
	shards      []openShard
	done, total int
}

type openShard struct {
	shard.Member
	name string
	kind law.Kind
}

// batch is rows that belong in shards of their own.
type batch struct {
	kind law.Kind
	rows []store.Row
}

// update indexes the rows that no shard holds, and reports whether it changed
// the list of shards.
func (x *indexer) update(ctx context.Context) (changed bool, err error) {
	defer func() {
		for _, s := range x.shards {
			err = errors.Join(err, s.Close())
		}
	}()
	listed, err := x.listedShards(ctx)
	if err != nil {
		return false, err
	}
	if err := x.store.NameTexts(ctx); err != nil {
		return false, err
	}
	live, err := x.liveRows(ctx)
	if err != nil {
		return false, err
	}
	x.keepHealthy(listed, live)
	kept, missing := len(x.shards), x.unindexed(live)
	// Past versions get their own shards, which a search for today never reads.
	past, current, err := x.store.ByEra(ctx, missing[law.KindArticle])
	if err != nil {
		return false, err
	}
	if err := x.build(ctx, []batch{{law.KindArticle, current}, {law.KindDecision, missing[law.KindDecision]}, {law.KindArticle, past}}); err != nil {
		return false, err
	}
	recounted := roaring.BitmapOf(missing[law.KindArticle]...)
	if kept > 0 {
		relinked, err := x.store.Relinked(ctx, missing)
		if err != nil {
			return false, err
		}
		recounted.AddMany(relinked)
	}
	return kept != len(listed) || kept != len(x.shards), x.record(ctx, live, recounted)
}

// listedShards returns the library's shards, after dropping all that another
// version of the code derived.
func (x *indexer) listedShards(ctx context.Context) ([]store.Shard, error) {
	version, err := x.store.Derivation(ctx)
	if err != nil {
		return nil, err
	}
	if version != derivationVersion {
		return nil, x.store.ResetDerivation(ctx, derivationVersion)
	}
	return x.store.Shards(ctx)
}

// rowsByKind holds some articles and some decisions.
type rowsByKind map[law.Kind]*roaring.Bitmap

func (x *indexer) liveRows(ctx context.Context) (rowsByKind, error) {
	live := make(rowsByKind)
	for _, kind := range kinds {
		live[kind] = roaring.New()
		for row, err := range x.store.Rows(ctx, kind) {
			if err != nil {
				return nil, err
			}
			live[kind].Add(row)
		}
	}
	return live, nil
}

// keepHealthy opens the shards worth keeping. The rows of the others, damaged
// ones included, are indexed again.
func (x *indexer) keepHealthy(listed []store.Shard, live rowsByKind) {
	alike := make(map[class]int)
	for _, entry := range listed {
		if opened, err := shard.Open(filepath.Join(x.dir, entry.Name)); err == nil {
			s := openShard{shard.Member{Shard: opened, State: entry.State}, entry.Name, entry.Kind}
			x.shards = append(x.shards, s)
			alike[s.class()]++
		}
	}
	x.shards = slices.DeleteFunc(x.shards, func(s openShard) bool {
		alive := s.rows().AndCardinality(live[s.kind])
		drop := float64(alive) < minLiveShare*float64(s.Len()) || s.class().size >= 0 && alike[s.class()] > maxAlike
		if drop {
			_ = s.Close() // it was only read
		}
		return drop
	})
}

// class groups the shards that may be merged. A large one has size -1.
type class struct {
	kind law.Kind
	size int
}

func (s openShard) class() class {
	return class{s.kind, slices.IndexFunc(sizeClasses, func(limit int) bool { return s.Len() < limit })}
}

func (s openShard) rows() *roaring.Bitmap {
	rows := roaring.New()
	for doc := range s.Len() {
		rows.Add(s.Entry(doc).Row())
	}
	return rows
}

// unindexed returns the live rows that no kept shard holds.
func (x *indexer) unindexed(live rowsByKind) map[law.Kind][]store.Row {
	missing := make(map[law.Kind][]store.Row)
	for _, kind := range kinds {
		rows := live[kind].Clone()
		for _, s := range x.shards {
			if s.kind == kind {
				rows.AndNot(s.rows())
			}
		}
		missing[kind] = rows.ToArray()
	}
	return missing
}

// record stores the list of shards, with the standing of their documents.
func (x *indexer) record(ctx context.Context, live rowsByKind, recounted *roaring.Bitmap) error {
	counts, err := x.store.CitationCounts(ctx, recounted.ToArray())
	if err != nil {
		return err
	}
	cited := make(map[store.Row]rank.Citations, len(counts))
	for _, c := range counts {
		cited[c.Row] = rank.Citations{ByArticles: c.ByArticles, ByDecisions: c.ByDecisions}
	}
	return x.store.SetShards(ctx, mapped(x.shards, func(s openShard) store.Shard {
		alive := live[s.kind]
		return store.Shard{Name: s.name, Kind: s.kind, State: s.NextState(func(row store.Row, count rank.Citations) (rank.Citations, bool) {
			if s.kind == law.KindArticle && recounted.Contains(row) {
				count = cited[row]
			}
			return count, alive.Contains(row)
		})}
	}))
}
