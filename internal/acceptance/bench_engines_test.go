//go:build linux

package acceptance

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/pothier/pothier/internal/testkit"
)

// BenchmarkEngines builds Pothier, OpenSearch and stock bleve from one corpus, and asks
// them the same questions. The bounds are on stock bleve; OpenSearch is the goal.
func BenchmarkEngines(b *testing.B) {
	source, w := benchCorpus(b), readWorkload(b)
	articles := readCatalogue(b, source) // which also spares the first build a cold disk
	for b.Loop() {
		ours := syncLibrary(b, source).engine(b, "pothier")
		engines := []*engine{ours}
		if url := os.Getenv(openSearchVariable); url != "" {
			engines = append(engines, buildOpenSearch(b, url, source, articles))
		} else {
			b.Logf("OpenSearch is skipped: %s is not set (see .ci/opensearch)", openSearchVariable)
		}
		// Last, because it goes on merging once it is open.
		stock := buildBleve(b, source, articles)
		engines = append(engines, stock)

		w.run(b, engines...)
		report(b, w, engines...)
		checkRatios(b, "stock bleve's",
			ratio{"p50", ours.latency(50) / stock.latency(50), 1},
			ratio{"p95", ours.latency(95) / stock.latency(95), 1},
			ratio{"build", ours.build.Seconds() / stock.build.Seconds(), 1.5},
			ratio{"disk", ours.diskMB() / stock.diskMB(), 1},
		)
	}
}

// report also logs the figures, since a benchmark that fails prints no metrics.
func report(b *testing.B, w workload, engines ...*engine) {
	b.Helper()
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "\tbuild-s\tdisk-MB\tp50-ms\tp95-ms\thit@10\t%s\t\n", strings.Join(measuredSets, "\t"))
	for _, e := range engines {
		fmt.Fprintf(table, "%s\t", e.name)
		for _, figure := range []struct {
			unit  string
			value float64
		}{
			{"build-s", e.build.Seconds()},
			{"disk-MB", e.diskMB()},
			{"p50-ms", e.latency(50)},
			{"p95-ms", e.latency(95)},
			{"hit@10", w.hitRate(e, measuredSets...)},
		} {
			b.ReportMetric(figure.value, e.name+"-"+figure.unit)
			fmt.Fprintf(table, "%.2f\t", figure.value)
		}
		for _, set := range measuredSets {
			fmt.Fprintf(table, "%.2f\t", w.hitRate(e, set))
		}
		fmt.Fprintln(table)
	}
	testkit.Must(b, table.Flush())
	b.Logf("%d questions\n%s", len(w.questions), strings.TrimSuffix(text.String(), "\n"))
}

// ratio is a measure over its yardstick.
type ratio struct {
	name         string
	value, limit float64
}

func checkRatios(b *testing.B, yardstick string, ratios ...ratio) {
	b.Helper()
	for _, r := range ratios {
		b.ReportMetric(r.value, r.name+"-ratio")
		if r.value > r.limit {
			b.Errorf("%s is %.2f times %s, want at most %.2f", r.name, r.value, yardstick, r.limit)
		}
	}
}
