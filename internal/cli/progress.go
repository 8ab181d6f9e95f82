package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/render"
)

const (
	barCells = 24
	// A terminal redraws one line. A log gets a line now and then.
	redrawEvery = 100 * time.Millisecond
	logEvery    = 3 * time.Second
)

// progressBar shows how far a sync or an evaluation has got.
type progressBar struct {
	out   io.Writer
	width int // of the terminal, or 0 for a log
	now   func() time.Time

	// start is the first report of the current stage, which came at startedAt.
	start     pothier.Progress
	startedAt time.Time

	shownAt time.Time
	frames  int
	visible bool
}

func newProgressBar(out io.Writer, width int, now func() time.Time) *progressBar {
	return &progressBar{out: out, width: width, now: now}
}

func (b *progressBar) show(p pothier.Progress) {
	if p.Total != b.start.Total || p.Done < b.start.Done {
		b.start, b.startedAt = p, b.now()
	}
	interval := redrawEvery
	if b.width == 0 {
		interval = logEvery
	}
	if b.frames > 0 && b.now().Sub(b.shownAt) < interval {
		return
	}
	b.shownAt = b.now()
	b.frames++
	line := b.gauge(p) + " " + b.timeLeft(p) + render.Harmless(p.Label)
	if b.width == 0 {
		fmt.Fprintln(b.out, line)
		return
	}
	// One column is left free, or the terminal would move to the next line.
	fmt.Fprintf(b.out, "\r%-*.*s", b.width-1, b.width-1, line)
	b.visible = true
}

func (b *progressBar) gauge(p pothier.Progress) string {
	if p.Total <= 0 {
		cell := b.frames % barCells
		return "[" + strings.Repeat("░", cell) + "█" + strings.Repeat("░", barCells-cell-1) + "]      "
	}
	done := min(max(p.Done, 0), p.Total)
	filled := int(barCells * done / p.Total)
	return fmt.Sprintf("[%s%s] %3d %%", strings.Repeat("█", filled), strings.Repeat("░", barCells-filled), 100*done/p.Total)
}

// timeLeft goes by the pace since the stage began, so that a resumed download does not seem fast.
func (b *progressBar) timeLeft(p pothier.Progress) string {
	const leastObserved = 5 * time.Second
	elapsed, done := b.now().Sub(b.startedAt), p.Done-b.start.Done
	if p.Done >= p.Total || done <= 0 || elapsed < leastObserved {
		return ""
	}
	switch seconds := int(elapsed.Seconds()*float64(p.Total-p.Done)/float64(done)) + 1; {
	case seconds < 60:
		return fmt.Sprintf("(encore %d s) ", seconds)
	case seconds < 3570:
		return fmt.Sprintf("(encore %d min) ", (seconds+30)/60)
	default:
		return fmt.Sprintf("(encore %d h %02d) ", (seconds+30)/3600, (seconds+30)/60%60)
	}
}

// clear takes the bar off the terminal.
func (b *progressBar) clear() {
	if b.visible {
		fmt.Fprintf(b.out, "\r%*s\r", b.width-1, "")
		b.visible = false
	}
}
