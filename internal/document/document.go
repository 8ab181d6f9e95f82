// Package document reads a user's file into clean text that remembers where each part stood.
package document

import (
	"sort"
	"strconv"
)

// Document is the text of a file.
type Document struct {
	Name   string `json:"name"`
	Format string `json:"format"`
	// Text holds the blocks, parted by a blank line. A note follows the block that calls it.
	Text   string  `json:"text"`
	Blocks []Block `json:"blocks"`
	// Warnings say, in French, what could not be read.
	Warnings []string `json:"warnings,omitempty"`
}

// Kind is the role of a block.
type Kind string

// The kinds of block.
const (
	Paragraph Kind = "paragraph"
	Heading   Kind = "heading"
	Row       Kind = "row" // of a table, with " | " between its cells
	Footnote  Kind = "footnote"
	Endnote   Kind = "endnote"
	Header    Kind = "header" // or a footer, given once, after the body
	Comment   Kind = "comment"
)

// Block is Text[Start:End]. It is never empty, and holds no line break.
type Block struct {
	Kind  Kind `json:"kind"`
	Start int  `json:"start"`
	End   int  `json:"end"`
	// Place is where the block starts.
	Place Place `json:"place"`
	// Turns lists the pages or lines that the block goes on to.
	Turns []Turn `json:"turns,omitempty"`
	// Call is set on the first block of a note, if its call was found: it is the offset at
	// which the last word before the call ends. It is not stored.
	Call int `json:"-"`
}

// Turn is an offset in the document's text at which the place changes.
type Turn struct {
	Offset int   `json:"offset"`
	Place  Place `json:"place"`
}

// Place is where words stand in a file. Numbers count from 1, and are 0 where the format does not tell.
type Place struct {
	Page      int `json:"page,omitempty"`
	Line      int `json:"line,omitempty"`
	Paragraph int `json:"paragraph,omitempty"`
	// Note is the mark of a note: "12", "iv" or "*".
	Note string `json:"note,omitempty"`
	// Aside is set outside the body: Footnote, Endnote, Header or Comment.
	Aside Kind `json:"aside,omitempty"`
}

// PlaceOf returns the place of a byte of the text.
func (d *Document) PlaceOf(offset int) Place {
	after := sort.Search(len(d.Blocks), func(i int) bool { return d.Blocks[i].Start > offset })
	if after == 0 {
		return Place{}
	}
	block := d.Blocks[after-1]
	if after = sort.Search(len(block.Turns), func(i int) bool { return block.Turns[i].Offset > offset }); after > 0 {
		return block.Turns[after-1].Place
	}
	return block.Place
}

// French names the place: "page 3", "page 3, note 12", "note 12", "paragraphe 8" or "ligne 40".
func (p Place) French() string {
	var position string
	switch {
	case p.Page > 0:
		position = "page " + strconv.Itoa(p.Page)
	case p.Line > 0:
		position = "ligne " + strconv.Itoa(p.Line)
	case p.Paragraph > 0:
		position = "paragraphe " + strconv.Itoa(p.Paragraph)
	}
	aside := p.frenchAside()
	switch {
	case aside == "":
		return position
	case position == "", p.Note != "" && p.Page == 0:
		return aside
	default:
		return position + ", " + aside
	}
}

func (p Place) frenchAside() string {
	mark := ""
	if p.Note != "" {
		mark = " " + p.Note
	}
	switch p.Aside {
	case Footnote:
		return "note" + mark
	case Endnote:
		return "note de fin" + mark
	case Header:
		return "en-tête ou pied de page"
	case Comment:
		return "commentaire"
	default:
		return ""
	}
}
