package shard

import (
	"slices"

	segment "github.com/blevesearch/scorch_segment_api/v2"

	"github.com/pothier/pothier/internal/rank"
)

// postings lists the documents that match, in the order of their numbers.
type postings []posting

type posting struct {
	doc   uint32
	worth rank.Worth
}

// intersect keeps, in place, the documents that are in another list too, each with the lesser worth.
func (list postings) intersect(other postings) postings {
	both := list[:0]
	for len(list) > 0 && len(other) > 0 {
		switch {
		case list[0].doc < other[0].doc:
			list = list[1:]
		case list[0].doc > other[0].doc:
			other = other[1:]
		default:
			both = append(both, posting{list[0].doc, min(list[0].worth, other[0].worth)})
			list, other = list[1:], other[1:]
		}
	}
	return both
}

// cursor reads a collection's postings. It is not safe for concurrent use.
type cursor struct {
	*Collection
	dictionaries []segment.TermDictionary // one for each part
	// bleve reuses the buffers of the last list and iterator.
	list     segment.PostingsList
	iterator segment.PostingsIterator
	unpacked postings
	spare    postings
}

// cursor returns one that the caller should put back in c.cursors.
func (c *Collection) cursor() (*cursor, error) {
	if cur, ok := c.cursors.Get().(*cursor); ok {
		return cur, nil
	}
	cur := &cursor{Collection: c}
	for _, p := range c.parts {
		dictionary, err := p.bleve.dictionary()
		if err != nil {
			return nil, err
		}
		cur.dictionaries = append(cur.dictionaries, dictionary)
	}
	return cur, nil
}

// holding fills a buffer with the documents that hold all the tokens.
func (c *cursor) holding(buffer postings, tokens []string) (postings, error) {
	list, err := c.read(buffer[:0], tokens[0])
	for _, token := range tokens[1:] {
		if err != nil || len(list) == 0 {
			break
		}
		c.spare, err = c.read(c.spare[:0], token)
		list = list.intersect(c.spare)
	}
	return list, err
}

// read appends the documents of the collection that hold a token.
func (c *cursor) read(into postings, token string) (postings, error) {
	for i, p := range c.parts {
		list, err := c.inShard(i, token)
		if err != nil {
			return nil, err
		}
		into = slices.Grow(into, len(list))
		first := uint32(p.first) //nolint:gosec // four billion documents are out of reach
		for _, held := range list {
			if held.doc += first; c.counted[held.doc] {
				into = append(into, held)
			}
		}
	}
	return into, nil
}

// inShard returns all of one part's documents that hold a token, by their numbers there.
// The list is only good until the next call.
func (c *cursor) inShard(part int, token string) (list postings, err error) {
	key := cacheKey{c.parts[part].dir, token}
	if list = c.cache.get(key); list != nil {
		return list, nil
	}
	if c.list, err = c.dictionaries[part].PostingsList([]byte(token), nil, c.list); err != nil || c.list.Count() == 0 {
		return nil, err
	}
	list, layout := c.unpacked[:0], c.parts[part].layout
	c.iterator = c.list.Iterator(true, false, false, c.iterator)
	for {
		match, err := c.iterator.Next()
		if err != nil {
			return nil, err
		} else if match == nil {
			break
		}
		list = packed(match.Frequency()).unpack(list, layout.first(uint32(match.Number()))) //nolint:gosec // a shard is small; it was packed
	}
	if c.unpacked = list; len(list) >= shortestCached {
		c.cache.put(key, slices.Clone(list))
	}
	return list, nil
}
