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
	*view
	library *Library
}

// Snapshot returns the library's current state, or [ErrEmpty] or [ErrStale].
// The caller must close it.
func (l *Library) Snapshot(ctx context.Context) (*Snapshot, error) {
	if v := l.idle.take(ctx); v != nil {
		return &Snapshot{v, l}, nil
	}
	loadWordLists()
	var previous []string
	for {
		v, names, err := l.openView(ctx)
		if err == nil {
			return &Snapshot{v, l}, nil
		}
		// An update may remove a shard between our reading the list and opening
		// it. The list has then changed.
		if !errors.Is(err, ErrStale) || slices.Equal(names, previous) {
			return nil, err
		}
		previous = names
	}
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
	v := s.view
	if s.view = nil; v == nil {
		return nil
	}
	return s.library.idle.keep(v)
}
