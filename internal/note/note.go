// Package note lays out a run as a research note, and writes it as Word, Markdown or HTML.
//
// A [Note] holds text and roles, never markup: each writer escapes all of it, and the
// only links are those that package law makes.
package note

import (
	"fmt"
	"strings"
)

// Note is a research note, in no format.
type Note struct {
	blocks []block
	// footnotes[0] bears the number 1.
	footnotes [][]span
}

const title = "Note de recherche"

// role is what a block is for. Its value is its Word style and, in lower case, its HTML class.
type role string

const (
	roleTitle      role = "Title"
	roleSubtitle   role = "Subtitle"
	roleHeading    role = "Heading1"
	roleSubheading role = "Heading2"
	roleCitation   role = "Heading3"
	roleBody       role = "BodyText"
	roleNotice     role = "Avertissement" // what the reader must not miss
	roleCaption    role = "Descriptif"    // introduces a source
	roleRemark     role = "Remarque"      // follows one
	roleQuote      role = "Quote"
	roleSource     role = "Texte" // a source's words, in the annex
	roleLink       role = "Adresse"
	roleRubric     role = "Intertitre" // a court's own heading
	roleCredit     role = "Mention"
	roleNota       role = "Nota"
	roleItem       role = "ListBullet"
)

// headingLevel counts the title as 1, and is 0 for what is no heading.
func (r role) headingLevel() int {
	switch r {
	case roleTitle:
		return 1
	case roleHeading:
		return 2
	case roleSubheading:
		return 3
	case roleCitation:
		return 4
	default:
		return 0
	}
}

// block is a paragraph, or a table.
type block struct {
	role  role
	spans []span
	table *table
	// anchor names the block for the spans that point at it.
	anchor  string
	newPage bool
}

// span is a run of clean text on one line, or the call of a footnote.
type span struct {
	text    string
	english bool
	// unsupported is set on words that failed their checks.
	unsupported bool
	// url and anchor make it a link, out of the note or within it.
	url, anchor string
	footnote    int
}

// words returns a span of French text.
func words(text string) span { return span{text: typeset(text)} }

func link(url string) span { return span{text: url, url: url} }

// add appends a paragraph of French text, unless it is blank.
func (n *Note) add(r role, text string) { n.addSpan(r, words(text)) }

func (n *Note) addSpan(r role, s span) {
	if s.text != "" {
		n.blocks = append(n.blocks, block{role: r, spans: []span{s}})
	}
}

func (n *Note) last() *block { return &n.blocks[len(n.blocks)-1] }

// annotate calls a new footnote from the end of a paragraph: before its closing
// punctuation, as French printers do.
func (n *Note) annotate(b *block, footnote []span) {
	n.footnotes = append(n.footnotes, footnote)
	call := span{footnote: len(n.footnotes)}
	end := len(b.spans) - 1
	head, tail := b.spans[end], b.spans[end]
	head.text = strings.TrimRight(head.text, " .,;:!?"+noBreak)
	if tail.text = tail.text[len(head.text):]; head.text == "" || tail.text == "" {
		b.spans = append(b.spans, call)
	} else {
		b.spans = append(b.spans[:end], head, call, tail)
	}
}

// groups returns the blocks with the neighbours of one role together, for the formats in
// which a list or a quotation holds its paragraphs.
func (n *Note) groups() (groups [][]block) {
	for i, b := range n.blocks {
		if i == 0 || b.role != n.blocks[i-1].role {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], b)
	}
	return groups
}

// output gathers markup. Its callers escape the text that they put in it.
type output struct{ markup strings.Builder }

func (o *output) put(markup string)               { o.markup.WriteString(markup) }
func (o *output) putf(format string, args ...any) { fmt.Fprintf(&o.markup, format, args...) }
func (o *output) String() string                  { return o.markup.String() }
