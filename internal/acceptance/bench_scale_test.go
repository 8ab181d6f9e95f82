//go:build linux

package acceptance

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

var factorFlag = flag.Int("factor", 10, "how many copies of the corpus BenchmarkScale syncs")

// BenchmarkScale syncs one copy of the corpus, then many. Time and memory must grow no
// faster than the data.
func BenchmarkScale(b *testing.B) {
	const timeMargin = 1.1 // for noise, since each sync is timed once
	factor := *factorFlag
	if factor < 2 {
		b.Fatal("-factor must be at least 2")
	}
	source, w, folder := benchCorpus(b), readWorkload(b), b.TempDir()
	file := func(n int) string { return filepath.Join(folder, fmt.Sprintf("%03d.jsonl", n)) }
	for n := range factor {
		testkit.Must(b, variant(n).writeFile(b.Context(), file(n), source))
	}
	for b.Loop() {
		one, many := syncLibrary(b, file(0)), syncLibrary(b, folder)
		// Linux counts the peak of this process in that of its children.
		if floor := newUser(b).measure("--help").peakMB; one.peakMB <= floor {
			b.Fatalf("this process has reached %.0f MB, which hides the peak of a sync: run this benchmark alone", floor)
		}
		if got, want := many.size(b), one.size(b).times(factor); got != want {
			b.Fatalf("some copies were merged: the library holds %+v, want %+v", got, want)
		}

		small, large := one.engine(b, "1x"), many.engine(b, fmt.Sprintf("%dx", factor))
		w.run(b, small, large)
		reportScale(b, small, one.peakMB)
		reportScale(b, large, many.peakMB)
		checkRatios(b, "that of one copy",
			ratio{"build", many.elapsed.Seconds() / one.elapsed.Seconds(), float64(factor) * timeMargin},
			ratio{"memory", many.peakMB / one.peakMB, float64(factor)},
		)
	}
}

// reportScale logs, since a benchmark that fails prints no metrics.
func reportScale(b *testing.B, e *engine, peakMB float64) {
	b.Helper()
	b.Logf("%3s: sync %.1f s, peak %.0f MB, disk %.0f MB, search p50 %.2f ms", e.name, e.build.Seconds(), peakMB, e.diskMB(), e.latency(50))
}

type librarySize struct{ texts, versions, decisions int }

func (l library) size(b *testing.B) librarySize {
	b.Helper()
	status, err := l.open(b).Status(b.Context())
	testkit.Must(b, err)
	size := librarySize{texts: len(status.Texts), decisions: status.Decisions}
	for _, text := range status.Texts {
		size.versions += text.Versions
	}
	return size
}

func (s librarySize) times(n int) librarySize {
	return librarySize{s.texts * n, s.versions * n, s.decisions * n}
}
