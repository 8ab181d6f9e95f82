package index

import (
	"context"
	"math"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// scope names a collection: all decisions, or the articles of a day.
type scope struct {
	kind    law.Kind
	at      shard.Day
	nearest bool
}

var (
	allDecisions = scope{kind: law.KindDecision}
	// lastingArticles are those with no known end.
	lastingArticles = scope{kind: law.KindArticle, at: math.MaxUint32}
)

func articlesOn(day law.Date, nearest bool) scope {
	return scope{law.KindArticle, shard.DayOf(day), nearest}
}

// maxCollections bounds what a view remembers. Most searches are for today.
const maxCollections = 8

func (v *view) collection(ctx context.Context, of scope) (*shard.Collection, error) {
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
	c = shard.NewCollection(v.shards[of.kind], v.cache, of.at, counts)
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.collections) == maxCollections {
		clear(v.collections)
	}
	v.collections[of] = c
	return c, nil
}

func (v *view) membership(ctx context.Context, of scope) (func(shard.Entry) bool, error) {
	if of.kind == law.KindDecision {
		return everything, nil
	}
	if !of.nearest {
		return func(e shard.Entry) bool { return e.InForce(of.at) }, nil
	}
	texts, err := v.storedTexts(ctx)
	byRow := make(map[store.Row]store.Text, len(texts))
	for _, t := range texts {
		byRow[t.Row] = t
	}
	return func(e shard.Entry) bool {
		if e.InForce(of.at) {
			return true
		}
		text := byRow[e.Text()]
		asOf := shard.DayOf(text.AsOf)
		if of.at < e.From() {
			return !text.History && e.From() <= asOf
		}
		return asOf != 0 && e.To() > asOf
	}, err
}
