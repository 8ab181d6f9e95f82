package document

import (
	"slices"
	"strings"
	"unicode"
)

// pdfLine is a line of a page. Its box has the height of most of its letters.
type pdfLine struct {
	box
	page int
	runs []run
	// firstWord is the width of its first word.
	firstWord float64
	// notes holds those that it calls.
	notes []*pdfNote
}

// run is a stretch of a line that is all raised, or not at all.
type run struct {
	text   string
	raised bool
}

func (l *pdfLine) String() string {
	var text strings.Builder
	for _, r := range l.runs {
		if r.raised {
			text.WriteString(superscript(r.text))
		} else {
			text.WriteString(r.text)
		}
	}
	return strings.TrimSpace(text.String())
}

func (l *pdfLine) line() line { return line{text: l.String(), place: Place{Page: l.page}} }

// offsetOf returns where a run starts in the line's text.
func (l *pdfLine) offsetOf(run int) int { return len((&pdfLine{runs: l.runs[:run]}).String()) }

// gatherLines makes lines by geometry: PDFium's own breaks also fall around superscripts.
func gatherLines(words []word, page int) []*pdfLine {
	var lines []*pdfLine
	var glyphs []glyph
	for _, w := range words {
		for i, g := range w.glyphs {
			if len(glyphs) > 0 {
				previous := glyphs[len(glyphs)-1]
				switch size := max(previous.height(), g.height()); {
				case i > 0 && (g.box == previous.box || !isWordRune(g.sign)):
				case !sameRow(previous.box, g.box) || g.right < previous.left-size:
					lines, glyphs = append(lines, newLine(glyphs, page)), glyphs[:0]
				case i == 0 && w.spaced, (i == 0 || unicode.IsUpper(g.sign)) && g.left-previous.right > size/10:
					glyphs = append(glyphs, glyph{previous.box, ' '})
				}
			}
			glyphs = append(glyphs, g)
		}
	}
	if len(glyphs) > 0 {
		lines = append(lines, newLine(glyphs, page))
	}
	return lines
}

func sameRow(a, b box) bool {
	return min(a.top, b.top)-max(a.bottom, b.bottom) >= 0.4*min(a.height(), b.height())
}

func newLine(glyphs []glyph, page int) *pdfLine {
	bySize := slices.SortedFunc(slices.Values(glyphs), func(a, b glyph) int { return int(100 * (a.height() - b.height())) })
	l := &pdfLine{box: bySize[len(bySize)*2/3].box, page: page}
	l.left, l.right = glyphs[0].left, glyphs[len(glyphs)-1].right
	l.firstWord = l.right - l.left
	if space := slices.IndexFunc(glyphs, func(g glyph) bool { return g.sign == ' ' }); space > 0 {
		l.firstWord = glyphs[space].right - l.left
	}
	isRaised := func(g glyph) bool {
		return (isWordRune(g.sign) || g.sign == '*') && g.height() < 0.9*l.height() && g.bottom > l.bottom+0.15*l.height()
	}
	var text []rune
	for i, g := range glyphs {
		if text = append(text, g.sign); i+1 == len(glyphs) || isRaised(glyphs[i+1]) != isRaised(g) {
			l.runs, text = append(l.runs, run{string(text), isRaised(g)}), text[:0]
		}
	}
	return l
}
