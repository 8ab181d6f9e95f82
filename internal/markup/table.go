package markup

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	// maxColumnSpan bounds the copies of one cell in a row.
	maxColumnSpan = 64
	// maxTableBytes bounds what the tables of a text may come to, merged cells repeated.
	maxTableBytes = 256 << 20
)

// expansion returns no less than the bytes that laying out a node's tables takes.
func expansion(node *html.Node) float64 {
	tables, _ := measure(node, 1)
	return tables
}

// measure also returns how much text a node gives. rows is the height of its table.
func measure(node *html.Node, rows int) (tables, text float64) {
	if node.Type == html.TextNode {
		return 0, float64(len(node.Data))
	}
	if node.DataAtom == atom.Table {
		var columns float64
		rows, columns = extent(node)
		text = 16 * float64(rows) * columns
	}
	for child := range node.ChildNodes() {
		inTables, inText := measure(child, rows)
		tables, text = tables+inTables, text+inText
	}
	switch node.DataAtom {
	case atom.Td, atom.Th:
		text *= float64(min(cellSpan(node, "colspan"), maxColumnSpan) * min(cellSpan(node, "rowspan"), rows))
	case atom.Table:
		tables += text
	default:
	}
	return tables, text
}

// extent returns a table's rows, and no less than its columns.
func extent(table *html.Node) (rows int, columns float64) {
	for group := range table.ChildNodes() {
		freed, held := make(map[int]int), 0 // the columns that cells above hold, by the row that frees them
		for tr := range group.ChildNodes() {
			if tr.DataAtom != atom.Tr {
				continue
			}
			held -= freed[rows]
			for cell := range tr.ChildNodes() {
				if cell.Type == html.ElementNode {
					width := min(cellSpan(cell, "colspan"), maxColumnSpan)
					held += width
					freed[rows+cellSpan(cell, "rowspan")] += width
				}
			}
			rows, columns = rows+1, max(columns, float64(held))
		}
	}
	return rows, columns
}

// tableLines returns the caption of a table, then its rows as "| a | b |".
func tableLines(table *html.Node) []string {
	var lines []string
	g := grid{opened: make(map[int]bool)}
	for part := range table.ChildNodes() {
		if part.DataAtom != atom.Caption {
			g.addRows(part)
		} else if caption := inlineText(part); caption != "" {
			lines = append(lines, caption)
		}
	}
	columns := slices.Sorted(maps.Keys(g.opened))
	for _, row := range g.rows {
		cells := make([]string, len(columns))
		for i, column := range columns {
			if column < len(row) {
				cells[i] = row[column]
			}
		}
		if strings.Join(cells, "") != "" {
			lines = append(lines, CleanLine("| "+strings.Join(cells, " | ")+" |"))
		}
	}
	return lines
}

// grid is a table with its cells in their columns. A merged cell is repeated
// wherever it applies, so that a row can be quoted alone and a blank never
// passes for "nothing is due".
type grid struct {
	rows [][]string
	// opened holds the columns in which a cell starts. The others are only layout.
	opened map[int]bool
}

// slot is what a column holds, and for how many more rows.
type slot struct {
	text string
	rows int
}

// addRows adds the rows of a thead, tbody or tfoot.
func (g *grid) addRows(group *html.Node) {
	var slots []slot
	for tr := range group.ChildNodes() {
		if tr.DataAtom != atom.Tr {
			continue
		}
		slots = g.placeCells(tr, slots)
		row := make([]string, len(slots))
		for i := range slots {
			if slots[i].rows > 0 {
				row[i] = slots[i].text
				slots[i].rows--
			}
		}
		g.rows = append(g.rows, row)
	}
}

// placeCells puts the cells of a row in the slots that rows above left free.
func (g *grid) placeCells(tr *html.Node, slots []slot) []slot {
	cells := slices.DeleteFunc(slices.Collect(tr.ChildNodes()), func(node *html.Node) bool {
		return node.DataAtom != atom.Td && node.DataAtom != atom.Th
	})
	isHeading := len(cells) == 1 && !slices.ContainsFunc(slots, func(s slot) bool { return s.rows > 0 })
	column := 0
	for _, cell := range cells {
		for column < len(slots) && slots[column].rows > 0 {
			column++
		}
		g.opened[column] = true
		// A look-alike, since an escaped bar would still split the row for most readers.
		text := strings.ReplaceAll(inlineText(cell), "|", "∣")
		for range min(cellSpan(cell, "colspan"), maxColumnSpan) {
			if column == len(slots) {
				slots = append(slots, slot{})
			}
			slots[column] = slot{text, cellSpan(cell, "rowspan")}
			column++
			if isHeading { // across the whole table, once is enough
				text = ""
			}
		}
	}
	return slots
}

func cellSpan(cell *html.Node, attribute string) int {
	for _, attr := range cell.Attr {
		if attr.Key == attribute {
			if span, err := strconv.Atoi(strings.TrimSpace(attr.Val)); err == nil {
				return max(span, 1)
			}
		}
	}
	return 1
}
