//go:build linux

package acceptance

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/standin/dilatest/replica"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

var dilaScaleFlag = flag.Float64("dila-scale", 1, "share of the real size at which BenchmarkDILA generates its archives")

// BenchmarkDILA installs the codes from a replica of DILA's full archive, searches
// them, and applies a daily. POTHIER_BENCH_DILA names a folder that keeps the
// archives from one run to the next, whatever their scale.
func BenchmarkDILA(b *testing.B) {
	const memoryLimit = 2000 // MB
	archives, w := replicate(b), readWorkload(b)
	for b.Loop() {
		listing := timeListing(b, archives.full)
		// Linux counts the peak of this process in that of its children, so the syncs come first.
		history, present := syncCodes(b, archives.full), syncCodes(b, archives.present)
		b.Logf("tar tzf %.1f s; sync codes %.1f s, peak %.0f MB, disk %.0f MB; without history %.1f s, disk %.0f MB",
			listing.Seconds(), history.elapsed.Seconds(), history.peakMB, folderMB(b, history.home),
			present.elapsed.Seconds(), folderMB(b, present.home))
		checkRatios(b, "that of tar tzf", ratio{"sync", history.elapsed.Seconds() / listing.Seconds(), 8})
		if b.ReportMetric(history.peakMB, "peak-MB"); history.peakMB >= memoryLimit {
			b.Errorf("the sync took %.0f MB", history.peakMB)
		}

		before, inForce := history.size(b).versions, present.size(b).versions
		if before < 3*inForce {
			b.Fatalf("the library holds %d versions for %d in force: its history is missing", before, inForce)
		}
		compareSearches(b, w, history, present)

		daily := user{tb: b, home: history.home}.measure("sync", archives.daily)
		after := history.size(b).versions
		b.Logf("daily %.2f s; %d versions then %d, for %d in force", daily.elapsed.Seconds(), before, after, inForce)
		if after <= before {
			b.Error("the daily added no version")
		}
		checkRatios(b, "that of the sync", ratio{"daily", daily.elapsed.Seconds() / history.elapsed.Seconds(), 0.05})
	}
}

type replicaFiles struct{ full, daily, present string }

func replicate(b *testing.B) replicaFiles {
	b.Helper()
	folder, fullName := cmp.Or(os.Getenv("POTHIER_BENCH_DILA"), b.TempDir()), dilatest.Full(replica.FullStamp).Name()
	folder, err := filepath.Abs(folder)
	testkit.Must(b, err)
	files := replicaFiles{
		full:    filepath.Join(folder, replica.HistoryFolder, fullName),
		daily:   filepath.Join(folder, replica.HistoryFolder, dilatest.Daily(replica.DailyStamp).Name()),
		present: filepath.Join(folder, replica.PresentFolder, fullName),
	}
	if _, err := os.Stat(files.full); err != nil {
		census, err := exec.CommandContext(b.Context(), install(b, "internal/standin/dilatest/replica/replicate"),
			"-scale", fmt.Sprint(*dilaScaleFlag), benchCorpus(b), folder).CombinedOutput()
		b.Logf("%s", census)
		testkit.Must(b, err)
	}
	return files
}

// timeListing reads the archive first, so that tar does not wait for the disk on the sync's behalf.
func timeListing(b *testing.B, archive string) time.Duration {
	b.Helper()
	file, err := os.Open(archive)
	testkit.Must(b, err)
	defer file.Close()
	_, err = io.Copy(io.Discard, file)
	testkit.Must(b, err)

	start := time.Now()
	testkit.Must(b, exec.CommandContext(b.Context(), "tar", "tzf", archive).Run())
	return time.Since(start)
}

func syncCodes(b *testing.B, archive string) library {
	b.Helper()
	u := newUser(b)
	return library{u.home, u.measure("sync", "codes", archive)}
}

// compareSearches times searches for today, within this process and as whole processes.
func compareSearches(b *testing.B, w workload, history, present library) {
	b.Helper()
	const processes = 40
	with, without := history.todayEngine(b, "with history"), present.todayEngine(b, "without history")
	w.run(b, with, without)

	var withMillis, withoutMillis []float64
	process := func(l library, query string) float64 {
		return user{tb: b, home: l.home}.measure("search", "--", query).elapsed.Seconds() * 1000
	}
	for i := range processes {
		query := w.questions[i*len(w.questions)/processes].Text
		withMillis, withoutMillis = append(withMillis, process(history, query)), append(withoutMillis, process(present, query))
	}
	b.Logf("search p50 %.2f ms, hit@10 %.2f, process %.1f ms; without history %.2f ms, %.2f, %.1f ms",
		with.latency(50), w.hitRate(with, measuredSets...), median(withMillis),
		without.latency(50), w.hitRate(without, measuredSets...), median(withoutMillis))
	checkRatios(b, "that without history",
		ratio{"search", with.latency(50) / without.latency(50), 2},
		ratio{"process", median(withMillis) / median(withoutMillis), 2},
	)
}

// todayEngine names no date, as most users do.
func (l library) todayEngine(b *testing.B, name string) *engine {
	b.Helper()
	assistant := l.open(b)
	return &engine{name: name, search: func(query string) (found []law.Reference, err error) {
		result, err := assistant.Search(b.Context(), query, &pothier.SearchOptions{Limit: hitCount})
		if err != nil {
			return nil, err
		}
		for _, hit := range result.Hits {
			found = append(found, hit.Reference)
		}
		return found, nil
	}}
}
