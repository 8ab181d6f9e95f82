package index

import (
	"context"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
)

// admission selects, within a collection, what a search may return.
type admission = func(shard.Entry) bool

func everything(shard.Entry) bool { return true }

func (s *Snapshot) admittedArticles(ctx context.Context, q Query) (admission, error) {
	if len(q.TextIDs) == 0 {
		return everything, nil
	}
	texts, err := s.store.TextsNamed(ctx, q.TextIDs...)
	return func(e shard.Entry) bool {
		return slices.ContainsFunc(texts, func(t store.Text) bool { return t.Row == e.Text() })
	}, err
}

func (s *Snapshot) admittedDecisions(ctx context.Context, q Query) (admission, error) {
	var required []*roaring.Bitmap
	if len(q.TextIDs) > 0 {
		rows, err := s.store.DecisionsCitingTexts(ctx, q.TextIDs)
		if err != nil {
			return nil, err
		}
		required = append(required, roaring.BitmapOf(rows...))
	}
	if q.Applying != nil {
		rows, err := s.rowsApplying(ctx, *q.Applying)
		if err != nil {
			return nil, err
		}
		required = append(required, roaring.BitmapOf(rows...))
	}
	return func(e shard.Entry) bool {
		return !slices.ContainsFunc(required, func(rows *roaring.Bitmap) bool { return !rows.Contains(e.Row()) })
	}, nil
}
