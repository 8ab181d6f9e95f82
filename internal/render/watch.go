package render

import (
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
)

const nothingWatched = "Aucun article n'est suivi. « pothier watch add CITATION » en ajoute un."

// WatchList lays out the watched articles.
func (s Style) WatchList(list *pothier.WatchList) string {
	if len(list.Articles) == 0 {
		return nothingWatched + "\n"
	}
	return s.watched(french.Count(len(list.Articles), "article suivi")+" :", list)
}

// WatchAdded lays out the articles that are now watched.
func (s Style) WatchAdded(list *pothier.WatchList) string {
	return s.watched("Désormais dans la liste de veille :", list)
}

// WatchRemoved lays out the articles that no longer are.
func (s Style) WatchRemoved(list *pothier.WatchList) string {
	return s.watched(french.Count(len(list.Articles), "article retiré")+" de la liste de veille :", list)
}

func (s Style) watched(title string, list *pothier.WatchList) string {
	p := page{Style: s}
	p.line(plain, title)
	for _, a := range list.Articles {
		var states []string
		switch {
		case a.Gone:
			a.Upcoming, states = nil, []string{"absent de la bibliothèque"}
		case a.InForce:
			states = []string{a.French()}
		default:
			states = []string{"aucune version en vigueur"}
		}
		for _, period := range a.Upcoming {
			states = append(states, "version à venir, "+period.French())
		}
		p.hanging(plain, "- ", "  ", a.Citation+" : "+strings.Join(states, " ; "))
	}
	return p.String()
}

// WatchReport lays out the changes that were not cleared.
func (s Style) WatchReport(r *pothier.WatchReport) string {
	if r.Watched+len(r.Changes) == 0 {
		return nothingWatched + "\n"
	}
	p := page{Style: s}
	p.changes(r)
	if len(r.Changes) > 0 {
		p.blank()
		p.line(faint, "« pothier watch clear » efface ce rapport.")
	}
	if r.Watched > 0 {
		p.line(faint, "Copie la plus ancienne de ces articles : "+library.Freshness(r.AsOf)+" (voir « pothier sync »).")
	}
	return p.String()
}

// WatchNews lays out, after the report of a sync, the changes that it brought. r may be nil.
func (s Style) WatchNews(r *pothier.WatchReport) string {
	if r == nil {
		return ""
	}
	p := page{Style: s}
	p.blank()
	if len(r.Changes) == 0 {
		p.line(plain, "Veille : rien de nouveau ("+french.Count(r.Watched, "article suivi")+").")
		return p.String()
	}
	p.changes(r)
	p.blank()
	p.line(faint, "« pothier watch » garde ces changements jusqu'à « pothier watch clear ».")
	return p.String()
}

// WatchCleared says how many changes were cleared, and how many were kept.
func (s Style) WatchCleared(cleared, kept int) string {
	p := page{Style: s}
	p.line(plain, french.Sentence(french.Count(cleared, "changement effacé")))
	if kept > 0 {
		p.line(plain, "Il reste "+french.Count(kept, "changement")+" à lire avec « pothier watch ».")
	}
	return p.String()
}

func (p *page) changes(r *pothier.WatchReport) {
	count := "aucun changement"
	if len(r.Changes) > 0 {
		count = french.Count(len(r.Changes), "changement")
	}
	p.line(bold, "Veille : "+count+" ("+french.Count(r.Watched, "article suivi")+").")
	for _, c := range r.Changes {
		p.blank()
		p.line(citation, c.Article.Citation)
		p.line(plain, c.Summary)
		for _, by := range c.By {
			p.hanging(plain, "Texte en cause : ", "  ", by.Label)
		}
		for _, successor := range c.Successors {
			p.line(plain, "La règle passe à : "+successor.Citation+" (« pothier watch add » pour l'y suivre).")
		}
		p.changedAlineas(c.Edits)
		p.line(link, c.Article.URL)
		p.line(faint, "Constaté le "+c.Noticed.French()+".")
	}
}
