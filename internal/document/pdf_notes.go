package document

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/pothier/pothier/internal/lazy"
)

type pdfNote struct {
	kind  Kind
	mark  string
	lines []*pdfLine
	// raised and left describe the mark that starts the note.
	raised bool
	left   float64
	// run is that of its call, in the line that calls it.
	run int
}

// pdfCall is a raised mark in the body, whose note is still to be found.
type pdfCall struct {
	line *pdfLine
	run  int
}

var (
	callMark  = lazy.Regexp(`^(?:\d{1,4}|[ivxl]{1,8}|\*{1,3})$`)
	plainMark = lazy.Regexp(`^\(? ?(\d{1,4}|\*{1,3}|[ivxl]{1,8}) ?[.)]? ?`)
	// civilRank may cling to a plain mark: "23e Civ." is note 2.
	civilRank = lazy.Regexp(`^[123](?:re|e|ère|ème) [Cc]`)
)

// noteFinder moves notes out of the pages, to the lines that call them.
type noteFinder struct {
	calls map[string]pdfCall
	// last is the latest note, which may go on in the next column.
	last     *pdfNote
	endnotes int
}

func (f *noteFinder) takeNotes(p *page) {
	const columnRise = 10 // in lines: a table's next cell starts less far up
	var body []*pdfLine
	start := 0
	for i, l := range p.lines {
		if i+1 == len(p.lines) || p.lines[i+1].bottom-l.bottom > columnRise*l.height() {
			body, start = append(body, f.readColumn(p.lines[start:i+1])...), i+1
		}
	}
	p.lines = body
}

// readColumn returns the lines that belong to no note.
func (f *noteFinder) readColumn(lines []*pdfLine) []*pdfLine {
	var body []*pdfLine
	var open *pdfNote
	carried := f.last
	if carried != nil && carried.lastLine().page < lines[0].page-1 {
		carried = nil
	}
	for _, l := range lines {
		switch note := f.startNote(l, open); {
		case note != nil:
			body = carryOver(carried, body, l)
			open, carried, f.last = note, nil, note
		case open != nil && followsNote(open, l):
			open.lines = append(open.lines, l)
		default:
			open = nil
			body = append(body, l)
			f.listCalls(l)
		}
	}
	return carryOver(carried, body, nil)
}

func (f *noteFinder) listCalls(l *pdfLine) {
	for i, r := range l.runs {
		if r.raised && callMark().MatchString(r.text) && !isExponent(l.runs[:i], r.text) {
			f.calls[r.text] = pdfCall{l, i}
		}
	}
}

// isExponent recognises square and cubic metres.
func isExponent(before []run, mark string) bool {
	if len(before) == 0 || mark != "2" && mark != "3" {
		return false
	}
	unit := before[len(before)-1].text
	return strings.HasSuffix(unit, " m") || strings.HasSuffix(unit, " km") || strings.HasSuffix(unit, " cm")
}

// startNote returns the note that a line starts, if it opens with a mark that was called.
func (f *noteFinder) startNote(l *pdfLine, open *pdfNote) *pdfNote {
	mark, rest, raised := cutMark(l.runs)
	call, called := f.calls[mark]
	if _, shorter := f.calls[head(mark, max(len(mark)-1, 0))]; !called && !raised && shorter && civilRank().MatchString(mark[len(mark)-1:]+rest[0].text) {
		mark, rest[0].text = mark[:len(mark)-1], mark[len(mark)-1:]+rest[0].text
		call, called = f.calls[mark]
	}
	if !called || call.line.page == l.page && call.line.bottom <= l.bottom {
		return nil
	}
	// A plain mark may be the number of a paragraph, or one that falls at the start of a line.
	if !raised && (l.height() > 0.96*call.line.height() || open != nil && !open.givesWayTo(l) || open == nil && f.isCarried(l)) {
		return nil
	}
	note := &pdfNote{kind: Footnote, mark: mark, lines: []*pdfLine{l}, raised: raised, left: l.left, run: call.run}
	if call.line.page != l.page {
		if !raised && mark != strconv.Itoa(f.endnotes+1) && mark != numeral(f.endnotes+1, "lowerRoman") {
			return nil
		}
		note.kind = Endnote
		f.endnotes++
	}
	delete(f.calls, mark)
	l.runs = rest
	call.line.dropCall(call.run)
	call.line.notes = append(call.line.notes, note)
	return note
}

