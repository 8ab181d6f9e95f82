package replica

import (
	"math/rand/v2"
	"sort"

	"github.com/pothier/pothier/internal/standin/dilatest"
)

// A linker draws the links of one chain.
type linker struct {
	*Replica
	random *rand.Rand
	text   *text
	chain  *chain
}

// link gives a chain's versions their links. As in the real base, citations
// partly carry over from one version to the next.
func (r *Replica) link(t *text, c *chain, versions []dilatest.Article) {
	l := linker{r, r.random(linkStream, c.slot), t, c}
	if c.state == dilatest.NoState {
		amended := pick(l.random, r.citable)
		for range 1 + skewed(l.random, 3.4) {
			kind := pick(l.random, []string{"MODIFIE", "MODIFIE", "MODIFIE", "CREE", "ABROGE"})
			versions[0].Links = append(versions[0].Links, l.into(amended, kind, false))
		}
		return
	}
	meanCitations := 1.75
	if t.Nature == "CODE" {
		meanCitations = 4.3
	}
	citations := make([]dilatest.Link, skewed(l.random, meanCitations))
	for i := range versions {
		for j := range citations {
			if i == 0 || l.random.IntN(3) == 0 {
				citations[j] = l.citation()
			}
		}
		versions[i].Links = append(l.events(versions[i], i == 0), citations...)
	}
}

// events returns the links that tell where a version came from and what became of it.
func (l linker) events(a dilatest.Article, first bool) (links []dilatest.Link) {
	// Each event has two spellings, the second being the older.
	event := func(kind, olderKind string) {
		if a.From < "2008" {
			links = append(links, l.into(l.other(), olderKind, false))
		} else {
			links = append(links, l.into(l.other(), kind, true))
		}
	}
	isCode := l.text.Nature == "CODE"
	switch {
	case !first:
		event("MODIFIE", "MODIFICATION")
	case isCode || l.random.IntN(5) == 0:
		event("CREE", "CREATION")
	}
	switch a.State {
	case "ABROGE", "ABROGE_DIFF":
		event("ABROGE", "ABROGATION")
	case "TRANSFERE":
		event("TRANSFERE", "TRANSFERT")
	case "PERIME":
		event("PERIME", "PEREMPTION")
	case "ANNULE":
		event("ANNULE", "ANNULATION")
	}
	if isCode {
		if l.random.IntN(2) == 0 {
			event("CODIFIE", "CODIFICATION")
		}
		for range geometric(l.random, 1.1) {
			links = append(links, l.into(l.text, pick(l.random, []string{"CONCORDE", "CONCORDANCE"}), l.chain.end == 0))
		}
	}
	for range geometric(l.random, 0.2) {
		kind := pick(l.random, []string{"TXT_SOURCE", "TXT_SOURCE", "TXT_ASSOCIE", "SPEC_APPLI", "HISTO", "PILOTE_SUIVEUR", "RECTIFICATION"})
		other := l.other()
		links = append(links, other.Link(kind, false, other.CID, ""))
	}
	return links
}

// other returns an uncodified text, among the few that bear on this stretch of articles.
func (l linker) other() *text {
	const stretch, few, scatter = 100, 6, 7919
	return l.others[(l.chain.slot/stretch*few+l.random.IntN(few))*scatter%len(l.others)]
}

// citation most often ties an article to its neighbours.
func (l linker) citation() dilatest.Link {
	const reach = 40
	incoming := l.random.IntN(2) == 0
	switch n, chains := l.random.IntN(100), l.text.chains; {
	case n < 50:
		here := sort.Search(len(chains), func(i int) bool { return chains[i].slot >= l.chain.slot })
		first, end := max(0, here-reach), min(len(chains), here+reach)
		return linkTo(l.text, &chains[first+l.random.IntN(end-first)], "CITATION", incoming)
	case n < 75:
		return l.into(pick(l.random, l.citable), "CITATION", incoming)
	case n < 97:
		return l.into(l.other(), "CITATION", incoming)
	}
	return dilatest.Link{Type: "CITATION", Label: l.other().Title}
}

func (l linker) into(t *text, kind string, incoming bool) dilatest.Link {
	return linkTo(t, &t.chains[l.random.IntN(len(t.chains))], kind, incoming)
}

func linkTo(t *text, c *chain, kind string, incoming bool) dilatest.Link {
	link := t.Link(kind, incoming, c.lastID(), c.number)
	if c.end == 0 {
		link.Label += " (V)"
	} else {
		link.Label += " (Ab)"
	}
	return link
}
