package librarytest

import (
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// The ids of the sample's two main texts.
const (
	Labour = "LEGITEXT000006072050"
	Civil  = "LEGITEXT000006070721"
)

// Install syncs the sample law into a library.
func Install(tb testing.TB, library *index.Library) {
	tb.Helper()
	change(tb, library, func(update *index.Update) {
		for record, err := range corpus.Read(tb.Context(), testkit.Sample(tb), corpus.Options{}) {
			testkit.Must(tb, err)
			if record.Article != nil {
				testkit.Must(tb, update.AddArticle(tb.Context(), "sample", *record.Article))
			} else {
				testkit.Must(tb, update.AddDecision(tb.Context(), "sample", *record.Decision))
			}
		}
	})
}

func change(tb testing.TB, library *index.Library, fill func(*index.Update)) {
	tb.Helper()
	update, err := library.Update(tb.Context())
	testkit.Must(tb, err)
	defer update.Close()
	fill(update)
	_, err = update.Commit(tb.Context(), nil)
	testkit.Must(tb, err)
}

// Local returns a local library that holds the sample law.
func Local(tb testing.TB) *index.Snapshot {
	tb.Helper()
	return local(tb, func(library *index.Library) { Install(tb, library) })
}

func local(tb testing.TB, install func(*index.Library)) *index.Snapshot {
	tb.Helper()
	library, err := index.Open(tb.TempDir())
	testkit.Must(tb, err)
	tb.Cleanup(func() { testkit.Must(tb, library.Close()) })
	install(library)
	snapshot, err := library.Snapshot(tb.Context())
	testkit.Must(tb, err)
	tb.Cleanup(func() { testkit.Must(tb, snapshot.Close()) })
	return snapshot
}

// holding returns a local library of some articles and decisions. more, if set, goes on with its update.
func holding(tb testing.TB, articles []law.Article, decisions []law.Decision, more func(*index.Update)) *index.Snapshot {
	tb.Helper()
	return local(tb, func(library *index.Library) {
		change(tb, library, func(update *index.Update) {
			for _, a := range articles {
				testkit.Must(tb, update.AddArticle(tb.Context(), "test", a))
			}
			for _, d := range decisions {
				testkit.Must(tb, update.AddDecision(tb.Context(), "test", d))
			}
			if more != nil {
				more(update)
			}
		})
	})
}
