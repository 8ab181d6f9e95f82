package index

import (
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// textCopy is what some sources give for a text, as of one day.
type textCopy struct {
	title    string
	asOf     law.Date
	sources  []string
	versions []store.Version
	// patched is set when its past versions come from an older copy, and so may have gaps.
	patched bool
	// whole and partial say whether a mirror has what its tables of contents list.
	whole, partial bool
}

func (c *textCopy) ended(v store.Version) bool {
	return !v.To.IsZero() && (c.asOf.IsZero() || !v.To.After(c.asOf))
}

// byArticle groups the versions by the key of their number.
func (c *textCopy) byArticle() map[string][]store.Version {
	articles := make(map[string][]store.Version)
	for _, v := range c.versions {
		articles[v.Key] = append(articles[v.Key], v)
	}
	return articles
}

// hasPast reports whether it holds a version that another has replaced. A lone ended
// version is not enough: sources of current law lag by a day or two.
func (c *textCopy) hasPast() bool {
	for _, versions := range c.byArticle() {
		if len(versions) > 1 && slices.ContainsFunc(versions, c.ended) {
			return true
		}
	}
	return false
}

// hasHistory reports whether a day with no version can be taken for a day with no law.
func (c *textCopy) hasHistory() bool { return c.whole || !c.patched && !c.partial && c.hasPast() }

// rivals reports whether two versions claim to be one article on some day.
func rivals(a, b store.Version) bool {
	return a.Key == b.Key && (a.From == b.From || a.Contains(b.From) || b.Contains(a.From))
}

// compare counts the versions of other that c also covers, and those of them that
// it words differently.
func (c *textCopy) compare(other *textCopy) (shared, disputed int) {
	articles := c.byArticle()
	for _, v := range other.versions {
		switch own := articles[v.Key]; {
		case slices.Contains(own, v):
			shared++
		case slices.ContainsFunc(own, func(o store.Version) bool { return rivals(o, v) }):
			shared++
			disputed++
		}
	}
	return shared, disputed
}

// joined returns c with a later part added. Where they overlap, the later one prevails.
func (c *textCopy) joined(later *textCopy) *textCopy {
	whole := &textCopy{title: later.title, asOf: c.asOf, sources: slices.Concat(c.sources, later.sources), patched: c.patched}
	slices.Sort(whole.sources)
	whole.sources = slices.Compact(whole.sources)
	placed := make(map[store.Row]bool)
	place := func(versions ...store.Version) {
		for _, v := range versions {
			if !placed[v.Row] {
				whole.versions, placed[v.Row] = append(whole.versions, v), true
			}
		}
	}
	articles := later.byArticle()
	for _, v := range c.versions {
		winners := slices.DeleteFunc(slices.Clone(articles[v.Key]), func(l store.Version) bool { return !rivals(v, l) })
		if len(winners) == 0 || slices.Contains(winners, v) {
			winners = []store.Version{v}
		}
		place(winners...)
	}
	place(later.versions...)
	return whole
}

// missingFrom counts the articles of c that another copy lacks.
func (c *textCopy) missingFrom(other *textCopy) (missing int) {
	kept := other.byArticle()
	for key := range c.byArticle() {
		if kept[key] == nil {
			missing++
		}
	}
	return missing
}

// within reports whether another copy holds all of c.
func (c *textCopy) within(other *textCopy) bool {
	shared, disputed := other.compare(c)
	return shared == len(c.versions) && disputed == 0
}
