package index

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/internal/subject"
)

// Snapshot is the library as it stood at one moment, whatever updates follow.
// Its methods are safe for concurrent use, up to Close.
type Snapshot struct {
	engine  engine
	listing *listing
	release func() error
	// generation is set on a cluster.
	generation *Generation
}

// Snapshot returns the library's current state, or [ErrEmpty] or [ErrStale].
// The caller must close it.
func (l *Library) Snapshot(ctx context.Context) (*Snapshot, error) {
	if v := l.idle.take(ctx); v != nil {
		return l.snapshotOf(v), nil
	}
	loadWordLists()
	var previous []string
	for {
		v, names, err := l.openView(ctx)
		if err == nil {
			return l.snapshotOf(v), nil
		}
		// An update may remove a shard between our reading the list and opening
		// it. The list has then changed.
		if !errors.Is(err, ErrStale) || slices.Equal(names, previous) {
			return nil, err
		}
		previous = names
	}
}

func (l *Library) snapshotOf(v *view) *Snapshot {
	return &Snapshot{engine: v, listing: &v.listing, release: func() error { return l.idle.keep(v) }}
}

// loadWordLists has the lists that a search needs compiled while the files open: for
// a command, that is a good part of its time.
var loadWordLists = sync.OnceFunc(func() {
	go func() {
		rank.ArticleQuery("")
		subject.Find("")
		cite.Find("")
	}()
})

// Close ends the snapshot, which must not be used again.
func (s *Snapshot) Close() error {
	release := s.release
	if s.engine, s.release = nil, nil; release == nil {
		return nil
	}
	return release()
}
