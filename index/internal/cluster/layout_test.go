package cluster

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// Another release may read what this one wrote, and would take a renamed field for an empty one.
func TestTheLayoutHasNotChangedUnderItsVersion(t *testing.T) {
	fingerprints := map[int]string{1: "96def20add3747fb"}
	article, decision := store.Article{Article: law.Article{Number: "L1", ID: "id"}}, store.Decision{}
	stored := store.StoredLink{Link: link.Link{Text: "t", Number: "1", Through: "2"}, Kind: store.Concordance}
	digest := sha256.New()
	for _, d := range []document{
		manifestDocument(manifest{Shares: make([]store.Share, 1), Feeds: make([]store.Feed, 1), Mirrors: make([]store.Mirror, 1)}),
		textsDocument(make([]namedText, 1), 1),
		outlineDocument(store.Text{}, 1, []store.Article{article}),
		articleDocument(shard.Document{}, article, store.Text{}, rank.Citations{ByArticles: 1}),
		decisionDocument(shard.Document{}, decision, []string{"key"}),
		linkDocument(document{}, 1, stored, store.Citer{}, citingOrder(decision), linkFromDecision, decisionCiting),
	} {
		var err error
		d.Record, err = store.Unpack(d.Record)
		testkit.Must(t, err)
		digest.Write(itemOf(d).lines)
	}
	fmt.Fprint(digest, strings.Fields(mappings), featureField(law.KindArticle, "a_1.é"))
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != fingerprints[formatVersion] {
		t.Errorf("raise formatVersion, and give it the fingerprint %s", got)
	}
}

func TestRequestsAreBoundedInBytesAndInAttempts(t *testing.T) {
	var sizes []int
	status := http.StatusCreated
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sizes = append(sizes, len(body))
		outcome := fmt.Sprintf(`,{"index": {"status": %d, "error": {"reason": "disk full"}}}`, status)
		fmt.Fprintf(w, `{"items": [%s]}`, strings.Repeat(outcome, strings.Count(string(body), "\n")/2)[1:])
	}))
	defer server.Close()
	c, err := newClient(Config{URLs: []string{server.URL}})
	testkit.Must(t, err)
	defer c.Close()
	c.writing.pause, c.writing.worstPause = 1, 1

	b, large := bulk{client: c, alias: "alias"}, document{Record: make([]byte, maxBulkBytes/5)}
	size := len(itemOf(large).lines)
	testkit.Must(t, b.add(t.Context(), large, large, large, large, large, large, large))
	testkit.Equal(t, sizes, []int{3 * size, 3 * size})

	sizes, status = nil, http.StatusTooManyRequests
	testkit.Says(t, fmt.Sprint(b.flush(t.Context())), "saturé", "disk full")
	testkit.Equal(t, []int{len(sizes), b.stored}, []int{c.writing.attempts, 6})
}
