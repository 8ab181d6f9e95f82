package shard

import "sync"

// Cache keeps decoded the postings of frequent words, which are most of what any search
// reads. Shards never change, so nothing in it goes stale. The zero value is ready, and it
// is safe for concurrent use.
type Cache struct {
	mu    sync.RWMutex
	lists map[cacheKey]postings
	size  int
}

type cacheKey struct{ shard, token string }

// In postings, of eight bytes each.
const (
	shortestCached = 500
	cacheCapacity  = 4 << 20
)

func (c *Cache) get(key cacheKey) postings {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.lists[key]
}

// put starts afresh when the cache is full: the words that matter come back at once.
func (c *Cache) put(key cacheKey, list postings) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.lists == nil || c.size+len(list) > cacheCapacity {
		c.lists, c.size = make(map[cacheKey]postings), 0
	}
	c.size += len(list) - len(c.lists[key])
	c.lists[key] = list
}
