package corpus_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/testkit"
)

func TestReadAheadGivesEveryRecordThenTheErrorAndCanBeLeft(t *testing.T) {
	const line, lines = `{"title": "Code civil", "number": "1", "text": "Ruche.", "as_of": "2026-01-01"}` + "\n", 300
	path := filepath.Join(t.TempDir(), "civil.jsonl")
	testkit.Must(t, os.WriteFile(path, []byte(strings.Repeat(line, lines)+"{"), 0o600))
	for _, leaveAt := range []int{1, lines + 1} {
		read, failed := 0, false
		for _, err := range corpus.ReadAhead(t.Context(), path, corpus.Options{}) {
			if read, failed = read+1, err != nil; read == leaveAt {
				break
			}
		}
		testkit.Equal(t, read, leaveAt)
		testkit.Equal(t, failed, leaveAt > lines)
	}
}
