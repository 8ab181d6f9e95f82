package attachment

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// place is a part of a document, as someone asks for it.
type place struct {
	// word is "article", "clause", "point", "considérant", "annexe" or "page".
	word, number string
}

func (p place) String() string { return p.word + " " + p.number }

const placeNumber = `(?:` + articleNumber + `)\b`

var (
	placeList = lazy.Regexp(`(?i:\b(articles?|art\.?|clauses?|points?|paragraphes?|consid[ée]rants?|annexes?|pages?))\s*(?:n° ?)?(` +
		placeNumber + `(?:(?:\s*,\s*|\s+et\s+|\s+à\s+)` + placeNumber + `)*)` +
		// What is inside an article is read with it.
		`(?:,? *(?:§|paragraphe|alinéa|al\.) *\d+(?:er)?,?)*`)
	listItem = lazy.Regexp(`(à\s+)?(` + placeNumber + `)`)
)

// mention is a list of places in a text, at text[start:end].
type mention struct {
	places     []place
	start, end int
}

func mentionsIn(text string) (mentions []mention) {
	const widestRange = 30
	for _, at := range placeList().FindAllStringSubmatchIndex(text, -1) {
		m, word := mention{start: at[0], end: at[1]}, placeWord(text[at[2]:at[3]])
		previous := 0
		for _, item := range listItem().FindAllStringSubmatch(text[at[4]:at[5]], -1) {
			n, _ := strconv.Atoi(item[2]) // 0 for a number such as 5.2, which bounds no range
			for between := previous + 1; item[1] != "" && previous > 0 && between < min(n, previous+widestRange); between++ {
				m.places = append(m.places, place{word, strconv.Itoa(between)})
			}
			m.places, previous = append(m.places, place{word, plainNumber(item[2])}), n
		}
		mentions = append(mentions, m)
	}
	return mentions
}

func placeWord(typed string) string {
	switch word := strings.TrimRight(law.Fold(typed), "s."); word {
	case "art":
		return "article"
	case "considerant":
		return "considérant"
	case "paragraphe":
		return "point"
	default:
		return word
	}
}

// at returns the passages at a place. Articles, clauses and points are one another's names,
// and a clause that was not cut apart is found in its article.
func (f file) at(p place) []*agent.Passage {
	found := f.where(p.holds)
	if inBody := slices.DeleteFunc(slices.Clone(found), inAnnex); len(inBody) > 0 && p.word != "page" {
		found = inBody
	}
	if named := slices.DeleteFunc(slices.Clone(found), func(passage *agent.Passage) bool { return isPoint(passage) != (p.word == "point") }); len(named) > 0 && p.word != "page" {
		found = named
	}
	if dot := strings.LastIndex(p.number, "."); len(found) == 0 && dot > 0 {
		inner := p.number[dot+1:]
		return slices.DeleteFunc(f.at(place{p.word, p.number[:dot]}), func(outer *agent.Passage) bool {
			return !strings.Contains("\n"+outer.Text, "\n"+inner+". ") && !strings.Contains(outer.Text, p.number)
		})
	}
	return found
}

func (f file) where(keep func(*agent.Passage) bool) []*agent.Passage {
	return slices.DeleteFunc(slices.Clone(f.passages), func(p *agent.Passage) bool { return !keep(p) })
}

func inAnnex(p *agent.Passage) bool { return strings.HasPrefix(p.Place, annex) }
func isPoint(p *agent.Passage) bool { return strings.HasSuffix(p.Place, "point "+p.Number) }

func (p place) holds(passage *agent.Passage) bool {
	switch p.word {
	case "page":
		return slices.ContainsFunc(passage.Pages, func(start agent.PageStart) bool { return strconv.Itoa(start.Page) == p.number })
	case annex:
		return strings.HasPrefix(passage.Place+",", p.String()+",")
	default:
		return passage.Number != "" && strings.HasPrefix(passage.Place, "considérant") == (p.word == "considérant") &&
			(law.NumberKey(passage.Number) == law.NumberKey(p.number) || strings.HasPrefix(passage.Number, p.number+"."))
	}
}
