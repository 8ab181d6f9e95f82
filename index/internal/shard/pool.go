package shard

import "sync"

// Pool opens each shard once, however many read it. The zero value is ready, and it is safe
// for concurrent use.
type Pool struct {
	mu   sync.Mutex
	open map[string]*pooled
}

type pooled struct {
	*Shard
	users int
}

// Take returns the shard in dir, which the caller must release and not close.
func (p *Pool) Take(dir string) (*Shard, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.open[dir] == nil {
		opened, err := Open(dir)
		if err != nil {
			return nil, err
		}
		if p.open == nil {
			p.open = make(map[string]*pooled)
		}
		p.open[dir] = &pooled{Shard: opened}
	}
	p.open[dir].users++
	return p.open[dir].Shard, nil
}

// Release closes a shard once its last user has let go of it.
func (p *Pool) Release(s *Shard) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.open[s.dir].users--; p.open[s.dir].users > 0 {
		return nil
	}
	delete(p.open, s.dir)
	return s.Close()
}
