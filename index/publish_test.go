package index_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func indexesOf(t *testing.T, config index.ClusterConfig) []string {
	t.Helper()
	var indexes map[string]json.RawMessage
	testkit.Must(t, json.Unmarshal(librarytest.Send(t, config, http.MethodGet, config.Prefix+"*/_alias", ""), &indexes))
	return slices.Sorted(maps.Keys(indexes))
}

func sorted(names ...string) []string { return slices.Sorted(slices.Values(names)) }

func isBulk(x librarytest.Exchange) bool { return strings.HasSuffix(x.URL.Path, "/_bulk") }

func TestASnapshotKeepsItsGenerationWhileNewOnesFollowTheLatest(t *testing.T) {
	t.Parallel()
	config := librarytest.OpenSearch(t)
	publisher, reader := connect(t, config), connect(t, config)
	wantFailure(t, fails(reader.Snapshot(t.Context())), index.ErrEmpty, config.Prefix)
	publish(t, publisher, libraryOf(t, "Une ruche."))
	first := current(t, reader)

	second := publish(t, publisher, libraryOf(t, "Deux ruches."))
	testkit.Equal(t, found(t, first, law.KindArticle, "ruche"), []string{"Une ruche."})
	testkit.Equal(t, found(t, current(t, reader), law.KindArticle, "ruche"), []string{"Deux ruches."})

	third := publish(t, publisher, libraryOf(t, "Trois ruches."))
	testkit.Equal(t, indexesOf(t, config), sorted(second.Index, third.Index))
	wantFailure(t, fails(first.Search(t.Context(), index.Query{Text: "ruche", At: today})), law.ErrUnavailable, "réessayez")
}

func TestWhatIsNeedlessOrWouldLoseMostOfTheLawIsPublishedOnlyByForce(t *testing.T) {
	t.Parallel()
	config := librarytest.OpenSearch(t)
	config.Replicas = new(9)
	cluster, library := connect(t, config), open(t, t.TempDir())
	install(t, library, civil("2026-01-01", "Un.", "Deux.", "Trois."))
	first := publish(t, cluster, snapshot(t, library))
	testkit.Says(t, strings.Join(first.Warnings, ""), "sur 9")

	install(t, library, civil("2026-01-01", "Un.", "Deux.", "Trois."))
	testkit.Equal(t, publish(t, cluster, snapshot(t, library)), &index.Publication{Generation: first.Generation, Versions: 3, Unchanged: true})
	install(t, library, civil("2026-01-01", "Un.", "Deux.", "Quatre."))
	testkit.Equal(t, publish(t, cluster, snapshot(t, library)).Unchanged, false)

	small := libraryOf(t, "Une ruche.")
	wantFailure(t, fails(cluster.Publish(t.Context(), small, nil)), law.ErrInvalid, "3 versions", "--force")
	testkit.Must(t, fails(cluster.Publish(t.Context(), small, &index.PublishOptions{Force: true})))
	testkit.Equal(t, found(t, current(t, cluster), law.KindArticle, "ruche"), []string{"Une ruche."})
}

func TestAnotherProgramsIndexIsLeftAlone(t *testing.T) {
	t.Parallel()
	config := librarytest.OpenSearch(t)
	local, neighbour := libraryOf(t, "Une ruche."), config.Prefix+".archives"
	librarytest.Send(t, config, http.MethodPut, neighbour, fmt.Sprintf(`{"aliases": {%q: {}}}`, config.Prefix))
	wantFailure(t, fails(connect(t, config).Publish(t.Context(), local, &index.PublishOptions{Force: true})), nil, "autre préfixe")
	librarytest.Send(t, config, http.MethodDelete, neighbour+"/_alias/"+config.Prefix, "")
	published := publish(t, connect(t, config), local)
	testkit.Equal(t, indexesOf(t, config), sorted(neighbour, published.Index))
}

// withOutcome answers a bulk request whose documents that hold a mark are not stored, but get an outcome.
func withOutcome(x librarytest.Exchange, mark, outcome string) (int, string) {
	var kept strings.Builder
	var outcomes []string
	for lines := range slices.Chunk(slices.Collect(strings.Lines(x.Content)), 2) {
		if outcomes = append(outcomes, `{"index": {"status": 201}}`); strings.Contains(lines[1], mark) {
			outcomes[len(outcomes)-1] = `{"index": ` + outcome + `}`
		} else {
			kept.WriteString(lines[0] + lines[1])
		}
	}
	if kept.Len() > 0 {
		x.Forward(kept.String())
	}
	return http.StatusOK, `{"items": [` + strings.Join(outcomes, ",") + `]}`
}

