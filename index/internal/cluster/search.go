package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"slices"
)

// search is the body of a request for hits, or for their number.
type search struct {
	Query  query           `json:"query"`
	Size   int             `json:"size"`
	Count  bool            `json:"track_total_hits"`
	Stored string          `json:"stored_fields,omitempty"`
	Fields []string        `json:"docvalue_fields,omitempty"`
	Sort   []string        `json:"sort,omitempty"`
	After  json.RawMessage `json:"search_after,omitempty"`
}

type hit struct {
	Index  string  `json:"_index"`
	Score  float64 `json:"_score"`
	Fields struct{ Entry, Record [1]binary }
	// Worths holds those of the named tokens that the document has.
	Worths map[string]float32 `json:"matched_queries"`
	Sort   json.RawMessage
}

func (h hit) entry() []byte  { return h.Fields.Entry[0] }
func (h hit) record() []byte { return h.Fields.Record[0] }

type result struct {
	// Status and Error are set within the reply to several searches.
	Status int
	Error  *cause

	TimedOut bool        `json:"timed_out"`
	Shards   shardCounts `json:"_shards"`
	Hits     struct {
		Total struct{ Value int }
		Hits  []hit
	}
}

// check refuses a partial result, which OpenSearch sends as a success.
func (r result) check() error {
	switch {
	case r.Error != nil:
		return refused(r.Status, *r.Error)
	case r.TimedOut:
		return incomplete("délai dépassé")
	default:
		return r.Shards.check()
	}
}

type shardCounts struct{ Total, Successful, Failed int }

func (s shardCounts) check() error {
	if s.Failed > 0 || s.Successful == 0 || s.Successful < s.Total {
		return incomplete(fmt.Sprintf("fragments servis : %d sur %d", s.Successful, s.Total))
	}
	return nil
}

func (c *client) search(ctx context.Context, index string, s search) (hits []hit, err error) {
	s.Stored = "_none_"
	body := encode(s)
	err = c.persist(ctx, c.reading, func(ctx context.Context) error {
		r, err := exchange[result](ctx, c, http.MethodPost, "/"+index+"/_search?include_named_queries_score=true", body)
		if err != nil {
			return err
		}
		hits = r.Hits.Hits
		return r.check()
	})
	if err != nil {
		return nil, err
	}
	return hits, nil
}

// pages is how many hits to ask for at first, and at most. Each page is twice the last.
type pages struct{ first, most int }

var (
	entryPages  = pages{500, 5000}
	recordPages = pages{200, 200}
)

// each yields all of a search's hits, whatever their number. An index never changes, so
// the place of the last hit is all the cursor that it takes.
func (c *client) each(ctx context.Context, index string, s search, p pages) iter.Seq2[hit, error] {
	return func(yield func(hit, error) bool) {
		s := s
		s.Sort = append(s.Sort, "order")
		for s.Size = min(p.first, p.most); ; s.Size = min(2*s.Size, p.most) {
			hits, err := c.search(ctx, index, s)
			if err != nil {
				yield(hit{}, err)
				return
			}
			for _, h := range hits {
				if !yield(h, nil) {
					return
				}
			}
			if len(hits) < s.Size {
				return
			}
			s.After = hits[len(hits)-1].Sort
		}
	}
}

// countOf returns the request for the number of documents that match a query.
func countOf(q query) string { return string(encode(search{Query: q, Count: true})) }

// count answers some requests of [countOf]. A busy node serves those of an exchange in turn with
// everyone else's, so too many at once would run out of time at every attempt.
func (c *client) count(ctx context.Context, index string, requests []string) (counts []int, _ error) {
	const mostAtOnce = 64
	for some := range slices.Chunk(requests, mostAtOnce) {
		more, err := c.countAtOnce(ctx, index, some)
		if err != nil {
			return nil, err
		}
		counts = append(counts, more...)
	}
	return counts, nil
}

func (c *client) countAtOnce(ctx context.Context, index string, requests []string) (counts []int, err error) {
	var body []byte
	for _, request := range requests {
		body = append(body, "{}\n"+request+"\n"...)
	}
	err = c.persist(ctx, c.reading, func(ctx context.Context) error {
		reply, err := exchange[struct{ Responses []result }](ctx, c, http.MethodPost, "/"+index+"/_msearch", body)
		if err != nil {
			return err
		}
		if len(reply.Responses) != len(requests) {
			return incomplete(fmt.Sprintf("résultats reçus : %d sur %d", len(reply.Responses), len(requests)))
		}
		for _, r := range reply.Responses {
			if err := r.check(); err != nil {
				return err
			}
		}
		counts = mapped(reply.Responses, func(r result) int { return r.Hits.Total.Value })
		return nil
	})
	return counts, err
}
