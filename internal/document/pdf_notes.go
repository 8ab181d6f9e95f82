package document

import (
	"math"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
)

type pdfNote struct {
	kind  Kind
	mark  string
	lines []*pdfLine
	// raised and left describe the mark that starts the note.
	raised bool
	left   float64
}

// pdfCall is a raised mark in the body, whose note is still to be found.
type pdfCall struct {
	line *pdfLine
	run  int
}

var (
	callMark  = lazy.Regexp(`^(?:\d{1,4}|[ivx]{1,5}|\*{1,3})$`)
	plainMark = lazy.Regexp(`^\(? ?(\d{1,4}|\*{1,3}|[ivx]{1,5}\b) ?[.)]? ?`)
)

// noteFinder moves notes out of the pages, to the lines that call them.
type noteFinder struct {
	calls map[string]pdfCall
	// last is the note that ended the page before.
	last *pdfNote
}

func (f *noteFinder) takeNotes(p *page) {
	var body []*pdfLine
	var open *pdfNote
	carried := f.last
	for _, l := range p.lines {
		switch note := f.startNote(l, open); {
		case note != nil:
			body = carryOver(carried, body, l)
			open, carried = note, nil
		case open != nil && followsNote(open, l):
			open.lines = append(open.lines, l)
		default:
			open = nil
			body = append(body, l)
			f.listCalls(l)
		}
	}
	p.lines, f.last = carryOver(carried, body, nil), open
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
	switch {
	case !called, call.line.page == l.page && call.line.bottom <= l.bottom:
		return nil
	case raised:
	case l.height() > 0.96*call.line.height(): // a numbered paragraph
		return nil
	case open != nil && (open.raised || math.Abs(l.left-open.left) > l.height()/2): // a number that falls at the start of a line
		return nil
	}
	note := &pdfNote{kind: Footnote, mark: mark, lines: []*pdfLine{l}, raised: raised, left: l.left}
	if call.line.page != l.page {
		if !raised && plainMark().FindString(l.String()) != mark+" " && strings.Trim(mark, "ivx") != "" {
			return nil
		}
		note.kind = Endnote
	}
	delete(f.calls, mark)
	l.runs = rest
	call.line.dropCall(call.run)
	call.line.notes = append(call.line.notes, note)
	return note
}

// cutMark parts the mark at the start of a line, "¹", "(¹)" or "1.", from the rest.
func cutMark(runs []run) (mark string, rest []run, raised bool) {
	switch first := runs[0]; {
	case first.raised:
		return first.text, runs[1:], true
	case len(runs) > 2 && strings.TrimSpace(first.text) == "(":
		return runs[1].text, append([]run{{text: strings.TrimLeft(runs[2].text, " )")}}, runs[3:]...), true
	}
	match := plainMark().FindStringSubmatch(runs[0].text)
	if match == nil {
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
	last := note.lines[len(note.lines)-1]
	drop := last.bottom - l.bottom
	return drop > 0 && drop < 2.2*last.height() && l.height() < 1.1*last.height()
}

// carryOver gives a note of the page before the small lines that end the body of this one,
// just above its own first note if it has any. It returns the rest of the body.
func carryOver(note *pdfNote, body []*pdfLine, first *pdfLine) []*pdfLine {
	if note == nil {
		return body
	}
	last, start := note.lines[len(note.lines)-1], len(body)
	for start > 0 && sameSize(body[start-1], last) {
		start--
	}
	switch {
	case start == len(body), start == 0 && note.kind == Footnote:
		return body
	case first != nil && body[len(body)-1].bottom-first.bottom > 2.2*first.height():
		return body
	case first == nil && endsSentence(last.String()) && !runsOn(last.String(), body[start].String()):
		return body
	}
	note.lines = slices.Concat(note.lines, body[start:])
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
