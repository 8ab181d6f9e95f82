package index_test

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestALibraryOfAnyFormatOpensWhole(t *testing.T) {
	for _, file := range []string{"format1.sql", "format2.sql"} {
		t.Run(file, func(t *testing.T) { opensWhole(t, "testdata/"+file) })
	}
}

func opensWhole(t *testing.T, file string) {
	t.Helper()
	dump, err := os.ReadFile(file)
	testkit.Must(t, err)
	dir := t.TempDir()
	execute(t, dir, string(dump))
	library := open(t, dir)
	if _, err := library.Snapshot(t.Context()); !errors.Is(err, index.ErrStale) {
		t.Fatalf("got %v before the index is rebuilt, want ErrStale", err)
	}
	update := begin(t, library)
	feed, err := update.Feed(t.Context(), "judilibre?chamber=soc")
	testkit.Must(t, err)
	testkit.Equal(t, feed.CurrentAt, time.Date(2026, time.June, 1, 12, 0, 0, 0, time.UTC))
	testkit.Says(t, feed.Cursor, `"scanned":true`)
	testkit.Must(t, update.AddDecision(t.Context(), "test", ruling("990000000000000000000009", "2026-01-01", "retirée")))
	testkit.Equal(t, commit(t, update).Decisions, index.Tally{Older: 1})

	s := snapshot(t, library)
	contents, err := s.Contents(t.Context())
	testkit.Must(t, err)
	versions := 0
	for _, text := range contents.Texts {
		versions += text.Versions
	}
	testkit.Equal(t, []int{len(contents.Texts), versions, contents.Decisions}, []int{7, 22, 5})
	testkit.Equal(t, found(t, s, law.KindArticle, "ruche"), []string{"Le vol d'une ruche est puni de deux ans d'emprisonnement."})
	article, err := s.ArticleByID(t.Context(), "LEGIARTI000099000001")
	testkit.Must(t, err)
	testkit.Says(t, article.Nota+article.From.String()+article.Path[2], "1er avril 2018.2018-04-01Titre Ier")
	applying, err := s.DecisionsApplying(t.Context(), article, 5)
	testkit.Must(t, err)
	testkit.Equal(t, applying[0].Passages(law.ZoneArguments), []string{"Le salarié soutient que le délai ne court jamais.\n"})
}
