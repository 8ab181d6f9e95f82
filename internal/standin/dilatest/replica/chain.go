package replica

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/law"
)

// A chain is the plan of one article through time.
type chain struct {
	number   string
	headings []dilatest.Heading
	// model, if set, has the wording of the last version.
	model *law.Article
	// state, start and end are those of the last version; past ones run from born to start.
	state            string
	born, start, end day
	past             int
	// slot numbers the first version among all those of the base.
	slot int
}

// placed gives a chain its slots, and no more versions than its life has room for.
func (r *Replica) placed(c chain) chain {
	const shortest = 40
	if c.past = min(c.past, int(c.start-c.born)/shortest); c.past <= 0 {
		c.past, c.born = 0, c.start
	}
	c.slot = r.slots
	r.slots += c.past + 1
	return c
}

func ending(random *rand.Rand) string {
	switch n := random.IntN(1000); {
	case n < 5:
		return "ANNULE"
	case n < 43:
		return "TRANSFERE"
	case n < 92:
		return "PERIME"
	}
	return "ABROGE"
}

// Like DILA's, ids are contiguous for what predates 2008, then grow with time.
// Versions outside the plan have eras of their own.
const (
	eraSize      = 2_000_000
	stillbornEra = 28
	scheduledEra = 29
	dailyEra     = 30
)

func articleID(era, slot int) string { return dilatest.ID("LEGIARTI", era*eraSize+slot) }

func eraOf(start day) int {
	if since := int(start)*4/1461 + firstYear - 2008; since >= 0 {
		return 9 + since
	}
	return 3
}

func (c *chain) lastID() string { return articleID(eraOf(c.start), c.slot+c.past) }

// versions returns a chain's versions in order, with no wording or links yet,
// and the rank of the one that the plan calls last.
func (r *Replica) versions(t *text, c *chain) (versions []dilatest.Article, last int) {
	add := func(id, state string, from, to day) {
		versions = append(versions, dilatest.Article{
			ID: id, Number: c.number, State: state, From: r.days[from], To: r.days[to], Headings: c.headings,
		})
	}
	if c.state == dilatest.NoState {
		add(c.lastID(), c.state, 0, 0)
		versions[0].Type = "ENTIEREMENT_MODIF"
		return versions, 0
	}
	random, from := r.random(dateStream, c.slot), c.born
	for i := range c.past {
		next := c.start
		if left := day(c.past - i); left > 1 { //nolint:gosec // a few dozen
			next = from + between(random, 20, (c.start-from)/left)
		}
		add(articleID(eraOf(from), c.slot+i), "MODIFIE", from, next+slip(random))
		from = next
	}
	if c.past > 0 && random.IntN(1000) < 28 {
		add(articleID(stillbornEra, c.slot), "MODIFIE_MORT_NE", c.start+90, c.start)
	}
	last = len(versions)
	scheduled, change := random.IntN(1000), between(random, fullDay+year/2, fullDay+3*year)
	switch hasSuccessor := scheduled < 11 && t.Nature == "CODE" || scheduled < 2; {
	case c.end != 0 || scheduled >= 15:
		add(c.lastID(), c.state, c.start, c.end)
	case hasSuccessor:
		add(c.lastID(), "ABROGE_DIFF", c.start, change)
		add(articleID(scheduledEra, c.slot), "VIGUEUR_DIFF", change, 0)
	default:
		add(c.lastID(), "ABROGE_DIFF", c.start, change)
		if scheduled == 14 {
			versions[last].To = dilatest.NotYetKnown
		}
	}
	return versions, last
}

// slip now and then leaves a gap after a version, or makes it overlap the next.
func slip(random *rand.Rand) day {
	switch n := random.IntN(1000); {
	case n < 33:
		return -10
	case n < 40:
		return 10
	}
	return 0
}

// articles returns the whole versions of some chains of a text.
func (r *Replica) articles(t *text, chains []chain) []dilatest.Article {
	articles := make([]dilatest.Article, 0, 2*len(chains))
	for i := range chains {
		articles = append(articles, r.written(t, &chains[i])...)
	}
	return articles
}

// written returns a chain's versions whole. Wording is amended backwards from
// the last version, so that this one can be real.
func (r *Replica) written(t *text, c *chain) []dilatest.Article {
	versions, last := r.versions(t, c)
	random := r.random(wordStream, c.slot)
	latest := r.wording(random, t, c)
	wording := latest
	for i := range slices.Backward(versions) {
		switch {
		case i > last:
			versions[i].Body = body(r.source.amend(random, latest), versions[i].From)
			continue
		case i < last:
			wording = r.source.amend(random, wording)
		}
		versions[i].Body = body(wording, versions[i].From)
		if i == last && c.model != nil {
			versions[i].Nota = dilatest.Paragraphs(c.model.Nota)
		} else if random.IntN(12) == 0 {
			versions[i].Nota = dilatest.Paragraphs(pick(random, r.source.alineas))
		}
	}
	r.link(t, c, versions)
	return chained(t, versions)
}

func (r *Replica) wording(random *rand.Rand, t *text, c *chain) string {
	switch {
	case c.model != nil:
		return c.model.Text
	case c.state == dilatest.NoState:
		return "a modifié les dispositions suivantes"
	case t.Nature == "CODE":
		return r.source.compose(random, 3.8)
	case random.IntN(100) < 6:
		return r.source.compose(random, 1) + r.source.table(random)
	}
	return r.source.compose(random, 2.2)
}

// body writes wording as DILA did on that day: older text has line breaks, not paragraphs.
func body(wording, from string) string {
	xhtml := dilatest.Paragraphs(wording)
	if from < "2008" {
		return strings.ReplaceAll(strings.ReplaceAll(xhtml, "<p>", "<br/>   "), "</p>", "<br/>")
	}
	return xhtml
}

// chained gives each version the list of them all, and of the original in the Journal officiel.
func chained(t *text, versions []dilatest.Article) []dilatest.Article {
	entries := make([]dilatest.Entry, 0, len(versions)+1)
	for _, v := range versions {
		entries = append(entries, v.Entry())
	}
	if first := versions[0]; t.Nature != "CODE" {
		entries = append(entries, dilatest.Entry{ID: "JORF" + first.ID[4:], Number: first.Number, State: dilatest.NoState})
	}
	for i := range versions {
		versions[i].Chain = entries
	}
	return versions
}
