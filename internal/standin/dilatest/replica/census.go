package replica

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/standin/dilatest"
)

// A Census counts what an archive holds.
type Census struct {
	All, Codes Counts
	// States counts versions by ETAT.
	States map[string]int
	// LargestCode is in versions.
	LargestCode int
	// InBothTrees counts second copies, which are in no other count but Files and Bytes.
	InBothTrees int
}

// Counts are those of one part of an archive.
type Counts struct {
	Texts, Sections, Versions, InForce int
	Links, Citations                   int
	// Bytes is the size of the files, unpacked.
	Files, Bytes int
}

// A packer counts files on their way to an archive.
type packer struct {
	census  Census
	batch   []dilatest.File
	batches chan []dilatest.File
}

func (p *packer) count(t dilatest.Text, tally func(*Counts)) {
	tally(&p.census.All)
	if t.Nature == "CODE" {
		tally(&p.census.Codes)
	}
}

func (c *Counts) addLinks(links []dilatest.Link) {
	c.Links += len(links)
	for i := range links {
		if links[i].Type == "CITATION" {
			c.Citations++
		}
	}
}

func (p *packer) add(t dilatest.Text, files ...dilatest.File) {
	const batchSize = 256
	for _, f := range files {
		p.count(t, func(c *Counts) { c.Files, c.Bytes = c.Files+1, c.Bytes+len(f.Body) })
	}
	if p.batch = append(p.batch, files...); len(p.batch) >= batchSize {
		p.batches <- p.batch
		p.batch = make([]dilatest.File, 0, batchSize+1)
	}
}

func (p *packer) addArticles(t dilatest.Text, articles []dilatest.Article) {
	slices.SortFunc(articles, func(a, b dilatest.Article) int { return strings.Compare(a.ID, b.ID) })
	for _, a := range articles {
		p.add(t, t.Article(a))
		p.census.States[a.State]++
		p.count(t, func(c *Counts) {
			c.addLinks(a.Links)
			if c.Versions++; inForce(a) {
				c.InForce++
			}
		})
	}
	if t.Nature == "CODE" {
		p.census.LargestCode = max(p.census.LargestCode, len(articles))
	}
}

func (p *packer) addSections(t dilatest.Text, sections []dilatest.Section) {
	slices.SortFunc(sections, func(a, b dilatest.Section) int { return strings.Compare(a.ID, b.ID) })
	for _, s := range sections {
		p.add(t, t.Section(s))
	}
	p.count(t, func(c *Counts) { c.Sections += len(sections) })
}

func (p *packer) addText(t dilatest.Text, top []dilatest.Entry) {
	p.add(t, t.Struct(top...), t.Version())
	p.count(t, func(c *Counts) {
		c.Texts++
		c.addLinks(t.Links)
	})
}
