package document

import "unicode/utf8"

// A call ties a note to a point of a line. Cleaning a line moves its bytes but keeps its
// letters and digits, so the point is carried across by their count.
type call struct {
	// inLine is an offset in the line as it was read, and signs the letters and digits before it.
	inLine, signs int
	// offset is in the document's text, once the line is there.
	offset int
}

// calledAt ties a note to an offset of its line.
func calledAt(offset int, note []draft) *call {
	c := &call{inLine: offset}
	if len(note) > 0 {
		note[0].call = c
	}
	return c
}

// countSigns is done before the line is cleaned. Its calls are in order.
func (l line) countSigns() {
	done, signs := 0, 0
	for _, c := range l.calls {
		end := min(max(c.inLine, done), len(l.text))
		for _, r := range clean(l.text[done:end]) {
			if isWordRune(r) {
				signs++
			}
		}
		done, c.signs = end, signs
	}
}

// placeCalls is done as the line is written, from an offset of the text.
func (l line) placeCalls(start int) {
	done, signs := 0, 0
	for _, c := range l.calls {
		for signs < c.signs && done < len(l.text) {
			r, size := utf8.DecodeRuneInString(l.text[done:])
			if done += size; isWordRune(r) {
				signs++
			}
		}
		c.offset = start + done
	}
}
