package index

import (
	"context"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

func (v *view) Size(ctx context.Context, of shard.Scope) (int, error) {
	c, err := v.collection(ctx, of)
	if err != nil {
		return 0, err
	}
	return c.Len(), nil
}

func (v *view) Holders(ctx context.Context, among shard.Scope, tokens []string) ([]int, error) {
	c, err := v.collection(ctx, among)
	if err != nil {
		return nil, err
	}
	return c.Holders(tokens)
}

func (v *view) Match(ctx context.Context, among shard.Scope, q rank.Query, admitted shard.Filter, limit int) (rank.Matches, error) {
	c, err := v.collection(ctx, among)
	if err != nil {
		return rank.Matches{}, err
	}
	admits, err := v.admission(ctx, among.Kind, admitted)
	if err != nil {
		return rank.Matches{}, err
	}
	return c.Search(ctx, q, admits, limit)
}

func (v *view) Applications(ctx context.Context, articles, _ []store.Row) ([]store.Application, error) {
	return v.Reader.Applications(ctx, articles)
}

// maxCollections bounds what a view remembers. Most searches are for today.
const maxCollections = 8

func (v *view) collection(ctx context.Context, of shard.Scope) (*shard.Collection, error) {
	v.mu.Lock()
	c := v.collections[of]
	v.mu.Unlock()
	if c != nil {
		return c, nil
	}
	counts, err := v.membership(ctx, of)
	if err != nil {
		return nil, err
	}
	c = shard.NewCollection(v.shards[of.Kind], v.cache, of.At, counts)
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.collections) == maxCollections {
		clear(v.collections)
	}
	v.collections[of] = c
	return c, nil
}

func everything(shard.Entry) bool { return true }

func (v *view) membership(ctx context.Context, of shard.Scope) (func(shard.Entry) bool, error) {
	if of.Kind == law.KindDecision {
		return everything, nil
	}
	if !of.Nearest {
		return func(e shard.Entry) bool { return e.Span().Contains(of.At) }, nil
	}
	texts, err := v.Texts(ctx)
	byRow := make(map[store.Row]store.Text, len(texts))
	for _, t := range texts {
		byRow[t.Row] = t
	}
	return func(e shard.Entry) bool {
		return e.Span().Contains(of.At) || e.Span().Nearest(byRow[e.Text()]).Contains(of.At)
	}, err
}

func (v *view) admission(ctx context.Context, kind law.Kind, f shard.Filter) (func(shard.Entry) bool, error) {
	admits, err := v.inTexts(ctx, kind, f.TextIDs)
	if f.Rows == nil {
		return admits, err
	}
	rows := roaring.BitmapOf(f.Rows...)
	return func(e shard.Entry) bool { return rows.Contains(e.Row()) && admits(e) }, err
}

func (v *view) inTexts(ctx context.Context, kind law.Kind, textIDs []string) (func(shard.Entry) bool, error) {
	switch {
	case len(textIDs) == 0:
		return everything, nil
	case kind == law.KindDecision:
		citing, err := v.DecisionsCitingTexts(ctx, textIDs)
		rows := roaring.BitmapOf(citing...)
		return func(e shard.Entry) bool { return rows.Contains(e.Row()) }, err
	default:
		texts, err := v.TextsNamed(ctx, textIDs...)
		return func(e shard.Entry) bool {
			return slices.ContainsFunc(texts, func(t store.Text) bool { return t.Row == e.Text() })
		}, err
	}
}
