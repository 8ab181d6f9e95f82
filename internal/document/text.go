package document

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pothier/pothier/internal/lazy"
)

// textLine is a line of a text file. A blank one parts paragraphs.
type textLine struct {
	line
	// kind is set where the markup says that a block starts.
	kind  Kind
	width int
	// labels are those of the notes that it calls, at the offsets callsAt.
	labels  []string
	callsAt []int
}

func readText(ctx context.Context, text string, markdown bool) (content, error) {
	if len(text) > maxTextSize {
		return content{}, tooLarge("%d Mo de texte", maxTextSize>>20)
	}
	if strings.Count(text, "\n") > maxLines {
		return content{}, tooLarge("%d million de lignes", maxLines/1_000_000)
	}
	lines := splitLines(text)
	found := content{format: "text"}
	var notes map[string][]textLine
	if markdown {
		found.format = "markdown"
		lines, notes = parseMarkdown(ctx, lines)
	}
	var called []draft
	width := 1 // in Markdown every line is full: only a blank one ends a paragraph
	if !markdown {
		width = wrapWidth(lines)
	}
	for i, l := range lines {
		if err := ctx.Err(); err != nil {
			return content{}, err
		}
		if l.text == "" {
			continue
		}
		if i == 0 || startsBlock(lines[i-1], l, width) {
			found.drafts = append(append(found.drafts, called...), draft{kind: l.blockKind()})
			called = nil
		}
		open := &found.drafts[len(found.drafts)-1]
		for j, note := range takeNotes(notes, l.labels) {
			called = append(called, note)
			if len(l.callsAt) == len(l.labels) {
				l.calls = append(l.calls, calledAt(l.callsAt[j], called[len(called)-1:]))
			}
		}
		open.lines = append(open.lines, l.line)
	}
	found.drafts = slices.Concat(found.drafts, called, takeNotes(notes, uncalled(notes)))
	return found, nil
}

func splitLines(text string) []textLine {
	var lines []textLine
	for raw := range strings.SplitSeq(text, "\n") {
		raw = strings.TrimRight(raw, " \t\f\v\u00a0\x1a")
		lines = append(lines, textLine{line: line{text: raw, place: Place{Line: len(lines) + 1}}, width: utf8.RuneCountInString(raw)})
	}
	return lines
}

func (l textLine) blockKind() Kind {
	if l.kind == "" {
		return titleOrParagraph(l.text)
	}
	return l.kind
}

var divisionTitle = lazy.Regexp(`^(?i:article|chapitre|titre|section|annexe) (?:premier|[\dIVX]+(?:er)?(?:[.-]\d+)*)(?: ?[-–—:.] .{0,80}[^.;,])?$`)

// titleOrParagraph recognises "Article 5" and "Article 5 - Durée" where no style marks them.
func titleOrParagraph(text string) Kind {
	if len(text) < 120 && divisionTitle().MatchString(strings.TrimSpace(text)) {
		return Heading
	}
	return Paragraph
}

// wrapWidth returns the width at which a text is wrapped, or 0 if each line is a paragraph.
func wrapWidth(lines []textLine) int {
	var widths []int
	for _, l := range lines {
		if l.text != "" {
			widths = append(widths, l.width)
		}
	}
	if len(widths) == 0 {
		return 0
	}
	slices.Sort(widths)
	width := widths[len(widths)*9/10]
	// Wrapping leaves full lines that stop in mid-sentence.
	full, open := 0, 0
	for _, l := range lines {
		if l.width*10 >= width*8 {
			full++
			if !endsSentence(l.text) {
				open++
			}
		}
	}
	if width < 30 || width > 140 || open*2 <= full {
		return 0
	}
	return width
}

func startsBlock(previous, l textLine, width int) bool {
	if previous.text == "" || l.kind != "" || previous.kind == Heading || previous.kind == Row {
		return true
	}
	before, text := strings.TrimSpace(previous.text), strings.TrimSpace(l.text)
	word, _, _ := strings.Cut(text, " ")
	full := width > 0 && previous.width+1+utf8.RuneCountInString(word) > width*9/10
	if full && !listItem().MatchString(head(text, 12)) {
		return false
	}
	return !runsOn(before, text)
}
