package dilatest

import (
	"cmp"
	"strings"
)

// A document is XML laid out as DILA's is, one element a line. encoding/xml
// can write neither that layout nor gigabytes of it in good time.
type document struct{ bytes []byte }

func newDocument(root string, size int) *document {
	d := &document{make([]byte, 0, size)}
	d.raw(`<?xml version="1.0" encoding="UTF-8"?>`, "\n<", root, ">\n")
	return d
}

func (d *document) raw(parts ...string) {
	for _, part := range parts {
		d.bytes = append(d.bytes, part...)
	}
}

func (d *document) escaped(s string, inAttribute bool) {
	start := 0
	for i := range len(s) {
		if s[i] > '>' {
			continue
		}
		var entity string
		switch c := s[i]; {
		case c == '&':
			entity = "&amp;"
		case c == '<':
			entity = "&lt;"
		case c == '>':
			entity = "&gt;"
		case c == '"' && inAttribute:
			entity = "&quot;"
		case c == '\n' && inAttribute:
			entity = "&#10;"
		default:
			continue
		}
		d.raw(s[start:i], entity)
		start = i + 1
	}
	d.raw(s[start:])
}

// tag starts an element, given its attributes as names and values, and leaves it unclosed.
func (d *document) tag(name string, attributes ...string) {
	d.raw("<", name)
	for i := 0; i+1 < len(attributes); i += 2 {
		d.raw(" ", attributes[i], `="`)
		d.escaped(attributes[i+1], true)
		d.raw(`"`)
	}
}

func (d *document) open(name string, attributes ...string) {
	d.tag(name, attributes...)
	d.raw(">\n")
}

func (d *document) element(name, text string, attributes ...string) {
	d.tag(name, attributes...)
	if text == "" {
		d.raw("/>\n")
		return
	}
	d.raw(">")
	d.escaped(text, false)
	d.raw("</", name, ">\n")
}

func (d *document) content(name, xhtml string) {
	if xhtml == "" {
		d.raw("<", name, ">\n<CONTENU/>\n</", name, ">\n")
		return
	}
	d.raw("<", name, ">\n<CONTENU>\n", xhtml, "\n</CONTENU>\n</", name, ">\n")
}

// Paragraphs returns plain text, one alinéa a line, as XHTML. Lines of the form
// "| a | b |" become the rows of a table.
func Paragraphs(text string) string {
	d := document{make([]byte, 0, len(text)+64)}
	inTable := false
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		isRow := len(line) >= 4 && strings.HasPrefix(line, "| ") && strings.HasSuffix(line, " |")
		switch {
		case isRow && !inTable:
			d.raw("<table>\n")
		case !isRow && inTable:
			d.raw("</table>\n")
		}
		if inTable = isRow; !isRow {
			d.element("p", line)
			continue
		}
		d.raw("<tr>\n")
		for cell := range strings.SplitSeq(line[2:len(line)-2], " | ") {
			d.element("td", cell)
		}
		d.raw("</tr>\n")
	}
	if inTable {
		d.raw("</table>\n")
	}
	return strings.TrimSuffix(string(d.bytes), "\n")
}

func date(day string) string { return cmp.Or(day, NoDate) }
