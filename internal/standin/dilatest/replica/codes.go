package replica

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/law"
)

// A text is the plan of one folder.
type text struct {
	dilatest.Text
	serial int
	chains []chain // in reading order
}

// inBothTrees returns the chains that have a second copy: one in ten, in one text in ten.
func (t *text) inBothTrees() (chains []chain) {
	for i := 0; t.serial%10 == 0 && i < len(t.chains); i++ {
		if t.chains[i].slot%10 == 0 {
			chains = append(chains, t.chains[i])
		}
	}
	return chains
}

// sizeOfAbsent gives the rough number of articles of a code that the corpus lacks.
func sizeOfAbsent(code law.Code) int {
	if code.Repealed {
		return 900
	}
	return cmp.Or(map[string]int{
		"Code de la santé publique":                    12000,
		"Code de l'environnement":                      6000,
		"Code général des collectivités territoriales": 5000,
		"Code monétaire et financier":                  4000,
		"Code de la construction et de l'habitation":   3000,
		"Code de l'action sociale et des familles":     2500,
	}[code.Title], 100)
}

func (r *Replica) scaled(n int) int { return int(math.Ceil(float64(n) * r.scale)) }

func (r *Replica) planCodes() {
	codes := slices.SortedFunc(slices.Values(law.Codes()), func(a, b law.Code) int { return strings.Compare(a.ID, b.ID) })
	for serial, code := range codes {
		t := &text{Text: dilatest.Code(code.ID, code.Title), serial: serial}
		p := codePlanner{Replica: r, random: r.random(planStream, serial), text: t, taken: map[string]bool{}}
		p.plan(code)
		r.codes = append(r.codes, t)
		r.citable = append(r.citable, slices.Repeat([]*text{t}, 1+len(t.chains)/r.scaled(500))...)
	}
}

type codePlanner struct {
	*Replica
	random *rand.Rand
	text   *text
	taken  map[string]bool // article numbers
}

func (p codePlanner) plan(code law.Code) {
	articles := p.source.codes[code.ID]
	size := cmp.Or(len(articles), sizeOfAbsent(code))
	if code.Repealed && articles == nil {
		end := between(p.random, fullDay-40*year, fullDay-year)
		p.text.To, p.text.NonVigueur = p.days[end], true
		p.planFormerPart(p.scaled(size), end)
		return
	}
	// The largest codes are also the most amended.
	churn := 0.72
	if size > 7000 {
		churn = 1.5
	}
	var living []chain
	if articles != nil {
		living = p.realChains(articles[:p.scaled(size)])
	} else {
		living = p.inventedChains(p.scaled(size), "Partie législative", 0)
	}
	for _, c := range living {
		c.start = cmp.Or(c.start, between(p.random, fullDay-35*year, fullDay-30))
		c.state = "VIGUEUR"
		p.add(c, 1.1*churn)
		if number := c.number + "-9"; p.random.Float64() < 0.25*churn && p.take(number) {
			p.addEnded(chain{number: number, headings: c.headings}, between(p.random, fullDay-30*year, fullDay-30))
		}
	}
	p.planFormerPart(int(0.48*churn*float64(len(living))), between(p.random, fullDay-25*year, fullDay-5*year))
}

// planFormerPart adds what a recodification repealed.
func (p codePlanner) planFormerPart(size int, end day) {
	for _, c := range p.inventedChains(size, "Partie ancienne", end) {
		p.addEnded(c, end)
	}
}

func (p codePlanner) addEnded(c chain, end day) {
	c.start, c.end, c.state = between(p.random, end-25*year, end-30), end, ending(p.random)
	p.add(c, 0.52)
}

func (p codePlanner) add(c chain, meanPast float64) {
	c.past = skewed(p.random, meanPast)
	c.born = max(c.start-between(p.random, 0, day(min(c.past, 8))*5*year), 5*year) //nolint:gosec // at most 8
	p.text.chains = append(p.text.chains, p.placed(c))
}

func (p codePlanner) take(number string) bool {
	key := law.NumberKey(number)
	free := !p.taken[key]
	p.taken[key] = true
	return free
}

func (p codePlanner) realChains(articles []*law.Article) (chains []chain) {
	var headings []dilatest.Heading
	for _, a := range articles {
		if !p.take(a.Number) {
			continue
		}
		headings = p.under(p.random, headings, a.Path, 0)
		c := chain{number: a.Number, headings: headings, model: a}
		if a.From.Year() > firstYear {
			c.start = dayOf(a.From)
		}
		chains = append(chains, c)
	}
	return chains
}

// inventedChains numbers and files articles as a modern code does. Those in
// force take the wording of the corpus's statutes, each once.
func (p codePlanner) inventedChains(size int, part string, end day) (chains []chain) {
	levels := []level{{"Livre", 600}, {"Titre", 100}, {"Chapitre", 20}, {"Section", 5}}
	var headings []dilatest.Heading
	titles := []string{part}
	for i := 0; len(chains) < size; i++ {
		titles = append(titles[:1], p.retitled(p.random, titles[1:], levels, i)...)
		number := "L" + strconv.Itoa(111+i/20) + "-" + strconv.Itoa(1+i%20)
		if !p.take(number) {
			continue
		}
		headings = p.under(p.random, headings, titles, end)
		c := chain{number: number, headings: headings}
		if spare := p.source.statutes; end == 0 && len(spare) > 0 {
			c.model, p.source.statutes = spare[0], spare[1:]
		}
		chains = append(chains, c)
	}
	return chains
}

// A level is a kind of heading, and how many articles each holds.
type level struct {
	name string
	size int
}

// retitled returns the titles above the article of rank i, given those above the one before.
func (r *Replica) retitled(random *rand.Rand, titles []string, levels []level, i int) []string {
	for depth, l := range levels {
		if i%l.size == 0 {
			titles = append(titles[:depth], fmt.Sprintf("%s %d : %s", l.name, 1+i/l.size%9, pick(random, r.source.subjects)))
		}
	}
	return titles
}

// under returns the headings with these titles, keeping those shared with the
// article before. Some new ones have borne another title.
func (r *Replica) under(random *rand.Rand, before []dilatest.Heading, titles []string, end day) []dilatest.Heading {
	shared := 0
	for shared < min(len(before), len(titles)) && before[shared].Title == titles[shared] {
		shared++
	}
	headings := before[:shared:shared]
	for _, title := range titles[shared:] {
		h := dilatest.Heading{ID: r.sectionID(), Title: title, To: r.days[end]}
		if end == 0 && random.IntN(12) == 0 {
			h.From = r.days[between(random, fullDay-30*year, fullDay-year)]
			h.Former = []dilatest.Heading{{ID: r.sectionID(), Title: title + " (dispositions anciennes)", To: h.From}}
		}
		headings = append(headings, h)
	}
	return headings
}

func (r *Replica) sectionID() string {
	r.sections++
	return dilatest.ID("LEGISCTA", 6_000_000+r.sections)
}
