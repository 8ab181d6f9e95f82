package shard

import "sync"

// Member is a shard as one generation of the library sees it.
type Member struct {
	*Shard
	State State
}

// Collection is the documents whose statistics weigh the words, numbered across shards.
// Versions that are not in force stay out of it, or they would skew the scores. It is safe
// for concurrent use.
type Collection struct {
	cache   *Cache
	day     Day
	parts   []part
	counted []bool // which documents belong to the collection
	size    int    // how many do

	// Searches pass on their *cursor and *tally values.
	cursors, tallies sync.Pool
}

type part struct {
	Member
	first int // the number of its first document
}

// NewCollection returns the collection of the live documents that count for a day.
func NewCollection(members []Member, cache *Cache, day Day, counts func(Entry) bool) *Collection {
	c := &Collection{cache: cache, day: day}
	for _, member := range members {
		counted, before := make([]bool, member.Len()), c.size
		for doc := range counted {
			if counted[doc] = member.State.live(doc) && counts(member.Entry(doc)); counted[doc] {
				c.size++
			}
		}
		// A shard of past versions costs a search for today nothing further.
		if c.size > before {
			c.parts = append(c.parts, part{member, len(c.counted)})
			c.counted = append(c.counted, counted...)
		}
	}
	return c
}

// Len returns the number of documents.
func (c *Collection) Len() int { return c.size }

// Holders counts the documents that hold each token. It also counts those of the
// collection's shards that are not in it, which is near enough for spelling.
func (c *Collection) Holders(tokens []string) ([]int, error) {
	cur, err := c.cursor()
	if err != nil {
		return nil, err
	}
	defer c.cursors.Put(cur)
	holders := make([]int, len(tokens))
	for i, token := range tokens {
		for part := range c.parts {
			list, err := cur.inShard(part, token)
			if err != nil {
				return nil, err
			}
			holders[i] += len(list)
		}
	}
	return holders, nil
}

func (c *Collection) locate(doc uint32) (member Member, local int) {
	i := len(c.parts) - 1
	for c.parts[i].first > int(doc) {
		i--
	}
	return c.parts[i].Member, int(doc) - c.parts[i].first
}
