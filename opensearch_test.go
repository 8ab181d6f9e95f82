package pothier_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// everyRead returns a call of each method that reads the sample law.
func everyRead(t *testing.T) map[string]func(*pothier.Assistant) (string, error) {
	t.Helper()
	ctx := t.Context()
	return map[string]func(*pothier.Assistant) (string, error){
		"ask": func(a *pothier.Assistant) (string, error) {
			run, err := a.Ask(ctx, "Quel est le délai pour contester un licenciement ?", nil)
			if err != nil {
				return "", err
			}
			return encoded(run.Answer, nil)
		},
		"search": func(a *pothier.Assistant) (string, error) {
			return encoded(a.Search(ctx, "faute, art. 9240 C. civ.", nil))
		},
		"search decisions": func(a *pothier.Assistant) (string, error) {
			return encoded(a.Search(ctx, "faute", &pothier.SearchOptions{Kind: law.KindDecision, Code: "C. civ."}))
		},
		"article":  func(a *pothier.Assistant) (string, error) { return encoded(a.Article(ctx, "art. 9382 C. civ.", nil)) },
		"decision": func(a *pothier.Assistant) (string, error) { return encoded(a.Decision(ctx, "n° 21-99.005", nil)) },
		"history":  func(a *pothier.Assistant) (string, error) { return encoded(a.History(ctx, "art. 9240 C. civ.", nil)) },
		"diff":     func(a *pothier.Assistant) (string, error) { return encoded(a.Diff(ctx, "art. 9200 C. civ.", nil)) },
		"outline": func(a *pothier.Assistant) (string, error) {
			return encoded(a.Outline(ctx, "C. civ.", &pothier.OutlineOptions{Depth: 3}))
		},
		"cited by": func(a *pothier.Assistant) (string, error) { return encoded(a.CitedBy(ctx, "art. 9240 C. civ.", nil)) },
		"verify": func(a *pothier.Assistant) (string, error) {
			const brief = "Vu les articles 9240, 9100 et 9999 du code civil, et Cass. soc., 5 févr. 2025, n° 23-99.001."
			return encoded(a.Verify(ctx, "note.txt", strings.NewReader(brief), nil))
		},
		"tool": func(a *pothier.Assistant) (string, error) {
			return encoded(a.CallTool(ctx, "search_articles", json.RawMessage(`{"query": "faute"}`), nil))
		},
		"export": func(a *pothier.Assistant) (string, error) {
			var lines bytes.Buffer
			_, err := a.Export(ctx, &lines, nil)
			return lines.String(), err
		},
		"status": func(a *pothier.Assistant) (string, error) {
			status, err := a.Status(ctx)
			if err == nil {
				status.Generation = nil
			}
			return encoded(status, err)
		},
	}
}

func encoded[T any](result T, err error) (string, error) {
	text, encodingErr := json.MarshalIndent(result, "", " ")
	return string(text), errors.Join(err, encodingErr)
}

func publishedSample(t *testing.T) pothier.OpenSearchConfig {
	t.Helper()
	config := librarytest.OpenSearch(t)
	report, err := open(t, t.TempDir(), pothier.WithOpenSearch(config)).Sync(t.Context(), testkit.Sample(t))
	testkit.Must(t, err)
	testkit.Equal(t, []int{report.Publication.Versions, report.Publication.Decisions}, []int{22, 5})
	return config
}

func TestAReplicaWithNoHomeAnswersAsTheLibraryDoes(t *testing.T) {
	t.Parallel()
	home := filepath.Join(t.TempDir(), "absent")
	replica, local := open(t, home, pothier.WithOpenSearch(publishedSample(t))), synced(t, testkit.Sample(t))
	for name, call := range everyRead(t) {
		t.Run(name, func(t *testing.T) {
			got, err := call(replica)
			want, wantErr := call(local)
			testkit.Must(t, errors.Join(err, wantErr))
			testkit.Equal(t, got, want)
		})
	}
	wantError(t, second(replica.Publish(t.Context(), nil)), pothier.ErrEmpty, "rien à publier")
	if _, err := os.Stat(home); err == nil {
		t.Error("the replica wrote to its home")
	}
}

func TestACallFailsIfAnyOfItsRequestsDoes(t *testing.T) {
	t.Parallel()
	var untilFault atomic.Int64
	var replies sync.Map // the same requests come hundreds of times
	config := librarytest.Proxy(t, publishedSample(t), func(x librarytest.Exchange) (int, string) {
		if untilFault.Add(-1) == 0 {
			return http.StatusForbidden, "" // which is not tried again
		}
		request := x.URL.Path + x.Content
		if reply, known := replies.Load(request); known {
			return http.StatusOK, reply.(string)
		}
		status, reply := x.Forward(x.Content)
		if status == http.StatusOK {
			replies.Store(request, reply)
		}
		return status, reply
	})
	for name, call := range everyRead(t) {
		for request := int64(1); ; request++ {
			untilFault.Store(request)
			result, err := call(open(t, t.TempDir(), pothier.WithOpenSearch(config)))
			// How many there are varies, since the parallel calls of a step share what they fetch.
			if untilFault.Load() > 0 {
				testkit.Must(t, err)
				break
			}
			if !errors.Is(err, pothier.ErrUnavailable) {
				t.Errorf("%s, with a fault at request %d: got %v and %.200s", name, request, err, result)
			}
		}
	}
}

