//go:build linux

package acceptance

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/internal/acceptance/yardstick"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/testkit"
)

var loadFlag = flag.Duration("load", time.Minute, "how long BenchmarkServe loads the server during syncs; each throughput takes a third of it")

const loadClients = 64

// BenchmarkServe measures the throughput of searches through the binary's server, beside
// OpenSearch's own and that of a server that reads a cluster. It then loads the first while
// syncs follow one another: no request may fail, and its memory must stay flat.
func BenchmarkServe(b *testing.B) {
	source, queries := benchCorpus(b), quotedQueries(b)
	u := user{tb: b, home: syncLibrary(b, source).home}
	s := u.serveUnlimited()
	defer s.stop()
	search := searchesOf(s, queries)
	mixed := func(ctx context.Context, turn int) (err error) {
		switch turn % 50 {
		case 0:
			_, err = s.fetch(ctx, http.MethodPost, "/v1/ask", fmt.Sprintf(`{"question": %s}`, queries[turn/50%len(queries)]))
		case 1:
			_, err = s.fetch(ctx, http.MethodPost, "/v1/verify", `{"text": "Vu l'article 1240 du code civil et l'article L. 1235-3 du code du travail."}`)
		case 2, 3, 4, 5, 6:
			_, err = s.fetch(ctx, http.MethodPost, "/v1/article", fmt.Sprintf(`{"citation": "art. %d C. civ."}`, 1101+turn%23))
		default:
			err = search(ctx, turn)
		}
		return err
	}
	for b.Loop() {
		applyLoad(b, *loadFlag/6, mixed) // to fill the caches, which is not growth
		ours := applyLoad(b, *loadFlag/3, search)
		ours.report(b, "pothier")
		if url := os.Getenv(openSearchVariable); url != "" {
			theirs := loadOpenSearch(b, url, source, queries)
			theirs.report(b, "opensearch")
			b.ReportMetric(ours.perSecond()/theirs.perSecond(), "throughput-ratio")
			replica := loadReplica(b, u, queries)
			replica.report(b, "on-cluster")
			b.ReportMetric(replica.perSecond()/ours.perSecond(), "on-cluster-ratio")
		} else {
			b.Logf("OpenSearch is skipped: %s is not set (see .ci/opensearch)", openSearchVariable)
		}
		loadDuringSyncs(b, u, s, mixed) // last, since they add a code to the library
	}
}

// serveUnlimited lifts the limits, since all the clients have one address.
func (u user) serveUnlimited() *service {
	u.tb.Helper()
	return u.serve("--rate", "1000000", "--max-runs", fmt.Sprint(loadClients))
}

func searchesOf(s *service, queries []string) loadCall {
	return func(ctx context.Context, turn int) error {
		body := fmt.Sprintf(`{"query": %s, "limit": %d, "at": %q}`, queries[turn%len(queries)], hitCount, yardstick.Day)
		_, err := s.fetch(ctx, http.MethodPost, "/v1/search", body)
		return err
	}
}

func quotedQueries(b *testing.B) (queries []string) {
	b.Helper()
	for _, q := range readWorkload(b).questions {
		quoted, err := json.Marshal(q.Text)
		testkit.Must(b, err)
		queries = append(queries, string(quoted))
	}
	return queries
}

// loadCall makes the request whose turn it is.
type loadCall = func(ctx context.Context, turn int) error

// traffic is the requests of a load, all of which succeeded.
type traffic struct {
	millis  []float64 // sorted
	elapsed time.Duration
}

func (t traffic) perSecond() float64 { return float64(len(t.millis)) / t.elapsed.Seconds() }

// report also logs, since a benchmark that fails prints no metrics.
func (t traffic) report(b *testing.B, name string) {
	b.Helper()
	b.ReportMetric(t.perSecond(), name+"-req/s")
	b.Logf("%s: %d requests, %.0f a second, p50 %.0f ms, p99 %.0f ms",
		name, len(t.millis), t.perSecond(), t.millis[len(t.millis)/2], t.millis[len(t.millis)*99/100])
}

// applyLoad has each client send its next request as soon as it has the reply to the last.
func applyLoad(b *testing.B, duration time.Duration, request loadCall) traffic {
	b.Helper()
	var turns atomic.Int64
	millis := make([][]float64, loadClients)
	clients, ctx := errgroup.WithContext(b.Context())
	start := time.Now()
	for i := range millis {
		clients.Go(func() error {
			for time.Since(start) < duration {
				sent := time.Now()
				if err := request(ctx, int(turns.Add(1))); err != nil {
					return err
				}
				millis[i] = append(millis[i], time.Since(sent).Seconds()*1000)
			}
			return nil
		})
	}
	testkit.Must(b, clients.Wait())
	return traffic{slices.Sorted(slices.Values(slices.Concat(millis...))), time.Since(start)}
}

