package acceptance

import (
	"path/filepath"
	"sync"
	"testing"

	"github.com/pothier/pothier/internal/acceptance/yardstick"
	"github.com/pothier/pothier/internal/testkit"
)

// corpusDay keeps the answers from changing with the calendar.
const corpusDay = yardstick.Day

var referenceSync sync.Once

// referenceUser has the reference corpus, which takes a minute to sync.
func referenceUser(tb testing.TB) user {
	tb.Helper()
	if testing.Short() {
		tb.Skip("the reference corpus is too long for -short")
	}
	corpus := testkit.Shared(tb, "corpus")
	u := user{tb: tb, home: filepath.Join(scratch, "reference")}
	referenceSync.Do(func() { u.run(0, "sync", corpus) })
	return u
}

func TestRealLaw(t *testing.T) {
	u := referenceUser(t)
	a := u.ask("Quel est le délai pour contester un licenciement ?", "--at", corpusDay)
	testkit.Equal(t, a.Citations[0].Number, "L1471-1")
	testkit.Says(t, a.Citations[0].Quote, "douze mois", "toutefois", "L. 1152-1")
	testkit.Equal(t, a.Citations[len(a.Citations)-1].Kind, "decision")

	for _, c := range []struct{ args, says []string }{
		{[]string{"article", "art. 1382 C. civ.", "--at", "2015-06-01"}, []string{"dommage", "30 septembre 2016"}},
		{[]string{"article", "art. 1382 C. civ."}, []string{"présomptions", "!dommage"}},
		{[]string{"article", "LEGIARTI000036762126"}, []string{"C. trav., art. L. 1471-1"}},
		{[]string{"article", "L1235-3 code du travail"}, []string{"\n| 29 | 3 | 20 |\n"}},
		{[]string{"article", "art. 22 de la loi du 6 juillet 1989"}, []string{"89-462", "dépôt de garantie"}},
		{[]string{"decision", "n° 24-19289"}, []string{"n° 24-19.289"}},
	} {
		testkit.Says(t, u.run(0, c.args...).stdout, c.says...)
	}
}
