package replica

import (
	"io"
	"math/rand/v2"
	"slices"

	"github.com/pothier/pothier/internal/standin/dilatest"
)

// What a daily of the median size holds.
const (
	codesAmended    = 40
	articlesAmended = 310
	articlesCited   = 900 // in codes, and as many elsewhere
	textsAdded      = 75
	textsRepealed   = 10
)

// effectDay is when the daily's changes apply: like the real ones, it is a day ahead.
const effectDay = fullDay + 2

// WriteDaily writes the daily that follows the full archive. New texts amend
// and cite the codes, and repeal other texts, which move to the other tree.
func (r *Replica) WriteDaily(out io.Writer) (Census, error) {
	// Planning takes slots, which must not depend on how many dailies were written.
	fork := *r
	d := daily{Replica: &fork, random: r.random(dailyStream, 0), archive: dilatest.Daily(DailyStamp)}
	for i := range r.scaled(textsAdded) {
		d.added = append(d.added, d.planOther(d.random, len(r.codes)+len(r.others)+i, effectDay-2, 0))
	}
	living := slices.DeleteFunc(slices.Clone(r.others), func(t *text) bool { return t.NonVigueur })
	d.random.Shuffle(len(living), func(i, j int) { living[i], living[j] = living[j], living[i] })
	repealed := living[:min(r.scaled(textsRepealed), len(living))]
	cited := living[len(repealed):]
	for _, t := range repealed {
		d.listMove(t)
	}
	codes := d.busiestCodes()
	d.listStaleCopies(codes)

	return write(out, d.archive, func(p *packer) {
		for _, t := range repealed {
			d.packRepealed(p, t)
		}
		d.packCodes(p, codes)
		for _, t := range cited[:min(r.scaled(articlesCited), len(cited))] {
			p.addArticles(t.Text, d.newlyCited(t, &t.chains[d.random.IntN(len(t.chains))]))
		}
		for _, t := range d.added {
			d.packFolder(p, t, d.articles(t, t.chains))
		}
	})
}

type daily struct {
	*Replica
	random  *rand.Rand
	archive dilatest.Archive
	added   []*text
}

func (d *daily) fromNewText(kind string) dilatest.Link {
	return linker{random: d.random}.into(pick(d.random, d.added), kind, true)
}

func (d *daily) busiestCodes() []*text {
	codes := slices.DeleteFunc(slices.Clone(d.codes), func(t *text) bool { return t.NonVigueur })
	slices.SortStableFunc(codes, func(a, b *text) int { return len(b.chains) - len(a.chains) })
	return codes[:codesAmended]
}

func (d *daily) listMove(t *text) {
	for _, a := range d.articles(t, t.chains) {
		d.archive.Deleted = append(d.archive.Deleted, t.Article(a).Path)
	}
	d.archive.Deleted = append(d.archive.Deleted, t.Version().Path, t.Struct().Path)
	d.archive.DeletedFolders = append(d.archive.DeletedFolders, t.Folder())
}

// listStaleCopies deletes a few second copies, which must leave their articles in place.
func (d *daily) listStaleCopies(codes []*text) {
	for _, t := range codes {
		if chains := t.inBothTrees(); len(chains) > 0 {
			d.archive.Deleted = append(d.archive.Deleted, t.InNonVigueur().Article(d.written(t, &chains[0])[0]).Path)
		}
	}
}

func (d *daily) packRepealed(p *packer, t *text) {
	moved := *t
	moved.NonVigueur, moved.To = true, d.days[effectDay]
	var articles []dilatest.Article
	for i := range t.chains {
		versions := d.written(t, &t.chains[i])
		if last := &versions[len(versions)-1]; last.State == "VIGUEUR" {
			last.State, last.To, last.Links = "ABROGE", moved.To, append(last.Links, d.fromNewText("ABROGE"))
		}
		articles = append(articles, chained(t, versions)...)
	}
	d.packFolder(p, &moved, articles)
}

// packCodes shares the changes among codes by size, and gives each at least one.
func (d *daily) packCodes(p *packer, codes []*text) {
	total := 0
	for _, t := range codes {
		total += len(t.chains)
	}
	for _, t := range codes {
		share := func(n int) int { return max(1, d.scaled(n)*len(t.chains)/total) }
		d.packCode(p, t, share(articlesAmended), share(articlesCited))
	}
}

// packCode sends amended articles with all their versions, since each lists the
// others, and their sections; then articles that are only cited once more.
func (d *daily) packCode(p *packer, t *text, amended, cited int) {
	outline := make([][]dilatest.Article, len(t.chains))
	var open []int
	for i := range t.chains {
		outline[i], _ = d.versions(t, &t.chains[i])
		if outline[i][len(outline[i])-1].State == "VIGUEUR" {
			open = append(open, i)
		}
	}
	d.random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	var sent []dilatest.Article
	isNew := map[string]bool{}
	for rank, i := range open[:min(amended+cited, len(open))] {
		if rank >= amended {
			sent = append(sent, d.newlyCited(t, &t.chains[i])...)
			continue
		}
		outline[i] = d.amended(t, &t.chains[i])
		sent = append(sent, outline[i]...)
		isNew[outline[i][len(outline[i])-1].ID] = true
	}
	top, sections := t.Outline(slices.Concat(outline...))
	p.addArticles(t.Text, sent)
	p.addSections(t.Text, slices.DeleteFunc(sections, func(s dilatest.Section) bool {
		return !slices.ContainsFunc(s.Entries, func(e dilatest.Entry) bool { return isNew[e.ID] })
	}))
	p.addText(t.Text, top)
}

func (d *daily) amended(t *text, c *chain) []dilatest.Article {
	versions := d.written(t, c)
	closed := &versions[len(versions)-1]
	next := *closed
	closed.State, closed.To = "MODIFIE", d.days[effectDay]
	next.ID, next.From = articleID(dailyEra, c.slot), closed.To
	next.Body = body(d.source.amend(d.random, d.wording(d.Replica.random(wordStream, c.slot), t, c)), next.From)
	next.Links = slices.DeleteFunc(slices.Clone(next.Links), func(l dilatest.Link) bool { return l.Type != "CITATION" })
	next.Links = append(next.Links, d.fromNewText("MODIFIE"))
	return chained(t, append(versions, next))
}

func (d *daily) newlyCited(t *text, c *chain) []dilatest.Article {
	versions := d.written(t, c)
	last := versions[len(versions)-1]
	last.Links = append(last.Links, d.fromNewText("CITATION"))
	return []dilatest.Article{last}
}
