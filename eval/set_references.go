package eval

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// addReferences adds the citations of a cell to the gold, and says in French what it could
// not use. An article that names no text belongs to code, or else to the cell's only text.
func (q *Question) addReferences(cell, code string) (problems []string) {
	unread := func(words, reason string) {
		problems = append(problems, fmt.Sprintf("la référence « %.60s » n'est pas prise en compte : %s", words, reason))
	}
	var citations []cite.Citation
	for _, item := range listIn(cell) {
		found, err := cite.Parse(item)
		switch rest := link.Blank(item, found); {
		case err != nil:
			unread(item, strings.Replace(err.Error(), " : « "+item+" »", "", 1)) // said once is enough
		case strings.ContainsFunc(rest, unicode.IsDigit):
			unread(strings.Trim(strings.Join(strings.Fields(rest), " "), " ,."), "séparez les références par des points-virgules")
		}
		citations = append(citations, found...)
	}
	if code == "" {
		code = onlyText(citations)
	}
	for _, c := range citations {
		if problem := q.addCitation(c, code); problem != "" {
			unread(c.String(), problem)
		} else if c.Following {
			problems = append(problems, fmt.Sprintf("dans « %s », seul le premier article compte ; pour une suite, écrivez « articles … à … »", c))
		}
	}
	return problems
}

func (q *Question) addCitation(c cite.Citation, code string) (problem string) {
	switch {
	case c.Kind == cite.KindDecision && c.Number == "":
		return "il manque le numéro de la décision"
	case c.Kind == cite.KindDecision:
		q.Decisions = append(q.Decisions, Decision{Number: c.Number})
		return ""
	case c.Kind == cite.KindText:
		return "il manque le numéro de l'article"
	case namesText(c):
		code = library.Title(c.Text)
	case code == "":
		return "il manque le nom du code ou de la loi"
	}
	g := Gold{Code: code, Articles: []string{c.Number}}
	if c.Through != "" {
		g = Gold{Code: code, From: c.Number, To: c.Through}
	}
	if law.CompareNumbers(g.From, g.To) > 0 {
		return "le premier article vient après le dernier"
	}
	q.Gold = append(q.Gold, g)
	return ""
}

func namesText(c cite.Citation) bool {
	return c.Text.Nature != "" && c.Text.Nature != cite.NatureSelf && library.Title(c.Text) != ""
}

// onlyText returns the title of the one text that citations name, or "".
func onlyText(citations []cite.Citation) string {
	var titles []string
	for _, c := range citations {
		if namesText(c) {
			titles = append(titles, library.Title(c.Text))
		}
	}
	if titles = slices.Compact(titles); len(titles) != 1 {
		return ""
	}
	return titles[0]
}

func holdsCitation(cell string) bool { return len(cite.Find(cell)) > 0 }
