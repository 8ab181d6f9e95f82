package index_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

var today = testkit.Day("2026-06-01")

func open(t *testing.T, dir string) *index.Library {
	t.Helper()
	library, err := index.Open(dir)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, library.Close()) })
	return library
}

// civil returns a copy of the civil code whose articles have the given texts.
func civil(asOf string, texts ...string) (articles []law.Article) {
	for i, text := range texts {
		articles = append(articles, law.Article{
			Title: "Code civil", TextID: librarytest.Civil, Number: string(rune('1' + i)), Text: text, AsOf: testkit.Day(asOf),
		})
	}
	return articles
}

func begin(t *testing.T, library *index.Library) *index.Update {
	t.Helper()
	update, err := library.Update(t.Context())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, update.Close()) })
	return update
}

func commit(t *testing.T, update *index.Update) index.Report {
	t.Helper()
	report, err := update.Commit(t.Context(), nil)
	testkit.Must(t, err)
	testkit.Must(t, update.Close())
	return report
}

func install(t *testing.T, library *index.Library, articles []law.Article, decisions ...law.Decision) index.Report {
	t.Helper()
	update := begin(t, library)
	for _, a := range articles {
		testkit.Must(t, update.AddArticle(t.Context(), "test", a))
	}
	for _, d := range decisions {
		testkit.Must(t, update.AddDecision(t.Context(), "test", d))
	}
	return commit(t, update)
}

func snapshot(t *testing.T, library *index.Library) *index.Snapshot {
	t.Helper()
	s, err := library.Snapshot(t.Context())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, s.Close()) })
	return s
}

// found returns the texts of the articles, or of the decisions, that hold some words.
func found(t *testing.T, s *index.Snapshot, kind law.Kind, words string) (texts []string) {
	t.Helper()
	hits, err := s.Search(t.Context(), index.Query{Text: words, Kind: kind, At: today, Limit: 100})
	testkit.Must(t, err)
	for _, hit := range hits {
		if hit.Article != nil {
			texts = append(texts, hit.Article.Text)
		} else {
			texts = append(texts, hit.Decision.Text)
		}
	}
	return texts
}

func shards(t *testing.T, dir string) (paths []string) {
	t.Helper()
	folders, err := os.ReadDir(filepath.Join(dir, "index"))
	testkit.Must(t, err)
	for _, folder := range folders {
		paths = append(paths, filepath.Join(dir, "index", folder.Name()))
	}
	return paths
}
