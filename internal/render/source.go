package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// Article lays out a version of an article, with its nota apart.
func (s Style) Article(a *pothier.Article) string {
	p := page{Style: s}
	p.line(citation, a.Citation)
	p.line(faint, strings.Join(append([]string{a.Code}, a.Path...), " › "))
	p.line(plain, french.Sentence(a.French()))
	p.blank()
	p.paragraphs(a.Text)
	if a.Nota != "" {
		p.blank()
		p.title("Nota")
		p.paragraphs(a.Nota)
	}
	p.blank()
	p.line(link, a.URL)
	p.line(faint, "Source : DILA, Légifrance ; "+library.Freshness(a.AsOf)+".")
	return p.String()
}

// paragraphs sets wrapped alinéas apart, since lawyers count them.
func (p *page) paragraphs(text string) {
	for i, alinea := range (law.Article{Text: text}).Alineas() {
		if i > 0 && p.Width > 0 {
			p.blank()
		}
		p.legalText("", strings.Split(alinea, "\n"))
	}
}

var zoneTitles = map[law.ZoneKind]string{
	law.ZoneIntroduction: "En-tête",
	law.ZoneFacts:        "Faits et procédure",
	law.ZoneArguments:    "Moyens (arguments d'une partie)",
	law.ZoneReasons:      "Motifs",
	law.ZoneRuling:       "Dispositif",
	law.ZoneAnnexes:      "Moyens annexés (arguments d'une partie)",
}

// Decision lays out a decision, and says who speaks in each part.
func (s Style) Decision(d *pothier.Decision) string {
	p := page{Style: s}
	p.line(citation, d.Citation)
	p.line(plain, french.Sentence(d.Court+", "+d.Date.French())+" "+french.Sentence(d.Standing))
	p.line(faint, d.ECLI)
	p.line(link, d.URL)
	p.part("Sommaire", d.Summary)
	p.part("Textes appliqués", strings.Join(d.Visa, "\n"))
	position := 0
	for _, zone := range d.Zones {
		if position <= zone.Start && zone.Start < zone.End && zone.End <= len(d.Text) {
			p.part("Texte", d.Text[position:zone.Start])
			p.part(cmp.Or(zoneTitles[zone.Kind], "Texte"), d.Text[zone.Start:zone.End])
			position = zone.End
		}
	}
	p.part("Texte", d.Text[position:])
	p.blank()
	p.line(faint, credit(d))
	return p.String()
}

// credit names the source, as its licence asks.
func credit(d *pothier.Decision) string {
	source := "Source : Cour de cassation, Judilibre"
	if strings.Contains(d.URL, "legifrance.gouv.fr") {
		source = "Source : DILA, Légifrance"
	}
	if !d.Updated.IsZero() {
		source += " ; mise à jour du " + d.Updated.French()
	}
	return source + "."
}

func (p *page) part(title, text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	p.blank()
	p.title(title)
	for line := range strings.Lines(text) {
		p.line(plain, strings.TrimSpace(line))
	}
}

// Hits lays out the result of a search.
func (s Style) Hits(result *pothier.SearchResult) string {
	p := page{Style: s}
	if len(result.Hits) == 0 {
		p.line(plain, "Aucun résultat dans les sources consultées.")
	}
	for i, hit := range result.Hits {
		if i > 0 {
			p.blank()
		}
		rank := fmt.Sprintf("%d. ", i+1)
		margin := strings.Repeat(" ", len(rank))
		detail := hit.Standing
		if hit.Kind == law.KindArticle {
			detail = strings.TrimSpace(french.Sentence(hit.Topic) + " " + french.Sentence(hit.French()))
		}
		if hit.Remote {
			detail = strings.TrimSpace(french.Sentence(detail) + " Résultat obtenu en ligne.")
		}
		p.hanging(citation, rank, margin, hit.Citation)
		p.hanging(faint, margin, margin, french.Sentence(detail))
		p.hanging(plain, margin, margin, clipped(hit.Passage))
		p.hanging(link, margin, margin, hit.URL)
		p.explanation(margin, hit.Explanation)
	}
	if slices.ContainsFunc(result.Hits, func(hit pothier.Hit) bool { return hit.Explanation != nil }) {
		p.blank()
		p.line(faint, explanationNotice)
	}
	return p.String()
}

func clipped(passage string) string {
	const most = 300
	passage = strings.ReplaceAll(passage, "\n", " ")
	if cut := strings.LastIndex(passage[:min(len(passage), most)], " "); len(passage) > most && cut > 0 {
		return passage[:cut] + " […]"
	}
	return passage
}
