package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// History lays out the versions of a rule, then the other rules that held its number.
func (s Style) History(h *pothier.History) string {
	p := page{Style: s}
	p.line(citation, h.Article.Citation+" : "+french.Count(len(h.Versions), "version"))
	for i, v := range h.Versions {
		title := french.Sentence(v.French())
		if len(h.Moves) > 0 {
			title = v.Citation + ", " + v.French() + "."
		}
		if v.Reference == h.Article && library.Certain(law.Article{Period: v.Period, AsOf: v.AsOf}, h.At) {
			title += " Version applicable le " + h.At.French() + "."
		}
		p.version(fmt.Sprintf("%d. ", i+1), title, v.Remarks, v.URL)
	}
	if len(h.OtherRules) > 0 {
		p.blank()
		p.title("Autres règles sous ce numéro")
	}
	for _, v := range h.OtherRules {
		p.version("- ", french.Sentence(v.French()), append([]string{"« " + clipped(v.Text) + " »"}, v.Remarks...), v.URL)
	}
	p.blank()
	p.line(faint, "Source : DILA, Légifrance ; "+library.Freshness(h.Article.AsOf)+".")
	return p.String()
}

func (p *page) version(bullet, title string, remarks []string, url string) {
	margin := strings.Repeat(" ", len(bullet))
	p.blank()
	p.hanging(bold, bullet, margin, title)
	for _, remark := range remarks {
		p.hanging(plain, margin, margin, remark)
	}
	p.hanging(link, margin, margin, url)
}

// Diff lays out the two versions compared, then their text and their nota with the changes marked.
func (s Style) Diff(d *pothier.Diff) string {
	p := page{Style: s}
	p.side(d.From, d.Before)
	p.side(d.To, d.After)
	if len(d.MadeBy) > 0 {
		p.line(plain, "Dernière rédaction issue de : "+strings.Join(d.MadeBy, " ; ")+".")
	}
	p.blank()
	if d.Changed {
		p.marked(d.Edits)
	} else {
		p.line(plain, "Le texte est le même à ces deux dates.")
	}
	if d.NotaChanged {
		p.blank()
		p.title("Nota")
		p.marked(d.NotaEdits)
	}
	p.blank()
	if d.Changed || d.NotaChanged {
		p.line(faint, "[-supprimé-] {+ajouté+}")
	}
	p.line(faint, "Source : DILA, Légifrance ; "+library.Freshness(cmp.Or(d.After, d.Before).AsOf)+".")
	return p.String()
}

func (p *page) side(day law.Date, version *law.Reference) {
	if version == nil {
		p.line(citation, "Le "+day.French()+" : aucune version connue.")
		return
	}
	p.hanging(citation, "", "  ", fmt.Sprintf("Le %s : %s, %s.", day.French(), version.Citation, version.French()))
	p.hanging(link, "  ", "  ", version.URL)
}
