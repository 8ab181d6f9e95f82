package eval

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lenient"
	"github.com/pothier/pothier/law"
)

// parseTable reads what a spreadsheet saved as text.
func (s *Set) parseTable(text string) error {
	t, found := findTable(text)
	if !found {
		return errors.New("ce n'est pas un jeu de questions : il faut du JSON Lines, ou un tableau dont une ligne nomme les colonnes « Question » et « Références »")
	}
	if t.err != nil {
		return t.err
	}
	for i, c := range t.columns {
		switch {
		case c != otherColumn:
		case columnOf(t.header.cells[i]) == questionColumn:
			s.warn(t.header.line, "la colonne « %.40s » n'est pas lue : seule la première colonne de questions l'est", t.header.cells[i])
		case strings.HasPrefix(law.Fold(t.header.cells[i]), "date"):
			s.warn(t.header.line, "la colonne « %.40s » n'est pas lue ; si elle donne la date du droit applicable, nommez-la « Date »", t.header.cells[i])
		case slices.ContainsFunc(t.rows, func(r row) bool { return i < len(r.cells) && holdsCitation(r.cells[i]) }):
			s.warn(t.header.line, "la colonne « %.40s » n'est pas lue ; si elle donne des sources attendues, nommez-la « Références »", t.header.cells[i])
		}
	}
	for _, r := range t.rows {
		if slices.Equal(r.cells, t.header.cells) {
			continue // repeated at the top of a page
		}
		if err := s.addRow(t.columns, r); err != nil {
			return atLine(r.line, err)
		}
	}
	return nil
}

func (s *Set) addRow(columns []column, r row) (err error) {
	r = s.fit(columns, r)
	cell := func(wanted column) string {
		var parts []string
		for i, text := range r.cells {
			if columns[i] == wanted && text != "" {
				parts = append(parts, text)
			}
		}
		return strings.Join(parts, "\n")
	}
	q := Question{ID: cell(idColumn), Text: cell(questionColumn), Expect: listIn(cell(expectColumn)), Line: r.line}
	if q.Text == "" {
		s.warn(r.line, "« %.60s » est laissé de côté, faute de question", strings.TrimSpace(strings.Join(r.cells, " ")))
		return nil
	}
	s.checkExpected(q)
	if q.At, err = lenient.ParseDate("date", lenient.Label(cell(dateColumn))); err != nil {
		return fmt.Errorf("date illisible : « %.40s » ; écrivez par exemple 12/05/2009", cell(dateColumn))
	}
	if q.Abstain, err = isYes(cell(abstainColumn)); err != nil {
		return err
	}
	if plain(cell(referencesColumn)) == "abstention" {
		q.Abstain = true
		return s.add(q)
	}
	for _, group := range referencesByCode(columns, r.cells) {
		for _, problem := range q.addReferences(group.references, group.code) {
			s.warn(r.line, "%s", problem)
		}
	}
	return s.add(q)
}

// fit leaves a row no more cells than there are columns. References typed by hand, with no
// quotes around them, run on past the last.
func (s *Set) fit(columns []column, r row) row {
	last := len(columns) - 1
	if len(r.cells) <= len(columns) {
		return r
	}
	for _, extra := range r.cells[len(columns):] {
		if _, err := cite.Parse(extra); err == nil && columns[last] == referencesColumn {
			r.cells[last] += "\n" + extra
		} else if extra != "" {
			s.warn(r.line, "« %.40s » n'est sous aucun titre de colonne, et n'est pas lu", extra)
		}
	}
	r.cells = r.cells[:len(columns)]
	return r
}

// checkExpected warns of phrases that no answer is likely to hold word for word.
func (s *Set) checkExpected(q Question) {
	const longestPhrase = 12 // words
	switch {
	case slices.ContainsFunc(q.Expect, func(phrase string) bool { return len(strings.Fields(phrase)) > longestPhrase }):
		s.warn(q.Line, "la réponse attendue sera cherchée mot pour mot : n'en gardez que les termes décisifs, comme « douze mois »")
	case slices.ContainsFunc(q.Expect, holdsCitation):
		s.warn(q.Line, "la réponse attendue sera cherchée mot pour mot : mettez les sources dans une colonne « Références »")
	}
}

// listIn splits a cell at its semicolons and line breaks.
func listIn(cell string) (items []string) {
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == ';' || r == '\n' }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func isYes(cell string) (bool, error) {
	switch strings.TrimSuffix(law.Fold(cell), ".") {
	case "oui", "o", "vrai", "x", "1", "yes", "y", "true":
		return true, nil
	case "", "-", "non", "n", "faux", "0", "no", "false":
		return false, nil
	default:
		return false, fmt.Errorf("abstention : « %.40s » n'est ni oui ni non", cell)
	}
}