func TestADossierKeepsNoAnswerThatTheClusterSpoilt(t *testing.T) {
	t.Parallel()
	replica := open(t, t.TempDir(), pothier.WithOpenSearch(librarytest.Proxy(t, publishedSample(t), func(x librarytest.Exchange) (int, string) {
		if strings.HasSuffix(x.URL.Path, "/_msearch") {
			return http.StatusForbidden, ""
		}
		return x.Forward(x.Content)
	})))
	wantError(t, second(replica.Ask(t.Context(), "Quel préavis ?", &pothier.AskOptions{Dossier: "durand"})), pothier.ErrUnavailable, "OpenSearch")
	if kept, err := replica.Dossier(t.Context(), "durand"); !errors.Is(err, pothier.ErrNotFound) {
		testkit.Must(t, err)
		testkit.Equal(t, len(kept.Runs), 0)
	}
}

func TestTheWatchListFollowsTheClusterAndOutlastsItsFailure(t *testing.T) {
	t.Parallel()
	var refusing atomic.Bool
	replica := open(t, t.TempDir(), pothier.WithOpenSearch(librarytest.Proxy(t, publishedSample(t), func(x librarytest.Exchange) (int, string) {
		if refusing.Load() && !strings.Contains(x.Content, "manifest") {
			return http.StatusForbidden, ""
		}
		return x.Forward(x.Content)
	})))
	ctx := t.Context()
	testkit.Must(t, second(replica.Watch(ctx, "art. 9240 C. civ.")))
	refusing.Store(true)
	wantError(t, second(replica.Watch(ctx, "art. 9200 C. civ.")), pothier.ErrUnavailable, "OpenSearch")
	refusing.Store(false)
	report, err := replica.WatchReport(ctx)
	testkit.Must(t, err)
	testkit.Equal(t, []int{report.Watched, len(report.Changes), len(report.Warnings)}, []int{1, 0, 0})
}

func TestASourcesCredentialsAreNotPublished(t *testing.T) {
	t.Parallel()
	config, sample := librarytest.OpenSearch(t), testkit.Sample(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, sample) }))
	defer server.Close()
	assistant := open(t, t.TempDir(), pothier.WithOpenSearch(config))
	testkit.Must(t, second(assistant.Sync(t.Context(), server.URL+"/law.jsonl?key=sesame")))
	var reply struct {
		Hits struct {
			Hits []struct{ Fields struct{ Entry []string } }
		}
	}
	testkit.Must(t, json.Unmarshal(librarytest.Send(t, config, http.MethodGet, config.Prefix+"/_search?q=_id:manifest&docvalue_fields=entry", ""), &reply))
	manifest, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(reply.Hits.Hits[0].Fields.Entry[0], "="))
	testkit.Must(t, err)
	testkit.Says(t, string(manifest), "law.jsonl", "!sesame")
}

// countingTransport sends nothing anywhere.
type countingTransport struct{ requests atomic.Int64 }

func (c *countingTransport) RoundTrip(*http.Request) (*http.Response, error) {
	c.requests.Add(1)
	return &http.Response{StatusCode: http.StatusUnauthorized, Body: http.NoBody}, nil
}

func TestOfflineSendsNothingToADistantCluster(t *testing.T) {
	ctx, transport := t.Context(), new(countingTransport)
	on := func(urls ...string) *pothier.Assistant {
		return open(t, t.TempDir(), pothier.WithOpenSearch(pothier.OpenSearchConfig{URLs: urls, HTTPClient: &http.Client{Transport: transport}}))
	}
	distant := on("http://localhost:1", "https://cluster.invalid")
	for _, err := range []error{
		second(distant.Ask(ctx, "Quel préavis ?", &pothier.AskOptions{Reach: pothier.Offline})),
		second(distant.Search(ctx, "préavis", &pothier.SearchOptions{Reach: pothier.Offline})),
		second(distant.Article(ctx, "art. 1 C. civ.", &pothier.ArticleOptions{Reach: pothier.Offline})),
		second(distant.Decision(ctx, "21-99.005", &pothier.DecisionOptions{Reach: pothier.Offline})),
		second(distant.CallTool(ctx, "outline", json.RawMessage(`{"text": "C. civ."}`), &pothier.CallToolOptions{Reach: pothier.Offline})),
		second(distant.Verify(ctx, "note.txt", strings.NewReader("Vu l'article 1 du code civil."), &pothier.VerifyOptions{Reach: pothier.Offline})),
	} {
		wantError(t, err, pothier.ErrInvalid, "--offline")
	}
	testkit.Equal(t, transport.requests.Load(), 0)

	wantError(t, second(on("http://localhost:1").Search(ctx, "préavis", &pothier.SearchOptions{Reach: pothier.Offline})), pothier.ErrUnavailable, "identifiants")
	testkit.Equal(t, transport.requests.Load(), 1)
}
