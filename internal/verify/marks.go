package verify

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
)

// longestQuotation, in bytes, keeps a mark that was never closed from swallowing the pages after it.
const longestQuotation = 12_000

// findQuotations returns the outermost passages in quotation marks, marks included, in order.
func findQuotations(text string) (spans []cite.Span) {
	type opener struct {
		closer rune
		offset int
	}
	var open []opener
	for i, r := range text {
		if !strings.ContainsRune(`«»“”"`, r) {
			continue
		}
		for len(open) > 0 && (i-open[0].offset > longestQuotation || len(open) > 8) {
			open = open[1:]
		}
		last := len(open) - 1
		startsBlock := i == 0 || text[i-1] == '\n'
		switch {
		case last >= 0 && open[last].closer == r && (r != '"' || closesStraight(text, open[last].offset, i)):
			for len(spans) > 0 && spans[len(spans)-1].Start > open[last].offset {
				spans = spans[:len(spans)-1]
			}
			spans, open = append(spans, cite.Span{Start: open[last].offset, End: i + utf8.RuneLen(r)}), open[:last]
		case last >= 0 && startsBlock && open[last].closer == closerOf(r):
			// Each paragraph of a long quotation opens with the mark again.
		case closerOf(r) != 0 && (r != '"' || !followsWord(text, i)):
			open = append(open, opener{closerOf(r), i})
		case r == '»':
			// A lone inner mark must not keep the guillemets open.
			if outer := slices.IndexFunc(open, func(o opener) bool { return o.closer == r }); outer >= 0 {
				spans = slices.DeleteFunc(spans, func(s cite.Span) bool { return s.Start > open[outer].offset })
				spans, open = append(spans, cite.Span{Start: open[outer].offset, End: i + len("»")}), open[:outer]
			}
		}
	}
	return spans
}

func closerOf(r rune) rune {
	switch r {
	case '«':
		return '»'
	case '“':
		return '”'
	case '"':
		return '"'
	default:
		return 0
	}
}

// closesStraight reports whether a straight mark ends the quotation that another began.
// In a later paragraph, it must cling to the last word.
func closesStraight(text string, start, i int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	return !unicode.IsSpace(before) || !strings.Contains(text[start:i], "\n")
}

func followsWord(text string, i int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	return unicode.IsLetter(before) || unicode.IsDigit(before)
}

// blockIndex returns the index of the block that holds an offset.
func blockIndex(doc *document.Document, offset int) int {
	return max(sort.Search(len(doc.Blocks), func(i int) bool { return doc.Blocks[i].Start > offset })-1, 0)
}

func blockAt(doc *document.Document, offset int) document.Block {
	return doc.Blocks[blockIndex(doc, offset)]
}

func isAside(b document.Block) bool { return b.Place.Aside != "" }

// quotedWords returns what stands between a quotation's marks, without the notes that it calls.
func quotedWords(doc *document.Document, span cite.Span) string {
	var parts []string
	first := blockIndex(doc, span.Start)
	for i := first; i < len(doc.Blocks) && doc.Blocks[i].Start < span.End; i++ {
		if b := doc.Blocks[i]; i == first || !isAside(b) {
			part := doc.Text[max(b.Start, span.Start):min(b.End, span.End)]
			if mark, size := utf8.DecodeRuneInString(part); closerOf(mark) != 0 {
				part = part[size:]
			}
			parts = append(parts, strings.TrimSpace(part))
		}
	}
	words := strings.Join(parts, " ")
	_, size := utf8.DecodeLastRuneInString(words)
	return strings.TrimSpace(words[:len(words)-size])
}
