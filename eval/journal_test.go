package eval

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// noting has a subject note the questions that it is asked, one at a time.
func noting(subject Subject, asked *string) Subject {
	search := subject.Search
	subject.Search = func(ctx context.Context, query string, kind law.Kind, at law.Date) ([]law.Reference, error) {
		*asked += query
		return search(ctx, query, kind, at)
	}
	return subject
}

func TestARunResumesWhereverItWasKilled(t *testing.T) {
	var asked string
	subject, set := noting(ranking(1, 0, 4), &asked), numbered("a", 3)
	options := &Options{Parallel: 1, Journal: filepath.Join(t.TempDir(), "journal")}
	want := figures(mustRun(t, subject, options, set).Overall)
	whole, err := os.ReadFile(options.Journal)
	testkit.Must(t, err)

	written := 0
	for i, line := range bytes.SplitAfter(whole, []byte("\n"))[:4] {
		for _, cut := range []int{0, len(line) / 2, len(line) - 1} {
			testkit.Must(t, os.WriteFile(options.Journal, whole[:written+cut], 0o600))
			done := max(i-1, 0)
			if cut == len(line)-1 { // only the line's end is lost
				done = i
			}
			asked = ""
			testkit.Equal(t, figures(mustRun(t, subject, options, set).Overall), want)
			testkit.Equal(t, figures(mustRun(t, subject, options, set).Overall), want)
			testkit.Equal(t, asked, "123"[done:])
		}
		written += len(line)
	}
}

func TestWhatFailedOrWasCutShortIsAskedAgain(t *testing.T) {
	options := &Options{Parallel: 1, Journal: filepath.Join(t.TempDir(), "journal")}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	subject := Subject{Read: readAnything, Search: func(_ context.Context, query string, _ law.Kind, _ law.Date) ([]law.Reference, error) {
		switch query {
		case "1":
			return nil, errors.New("panne")
		case "3":
			cancel()
		}
		return nil, nil
	}}
	if _, err := Run(ctx, subject, []*Set{numbered("a", 4)}, options); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	var asked string
	mustRun(t, noting(ranking(1, 1, 1, 1), &asked), options, numbered("a", 4))
	testkit.Equal(t, asked, "134")
}

func TestAJournalServesOneRunOnly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal")
	refuses := func(subject Subject, set *Set, model, says string) {
		t.Helper()
		before, _ := os.ReadFile(path)
		_, err := Run(t.Context(), subject, []*Set{set}, &Options{Journal: path, Settings: map[string]string{"model": model}})
		if err == nil {
			t.Fatalf("%s: accepted", says)
		}
		after, _ := os.ReadFile(path)
		testkit.Says(t, err.Error(), says)
		testkit.Equal(t, string(after), string(before))
	}
	set, relabelled := numbered("a", 1), numbered("a", 1)
	relabelled.Questions[0].At = today
	mustRun(t, ranking(1), &Options{Journal: path, Settings: map[string]string{"model": "grand"}}, set)
	refuses(ranking(1), set, "petit", "model : « grand » au lieu de « petit »")
	refuses(ranking(1), relabelled, "grand", "d'autres questions")
	refuses(answering(nil), set, "grand", "d'autres mesures")
	for content, says := range map[string]string{"mes notes": "pas un journal", `{"pothier_eval_journal": 2}` + "\n": "plus récente"} {
		testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
		refuses(ranking(1), set, "grand", says)
	}
}
