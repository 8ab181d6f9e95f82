package index_test

import (
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func connect(t *testing.T, config index.ClusterConfig) *index.Cluster {
	t.Helper()
	cluster, err := index.OpenCluster(config)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, cluster.Close()) })
	return cluster
}

func publish(t *testing.T, cluster *index.Cluster, local *index.Snapshot) *index.Publication {
	t.Helper()
	publication, err := cluster.Publish(t.Context(), local, nil)
	testkit.Must(t, err)
	return publication
}

func current(t *testing.T, cluster *index.Cluster) *index.Snapshot {
	t.Helper()
	s, err := cluster.Snapshot(t.Context())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, s.Close()) })
	return s
}

// libraryOf returns a local library whose articles have the given texts.
func libraryOf(t *testing.T, texts ...string) *index.Snapshot {
	t.Helper()
	library := open(t, t.TempDir())
	install(t, library, civil("2026-01-01", texts...))
	return snapshot(t, library)
}

func fails[T any](_ T, err error) error { return err }

func wantFailure(t *testing.T, err, kind error, phrases ...string) {
	t.Helper()
	if err == nil || kind != nil && !errors.Is(err, kind) {
		t.Fatalf("got %v, want %v", err, kind)
	}
	testkit.Says(t, err.Error(), phrases...)
}

func TestAClusterRanksExactlyAsTheLibraryDoes(t *testing.T) {
	t.Parallel()
	config := librarytest.OpenSearch(t)
	config.Shards = 2
	local, cluster := librarytest.Local(t), connect(t, config)
	publish(t, cluster, local)
	for _, text := range []string{
		"Quel est le délai pour contester un licenciement ?", "viré sans cause réelle et sérieuse", "rupture du contrat de travail",
		"la faute dans le code civil", "dépôt de garantie, loi n° 89-462", "L. 9104-1", "notice period",
	} {
		for _, kind := range []law.Kind{law.KindArticle, law.KindDecision} {
			q := index.Query{Text: text, Kind: kind, At: today, Explain: true}
			want, wantErr := local.Search(t.Context(), q)
			got, err := current(t, cluster).Search(t.Context(), q)
			testkit.Must(t, errors.Join(wantErr, err))
			testkit.Equal(t, got, want)
		}
	}
}

func TestAMisspeltWordCostsAClusterFewSearches(t *testing.T) {
	t.Parallel()
	config := librarytest.OpenSearch(t)
	publish(t, connect(t, config), libraryOf(t, slices.Repeat([]string{"Une copropriété."}, 12)...))
	var searches atomic.Int64
	s := current(t, connect(t, librarytest.Proxy(t, config, func(x librarytest.Exchange) (int, string) {
		searches.Add(int64(strings.Count(x.Content, `{"query":`)))
		return x.Forward(x.Content)
	})))
	testkit.Equal(t, found(t, s, law.KindArticle, "copropirété")[0], "Une copropriété.")
	if n := searches.Load(); n > 100 {
		t.Errorf("it took %d searches", n)
	}
}

func TestAPartialReplyIsNeverPassedOffAsWhole(t *testing.T) {
	t.Parallel()
	config := librarytest.OpenSearch(t)
	publish(t, connect(t, config), libraryOf(t, "Les ruches."))
	for name, spoil := range map[string]*strings.Replacer{
		"a failed shard":  strings.NewReplacer(`"failed":0`, `"failed":1`),
		"a missing shard": strings.NewReplacer(`"total":1,`, `"total":2,`),
		"a time-out":      strings.NewReplacer(`"timed_out":false`, `"timed_out":true`),
	} {
		for _, endpoint := range []string{"/_search", "/_msearch"} {
			t.Run(name+endpoint, func(t *testing.T) {
				t.Parallel()
				var toSpoil atomic.Int64
				s := current(t, connect(t, librarytest.Proxy(t, config, func(x librarytest.Exchange) (int, string) {
					status, reply := x.Forward(x.Content)
					if strings.HasSuffix(x.URL.Path, endpoint) && toSpoil.Add(-1) >= 0 {
						reply = spoil.Replace(reply)
					}
					return status, reply
				})))
				toSpoil.Store(1000)
				wantFailure(t, fails(s.Search(t.Context(), index.Query{Text: "ruches", At: today})), law.ErrUnavailable, "partielle")
				toSpoil.Store(2)
				testkit.Equal(t, found(t, s, law.KindArticle, "ruches"), []string{"Les ruches."})
			})
		}
	}
}