// givesWayTo reports whether a line that opens with a plain mark can start the next note.
func (n *pdfNote) givesWayTo(l *pdfLine) bool {
	return !n.raised && l.left < n.left+l.height() && !n.runsOn(l)
}

// isCarried reports whether a line finishes a citation that the last note left open.
func (f *noteFinder) isCarried(l *pdfLine) bool {
	return f.last != nil && !endsSentence(f.last.lastLine().String()) && cutsCitation(f.last.lastLine().String(), l.String())
}

func (n *pdfNote) runsOn(l *pdfLine) bool { return stopsShort(n.lastLine().String(), l.String()) }

func (n *pdfNote) lastLine() *pdfLine { return n.lines[len(n.lines)-1] }

// cutMark parts the mark at the start of a line, "¹", "(¹)" or "1.", from the rest.
func cutMark(runs []run) (mark string, rest []run, raised bool) {
	switch first := runs[0]; {
	case first.raised:
		return first.text, runs[1:], true
	case len(runs) > 2 && strings.TrimSpace(first.text) == "(":
		return runs[1].text, append([]run{{text: strings.TrimLeft(runs[2].text, " )")}}, runs[3:]...), true
	}
	match := plainMark().FindStringSubmatch(runs[0].text)
	if match == nil || unicode.IsLetter(lastRune(match[0])) && !unicode.IsUpper(firstRune(runs[0].text[len(match[0]):])) {
		return "", nil, false
	}
	return match[1], append([]run{{text: runs[0].text[len(match[0]):]}}, runs[1:]...), false
}

// dropCall removes a call, with its brackets if it has any.
func (l *pdfLine) dropCall(i int) {
	l.runs[i].text = ""
	if i == 0 || i+1 == len(l.runs) {
		return
	}
	before, opened := strings.CutSuffix(strings.TrimRight(l.runs[i-1].text, " "), "(")
	after, closed := strings.CutPrefix(strings.TrimLeft(l.runs[i+1].text, " "), ")")
	if opened && closed {
		l.runs[i-1].text, l.runs[i+1].text = strings.TrimRight(before, " "), after
	}
}

func followsNote(note *pdfNote, l *pdfLine) bool {
	last := note.lastLine()
	drop := last.bottom - l.bottom
	return drop > 0 && drop < 2.5*last.height() && l.height() < 1.1*last.height()
}

// carryOver gives a note of the column before the small lines that end the body of this one,
// just above its own first note if it has any. It returns the rest of the body.
func carryOver(note *pdfNote, body []*pdfLine, first *pdfLine) []*pdfLine {
	if note == nil {
		return body
	}
	last, start := note.lastLine(), len(body)
	for start > 0 && sameSize(body[start-1], last) {
		start--
	}
	switch {
	case start == len(body), start == 0 && note.kind == Footnote:
		return body
	case first != nil && body[len(body)-1].bottom-first.bottom > 2.5*first.height():
		return body
	case first == nil && endsSentence(last.String()) && !note.runsOn(body[start]) && !unicode.IsLower(firstRune(body[start].String())):
		return body
	}
	note.lines = append(note.lines, body[start:]...)
	return body[:start]
}

func sameSize(a, b *pdfLine) bool { return math.Abs(a.height()-b.height()) < 0.04*a.height() }

func (n *pdfNote) drafts() []draft {
	var d draft
	for _, l := range n.lines {
		d.lines = append(d.lines, l.line())
	}
	return aside(n.kind, n.mark, []draft{d})
}
