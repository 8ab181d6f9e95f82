package server

import (
	"context"
	"runtime"
	"sync"
	"time"
)

const (
	// patience lets a burst of short runs through, and still refuses quickly.
	patience = 250 * time.Millisecond
	// longestTurn is far more than a look-up takes, unless it waits for a remote service.
	longestTurn = time.Second
)

// maxLookups is enough to keep the cores busy. Each look-up under way holds its own view of
// the library, so more would only cost memory.
func maxLookups() int { return 4 * runtime.GOMAXPROCS(0) }

// slots are places for work, given in the order of arrival.
type slots chan struct{}

func (s slots) release() { <-s }

// takeSoon refuses rather than queue: a run may keep its place for minutes.
func (s slots) takeSoon(ctx context.Context) error {
	select {
	case s <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(patience):
		return refuse(codeBusy, "le serveur mène déjà autant de recherches qu'il le peut (%d) : réessayez dans un instant", cap(s))
	}
}

// inTurn queues for a place. Work that outstays its turn goes on without one, so that a slow
// service does not hold up the look-ups that have no need of it.
func inTurn[T any](ctx context.Context, s slots, work func() (T, error)) (result T, _ error) {
	select {
	case s <- struct{}{}:
	case <-ctx.Done():
		return result, context.Cause(ctx)
	}
	release := sync.OnceFunc(s.release)
	defer release()
	defer time.AfterFunc(longestTurn, release).Stop()
	return work()
}
