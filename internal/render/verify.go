package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/verify"
	"github.com/pothier/pothier/law"
)

const verdictMargin = "  "

func inkOf(o verify.Outcome) ink { return [...]ink{"1;31", "1;33", bold, "32"}[o] }

// Verification lays out the check of a document, the faults first.
func (s Style) Verification(v *pothier.Verification) string {
	p := page{Style: s}
	checks := slices.Concat(v.Citations, v.Texts)
	if len(checks) == 0 {
		p.line(bold, v.Name+" : aucune référence à un texte ou à une décision n'a été reconnue.")
		return p.String()
	}
	var counts []string
	for o := verify.Faulty; o <= verify.Sound; o++ {
		if n := len(verify.Having(checks, o)); n > 0 {
			counts = append(counts, french.Number(n)+" "+o.French(n))
		}
	}
	p.line(bold, fmt.Sprintf("%s : %s, dont %s.", v.Name, french.Count(len(checks), "référence"), french.List(counts)))
	p.line(faint, "Droit en vigueur le "+v.At.French()+".")
	for o, title := range []string{"À corriger", "À relire", "Invérifiables ici", "Vérifiées"} {
		if alike := merged(verify.Having(checks, verify.Outcome(o))); len(alike) > 0 {
			p.blank()
			p.title(title)
			p.verdicts(verify.Outcome(o), alike)
		}
	}
	p.blank()
	p.line(faint, v.Scope)
	return p.String()
}

// A finding is one verdict, and all the places that it holds for.
type finding struct {
	law.Check
	places []string
}

func merged(checks []law.Check) (findings []*finding) {
	known := make(map[string]*finding)
	for _, c := range checks {
		place := c.Place
		c.Place = ""
		key := fmt.Sprint(c.Reference, c.Reason, c.Warnings)
		if c.Status.Faulty() {
			key = fmt.Sprint(key, c.Written, c.Quotations)
		}
		if known[key] == nil {
			known[key] = &finding{Check: c}
			findings = append(findings, known[key])
		}
		known[key].places = append(known[key].places, place)
	}
	return findings
}

func (p *page) verdicts(o verify.Outcome, findings []*finding) {
	for i, f := range findings {
		places := strings.Join(slices.Compact(f.places), " ; ")
		if o == verify.Sound {
			p.hanging(plain, o.Sign()+" ", verdictMargin, versionName(f.Reference)+" — "+places)
			continue
		}
		if i > 0 {
			p.blank()
		}
		if o == verify.Faulty {
			p.hanging(inkOf(o), o.Sign()+" ", verdictMargin, f.Written+" — "+f.Status.French())
		} else {
			p.hanging(inkOf(o), o.Sign()+" ", verdictMargin, f.Citation)
		}
		p.detail(faint, places)
		p.detail(plain, f.Reason)
		for _, q := range f.Quotations {
			p.misquotation(q)
		}
		p.hanging(bold, verdictMargin+"→ ", verdictMargin+"  ", f.Fix)
		for _, warning := range f.Warnings {
			p.detail(plain, warning)
		}
		p.detail(link, f.URL)
	}
}

func versionName(r law.Reference) string {
	if r.To.IsZero() {
		return r.Citation
	}
	return r.Citation + " (" + r.French() + ")"
}

func (p *page) detail(ink ink, text string) { p.hanging(ink, verdictMargin, verdictMargin, text) }

// misquotation sets the two wordings one above the other, with what differs in double brackets.
func (p *page) misquotation(q law.Quotation) {
	if q.Verbatim {
		return
	}
	written, actual := q.Text, q.Actual
	if len(q.Edits) > 0 {
		written, actual = side(q.Edits, law.Deleted), side(q.Edits, law.Inserted)
	}
	const under = verdictMargin + "       "
	p.hanging(plain, verdictMargin+"Cité : ", under, written)
	p.hanging(plain, verdictMargin+"Réel : ", under, actual)
}

func side(edits []law.Edit, own law.Op) string {
	var b strings.Builder
	for _, e := range edits {
		switch words := strings.TrimLeft(e.Text, " "); e.Op {
		case law.Kept:
			b.WriteString(e.Text)
		case own:
			b.WriteString(e.Text[:len(e.Text)-len(words)] + "[[" + words + "]]")
		default:
		}
	}
	return b.String()
}

// Authorities lays out a document's table of authorities.
func (s Style) Authorities(v *pothier.Verification) string {
	p := page{Style: s}
	p.line(bold, v.Name+" : table des sources")
	for i, a := range v.Authorities {
		if i == 0 || a.Group != v.Authorities[i-1].Group {
			p.blank()
			p.title(a.Group)
		}
		line := a.Citation + " — " + strings.Join(a.Places, " ; ")
		if a.Status != law.StatusOK {
			line += " [" + a.Status.French() + "]"
		}
		p.hanging(plain, "", verdictMargin, line)
	}
	p.blank()
	p.line(faint, v.Scope)
	return p.String()
}
