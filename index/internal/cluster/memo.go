package cluster

import "sync"

// memo keeps replies about a generation, which never go stale. The zero value is ready, and
// it is safe for concurrent use.
type memo[V any] struct {
	mu     sync.RWMutex
	values map[string]V
	bytes  int
}

const memoCapacity, memoOverhead = 16 << 20, 100

// recall returns the value of each key. Those that it lacks are fetched all at once.
func (m *memo[V]) recall(keys []string, fetch func(missing []string) ([]V, error), size func(V) int) ([]V, error) {
	values, places := make([]V, len(keys)), make(map[string][]int)
	var missing []string
	m.mu.RLock()
	for i, key := range keys {
		var known bool
		if values[i], known = m.values[key]; known {
			continue
		}
		if places[key] = append(places[key], i); len(places[key]) == 1 {
			missing = append(missing, key)
		}
	}
	m.mu.RUnlock()
	if len(missing) == 0 {
		return values, nil
	}
	fetched, err := fetch(missing)
	if err != nil {
		return nil, err
	}
	for i, key := range missing {
		m.keep(key, fetched[i], size(fetched[i]))
		for _, place := range places[key] {
			values[place] = fetched[i]
		}
	}
	return values, nil
}

// keep starts afresh when the memo is full: what matters comes back at once.
func (m *memo[V]) keep(key string, value V, size int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if size += len(key) + memoOverhead; m.values == nil || m.bytes+size > memoCapacity {
		m.values, m.bytes = make(map[string]V), 0
	}
	m.values[key], m.bytes = value, m.bytes+size
}