func TestAPublicationOutlastsPassingFaults(t *testing.T) {
	t.Parallel()
	local := libraryOf(t, "Une ruche.", "Un moulin.", "Un phare.")
	for name, fault := range map[string]func(x librarytest.Exchange, attempt int64) (int, string){
		"too many requests": func(x librarytest.Exchange, attempt int64) (int, string) {
			if attempt <= 2 {
				return http.StatusTooManyRequests, ""
			}
			return x.Forward(x.Content)
		},
		"a lost reply": func(x librarytest.Exchange, attempt int64) (int, string) {
			if status, reply := x.Forward(x.Content); attempt > 1 {
				return status, reply
			}
			return http.StatusBadGateway, "<html>"
		},
		"one document deferred": func(x librarytest.Exchange, attempt int64) (int, string) {
			if attempt > 1 || !isBulk(x) || strings.Count(x.Content, "\n") == 2 {
				return x.Forward(x.Content)
			}
			return withOutcome(x, `"moulin"`, `{"status": 429, "error": {"type": "rejected_execution_exception"}}`)
		},
		"a narrow proxy": func(x librarytest.Exchange, _ int64) (int, string) {
			if isBulk(x) && strings.Count(x.Content, "\n") > 2 {
				return http.StatusRequestEntityTooLarge, ""
			}
			return x.Forward(x.Content)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := librarytest.OpenSearch(t)
			var attempts sync.Map
			published := publish(t, connect(t, librarytest.Proxy(t, config, func(x librarytest.Exchange) (int, string) {
				count, _ := attempts.LoadOrStore(x.Method+x.URL.Path+x.Content, new(atomic.Int64))
				return fault(x, count.(*atomic.Int64).Add(1))
			})), local)
			testkit.Equal(t, indexesOf(t, config), []string{published.Index})
			testkit.Equal(t, len(found(t, current(t, connect(t, config)), law.KindArticle, "ruche moulin phare")), 3)
		})
	}
}

func TestAPublicationWaitsForMergesAndReleasesTheirFiles(t *testing.T) {
	t.Parallel()
	var polls, flushedAt, refreshedAt atomic.Int64
	publish(t, connect(t, librarytest.Proxy(t, librarytest.OpenSearch(t), func(x librarytest.Exchange) (int, string) {
		status, reply := x.Forward(x.Content)
		switch path.Base(x.URL.Path) {
		case "_flush":
			flushedAt.Store(polls.Load())
		case "_refresh":
			refreshedAt.Store(polls.Load())
		case "merge":
			if polls.Add(1) == 1 {
				reply = strings.ReplaceAll(reply, `"current":0`, `"current":1`)
			}
		}
		return status, reply
	})), libraryOf(t, "Une ruche."))
	testkit.Equal(t, []int64{flushedAt.Load(), refreshedAt.Load()}, []int64{2, 2}) // the second poll saw the merge ended
}

func TestAnIncompleteIndexIsNeverSwitchedTo(t *testing.T) {
	t.Parallel()
	former, next := libraryOf(t, "Une ruche."), libraryOf(t, "Deux ruches.", "Un moulin.")
	for name, c := range map[string]struct {
		outcome string
		says    []string
	}{
		"refused":     {`{"status": 400, "error": {"type": "mapper_parsing_exception", "reason": "no"}}`, []string{"C. civ., art. 2", "mapper_parsing_exception"}},
		"lost":        {`{"status": 201}`, []string{"incomplet", "1 au lieu de 2"}},
		"interrupted": {"", []string{context.Canceled.Error()}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := librarytest.OpenSearch(t)
			published := publish(t, connect(t, config), former)
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			faulty := connect(t, librarytest.Proxy(t, config, func(x librarytest.Exchange) (int, string) {
				if !isBulk(x) {
					return x.Forward(x.Content)
				} else if c.outcome == "" {
					interrupt()
				}
				return withOutcome(x, `"moulin"`, c.outcome)
			}))
			wantFailure(t, fails(faulty.Publish(ctx, next, nil)), nil, c.says...)
			testkit.Equal(t, indexesOf(t, config), []string{published.Index})
			testkit.Equal(t, found(t, current(t, faulty), law.KindArticle, "ruche"), []string{"Une ruche."})
		})
	}
}

// The earlier one is also what a killed publication leaves.
func TestOfTwoPublicationsThatOverlapTheLaterPrevails(t *testing.T) {
	t.Parallel()
	earlier, later := libraryOf(t, "Une ruche."), libraryOf(t, "Deux ruches.")
	for _, stage := range []string{"/_bulk", "/_aliases"} {
		config := librarytest.OpenSearch(t)
		reached, resumed, failed := make(chan struct{}), make(chan struct{}), make(chan error, 1)
		reach, resume := sync.OnceFunc(func() { close(reached) }), sync.OnceFunc(func() { close(resumed) })
		slow := connect(t, librarytest.Proxy(t, config, func(x librarytest.Exchange) (int, string) {
			if strings.HasSuffix(x.URL.Path, stage) {
				reach()
				<-resumed
			}
			return x.Forward(x.Content)
		}))
		t.Cleanup(resume)
		go func() {
			defer reach()
			failed <- fails(slow.Publish(t.Context(), earlier, nil))
		}()
		<-reached
		published := publish(t, connect(t, config), later)
		resume()
		wantFailure(t, <-failed, nil, "une autre publication")
		testkit.Equal(t, indexesOf(t, config), []string{published.Index})
		testkit.Equal(t, found(t, current(t, slow), law.KindArticle, "ruche"), []string{"Deux ruches."})
	}
}
