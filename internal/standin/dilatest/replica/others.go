package replica

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/law"
)

func (r *Replica) planOthers() {
	const uncodifiedTexts = 144_440
	for range r.scaled(uncodifiedTexts) {
		serial := len(r.codes) + len(r.others)
		random := r.random(planStream, serial)
		signed, end := between(random, fullDay-70*year, fullDay-60), day(0)
		if random.IntN(100) < 27 {
			end = between(random, signed+30, fullDay-1)
		}
		r.others = append(r.others, r.planOther(random, serial, signed, end))
	}
}

// planOther plans a statute, decree or order.
func (r *Replica) planOther(random *rand.Rand, serial int, signed, end day) *text {
	t := &text{Text: r.describe(random, serial, signed), serial: serial}
	t.To, t.NonVigueur = r.days[end], end != 0
	t.chains = make([]chain, min(2000, int(math.Ceil(math.Exp(1.15+1.2*random.NormFloat64())))))
	var levels []level
	if len(t.chains) >= 17 {
		levels = []level{{"Titre", 16}, {"Chapitre", 4}}
	}
	var titles []string
	var headings []dilatest.Heading
	for i := range t.chains {
		titles = r.retitled(random, titles, levels, i)
		headings = r.under(random, headings, titles, end)
		c := chain{number: strconv.Itoa(i + 1), headings: headings, born: signed + 2, start: signed + 2, end: end}
		if random.IntN(50) == 0 {
			c.number = ""
		}
		if random.IntN(1000) < 228 {
			c.state = dilatest.NoState
		} else {
			c.live(random)
		}
		t.chains[i] = r.placed(c)
	}
	return t
}

// live gives an article of an uncodified text its amendments and its fate.
func (c *chain) live(random *rand.Rand) {
	const shortest = 30
	if c.end == 0 && c.born < fullDay-2*shortest && random.IntN(10) == 0 {
		c.end = between(random, c.born+shortest, fullDay-1)
	}
	if c.state = "VIGUEUR"; c.end != 0 {
		c.state = ending(random)
	}
	if c.past = skewed(random, 0.28); c.past > 0 {
		c.start = between(random, c.born, cmp.Or(c.end, fullDay)-shortest)
	}
}

func (r *Replica) describe(random *rand.Rand, serial int, signed day) dilatest.Text {
	date := law.DateOf(signed.time())
	t := dilatest.Text{
		CID: dilatest.ID("JORFTEXT", 200_000+37*serial), ID: dilatest.ID("LEGITEXT", 20_000_000+37*serial),
		Signed: r.days[signed], Published: r.days[signed+1], From: r.days[signed+2],
		Number: fmt.Sprintf("%d-%d", date.Year(), serial),
	}
	switch n := random.IntN(100); {
	case n < 3:
		t.Nature, t.Title = "LOI", "Loi n° "+t.Number
	case n < 4:
		t.Nature, t.Title = "ORDONNANCE", "Ordonnance n° "+t.Number
	case n < 42:
		t.Nature, t.Title = "DECRET", "Décret n° "+t.Number
	default:
		t.Nature, t.Title, t.Number = "ARRETE", "Arrêté", ""
	}
	t.Title += " du " + date.French()
	t.FullTitle = t.Title + " relatif à " + r.source.phrase(random) + " et à " + r.source.phrase(random) + " : " + pick(random, r.source.subjects)
	t.NOR = fmt.Sprintf("%s%02d%05d%c", pick(random, []string{"JUSC", "ECOX", "AGRT", "INTB", "MTRT"}), date.Year()%100, serial%100_000, t.Nature[0])
	return t
}

// prefaced returns a text with its visas and its own links.
func (r *Replica) prefaced(t *text) dilatest.Text {
	prefaced := t.Text
	if t.Nature == "CODE" {
		return prefaced
	}
	random := r.random(linkStream, -t.serial)
	visas := []string{"Le Premier ministre,"}
	for range geometric(random, 4) {
		other := pick(random, r.others)
		visas = append(visas, "Vu le texte suivant : "+other.FullTitle+" ;")
		kind := pick(random, []string{"CITATION", "CITATION", "CITATION", "TXT_SOURCE", "APPLICATION"})
		prefaced.Links = append(prefaced.Links, other.Link(kind, false, other.CID, ""))
	}
	prefaced.Visas = dilatest.Paragraphs(strings.Join(visas, "\n"))
	return prefaced
}