func TestANodeThatIsDownIsPassedOver(t *testing.T) {
	t.Parallel()
	config := librarytest.OpenSearch(t)
	down := httptest.NewServer(nil)
	down.Close()
	wantFailure(t, fails(connect(t, index.ClusterConfig{URLs: []string{down.URL}}).Snapshot(t.Context())), law.ErrUnavailable, "injoignable")

	both := config
	both.URLs = append([]string{down.URL}, config.URLs...)
	publish(t, connect(t, both), libraryOf(t, "Les ruches."))
	testkit.Equal(t, found(t, current(t, connect(t, both)), law.KindArticle, "ruches"), []string{"Les ruches."})
}

// manifestServer plays a cluster whose manifest is some JSON.
func manifestServer(manifest string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		entry, _ := json.Marshal([]byte(manifest))
		fmt.Fprintf(w, `{"_shards": {"total": 1, "successful": 1}, "hits": {"hits": [{"_index": "i", "fields": {"entry": [%s]}}]}}`, entry)
	}
}

func TestWhatIsNotOurLayoutIsNamed(t *testing.T) {
	t.Parallel()
	for says, handler := range map[string]http.HandlerFunc{
		"mettez Pothier à jour":          manifestServer(`{"format": 999, "derivation": 1, "sources": 5}`),
		"lancez « pothier publish »":     manifestServer(`{"format": 1, "derivation": 1}`),
		"n'est pas de Pothier":           manifestServer(`<html>`),
		"ne répond pas comme OpenSearch": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") },
		"vérifiez son adresse":           http.NotFound,
	} {
		server := httptest.NewServer(handler)
		wantFailure(t, fails(connect(t, index.ClusterConfig{URLs: []string{server.URL}}).Snapshot(t.Context())), law.ErrUnavailable, says)
		server.Close()
	}
}

func TestCredentialsAndTheAuthorityAreUsedAndNeverShown(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "clerc" || password != "sésame" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		http.Error(w, `{"error": {"type": "index_not_found_exception"}}`, http.StatusNotFound)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	plain, withUser := []string{server.URL}, []string{strings.Replace(server.URL, "//", "//clerc:s%C3%A9same@", 1)}
	for _, c := range []struct {
		config index.ClusterConfig
		kind   error
		says   string
	}{
		{index.ClusterConfig{URLs: plain, Username: "clerc", Password: "sésame", CACert: authority}, index.ErrEmpty, "pothier publish"},
		{index.ClusterConfig{URLs: withUser, CACert: authority}, index.ErrEmpty, "pothier publish"},
		{index.ClusterConfig{URLs: plain, Username: "clerc", Password: "same", CACert: authority}, law.ErrUnavailable, "identifiants"},
		{index.ClusterConfig{URLs: withUser}, law.ErrUnavailable, "certificat"},
	} {
		wantFailure(t, fails(connect(t, c.config).Snapshot(t.Context())), c.kind, c.says, "!same")
		encoded, err := json.Marshal(c.config)
		testkit.Must(t, err)
		testkit.Says(t, fmt.Sprintf("%v %+v %#v %s", c.config, c.config, c.config, encoded), "!same")
	}
}

func TestABadClusterConfigurationIsRefused(t *testing.T) {
	node := []string{"http://localhost:1"}
	for says, config := range map[string]index.ClusterConfig{
		"aucune adresse": {},
		"n° 1":           {URLs: []string{"clerc:sesame@localhost:1"}},
		"n° 2":           {URLs: append(node, "http://clerc:ses/ame@localhost:1")},
		"préfixe":        {URLs: node, Prefix: "a*"},
		"fragments":      {URLs: node, Shards: -1},
		"répliques":      {URLs: node, Replicas: new(-1)},
		"l'un des deux":  {URLs: node, Password: "sesame"},
		"PEM":            {URLs: node, CACert: []byte("non")},
	} {
		wantFailure(t, fails(index.OpenCluster(config)), law.ErrInvalid, says, "!ame@", "!sesame")
	}
}
