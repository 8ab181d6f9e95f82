package render

import (
	"cmp"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// Outline lays out a division under the headings that lead to it.
func (s Style) Outline(o *pothier.Outline) string {
	p := page{Style: s}
	p.line(citation, o.Code+", plan au "+o.At.French())
	for depth, heading := range o.Path {
		margin := strings.Repeat(" ", depth)
		p.hanging(bold, margin+"› ", margin+"  ", strings.TrimRight(heading, ". "))
	}
	p.line(faint, extent(o.Division))
	p.blank()
	p.division("", o.Division, o.Located)
	p.blank()
	if len(o.Divisions) > 0 {
		p.line(faint, "Pour ouvrir une division, ajoutez à la commande le début ou quelques mots de son intitulé.")
	}
	p.line(faint, "Source : DILA, Légifrance ; "+library.Freshness(o.AsOf)+".")
	return p.String()
}

// division writes a division's own articles before or after its headings, as the text has them.
func (p *page) division(margin string, d pothier.Division, located string) {
	leading := len(d.Divisions) == 0 || d.Divisions[0].First != d.First
	if leading {
		p.openings(margin, d.Articles, located)
	}
	for _, child := range d.Divisions {
		p.hanging(plain, margin+"- ", margin+"  ", strings.TrimRight(child.Heading, ". ")+" ("+extent(child)+")")
		p.division(margin+"  ", child, "")
	}
	if !leading {
		p.openings(margin, d.Articles, located)
	}
}

func (p *page) openings(margin string, articles []pothier.OutlineArticle, located string) {
	const widestAligned = 14
	width := 0
	for _, a := range articles {
		if n := length(a.Number); n <= widestAligned {
			width = max(width, n)
		}
	}
	for _, a := range articles {
		mark, ink := "  ", plain
		if a.Number == located {
			mark, ink = "→ ", bold
		}
		first := margin + mark + Harmless(a.Number) + strings.Repeat(" ", max(width-length(a.Number), 0)+2)
		p.hanging(ink, first, margin+strings.Repeat(" ", width+4), cmp.Or(a.Opening, "(sans texte)"))
	}
}

func extent(d pothier.Division) string {
	first := "art. "
	if strings.HasPrefix(law.Fold(d.First), "annexe") {
		first = ""
	}
	if d.Count == 1 {
		return first + d.First
	}
	return first + d.First + " à " + d.Last + ", " + french.Count(d.Count, "article")
}
