//go:build linux

package acceptance

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/internal/acceptance/yardstick"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const openSearchVariable = "POTHIER_TEST_OPENSEARCH_URL"

const openSearchSchema = `{
	"settings": {"number_of_shards": 1, "number_of_replicas": 0, "refresh_interval": -1, "requests.cache.enable": false},
	"mappings": {"dynamic": "strict", "properties": {
		"headings": {"type": "text", "analyzer": "french"},
		"text": {"type": "text", "analyzer": "french"},
		"other": {"type": "text", "analyzer": "french"}
	}}
}`

const openSearchQuery = `{
	"size": %d, "_source": false, "track_total_hits": false,
	"query": {"multi_match": {"query": %s, "type": "most_fields", "fields": ["text", "headings"]}}
}`

// buildOpenSearch fills an index of its own on a server of this computer, and deletes it afterwards.
func buildOpenSearch(b *testing.B, server, source string, articles catalogue) *engine {
	b.Helper()
	ctx := b.Context()
	index := openSearchIndex{
		client: loopback.Guard(nil),
		url:    strings.TrimSuffix(server, "/") + "/pothier-bench-" + strings.ToLower(rand.Text()),
	}
	start := time.Now()
	testkit.Must(b, index.do(ctx, http.MethodPut, "", []byte(openSearchSchema)))
	b.Cleanup(func() { testkit.Must(b, index.do(context.WithoutCancel(ctx), http.MethodDelete, "", nil)) })
	testkit.Must(b, index.fill(ctx, source))
	testkit.Must(b, index.commit(ctx))
	elapsed := time.Since(start)

	stats, err := index.settle(ctx)
	testkit.Must(b, err)
	testkit.Equal(b, stats.Docs.Count, len(articles))
	return &engine{
		name:        "opensearch",
		build:       elapsed,
		diskMB:      func() float64 { return float64(stats.Store.Bytes) / 1e6 },
		search:      func(query string) ([]law.Reference, error) { return index.search(ctx, query, articles) },
		extraPasses: 28, // the JVM optimises a method fully after some 15,000 calls
	}
}

type openSearchIndex struct {
	client *http.Client
	url    string
}

// fill sends as many batches at a time as there are cores.
func (x openSearchIndex) fill(ctx context.Context, source string) error {
	const batchBytes = 5 << 20
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	send := func(batch []byte) { group.Go(func() error { return x.bulk(ctx, batch) }) }
	var batch []byte
	for document, err := range yardstick.Read(ctx, source) {
		if err != nil {
			return errors.Join(err, group.Wait())
		}
		line, err := json.Marshal(document)
		if err != nil {
			return errors.Join(err, group.Wait())
		}
		if len(batch) >= batchBytes {
			send(batch)
			batch = nil
		}
		batch = fmt.Appendf(batch, "{\"index\":{\"_id\":%q}}\n%s\n", document.ID, line)
	}
	send(batch)
	return group.Wait()
}

func (x openSearchIndex) bulk(ctx context.Context, batch []byte) error {
	reply, err := call[struct{ Errors bool }](ctx, x, http.MethodPost, "/_bulk?filter_path=errors", batch)
	if err == nil && reply.Errors {
		return errors.New("OpenSearch refused some documents")
	}
	return err
}

// commit makes the documents searchable and durable, as the other builds do.
func (x openSearchIndex) commit(ctx context.Context) error {
	if err := x.do(ctx, http.MethodPost, "/_refresh", nil); err != nil {
		return err
	}
	return x.do(ctx, http.MethodPost, "/_flush", nil)
}

type openSearchStats struct {
	Docs   struct{ Count int }
	Merges struct{ Current int }
	Store  struct {
		Bytes int64 `json:"size_in_bytes"`
	}
}

// settle waits for the merges, which would slow the next build and swell the size.
func (x openSearchIndex) settle(ctx context.Context) (openSearchStats, error) {
	for {
		stats, err := x.stats(ctx)
		if err != nil {
			return stats, err
		}
		if stats.Merges.Current == 0 {
			break
		}
		time.Sleep(time.Second)
	}
	if err := x.commit(ctx); err != nil {
		return openSearchStats{}, err
	}
	return x.stats(ctx)
}

func (x openSearchIndex) stats(ctx context.Context) (openSearchStats, error) {
	type statsReply struct {
		All struct{ Primaries openSearchStats } `json:"_all"`
	}
	reply, err := call[statsReply](ctx, x, http.MethodGet, "/_stats/docs,merge,store", nil)
	return reply.All.Primaries, err
}

func (x openSearchIndex) search(ctx context.Context, query string, articles catalogue) (found []law.Reference, err error) {
	type searchReply struct {
		Hits struct {
			Hits []struct {
				ID string `json:"_id"`
			}
		}
	}
	quoted, err := json.Marshal(query)
	if err != nil {
		return nil, err
	}
	reply, err := call[searchReply](ctx, x, http.MethodPost, "/_search", fmt.Appendf(nil, openSearchQuery, hitCount, quoted))
	for _, hit := range reply.Hits.Hits {
		found = append(found, articles.reference(hit.ID))
	}
	return found, err
}

// do makes a call whose reply does not matter.
func (x openSearchIndex) do(ctx context.Context, method, path string, body []byte) error {
	_, err := call[struct{}](ctx, x, method, path, body)
	return err
}

func call[Reply any](ctx context.Context, x openSearchIndex, method, path string, body []byte) (reply Reply, err error) {
	request, err := http.NewRequestWithContext(loopback.Only(ctx), method, x.url+path, bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept-Encoding", "identity") // on loopback, gzip would only slow it
	response, err := x.client.Do(request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body) // to the end, which keeps the connection alive
	if err != nil {
		return reply, err
	}
	if response.StatusCode != http.StatusOK {
		return reply, fmt.Errorf("%s %s: %s: %s", method, request.URL.Path, response.Status, content)
	}
	err = json.Unmarshal(content, &reply)
	return reply, err
}
