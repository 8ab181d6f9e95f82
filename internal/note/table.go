package note

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// maxColumns is Word's limit. The rows of a wider table stay lines of text.
const maxColumns = 63

// table has rows of equal length.
type table struct {
	rows      [][]string
	hasHeader bool
}

// addText appends lines of a source, in which a row reads "| a | b |". The whole of that
// source tells a table's header from the first row of an extract.
func (n *Note) addText(r role, lines []string, whole string) {
	openers := firstRows(whole)
	for len(lines) > 0 {
		height, width, cells := 0, 0, 0
		for ; height < len(lines) && cellsOf(lines[height]) != nil; height++ {
			row := len(cellsOf(lines[height]))
			width, cells = max(width, row), cells+row
		}
		const emptiest = 4 // a table that would be mostly padding is none
		if height > 0 && width*height <= emptiest*cells {
			n.blocks = append(n.blocks, block{role: r, table: tableOf(lines[:height], openers[lines[0]])})
		} else {
			for _, line := range lines[:max(height, 1)] {
				n.add(r, line)
			}
		}
		lines = lines[max(height, 1):]
	}
}

// cellsOf returns nil for a line that is no row.
func cellsOf(line string) []string {
	line, opens := strings.CutPrefix(strings.TrimSpace(line), "|")
	line, closes := strings.CutSuffix(line, "|")
	if !opens || !closes || strings.Count(line, "|") >= maxColumns {
		return nil
	}
	return strings.Split(line, "|")
}

// firstRows returns the rows that open the tables of a text.
func firstRows(text string) map[string]bool {
	rows, inTable := make(map[string]bool), false
	for line := range strings.SplitSeq(text, "\n") {
		isRow := cellsOf(line) != nil
		if isRow && !inTable {
			rows[line] = true
		}
		inTable = isRow
	}
	return rows
}

func tableOf(lines []string, opens bool) *table {
	t := &table{rows: make([][]string, len(lines))}
	width := 0
	for i, line := range lines {
		for _, cell := range cellsOf(line) {
			t.rows[i] = append(t.rows[i], typeset(cell))
		}
		width = max(width, len(t.rows[i]))
	}
	for i, row := range t.rows {
		t.rows[i] = append(row, make([]string, width-len(row))...)
	}
	// Some tables start with their figures, which must not be repeated on each page.
	t.hasHeader = opens && !slices.ContainsFunc(t.rows[0], isFigure)
	return t
}

func isFigure(cell string) bool {
	return cell != "" && strings.Trim(cell, "0123456789,.%€ "+noBreak) == ""
}

func (t *table) body() [][]string {
	if t.hasHeader {
		return t.rows[1:]
	}
	return t.rows
}

// centred reports, for each column, whether it holds only figures or a few words.
func (t *table) centred() []bool {
	const longest = 20
	centred := make([]bool, len(t.rows[0]))
	for i := range centred {
		centred[i] = !slices.ContainsFunc(t.body(), func(row []string) bool { return utf8.RuneCountInString(row[i]) > longest })
	}
	return centred
}

// widths shares a total among the columns: each gets room for its longest word, and
// more if it has more to say.
func (t *table) widths(total int) []int {
	const padding, longestWord, longestCell = 3, 25, 120
	widths, sum := make([]int, len(t.rows[0])), 0
	for i := range widths {
		word, cell := 0, 0
		for _, row := range t.rows {
			cell = max(cell, utf8.RuneCountInString(row[i]))
			for part := range strings.SplitSeq(row[i], " ") {
				word = max(word, utf8.RuneCountInString(part))
			}
		}
		widths[i] = padding + min(word, longestWord) + min(cell, longestCell)/4
		sum += widths[i]
	}
	for i := range widths {
		widths[i] = widths[i] * total / sum
	}
	return widths
}
