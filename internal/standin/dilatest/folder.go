package dilatest

import (
	"cmp"
	"hash/fnv"
	"io"
	"slices"
)

// Files returns the whole folder of a text made of these versions, which are in
// reading order: the articles, a section for each heading, the struct and the
// version. Versions without a chain get that of their number.
func (t Text) Files(articles ...Article) []File {
	chains := map[string][]Entry{}
	for _, a := range articles {
		chains[a.Number] = append(chains[a.Number], a.Entry())
	}
	files := make([]File, 0, len(articles)+2)
	for _, a := range articles {
		if a.Chain == nil && a.Number != "" {
			a.Chain = chains[a.Number]
		}
		files = append(files, t.Article(a))
	}
	top, sections := t.Outline(articles)
	for _, s := range sections {
		files = append(files, t.Section(s))
	}
	return append(files, t.Struct(top...), t.Version())
}

// Outline returns the top-level entries and the sections that hold these
// versions in this order. Each former title of a heading is a section too.
func (t Text) Outline(articles []Article) (top []Entry, sections []Section) {
	place := map[string]int{}
	add := func(above []Heading, e Entry) {
		if len(above) == 0 {
			top = append(top, e)
			return
		}
		parent := above[len(above)-1]
		for _, h := range parent.titles() {
			if i, ok := place[h.ID]; ok {
				sections[i].Entries = append(sections[i].Entries, e)
			}
		}
	}
	for _, a := range articles {
		headings := t.identified(a.Headings)
		for level, heading := range headings {
			for _, h := range heading.titles() {
				if _, seen := place[h.ID]; !seen {
					place[h.ID] = len(sections)
					sections = append(sections, Section{ID: h.ID, Title: h.Title, Headings: headings[:level]})
					add(headings[:level], Entry{ID: h.ID, Title: h.Title, From: cmp.Or(h.From, t.From), To: h.To})
				}
			}
		}
		add(headings, a.Entry())
	}
	return top, sections
}

func (h Heading) titles() []Heading { return append(slices.Clip(h.Former), h) }

// identified returns the headings, each with an id.
func (t Text) identified(headings []Heading) []Heading {
	anonymous := func(h Heading) bool { return h.ID == "" }
	if !slices.ContainsFunc(headings, func(h Heading) bool { return anonymous(h) || slices.ContainsFunc(h.Former, anonymous) }) {
		return headings
	}
	headings = slices.Clone(headings)
	above := t.CID
	identify := func(h *Heading) {
		if h.ID == "" {
			hash := fnv.New32a()
			_, _ = io.WriteString(hash, above+h.Title) // a hash never fails
			h.ID = ID("LEGISCTA", int(hash.Sum32()>>1))
		}
	}
	for i := range headings {
		h := &headings[i]
		h.Former = slices.Clone(h.Former)
		for j := range h.Former {
			identify(&h.Former[j])
		}
		identify(h)
		above = h.ID
	}
	return headings
}
