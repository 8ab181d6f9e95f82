package attachment

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/wording"
)

// outline is the headings and numbers that stand above a point of a document.
type outline struct {
	divisions           []mark
	heading, subheading string
	// units holds an article, a point or a recital, then the clauses inside it.
	units []mark
	// number is that of the last unit.
	number string
}

// enterDivision returns the division's title.
func (o *outline) enterDivision(m mark) *string {
	level := slices.Index(divisions, m.word)
	outer := slices.DeleteFunc(o.divisions, func(d mark) bool { return slices.Index(divisions, d.word) >= level })
	*o = outline{divisions: append(outer, m)}
	return &o.divisions[len(outer)].title
}

func (o *outline) enterHeading(m mark) {
	if o.units, o.number, o.subheading = nil, "", m.title; m.kind == heading {
		o.heading, o.subheading = m.title, ""
	}
}

func (o *outline) enterUnit(m mark) {
	o.units = slices.DeleteFunc(o.units, func(u mark) bool { return !strings.HasPrefix(m.number, u.number+".") })
	o.units, o.number = append(o.units, m), m.number
	// What came before the first article, such as the parties' names, is no heading of it.
	if m.kind == article && !operative().MatchString(o.heading) {
		o.heading, o.subheading = "", ""
	}
}

func (o *outline) inArticle() bool { return len(o.units) > 0 && o.units[0].kind == article }

func (o *outline) path() (path []string) {
	for _, m := range slices.Concat(o.divisions, []mark{{title: o.heading}, {title: o.subheading}}, o.units) {
		if m.title != "" {
			path = append(path, m.title)
		}
	}
	return path
}

var unitNames = map[markKind]string{article: "article", clause: "clause", point: "point", recital: "considérant"}

// place names the point as a lawyer would cite it. An annex numbers its articles afresh.
func (o *outline) place() string {
	const longestHeading = 60
	var parts []string
	for _, d := range o.divisions {
		if d.word == annex || len(o.units) == 0 {
			parts = append(parts, d.word+" "+d.number)
		}
	}
	if title := cmp.Or(o.subheading, o.heading); len(o.units) > 0 {
		parts = append(parts, unitNames[o.units[len(o.units)-1].kind]+" "+o.number)
	} else if title != "" {
		parts = append(parts, "« "+wording.ClipWords(title, longestHeading)+" »")
	}
	return strings.Join(parts, ", ")
}
