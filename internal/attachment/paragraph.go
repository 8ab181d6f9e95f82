package attachment

import (
	"iter"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/document"
)

// longestParagraph is in bytes. Only a file that has lost its line breaks has longer ones.
const longestParagraph = 2500

// paragraph is a line of a passage.
type paragraph struct {
	text string
	// start is its offset in the document.
	start int
	kind  document.Kind
}

// from returns what follows some bytes of the paragraph.
func (p paragraph) from(offset int) paragraph {
	rest := strings.TrimLeft(p.text[offset:], " ")
	return paragraph{rest, p.start + len(p.text) - len(rest), p.kind}
}

func (p paragraph) upTo(offset int) paragraph {
	return paragraph{strings.TrimRight(p.text[:offset], " "), p.start, p.kind}
}

// paragraphs yields a document's blocks, parted further where a reader could not know better.
func paragraphs(d *document.Document) iter.Seq[paragraph] {
	return func(yield func(paragraph) bool) {
		for _, block := range d.Blocks {
			for _, p := range partAtLines(d, block) {
				for len(p.text) > longestParagraph {
					end := lastBreak(p.text, longestParagraph)
					if !yield(p.upTo(end)) {
						return
					}
					p = p.from(end)
				}
				if p.text != "" && !yield(p) {
					return
				}
			}
		}
	}
}

// partAtLines finds the headings and clauses of a plain text that has no blank line around them.
func partAtLines(d *document.Document, block document.Block) (parts []paragraph) {
	rest := paragraph{d.Text[block.Start:block.End], block.Start, block.Kind}
	previous := block.Start
	for i, turn := range block.Turns {
		end := block.End
		if i+1 < len(block.Turns) {
			end = block.Turns[i+1].Offset
		}
		before, line := strings.TrimSpace(d.Text[previous:turn.Offset]), strings.TrimSpace(d.Text[turn.Offset:end])
		if turn.Place.Line > 0 && turn.Offset > rest.start && breaksBetween(before, line, previous <= rest.start) {
			parts, rest = append(parts, rest.upTo(turn.Offset-rest.start)), rest.from(turn.Offset-rest.start)
		}
		previous = turn.Offset
	}
	return append(parts, rest)
}

func breaksBetween(before, line string, beforeOpens bool) bool {
	if beforeOpens && !startsInLowerCase(line) && markOf(paragraph{text: before}).isHeading() {
		return true
	}
	next := markOf(paragraph{text: line})
	return next.kind != plainText && (endsClause(before) || next.kind == article && next.isHeading())
}

// lastBreak returns where best to cut a text that is longer than most bytes.
func lastBreak(text string, most int) int {
	for _, separator := range []string{". ", "; ", ", ", " "} {
		if i := strings.LastIndex(text[:most], separator); i > most/3 {
			return i + len(separator)
		}
	}
	for !utf8.RuneStart(text[most]) {
		most--
	}
	return most
}

// pageStarts returns the pages that a paragraph is on, with offsets from its start.
func pageStarts(d *document.Document, p paragraph) (starts []agent.PageStart) {
	for offset := 0; offset < len(p.text); {
		page := d.PlaceOf(p.start + offset).Page
		if page == 0 {
			break
		}
		starts = append(starts, agent.PageStart{Offset: offset, Page: page})
		offset += sort.Search(len(p.text)-offset, func(i int) bool { return d.PlaceOf(p.start+offset+i).Page != page })
	}
	return starts
}
