//go:build linux

package acceptance

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/blevesearch/bleve/v2"
	_ "github.com/blevesearch/bleve/v2/analysis/lang/fr" // the index names its analyzer

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// buildBleve builds in a process of its own and searches in this one, as for Pothier.
func buildBleve(b *testing.B, source string, articles catalogue) *engine {
	b.Helper()
	path := filepath.Join(b.TempDir(), "index")
	cmd := exec.CommandContext(b.Context(), install(b, "internal/acceptance/stockbuild"), path, source)
	start := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("stockbuild: %v\n%s", err, out)
	}
	elapsed := time.Since(start)

	// Open for writing, so that it finishes the merges that closing cut short.
	index, err := bleve.Open(path)
	testkit.Must(b, err)
	b.Cleanup(func() { testkit.Must(b, index.Close()) })
	count, err := index.DocCount()
	testkit.Must(b, err)
	testkit.Equal(b, int(count), len(articles))

	return &engine{
		name:   "bleve",
		build:  elapsed,
		diskMB: func() float64 { return liveSegmentsMB(b, index) },
		search: func(query string) (found []law.Reference, err error) {
			request := bleve.NewSearchRequestOptions(bleve.NewMatchQuery(query), hitCount, 0, false)
			result, err := index.SearchInContext(b.Context(), request)
			if err != nil {
				return nil, err
			}
			for _, hit := range result.Hits {
				found = append(found, articles.reference(hit.ID))
			}
			return found, nil
		},
	}
}

// liveSegmentsMB leaves out the merged segments that bleve has yet to delete.
func liveSegmentsMB(b *testing.B, index bleve.Index) float64 {
	b.Helper()
	stats, _ := index.StatsMap()["index"].(map[string]any)
	size, _ := stats["num_bytes_used_disk_by_root"].(uint64)
	if size == 0 {
		b.Fatal("bleve does not tell its size")
	}
	return float64(size) / 1e6
}