func loadDuringSyncs(b *testing.B, u user, s *service, request loadCall) {
	b.Helper()
	const growthLimit = 1.2
	resync := newResync(b, u)
	before := s.ok(http.MethodGet, "/v1/status", "")

	var (
		background         sync.WaitGroup
		syncs              int
		resident, own      []float64
		syncErr, memoryErr error
	)
	loading, stop := context.WithCancel(b.Context())
	defer background.Wait()
	defer stop()
	background.Go(func() {
		for syncErr == nil && loading.Err() == nil {
			if syncErr = resync(syncs); loading.Err() == nil {
				syncs++
			}
		}
	})
	background.Go(func() {
		for ; memoryErr == nil && loading.Err() == nil; time.Sleep(100 * time.Millisecond) {
			var m memory
			m, memoryErr = memoryOf(s.cmd.Process.Pid)
			resident, own = append(resident, m.residentMB), append(own, m.ownMB)
		}
	})
	served := applyLoad(b, *loadFlag, request)
	stop()
	background.Wait()
	testkit.Must(b, errors.Join(syncErr, memoryErr))

	served.report(b, "during-sync")
	b.Logf("%d syncs ended under load", syncs)
	if syncs == 0 || s.ok(http.MethodGet, "/v1/status", "") == before {
		b.Error("the server picked up no sync under load")
	}
	for name, samples := range map[string][]float64{"rss": resident, "own-rss": own} {
		third := max(len(samples)/3, 1)
		first, last := median(samples[:third]), median(samples[len(samples)-third:])
		b.Logf("%s: %.0f MB in the first third, %.0f MB in the last, %.0f MB at most", name, first, last, slices.Max(samples))
		checkRatios(b, "that of the first third", ratio{name, last / first, growthLimit})
	}
}

// newResync returns a function that syncs one of two copies of a large code in place of the
// other: each sync writes a shard and removes one, and the library does not grow.
func newResync(b *testing.B, u user) func(n int) error {
	b.Helper()
	folder, copies := b.TempDir(), make([][]byte, 2)
	source := filepath.Join(folder, "copy.jsonl")
	for n := range copies {
		file := filepath.Join(folder, fmt.Sprint(n))
		testkit.Must(b, variant(n+1).writeFile(b.Context(), file, testkit.Shared(b, "corpus/code-de-commerce.jsonl.gz")))
		var err error
		copies[n], err = os.ReadFile(file)
		testkit.Must(b, err)
	}
	template := u.command("sync", source)
	return func(n int) error {
		if err := os.WriteFile(source, copies[n%2], 0o600); err != nil {
			return err
		}
		cmd := exec.CommandContext(b.Context(), template.Path, template.Args[1:]...)
		cmd.Env = template.Env
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("sync: %w: %s", err, out)
		}
		return nil
	}
}

// memory is a process's. The resident part counts the mapped index files once for each
// view of the library; its own part leaves them out.
type memory struct{ residentMB, ownMB float64 }

func memoryOf(pid int) (memory, error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return memory{}, err
	}
	var size, resident, shared float64
	_, err = fmt.Sscan(string(statm), &size, &resident, &shared)
	pageMB := float64(os.Getpagesize()) / 1e6
	return memory{resident * pageMB, (resident - shared) * pageMB}, err
}

// loadOpenSearch sends the plain query of BenchmarkEngines, which returns only ids.
func loadOpenSearch(b *testing.B, server, source string, queries []string) traffic {
	b.Helper()
	ctx := b.Context()
	index := openSearchIndex{
		client: loopback.Guard(nil),
		url:    strings.TrimSuffix(server, "/") + "/pothier-load-" + strings.ToLower(rand.Text()),
	}
	testkit.Must(b, index.do(ctx, http.MethodPut, "", []byte(openSearchSchema)))
	defer func() { testkit.Must(b, index.do(ctx, http.MethodDelete, "", nil)) }()
	testkit.Must(b, errors.Join(index.fill(ctx, source), index.commit(ctx)))
	_, err := index.settle(ctx)
	testkit.Must(b, err)

	cluster := newEndpoint(b, index.url)
	search := func(ctx context.Context, turn int) error {
		_, err := cluster.fetch(ctx, http.MethodPost, "/_search", fmt.Sprintf(openSearchQuery, hitCount, queries[turn%len(queries)]))
		return err
	}
	applyLoad(b, *loadFlag, search) // for the JVM to compile what it runs
	return applyLoad(b, *loadFlag/3, search)
}

// loadReplica searches through a server with an empty home, on a cluster that holds a user's library.
func loadReplica(b *testing.B, publisher user, queries []string) traffic {
	b.Helper()
	cluster := librarytest.OpenSearch(b)
	publisher.on(cluster).run(0, "publish")
	s := newUser(b).on(cluster).serveUnlimited()
	defer s.stop()
	search := searchesOf(s, queries)
	applyLoad(b, *loadFlag, search) // for the JVM to compile what it runs
	return applyLoad(b, *loadFlag/3, search)
}
