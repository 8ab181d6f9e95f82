package cite

import (
	"strconv"
	"strings"

	"github.com/pothier/pothier/law"
)

// A statuteKind is a sort of text that is known by its number and date.
type statuteKind struct {
	nature       Nature
	name         string // Text.Name
	abbreviation string
	sort         string // mention.sort
}

var statuteKinds = glossary[statuteKind]{
	{statuteKind{NatureLaw, "", "L.", "loi"}, []string{"loi", "l."}},
	{statuteKind{NatureLaw, "Loi organique", "L. org.", "loi"}, []string{"loi organique", "l. org.", "lo"}},
	{statuteKind{NatureLaw, "Loi constitutionnelle", "L. const.", "loi"}, []string{"loi constitutionnelle", "l. const."}},
	{statuteKind{NatureOrdinance, "", "Ord.", "ordonnance"}, []string{"ordonnance", "ord."}},
	{statuteKind{NatureDecree, "", "D.", "decret"}, []string{"decret en conseil d etat", "decret", "decr.", "d."}},
	{statuteKind{NatureDecree, "Décret-loi", "D.-L.", "decret"}, []string{"decret loi", "d. l."}},
	{statuteKind{NatureOrder, "", "A.", "arrete"}, []string{"arrete", "arr.", "a."}},
}

// statuteEpithets stand between the kind of a statute and its number or date.
var statuteEpithets = []string{
	"de finances rectificative", "de finances", "de financement de la securite sociale", "d orientation",
	"de programmation", "de programme", "modifiee", "modifie", "precitee", "precite", "susvisee", "susvise",
	"locale", "royale", "du roi", "quinquennale", "organique", "ministeriel", "interministeriel", "prefectoral",
	"municipal", "penitentiaire", "dite",
}

// statute reads "loi n° 89-462 du 6 juillet 1989", or enough of it.
func (p *parser) statute() (mention, bool) {
	mark, head := p.pos, p.peek(0)
	kind, ok := statuteKinds.read(&p.cursor)
	initial := len(head.text) <= 2 // "L." more often starts the number of an article
	if !ok || head.elided || initial && !p.inCapitals(head) && !p.lenient {
		return mention{}, p.backTo(mark)
	}
	m := mention{Text: Text{Nature: kind.nature, Name: kind.name}, sort: kind.sort}
	nicknamed, _ := p.nickname(kind.nature)
	p.epithets()
	signed := p.numberSign()
	m.Number = p.statuteNumber()
	dated := p.statuteDate(&m.Text)
	if m.Number == "" && dated {
		p.attempt(func() bool {
			p.accept(",")
			if signed = p.numberSign(); signed {
				m.Number = p.statuteNumber()
			}
			return m.Number != ""
		})
	}
	switch {
	case nicknamed.Number != "" && (m.Number == nicknamed.Number || m.Number == "" && (!dated || m.Date == nicknamed.Date)):
		m.Text = nicknamed
	case m.Number == "" && !dated:
		if m.Text, ok = p.statuteOfYear(kind.nature); !ok || initial {
			return mention{}, p.backTo(mark)
		}
	case initial && m.Number != "" && !signed && !sameYear(m.Number, m.Date),
		initial && m.Number == "" && p.tokens[mark+1].text != ".":
		return mention{}, p.backTo(mark)
	}
	p.aforesaidStatute(&m.Text)
	m.short = m.Number == "" && p.mayBeCourtOrder(m.Text, initial)
	return m, true
}

// mayBeCourtOrder reports whether a text with no number may be something else:
// judges make ordonnances too, and "A. 3 mai 2020" may be anybody's initial.
func (p *parser) mayBeCourtOrder(t Text, initial bool) bool {
	if _, usual := t.Usual(); usual {
		return false
	}
	return initial || t.Nature == NatureOrdinance && !p.sees("relative", "portant")
}

func (p *parser) epithets() {
	for n := 0; n < 4 && p.anyPhrase(statuteEpithets...); n++ {
		p.attempt(func() bool { return p.accept("pour") && p.next().class == classFigures })
	}
}

// numberSign reads "n°" in its many spellings.
func (p *parser) numberSign() bool {
	if p.accept("no", "nos", "numero", "numeros") {
		p.acceptGlued(".")
		return true
	}
	return p.attempt(func() bool {
		if p.peek(0).elided || !p.accept("n") {
			return false
		}
		if p.accept("°") {
			p.acceptGlued("s", "°")
			return true
		}
		p.accept(".")
		return p.peek(0).class == classFigures
	})
}

// statuteNumber reads "89-462" or "2016-131".
func (p *parser) statuteNumber() string {
	year := p.peek(0)
	if year.class != classFigures || len(year.text) < 2 || len(year.text) > 4 || p.peek(1).text != "-" {
		return ""
	}
	serial := p.peek(2)
	longer := !p.peek(3).spaced && p.peek(3).is("-", ".", "/") && !p.peek(4).spaced && p.peek(4).class == classFigures
	if serial.class != classFigures || len(serial.text) > 4 || longer {
		return ""
	}
	p.pos += 3
	return year.text + "-" + serial.text
}

// statuteDate reads "du 6 juillet 1989" or ", 6 juill. 1989".
func (p *parser) statuteDate(t *Text) bool {
	return p.attempt(func() (ok bool) {
		p.epithets()
		p.accept(",")
		p.anyPhrase("du", "en date du")
		t.Date, ok = p.date()
		return ok
	})
}

// sameYear reports whether a statute's number starts with the year of its date.
func sameYear(number string, date law.Date) bool {
	year, _, _ := strings.Cut(number, "-")
	return !date.IsZero() && strings.HasSuffix(strconv.Itoa(date.Year()), year)
}

// statuteOfYear reads the end of "la loi de 1989", if one was cited before.
func (p *parser) statuteOfYear(nature Nature) (Text, bool) {
	if !p.accept("de") {
		return Text{}, false
	}
	year, ok := p.figures(4, 4)
	if !ok {
		return Text{}, false
	}
	return p.recall(func(c *Citation) bool { return c.Text.Nature == nature && c.Text.Date.Year() == year })
}

// aforesaidStatute completes "la loi du 6 juillet 1989 précitée" from its first mention.
func (p *parser) aforesaidStatute(t *Text) {
	p.acceptIn(neutralWords)
	if !p.acceptIn(aforesaidWords) || t.Number != "" || t.Date.IsZero() {
		return
	}
	earlier, ok := p.recall(func(c *Citation) bool {
		return c.Text.Nature == t.Nature && c.Text.Date == t.Date && c.Text.Number != ""
	})
	if ok {
		*t = earlier
	}
}

func formatStatute(t Text) string {
	abbreviation := ""
	for _, kind := range statuteKinds {
		if kind.value.nature == t.Nature && (kind.value.name == t.Name || abbreviation == "") {
			abbreviation = kind.value.abbreviation
		}
	}
	return formatAct(abbreviation, t)
}

// formatAct writes "L. n° 89-462, 6 juill. 1989", or "L. 29 juill. 1881".
func formatAct(kind string, t Text) string {
	return strings.TrimSpace(kind + " " + join(prefixed("n° ", t.Number), formatDate(t.Date)))
}
