package verify

import (
	"strings"

	"github.com/pothier/pothier/internal/redline"
	"github.com/pothier/pothier/law"
)

// closest returns the passage of a source that a quotation is nearest to, and the share
// of the quotation's words that need no change.
func (q quotation) closest(text string, source []word) (passage string, resemblance float64) {
	if len(source) == 0 {
		return "", 0
	}
	var b strings.Builder
	changes, previous := 0, 0
	for i, piece := range q.pieces {
		first, last, distance := align(piece, source)
		changes += distance
		switch {
		case i == 0:
		case previous <= first && forges(source[previous:first], wordsOf(q.cuts[i-1])):
			first, changes = previous, changes+1
			b.WriteString(" ")
		default:
			b.WriteString(" " + q.cuts[i-1] + " ")
		}
		if i == len(q.pieces)-1 && source[last].key != piece[len(piece)-1].key {
			last = clauseEnd(text, source, last)
		}
		b.WriteString(text[source[first].start:source[last].end])
		previous = last + 1
	}
	return strings.Join(strings.Fields(b.String()), " "), 1 - float64(changes)/float64(q.length())
}

// clauseEnd returns the last word of the clause that holds source[i] if it is near, and otherwise i:
// what stands for "la vente" is "la découverte du vice", not "la découverte".
func clauseEnd(text string, source []word, i int) int {
	const near = 5
	for end := i; end <= i+near; end++ {
		if end+1 == len(source) || strings.ContainsAny(text[source[end].end:source[end+1].start], ".,;:\n") {
			return end
		}
	}
	return i
}

// align returns the run source[first:last+1] that is the fewest changes of words away from a piece.
func align(piece, source []word) (first, last, distance int) {
	type cell struct{ cost, start int }
	column := make([]cell, len(piece)+1)
	for i := range column {
		column[i].cost = i
	}
	distance = len(piece) + 1
	for j, w := range source {
		diagonal := column[0]
		column[0] = cell{0, j + 1}
		for i := range piece {
			best := diagonal
			if piece[i].key != w.key {
				best.cost++
			}
			for _, other := range [...]cell{column[i], column[i+1]} {
				if other.cost+1 < best.cost {
					best = cell{other.cost + 1, other.start}
				}
			}
			diagonal, column[i+1] = column[i+1], best
		}
		// Of two runs from one word, the longer shows what stands where the quotation's last words do.
		if end := column[len(piece)]; end.cost < distance || end.cost == distance && end.start == first && j < first+len(piece) {
			first, last, distance = min(end.start, j), j, end.cost
		}
	}
	return first, last, distance
}

// edits marks the words that differ, and not the capitals, accents or final stop.
func (q quotation) edits(passage string) []law.Edit {
	spellings := make(map[string]map[string]bool)
	first := make(map[string]string)
	for _, w := range wordsOf(passage) {
		if spellings[w.key] == nil {
			spellings[w.key], first[w.key] = make(map[string]bool), passage[w.start:w.end]
		}
		spellings[w.key][passage[w.start:w.end]] = true
	}
	var respelt strings.Builder
	text, done := strings.TrimRight(q.text, " .,;"), 0
	for i, w := range wordsOf(text) {
		// "Les" opens the passage, even if it has a "les" further on.
		opens := i == 0 && strings.HasPrefix(passage, first[w.key])
		if spelling, known := first[w.key]; known && (opens || !spellings[w.key][text[w.start:w.end]]) {
			respelt.WriteString(text[done:w.start] + spelling)
			done = w.end
		}
	}
	return redline.Compare(respelt.String()+text[done:], passage)
}
