package index_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func execute(t *testing.T, dir, statements string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, "law.db"))
	testkit.Must(t, err)
	_, err = db.ExecContext(t.Context(), statements)
	testkit.Must(t, errors.Join(err, db.Close()))
}

func TestReadingAnEmptyLibraryWritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "absent")
	if _, err := open(t, dir).Snapshot(t.Context()); !errors.Is(err, index.ErrEmpty) || !errors.Is(err, law.ErrNotCovered) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestAStaleIndexIsRebuiltFromTheStoredLaw(t *testing.T) {
	for name, spoil := range map[string]func(t *testing.T, dir string){
		"another version": func(t *testing.T, dir string) { t.Helper(); execute(t, dir, "UPDATE derivation SET version = -1") },
		"a lost shard":    func(t *testing.T, dir string) { t.Helper(); testkit.Must(t, os.RemoveAll(shards(t, dir)[0])) },
		"a damaged shard": func(t *testing.T, dir string) {
			t.Helper()
			testkit.Must(t, os.WriteFile(filepath.Join(shards(t, dir)[0], "root.bolt"), []byte("rubbish"), 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			library := open(t, dir)
			install(t, library, civil("2026-01-01", "ruche"))
			spoil(t, dir)
			if _, err := library.Snapshot(t.Context()); !errors.Is(err, index.ErrStale) {
				t.Fatalf("got %v", err)
			}
			install(t, library, nil)
			testkit.Equal(t, found(t, snapshot(t, library), law.KindArticle, "ruche"), []string{"ruche"})
		})
	}
}

func TestAnUnreadableDatabaseIsExplainedAndLeftAlone(t *testing.T) {
	for want, spoil := range map[string]func(dir string){
		"mettez Pothier à jour": func(dir string) { execute(t, dir, "PRAGMA user_version = 999") },
		"est endommagée": func(dir string) {
			testkit.Must(t, os.WriteFile(filepath.Join(dir, "law.db"), []byte("not a database at all"), 0o600))
		},
	} {
		dir := t.TempDir()
		library := open(t, dir)
		install(t, library, civil("2026-01-01", "ruche"))
		spoil(dir)
		before := shards(t, dir)
		_, readErr := library.Snapshot(t.Context())
		_, writeErr := library.Update(t.Context())
		if readErr == nil || writeErr == nil {
			t.Fatalf("%s: got %v and %v", want, readErr, writeErr)
		}
		testkit.Says(t, readErr.Error(), want)
		testkit.Says(t, writeErr.Error(), want)
		testkit.Equal(t, shards(t, dir), before)
	}
}

func TestAnOddPathIsOnlyAPath(t *testing.T) {
	library := open(t, filepath.Join(t.TempDir(), "cabinet d'été #1 100%?mode=ro"))
	install(t, library, civil("2026-01-01", "ruche"))
	testkit.Equal(t, found(t, snapshot(t, library), law.KindArticle, "ruche"), []string{"ruche"})
}

func TestContentsAreTheCallersToChange(t *testing.T) {
	library := open(t, t.TempDir())
	install(t, library, civil("2026-01-01", "La ruche est un immeuble."))
	s := snapshot(t, library)
	for range 2 {
		contents, err := s.Contents(t.Context())
		testkit.Must(t, err)
		testkit.Equal(t, contents.Texts[0].Title, "Code civil")
		clear(contents.Texts)
	}
}
