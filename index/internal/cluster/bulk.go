package cluster

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/pothier/pothier/internal/french"
)

// maxBulkBytes bounds a request, unless one document is larger.
const maxBulkBytes = 4 << 20

// bulk sends documents many at a time. It is not safe for concurrent use.
type bulk struct {
	client *client
	// alias leads to the index. Were that named itself, and removed, a request would create it again.
	alias   string
	pending []item
	bytes   int
	// stored counts the documents that the cluster has accepted.
	stored int
}

// item is a document, as its two lines of a request. It has an id, so it may be sent twice.
type item struct {
	name  string
	lines []byte
}

func itemOf(d document) item {
	lines := fmt.Appendf(nil, "{\"index\":{\"_id\":%q}}\n%s", d.id, encode(d))
	if len(d.words) > 0 { // by hand, since they are most of the work
		lines = fmt.Appendf(lines[:len(lines)-1], ",%q:{", d.kind)
		for token, worth := range d.words {
			lines = append(appendFeature(append(lines, '"'), token), '"', ':')
			lines = append(strconv.AppendUint(lines, uint64(worth), 10), ',')
		}
		lines = append(lines[:len(lines)-1], "}}"...)
	}
	return item{d.name, append(lines, '\n')}
}

func (b *bulk) add(ctx context.Context, documents ...document) error {
	for _, d := range documents {
		it := itemOf(d)
		if b.bytes+len(it.lines) > maxBulkBytes {
			if err := b.flush(ctx); err != nil {
				return err
			}
		}
		b.pending, b.bytes = append(b.pending, it), b.bytes+len(it.lines)
	}
	return nil
}

func (b *bulk) flush(ctx context.Context) error {
	items := b.pending
	b.pending, b.bytes = nil, 0
	return b.send(ctx, items)
}

func (b *bulk) send(ctx context.Context, items []item) error {
	if len(items) == 0 {
		return nil
	}
	err := b.client.persist(ctx, b.client.writing, func(ctx context.Context) (err error) {
		items, err = b.attempt(ctx, items)
		return err
	})
	switch {
	case !hasStatus(err, http.StatusRequestEntityTooLarge):
		return withReason(err)
	case len(items) == 1:
		return fmt.Errorf("%s dépasse la taille des requêtes admises : %w", items[0].name, err)
	}
	// A proxy may allow less than OpenSearch does.
	if err := b.send(ctx, items[:len(items)/2]); err != nil {
		return err
	}
	return b.send(ctx, items[len(items)/2:])
}

type bulkReply struct {
	Items []struct {
		Index struct {
			Status int
			Error  cause
		}
	}
}

// attempt sends items once, and returns those that are still to be sent.
func (b *bulk) attempt(ctx context.Context, items []item) (left []item, err error) {
	var body []byte
	for _, it := range items {
		body = append(body, it.lines...)
	}
	path := "/" + b.alias + "/_bulk?require_alias=true&filter_path=items.*.status,items.*.error"
	reply, err := exchange[bulkReply](ctx, b.client, http.MethodPost, path, body)
	if err != nil {
		return items, err
	}
	if len(reply.Items) != len(items) {
		return items, incomplete(fmt.Sprintf("documents traités : %d sur %d", len(reply.Items), len(items)))
	}
	var rejected []string
	for i, outcome := range reply.Items {
		status, why := outcome.Index.Status, outcome.Index.Error
		if status == http.StatusOK || status == http.StatusCreated {
			b.stored++
			continue
		}
		switch f := refused(status, why); {
		case why.Type == indexNotFound:
			return items, errSupplanted
		case f.passing:
			left, err = append(left, items[i]), f
		default:
			rejected = append(rejected, fmt.Sprintf("%s (%.80s : %.200s)", items[i].name, why.Type, why.Reason))
		}
	}
	if len(rejected) > 0 {
		return items, rejection(rejected)
	}
	return left, err
}

func rejection(rejected []string) error {
	const mostNamed = 10
	named := strings.Join(rejected[:min(len(rejected), mostNamed)], " ; ")
	if len(rejected) > mostNamed {
		named += " ; etc."
	}
	return fmt.Errorf("OpenSearch a rejeté %s : %s", french.Count(len(rejected), "document"), named)
}
