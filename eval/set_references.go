package eval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// mention is a citation in a cell.
type mention struct {
	cite.Citation
	// leads is set when its text is written before its articles, as in "C. civ., art. 1240",
	// and so may head those that follow.
	leads bool
}

// addReferences adds the citations of a cell to the gold, and says in French what it could
// not use. An article that names no text belongs to code, or else to one that the cell names.
func (q *Question) addReferences(cell, code string) (problems []string) {
	unread := func(words, reason string) {
		problems = append(problems, fmt.Sprintf("la référence « %.60s » n'est pas prise en compte : %s", words, reason))
	}
	var mentions []mention
	for _, item := range listIn(cell) {
		found, err := cite.Parse(item)
		switch rest := link.Blank(item, found); {
		case err != nil:
			unread(item, strings.Replace(err.Error(), " : « "+item+" »", "", 1)) // said once is enough
		case strings.ContainsFunc(rest, unicode.IsDigit):
			unread(strings.Trim(strings.Join(strings.Fields(rest), " "), " ,."), "si c'est une autre source, séparez-la par un point-virgule")
		}
		for _, c := range found {
			mentions = append(mentions, mention{c, endsWithoutText(item, found[len(found)-1])})
		}
	}
	for i, m := range mentions {
		if m.Kind == cite.KindText && i+1 < len(mentions) && mentions[i+1].Kind == cite.KindArticle && !mentions[i+1].namesText() {
			continue // a heading
		}
		if problem := q.addCitation(m, cmp.Or(code, textAround(mentions[:i], mentions[i+1:]))); problem != "" {
			unread(m.String(), problem)
		} else if m.Following {
			problems = append(problems, fmt.Sprintf("dans « %s », seul le premier article compte ; pour une suite, écrivez « articles … à … »", m))
		}
	}
	return problems
}

// endsWithoutText is true of an item that is only a text, or that ends on an article's number.
func endsWithoutText(item string, last cite.Citation) bool {
	number := strings.TrimLeftFunc(cmp.Or(last.Through, last.Number), func(r rune) bool { return !unicode.IsDigit(r) })
	return last.Kind == cite.KindText || strings.HasSuffix(strings.TrimRight(item, " .,"), number)
}

// textAround returns the title of the text that an article between other mentions belongs
// to, or "" if it could be either of two.
func textAround(before, after []mention) string {
	var previous, next mention
	for _, m := range before {
		if m.namesText() {
			previous = m
		}
	}
	if i := slices.IndexFunc(after, mention.namesText); i >= 0 {
		next = after[i]
	}
	switch {
	case !previous.namesText():
		return next.title()
	case !next.namesText(), previous.leads && next.leads, previous.title() == next.title():
		return previous.title()
	default:
		return ""
	}
}

func (q *Question) addCitation(c mention, code string) (problem string) {
	switch {
	case c.Kind == cite.KindDecision && c.Number == "":
		return "il manque le numéro de la décision"
	case c.Kind == cite.KindDecision:
		q.Decisions = append(q.Decisions, Decision{Number: c.Number})
		return ""
	case c.Kind == cite.KindText:
		return "il manque le numéro de l'article"
	case c.namesText():
		code = c.title()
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

// title returns that of the text that a mention names, or "".
func (m mention) title() string {
	if m.Text.Nature == "" || m.Text.Nature == cite.NatureSelf {
		return ""
	}
	return library.Title(m.Text)
}

func (m mention) namesText() bool { return m.title() != "" }

func holdsCitation(cell string) bool { return len(cite.Find(cell)) > 0 }
