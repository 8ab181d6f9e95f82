package note

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
)

// WriteMarkdown writes CommonMark, with the tables and footnotes of GitHub and Pandoc.
func (n *Note) WriteMarkdown(w io.Writer) error {
	var parts []string
	for _, group := range n.groups() {
		var blocks []string
		for _, b := range group {
			blocks = append(blocks, markdownBlock(b))
		}
		switch text := strings.Join(blocks, "\n\n"); group[0].role {
		case roleItem:
			parts = append(parts, "- "+strings.Join(blocks, "\n- "))
		case roleQuote:
			parts = append(parts, strings.ReplaceAll("> "+strings.ReplaceAll(text, "\n", "\n> "), "> \n", ">\n"))
		default:
			parts = append(parts, text)
		}
	}
	for i, footnote := range n.footnotes {
		parts = append(parts, fmt.Sprintf("[^%d]: %s", i+1, markdownLine(footnote)))
	}
	_, err := io.WriteString(w, strings.Join(parts, "\n\n")+"\n")
	return err
}

func markdownBlock(b block) string {
	if b.table != nil {
		return markdownTable(b.table)
	}
	switch line, level := markdownLine(b.spans), b.role.headingLevel(); {
	case level > 0:
		return strings.Repeat("#", level) + " " + line
	case b.role == roleNotice:
		return "**" + line + "**"
	case b.role == roleCaption, b.role == roleRubric:
		return "*" + line + "*"
	default:
		return line
	}
}

var (
	// syntax matches what has a meaning within a line, in one dialect or another: that
	// includes what would make a bare address a link.
	syntax = lazy.Regexp("[\\\\`*_\\[\\]<>&#|~$^{}@]|://|(?i:www)\\.|==")
	// marker ends with what makes a line an item, a rule or a definition.
	marker = lazy.Regexp(`^(?:[-+=:%]|\(?(?:\d+|[a-zA-Z]|[ivxlcIVXLC]+)\)|\d+\.|[a-z]\.)`)
)

func markdownLine(spans []span) string {
	var line strings.Builder
	for _, s := range spans {
		switch {
		case s.footnote > 0:
			fmt.Fprintf(&line, "[^%d]", s.footnote)
		case s.url != "":
			line.WriteString("<" + s.url + ">")
		case s.unsupported:
			line.WriteString("**" + markdownText(s.text) + "**")
		default:
			line.WriteString(markdownText(s.text))
		}
	}
	return marker().ReplaceAllStringFunc(line.String(), escapeLast)
}

func markdownText(text string) string { return syntax().ReplaceAllStringFunc(text, escapeLast) }

func escapeLast(match string) string { return match[:len(match)-1] + `\` + match[len(match)-1:] }

func markdownTable(t *table) string {
	row := func(cells []string) string {
		cells = slices.Clone(cells)
		for i, cell := range cells {
			cells[i] = markdownText(cell)
		}
		return "| " + strings.Join(cells, " | ") + " |"
	}
	header := make([]string, len(t.rows[0])) // Markdown has no table without one
	if t.hasHeader {
		header = t.rows[0]
	}
	rule := make([]string, len(header))
	for i, isCentred := range t.centred() {
		if rule[i] = "---"; isCentred {
			rule[i] = ":-:"
		}
	}
	lines := []string{row(header), row(rule)}
	for _, cells := range t.body() {
		lines = append(lines, row(cells))
	}
	return strings.Join(lines, "\n")
}
