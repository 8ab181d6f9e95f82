package eval

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
)

// row is the cells of a record that is not empty, and the line on which it starts.
type row struct {
	line  int
	cells []string
}

// table is a file, as one separator splits it.
type table struct {
	header  row
	columns []column
	rows    []row // below the header
	// err is what stopped the reading.
	err error
}

var separatorLine = lazy.Regexp(`^(?i)"?sep=([^"\n\x00])"?\n`)

// findTable takes the separator under which a header comes first. A title or a sentence
// may hold any of them, so counting them would mislead.
func findTable(text string) (best table, found bool) {
	separators := ";\t,"
	if declared := separatorLine().FindStringSubmatch(text); declared != nil {
		separators, text = declared[1], "\n"+text[len(declared[0]):]
	}
	var bare table
	for _, separator := range separators {
		rows, err := readRows(text, separator, false)
		if errors.Is(err, csv.ErrBareQuote) { // typed by hand
			rows, err = readRows(text, separator, true)
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			err = atLine(bad.StartLine, errors.New(`un guillemet (") n'est pas refermé à la fin de sa cellule`))
		}
		i := slices.IndexFunc(rows, func(r row) bool { return isHeader(r.cells) })
		if i >= 0 && (!found || rows[i].line < best.header.line) {
			best, found = table{rows[i], columnsOf(rows[i].cells), rows[i+1:], err}, true
		}
		if bare.rows == nil && isBare(rows) {
			bare = table{columns: []column{questionColumn, referencesColumn}, rows: rows, err: err}
		}
	}
	if found {
		return best, true
	}
	return bare, bare.rows != nil
}

// isBare is true of a table with no header, if most rows are a question then its references.
func isBare(rows []row) bool {
	fitting := 0
	for _, r := range rows {
		if len(r.cells) == 2 && strings.HasSuffix(r.cells[0], "?") && holdsCitation(r.cells[1]) {
			fitting++
		}
	}
	return 2*fitting > len(rows)
}

// readRows returns the rows before any error.
func readRows(text string, separator rune, lazyQuotes bool) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazyQuotes, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return rows, err
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if line, _ := reader.FieldPos(0); len(cells) > 0 {
			rows = append(rows, row{line, cells})
		}
	}
}
