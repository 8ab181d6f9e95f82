package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
)

func TestProgressIsRedrawnOnATerminalAndSparseInALog(t *testing.T) {
	draw := func(width int) string {
		var out strings.Builder
		now := firstOfJune()
		bar := newProgressBar(&out, width, func() time.Time { return now })
		for done := range int64(4) {
			bar.show(pothier.Progress{Label: "Lecture\x1b", Done: done, Total: 4})
			now = now.Add(time.Second)
		}
		bar.clear()
		return out.String()
	}
	testkit.Says(t, draw(60), "\r[██████░", " 25 % Lecture", " 75 %", "\r"+strings.Repeat(" ", 59)+"\r", "!\n", "!\x1b")
	testkit.Says(t, draw(0), "  0 % Lecture\n", " 75 % Lecture\n", "!25 %", "!\r")
}

func TestProgressTellsTheTimeLeftFromThePaceOfItsStage(t *testing.T) {
	var out strings.Builder
	now := firstOfJune()
	bar := newProgressBar(&out, 0, func() time.Time { return now })
	for _, p := range []pothier.Progress{
		{Label: "Reprise", Done: 900, Total: 1000}, {Label: "Reprise", Done: 910, Total: 1000}, {Label: "Reprise", Done: 980, Total: 1000},
		{Label: "Index", Done: 0, Total: 5000}, {Label: "Index", Done: 10, Total: 5000},
	} {
		bar.show(p)
		now = now.Add(20 * time.Second)
	}
	testkit.Says(t, out.String(), "90 % Reprise", "91 % (encore 3 min) Reprise", "(encore 11 s) Reprise", "0 % Index", "(encore 2 h 46) Index")
}
