package render

import (
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
)

// Status lays out what the library in a home holds.
func (s Style) Status(home string, status *pothier.Status) string {
	return s.statusAt("Dossier : "+home, status)
}

func (s Style) statusAt(place string, status *pothier.Status) string {
	const mostStatutesListed = 20
	p, contents := page{Style: s}, status.Contents
	p.line(plain, place)
	if len(contents.Texts)+contents.Decisions+len(contents.Feeds) == 0 {
		p.line(plain, french.Sentence(index.ErrEmpty.Error()))
		return p.String()
	}
	var codes, statutes []string
	statuteArticles := 0
	for _, t := range contents.Texts {
		if t.IsCode() {
			codes = append(codes, describe(t))
		} else {
			statutes, statuteArticles = append(statutes, describe(t)), statuteArticles+t.Articles
		}
	}
	if len(statutes) > mostStatutesListed {
		statutes = []string{french.Count(len(statutes), "texte") + ", " + french.Count(statuteArticles, "article") + " (liste avec --json)"}
	}
	decisions := "aucune décision installée"
	if contents.Decisions > 0 {
		decisions = french.Count(contents.Decisions, "décision") + ", la plus récente du " + contents.LatestDecision.French()
	}
	p.list("Codes", codes)
	p.list("Autres textes", statutes)
	p.list("Jurisprudence", []string{decisions})
	p.blank()
	p.title("Sources")
	for _, c := range status.Coverage {
		p.hanging(plain, "- ", "  ", describeSource(c))
		p.hanging(faint, "  ", "  ", c.Credit)
	}
	return p.String()
}

func describeSource(c pothier.Coverage) string {
	var parts []string
	if c.Texts > 0 {
		parts = append(parts, french.Count(c.Texts, "texte"))
	}
	if c.Decisions > 0 {
		span := ", du " + c.FirstDecision.French()
		if c.LatestDecision != c.FirstDecision {
			span += " au " + c.LatestDecision.French()
		}
		parts = append(parts, french.Count(c.Decisions, "décision")+span)
	}
	if len(parts) == 0 {
		parts = []string{"rien de ce qui est installé n'en provient"}
	}
	switch {
	case c.Texts > 0:
		parts[0] += ", " + library.Freshness(c.AsOf)
	case !c.AsOf.IsZero():
		parts = append(parts, "corrections et retraits appliqués au "+c.AsOf.French())
	}
	if c.Holds != "" {
		c.Source += " (" + c.Holds + ")"
	}
	return c.Source + " : " + strings.Join(parts, " ; ")
}

func describe(t index.Text) string {
	history := "sans historique"
	if t.Partial {
		history = "copie incomplète (" + french.Count(t.Versions, "version") + ")"
	} else if t.History {
		history = "avec historique (" + french.Count(t.Versions, "version") + ")"
	}
	articles := french.Count(t.Articles, "article")
	if t.Articles == 0 {
		articles = "aucun article en vigueur"
	}
	return t.Title + " : " + articles + ", " + library.Freshness(t.AsOf) + ", " + history
}

func (p *page) list(title string, items []string) {
	if len(items) == 0 {
		return
	}
	p.blank()
	p.title(title)
	for _, item := range items {
		p.hanging(plain, "- ", "  ", item)
	}
}

// Report lays out what a sync did.
func (s Style) Report(report *index.Report) string {
	p := page{Style: s}
	if report.Archives > 0 {
		applied := "DILA : " + french.Count(report.Archives, "archive appliquée")
		if report.Unreadable > 0 {
			applied += ", " + french.Count(report.Unreadable, "fichier illisible ignoré")
		}
		p.line(plain, applied+".")
	}
	switch {
	case report.Changed():
	case report.Archives > 0:
		p.line(plain, "Aucun texte ni aucune décision de la bibliothèque n'a changé.")
	case len(report.Warnings) > 0: // a source may not have been read
		p.line(plain, "Dans la bibliothèque, rien n'a changé.")
	default:
		p.line(plain, "La bibliothèque est déjà à jour : rien n'a changé.")
	}
	p.line(plain, french.Sentence(tally(report.Texts, "texte", "")))
	p.line(plain, french.Sentence(tally(report.Decisions, "décision", "e")))
	if report.Publication != nil {
		p.line(plain, describePublication(report.Publication))
	}
	return p.String()
}

// tally takes the noun, and the ending that its adjectives need to agree.
func tally(t index.Tally, noun, ending string) string {
	var parts []string
	for _, count := range []struct {
		n    int
		verb string
	}{{t.Added, "ajouté"}, {t.Replaced, "remplacé"}, {t.Unchanged, "inchangé"}, {t.Older, "écarté"}, {t.Withdrawn, "retiré"}} {
		if count.n > 0 {
			parts = append(parts, french.Count(count.n, noun+" "+count.verb+ending))
		}
	}
	return strings.Join(parts, ", ")
}
