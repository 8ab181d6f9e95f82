package librarytest

import (
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
)

// OpenSearch returns a prefix of the test's own on the cluster that .ci/opensearch starts, and
// deletes its indexes afterwards.
func OpenSearch(tb testing.TB) index.ClusterConfig {
	tb.Helper()
	addresses := os.Getenv("POTHIER_TEST_OPENSEARCH_URL")
	if addresses == "" {
		testkit.Missing(tb, "no OpenSearch: run the tests through .ci/opensearch")
	}
	config := index.ClusterConfig{URLs: strings.Split(addresses, ","), Prefix: "test-" + strings.ToLower(rand.Text()), Replicas: new(0)}
	tb.Cleanup(func() { Send(tb, config, http.MethodDelete, config.Prefix+"*", "") })
	return config
}

// Send makes a request of a cluster, which must succeed, and returns the reply.
func Send(tb testing.TB, cluster index.ClusterConfig, method, path, body string) []byte {
	tb.Helper()
	req, err := http.NewRequestWithContext(context.WithoutCancel(tb.Context()), method, cluster.URLs[0]+"/"+path, strings.NewReader(body))
	testkit.Must(tb, err)
	req.Header.Set("Content-Type", "application/json")
	res, err := http.DefaultClient.Do(req)
	testkit.Must(tb, err)
	defer res.Body.Close()
	reply, err := io.ReadAll(res.Body)
	if testkit.Must(tb, err); res.StatusCode >= http.StatusMultipleChoices {
		tb.Fatalf("%s %s: %s", method, path, reply)
	}
	return reply
}

// Exchange is a request on its way through a [Proxy].
type Exchange struct {
	*http.Request
	Content string
	// Forward sends the cluster the request with some content, and returns its reply.
	Forward func(content string) (status int, reply string)
}

// Proxy returns a cluster as it is seen through a function, which may play its faults.
func Proxy(tb testing.TB, cluster index.ClusterConfig, answer func(Exchange) (status int, reply string)) index.ClusterConfig {
	tb.Helper()
	target, err := url.Parse(cluster.URLs[0])
	testkit.Must(tb, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, _ := io.ReadAll(r.Body) // if the client has left, it does not matter
		status, reply := answer(Exchange{r, string(content), func(content string) (int, string) {
			recorder := httptest.NewRecorder()
			r.Body, r.ContentLength = io.NopCloser(strings.NewReader(content)), int64(len(content))
			proxy.ServeHTTP(recorder, r)
			return recorder.Code, recorder.Body.String()
		}})
		w.WriteHeader(status)
		_, _ = io.WriteString(w, reply) // likewise
	}))
	tb.Cleanup(server.Close)
	cluster.URLs = []string{server.URL}
	return cluster
}
