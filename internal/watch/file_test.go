package watch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func fileWith(t *testing.T, content string) File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "watch.json")
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return File(path)
}

func adding(number string) func(*List) error {
	return func(l *List) error {
		l.Entries = append(l.Entries, Entry{Number: number})
		return nil
	}
}

// The fixture is what a release wrote: never edit it.
func TestFormat1StillReads(t *testing.T) {
	frozen, err := os.ReadFile("testdata/format1.json")
	testkit.Must(t, err)
	want := List{
		Entries: []Entry{{TextID: "LEGITEXT000006070721", Title: "Code civil", Number: "10", Added: testkit.Day("2026-05-02"), Gone: true, Seen: State{
			new(version("2020-01-01", "?", "Six jours.", noted("Sauf à Mayotte."))), versions{version("?", "", "Huit jours.")}}}},
		Pending: []Pending{{Reported: true, Change: Change{
			Kind: Upcoming, Noticed: testkit.Day("2026-05-03"), Summary: "Nouvelle version à venir.",
			Article:    law.Reference{Kind: law.KindArticle, Number: "10", Citation: "C. civ., art. 10", Period: law.Period{FromUnfixed: true}},
			By:         []law.Link{{Relation: law.AmendedBy, Label: "Loi B"}},
			Successors: []law.Reference{{Kind: law.KindArticle, Number: "20", Citation: "C. civ., art. 20"}},
			Edits:      []law.Edit{{Op: law.Deleted, Text: "Six"}, {Op: law.Inserted, Text: "Huit"}, {Op: law.Kept, Text: " jours."}},
		}}},
	}
	for _, content := range []string{string(frozen), "\ufeff" + strings.ReplaceAll(string(frozen), "\n", "\r\n")} {
		got, err := fileWith(t, content).Read()
		testkit.Must(t, err)
		testkit.Equal(t, got, want)
	}
}

func TestWhatCannotBeReadIsLeftUntouched(t *testing.T) {
	for content, says := range map[string]string{
		`{"format": 2, "articles": "another shape"}`: "version plus récente",
		`{"format": 1, "articles": [{"num`:           "abîmé",
		`{"format": 1, "articles": [null]}`:          "abîmé",
		`{}`:                                         "abîmé",
		``:                                           "abîmé",
	} {
		f := fileWith(t, content)
		testkit.Says(t, fmt.Sprint(f.Update(t.Context(), adding("1"))), says, string(f))
		after, err := os.ReadFile(string(f))
		testkit.Must(t, err)
		testkit.Equal(t, string(after), content)
	}
}

func TestWritersLoseNothing(t *testing.T) {
	const writers = 8
	f := File(filepath.Join(t.TempDir(), "watch.json"))
	var group sync.WaitGroup
	for n := range writers {
		group.Go(func() {
			_, readErr := f.Read()
			if err := errors.Join(readErr, f.Update(t.Context(), adding(strconv.Itoa(n)))); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	refused := errors.New("refused")
	if err := f.Update(t.Context(), func(l *List) error { l.Entries = nil; return refused }); !errors.Is(err, refused) {
		t.Errorf("got %v, want the function's error", err)
	}
	list, err := f.Read()
	testkit.Must(t, err)
	testkit.Equal(t, len(list.Entries), writers)

	info, err := os.Stat(string(f))
	testkit.Must(t, err)
	if runtime.GOOS != "windows" {
		testkit.Equal(t, info.Mode().Perm(), 0o600)
	}
}
