package render

import (
	"fmt"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
)

// CitedBy lays out the articles and the decisions that cite an article.
func (s Style) CitedBy(c *pothier.CitedBy) string {
	p := page{Style: s}
	p.line(citation, c.Article.Citation)
	p.line(plain, french.Sentence(c.Article.French()))
	if c.Articles != nil {
		p.countedTitle("Articles qui le citent au "+c.At.French(), len(c.Articles.Items), c.Articles.Total, false)
		for i, a := range c.Articles.Items {
			p.citingArticle(i+1, a)
		}
	}
	if c.Decisions != nil {
		p.countedTitle("Décisions qui citent cette règle", len(c.Decisions.Items), c.Decisions.Total, c.Decisions.Estimated)
		for i, d := range c.Decisions.Items {
			p.citingDecision(i+1, d)
		}
	}
	p.blank()
	p.line(plain, c.Coverage)
	if c.Decisions != nil && c.Decisions.Total > 0 {
		p.line(faint, "Seuls comptent le visa, le sommaire et la règle qu'énonce une décision. La version retenue est celle du jour de la décision, "+
			"sauf si ses termes en désignent une autre : les faits ont pu relever d'une autre.")
	}
	return p.String()
}

func (p *page) countedTitle(title string, shown, total int, estimated bool) {
	count := french.Number(total)
	if estimated {
		count = "environ " + count
	}
	if shown < total {
		count = french.Number(shown) + " sur " + count + " (voir --limit)"
	}
	p.blank()
	p.title(title + " : " + count)
}

// ranked writes the first line of an item, and returns the margin of the others.
func (p *page) ranked(rank int, title string) (margin string) {
	first := fmt.Sprintf("%d. ", rank)
	margin = strings.Repeat(" ", len(first))
	p.hanging(citation, first, margin, title)
	return margin
}

func (p *page) citingArticle(rank int, a pothier.CitingArticle) {
	title, words := a.Citation, "« "+a.Words+" »"
	if a.InRange {
		title += " (dans une série d'articles)"
	}
	if a.Words == "" {
		words = "Renvoi signalé par la source ; ses termes n'ont pas été retrouvés dans le texte."
	}
	margin := p.ranked(rank, title)
	p.hanging(plain, margin, margin, words)
	p.hanging(link, margin, margin, a.URL)
}

func (p *page) citingDecision(rank int, d pothier.CitingDecision) {
	margin := p.ranked(rank, d.Citation)
	p.hanging(faint, margin, margin, french.Sentence(d.Standing))
	label, versions := "Version retenue : ", []string(nil)
	for _, version := range d.Applied {
		versions = append(versions, version.Citation+", "+version.French())
	}
	if len(versions) > 1 {
		label = "Versions citées : "
	}
	p.hanging(faint, margin, margin, label+strings.Join(versions, " ; ")+".")
	p.hanging(plain, margin, margin, clipped(d.Summary))
	p.hanging(link, margin, margin, d.URL)
}
