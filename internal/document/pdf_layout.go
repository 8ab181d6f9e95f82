package document

import (
	"context"
	"math"
	"slices"
	"unicode"

	"github.com/pothier/pothier/internal/lazy"
)

// layOut turns the lines of pages into paragraphs, each followed by its notes, then the margins.
func layOut(ctx context.Context, pages []page) ([]draft, error) {
	margins := takeMargins(pages)
	finder := noteFinder{calls: make(map[string]pdfCall)}
	var lines []*pdfLine
	for i := range pages {
		finder.takeNotes(&pages[i])
		lines = append(lines, pages[i].lines...)
	}
	body := measure(lines)
	var drafts, notes []draft
	for i, l := range lines {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i == 0 || body.startsParagraph(i) {
			drafts, notes = append(append(drafts, notes...), draft{kind: body.kind(l)}), nil
		}
		open := &drafts[len(drafts)-1]
		text := l.line()
		slices.SortFunc(l.notes, func(a, b *pdfNote) int { return a.run - b.run })
		for _, note := range l.notes {
			called := note.drafts()
			text.calls, notes = append(text.calls, calledAt(l.offsetOf(note.run), called)), append(notes, called...)
		}
		open.lines = append(open.lines, text)
	}
	var headers []draft
	for _, l := range margins {
		headers = append(headers, draft{lines: []line{l.line()}})
	}
	for _, p := range pages {
		var stamp draft
		for _, l := range p.stamps {
			stamp.lines = append(stamp.lines, l.line())
		}
		headers = append(headers, stamp)
	}
	return slices.Concat(drafts, notes, aside(Header, "", headers)), nil
}

// pdfBody is the lines of the body, with their usual height and spacing.
type pdfBody struct {
	lines  []*pdfLine
	height float64
	// leading is the distance between two lines of a paragraph, in heights.
	leading float64
}

func measure(lines []*pdfLine) pdfBody {
	var heights, leadings []float64
	for i, l := range lines {
		heights = append(heights, l.height())
		if i > 0 && isBelow(lines[i-1], l) && !endsSentence(lines[i-1].String()) {
			leadings = append(leadings, (lines[i-1].bottom-l.bottom)/l.height())
		}
	}
	return pdfBody{lines: lines, height: quantile(heights, 0.5), leading: max(quantile(leadings, 0.4), 1)}
}

func quantile(values []float64, q float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(q*float64(len(values)))]
}

func isBelow(above, l *pdfLine) bool { return above.page == l.page && l.bottom < above.bottom }

func (b pdfBody) kind(l *pdfLine) Kind {
	if l.height() > 1.12*b.height {
		return Heading
	}
	return titleOrParagraph(l.String())
}

var bareTitle = lazy.Regexp(`^(?:Article|ARTICLE|CHAPITRE|TITRE|Section) \S+$`)

func (b pdfBody) startsParagraph(i int) bool {
	previous, l := b.lines[i-1], b.lines[i]
	before, text := previous.String(), l.String()
	drop, full := (previous.bottom-l.bottom)/max(previous.height(), l.height()), b.isFull(i-1)
	switch {
	case math.Abs(previous.height()-l.height()) > 0.15*l.height(), bareTitle().MatchString(before) && !unicode.IsLower(firstRune(text)):
		return true
	case !isBelow(previous, l): // a new page, column or cell
		title := titleOrParagraph(text) == Heading && !openEnd().MatchString(tail(before, 8))
		ended := endsSentence(before) && !unicode.IsLower(firstRune(text))
		return title || !runsOn(before, text) && (!full || ended || listItem().MatchString(text))
	case drop > 1.2*b.leading:
		return !full || drop > 3 || !runsOn(before, text)
	case !full, endsSentence(before) && (listItem().MatchString(text) || l.left > previous.left+l.height()):
		return !runsOn(before, text)
	default:
		return false
	}
}

// isFull reports whether a line left no room for the first word of the next, in a column as wide
// as the lines around it.
func (b pdfBody) isFull(i int) bool {
	const around = 5
	l := b.lines[i]
	margin := l.right
	for _, other := range b.lines[max(i-around, 0):min(i+around+1, len(b.lines))] {
		if other.page == l.page && other.left < l.right && other.right > l.left {
			margin = max(margin, other.right)
		}
	}
	return margin-l.right < b.lines[i+1].firstWord+l.height()
}
