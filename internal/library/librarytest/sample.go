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
func Install(t *testing.T, library *index.Library) {
	t.Helper()
	update, err := library.Update(t.Context())
	testkit.Must(t, err)
	defer update.Close()
	for record, err := range corpus.Read(t.Context(), testkit.Sample(t), corpus.Options{}) {
		testkit.Must(t, err)
		if record.Article != nil {
			testkit.Must(t, update.AddArticle(t.Context(), "sample", *record.Article))
		} else {
			testkit.Must(t, update.AddDecision(t.Context(), "sample", *record.Decision))
		}
	}
	_, err = update.Commit(t.Context(), nil)
	testkit.Must(t, err)
}

// Local returns a local library that holds the sample law.
func Local(t *testing.T) *index.Snapshot {
	t.Helper()
	library, err := index.Open(t.TempDir())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, library.Close()) })
	Install(t, library)
	snapshot, err := library.Snapshot(t.Context())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, snapshot.Close()) })
	return snapshot
}
