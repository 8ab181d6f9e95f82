package librarytest

import (
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/testkit"
)

// The ids of the sample's two main texts.
const (
	Labour = "LEGITEXT000006072050"
	Civil  = "LEGITEXT000006070721"
)

// Install syncs the sample law into a library.
func Install(tb testing.TB, library *index.Library) {
	tb.Helper()
	update, err := library.Update(tb.Context())
	testkit.Must(tb, err)
	defer update.Close()
	for record, err := range corpus.Read(tb.Context(), testkit.Sample(tb), corpus.Options{}) {
		testkit.Must(tb, err)
		if record.Article != nil {
			testkit.Must(tb, update.AddArticle(tb.Context(), "sample", *record.Article))
		} else {
			testkit.Must(tb, update.AddDecision(tb.Context(), "sample", *record.Decision))
		}
	}
	_, err = update.Commit(tb.Context(), nil)
	testkit.Must(tb, err)
}

// Local returns a local library that holds the sample law.
func Local(tb testing.TB) *index.Snapshot {
	tb.Helper()
	library, err := index.Open(tb.TempDir())
	testkit.Must(tb, err)
	tb.Cleanup(func() { testkit.Must(tb, library.Close()) })
	Install(tb, library)
	snapshot, err := library.Snapshot(tb.Context())
	testkit.Must(tb, err)
	tb.Cleanup(func() { testkit.Must(tb, snapshot.Close()) })
	return snapshot
}
