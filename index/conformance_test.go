package index_test

import (
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/library/librarytest"
)

func TestConformance(t *testing.T) {
	librarytest.Conform(t, func(_ *testing.T, local *index.Snapshot) library.Snapshot { return local })
}

func TestConformanceOnOpenSearch(t *testing.T) {
	librarytest.OpenSearch(t) // to skip before any library is made
	librarytest.Conform(t, func(t *testing.T, local *index.Snapshot) library.Snapshot {
		t.Helper()
		config := librarytest.OpenSearch(t)
		config.Shards = 3
		cluster := connect(t, config)
		publish(t, cluster, local)
		return current(t, cluster)
	})
}
