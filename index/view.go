package index

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// view is the local engine: the open files of one state, and what was worked out from them.
// Opening costs more than a search, so a view serves one snapshot after another.
type view struct {
	*store.Reader
	shards map[law.Kind][]shard.Member
	pool   *shard.Pool
	cache  *shard.Cache

	listing listing

	mu          sync.Mutex
	texts       []store.Text // read once, on demand
	latest      law.Date     // likewise
	collections map[shard.Scope]*shard.Collection
}

func (l *Library) openView(ctx context.Context) (v *view, shardNames []string, err error) {
	reader, err := store.Read(ctx, l.databasePath())
	if errors.Is(err, store.ErrEmpty) {
		return nil, nil, ErrEmpty
	} else if err != nil {
		return nil, nil, l.explain(err)
	}
	v = &view{Reader: reader, pool: &l.pool, cache: &l.cache, shards: make(map[law.Kind][]shard.Member), collections: make(map[shard.Scope]*shard.Collection)}
	version, versionErr := reader.Derivation(ctx)
	listed, listErr := reader.Shards(ctx)
	if err := errors.Join(versionErr, listErr); err != nil {
		return nil, nil, errors.Join(l.explain(err), v.close())
	}
	if version != derivationVersion {
		return nil, nil, errors.Join(ErrStale, v.close())
	}
	for _, entry := range listed {
		shardNames = append(shardNames, entry.Name)
	}
	for _, entry := range listed {
		opened, err := l.pool.Take(filepath.Join(l.shardsPath(), entry.Name))
		if err != nil {
			return nil, shardNames, errors.Join(fmt.Errorf("%w (%w)", ErrStale, err), v.close())
		}
		v.shards[entry.Kind] = append(v.shards[entry.Kind], shard.Member{Shard: opened, State: entry.State})
	}
	return v, shardNames, nil
}

func (v *view) close() error {
	err := v.Close()
	for _, members := range v.shards {
		for _, member := range members {
			err = errors.Join(err, v.pool.Release(member.Shard))
		}
	}
	return err
}

func (v *view) Texts(ctx context.Context) (texts []store.Text, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.texts == nil {
		v.texts, err = v.Reader.Texts(ctx)
	}
	return v.texts, err
}

func (v *view) LatestAsOf(ctx context.Context) (day law.Date, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.latest.IsZero() {
		v.latest, err = v.Reader.LatestAsOf(ctx)
	}
	return v.latest, err
}

// idleViews holds the views that no snapshot is using. The zero value is ready.
type idleViews struct {
	mu     sync.Mutex
	views  []*view
	closed bool
}

const maxIdleViews = 16

// take returns a view of the library as it is now, or nil.
func (p *idleViews) take(ctx context.Context) *view {
	p.mu.Lock()
	if len(p.views) == 0 {
		p.mu.Unlock()
		return nil
	}
	v := p.views[len(p.views)-1]
	p.views = p.views[:len(p.views)-1]
	p.mu.Unlock()
	if v.Resume(ctx) {
		return v
	}
	// The others have been idle for longer, and would keep removed shards on disk.
	_ = errors.Join(v.close(), p.drain()) // they were only read
	return nil
}

func (p *idleViews) keep(v *view) error {
	paused := v.Pause()
	p.mu.Lock()
	defer p.mu.Unlock()
	if !paused || p.closed || len(p.views) == maxIdleViews {
		return v.close()
	}
	p.views = append(p.views, v)
	return nil
}

func (p *idleViews) drain() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, v := range p.views {
		err = errors.Join(err, v.close())
	}
	p.views = nil
	return err
}

func (p *idleViews) close() error {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	return p.drain()
}
