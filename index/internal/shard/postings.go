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

func (c *cursor) holders(token string) (holders int) {
	for _, dictionary := range c.dictionaries {
		if list, err := dictionary.PostingsList([]byte(token), nil, c.list); err == nil {
			c.list, holders = list, holders+int(list.Count()) //nolint:gosec // a shard is small
		}
	}
	return holders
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

func (c *cursor) read(into postings, token string) (_ postings, err error) {
	for i, dictionary := range c.dictionaries {
		if c.list, err = dictionary.PostingsList([]byte(token), nil, c.list); err != nil {
			return nil, err
		}
		if c.list.Count() == 0 {
			continue
		}
		into = slices.Grow(into, int(c.list.Count())) //nolint:gosec // a shard is small
		c.iterator = c.list.Iterator(true, false, false, c.iterator)
		first := uint32(c.parts[i].first) //nolint:gosec // four billion documents are out of reach
		for {
			match, err := c.iterator.Next()
			if err != nil {
				return nil, err
			} else if match == nil {
				break
			}
			if doc := first + uint32(match.Number()); c.counted[doc] { //nolint:gosec // likewise
				into = append(into, posting{doc, rank.Worth(match.Frequency())}) //nolint:gosec // it was one
			}
		}
	}
	return into, nil
}
