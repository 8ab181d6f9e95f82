//go:build unix

package acceptance

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
)

// on returns the user with the settings of a cluster.
func (u user) on(cluster index.ClusterConfig) user {
	u.env = append(slices.Clone(u.env), "POTHIER_OPENSEARCH_URL="+strings.Join(cluster.URLs, ","),
		"POTHIER_OPENSEARCH_PREFIX="+cluster.Prefix, fmt.Sprint("POTHIER_OPENSEARCH_REPLICAS=", *cluster.Replicas))
	return u
}

func TestOpenSearchFindsAsMuchAsBleve(t *testing.T) {
	const tolerance = 0.03
	cluster, local := librarytest.OpenSearch(t), referenceUser(t)
	local.on(cluster).run(0, "publish")
	sets := []string{"service-public", "administration", "keywords", "practice", "caselaw", "dated"}
	want, got := local.evaluate("retrieval", sets), newUser(t).on(cluster).evaluate("retrieval", sets)
	for i, name := range sets {
		bleve, openSearch := want.Sets[i].Measures["hit@10"].Value, got.Sets[i].Measures["hit@10"].Value
		t.Logf("%s: hit@10 is %.3f on bleve and %.3f on OpenSearch", name, bleve, openSearch)
		if bleve == 0 || math.Abs(bleve-openSearch) > tolerance {
			t.Errorf("%s: want both above 0, and at most %.2f apart", name, tolerance)
		}
	}
}

func TestReplicasWithEmptyHomesAnswerFromTheCluster(t *testing.T) {
	cluster, publisher := librarytest.OpenSearch(t), newUser(t)
	replicas := make(map[string]*service)
	for range 2 {
		u := newUser(t).on(cluster)
		s := u.serve()
		defer s.stop()
		_, err := s.fetch(t.Context(), http.MethodGet, "/readyz", "")
		testkit.Says(t, fmt.Sprint(err), "503", "empty_library")
		replicas[u.home] = s
	}

	publisher.on(cluster).run(0, "sync", testkit.Sample(t))
	local := publisher.serve()
	defer local.stop()
	for home, s := range replicas {
		s.ok(http.MethodGet, "/readyz", "")
		testkit.Says(t, s.ok(http.MethodPost, "/v1/ask", `{"question": "`+servedQuestion+`"}`), "L9101-1", "quinze mois")
		for path, body := range map[string]string{
			"/v1/search":   `{"query": "faute"}`,
			"/v1/cited-by": `{"citation": "L9101-1 C. trav."}`,
			"/v1/verify":   `{"text": "Vu les articles 9240 et 9999 du code civil."}`,
		} {
			testkit.Equal(t, s.ok(http.MethodPost, path, body), local.ok(http.MethodPost, path, body))
		}
		files, err := os.ReadDir(home)
		testkit.Must(t, err)
		testkit.Equal(t, len(files), 0)
	}
}

func TestAReplicaWithoutItsClusterIsUnavailable(t *testing.T) {
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	defer down.Close()
	s := newUser(t, "POTHIER_OPENSEARCH_URL="+down.URL).serve()
	defer s.stop()
	s.ok(http.MethodGet, "/healthz", "")
	_, notReady := s.fetch(t.Context(), http.MethodGet, "/readyz", "")
	_, notRead := s.fetch(t.Context(), http.MethodPost, "/v1/article", `{"citation": "art. 1240 C. civ."}`)
	for _, err := range []error{notReady, notRead} {
		testkit.Says(t, fmt.Sprint(err), "503", `"code":"unavailable"`)
	}
}
