//go:build linux

package acceptance

import (
	"bytes"
	"flag"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

var corpusFlag = flag.String("corpus", "", "absolute `folder` to run BenchmarkEngines and BenchmarkScale on, instead of the reference corpus")

func benchCorpus(b *testing.B) string {
	b.Helper()
	if *corpusFlag != "" {
		return *corpusFlag
	}
	return testkit.Shared(b, "corpus")
}

// hitCount is how many hits every engine returns.
const hitCount = 10

// engine is a search engine with its index built, and what was measured of it.
type engine struct {
	name  string
	build time.Duration
	// diskMB is for after the searches, by when merges are over.
	diskMB func() float64
	search func(query string) ([]law.Reference, error)
	// extraPasses over the warm-up queries are for an engine that compiles as it runs.
	extraPasses int

	// One of each for every question of the workload.
	millis []float64
	hits   []bool
}

// latency returns a percentile of the search times, in milliseconds, by nearest rank.
func (e *engine) latency(percent int) float64 {
	return slices.Sorted(slices.Values(e.millis))[(len(e.millis)*percent-1)/100]
}

var measuredSets = []string{"service-public", "administration", "keywords", "practice"}

type question struct {
	eval.Question
	set string
}

// workload is the questions to time, and other queries to warm up on.
type workload struct {
	questions []question
	warmUp    []string
}

func readWorkload(b *testing.B) (w workload) {
	b.Helper()
	measured := make(map[string]bool)
	for _, set := range measuredSets {
		for _, q := range articleQuestions(b, testkit.Shared(b, "questions/"+set+".jsonl")) {
			w.questions = append(w.questions, question{q, set})
			measured[law.Fold(q.Text)] = true
		}
	}
	for _, set := range []string{"situations", "queries"} {
		for _, q := range articleQuestions(b, testkit.Path(b, "testdata/questions/reference/"+set+".jsonl")) {
			if !measured[law.Fold(q.Text)] {
				w.warmUp = append(w.warmUp, q.Text)
			}
		}
	}
	return w
}

func articleQuestions(b *testing.B, file string) []eval.Question {
	b.Helper()
	lines, err := os.ReadFile(file)
	testkit.Must(b, err)
	set, err := eval.ReadSet(file, bytes.NewReader(lines))
	testkit.Must(b, err)
	return slices.DeleteFunc(set.Questions, func(q eval.Question) bool { return q.Kind() != law.KindArticle })
}

// run times each question once, so that no cache has seen it. The engines take turns, and
// take turns at going first, so that the machine's noise falls on all alike.
func (w workload) run(b *testing.B, engines ...*engine) {
	b.Helper()
	for _, e := range engines {
		w.warm(b, e)
	}
	runtime.GC()
	for i, q := range w.questions {
		for turn := range engines {
			e := engines[(i+turn)%len(engines)]
			start := time.Now()
			found, err := e.search(q.Text)
			elapsed := time.Since(start)
			if err != nil {
				b.Fatalf("%s: %q: %v", e.name, q.Text, err)
			}
			e.millis = append(e.millis, elapsed.Seconds()*1000)
			e.hits = append(e.hits, q.Rank(found) > 0)
		}
	}
}

func (w workload) warm(b *testing.B, e *engine) {
	b.Helper()
	const passes = 2
	total := 0
	for _, query := range slices.Repeat(w.warmUp, passes+e.extraPasses) {
		found, err := e.search(query)
		if err != nil {
			b.Fatalf("%s: %q: %v", e.name, query, err)
		}
		total += len(found)
	}
	if total == 0 {
		b.Fatalf("%s finds nothing, so its times would mean nothing", e.name)
	}
}

// hitRate returns an engine's hit@10 on some sets.
func (w workload) hitRate(e *engine, sets ...string) float64 {
	var hits, asked float64
	for i, q := range w.questions {
		if slices.Contains(sets, q.set) {
			asked++
			if e.hits[i] {
				hits++
			}
		}
	}
	return hits / asked
}
