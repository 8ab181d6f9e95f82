package render

import (
	"github.com/pothier/pothier"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// ClusterStatus is [Style.Status] for a library that is read from OpenSearch.
func (s Style) ClusterStatus(status *pothier.Status) string {
	if status.Generation == nil {
		return "OpenSearch : aucun index\n"
	}
	return s.statusAt("OpenSearch : "+describeGeneration(*status.Generation), status)
}

// Publication says what was copied to OpenSearch.
func (s Style) Publication(publication *index.Publication) string {
	p := page{Style: s}
	p.line(plain, describePublication(publication))
	return p.String()
}

func describePublication(p *index.Publication) string {
	if p.Unchanged {
		return "OpenSearch est déjà à jour : " + describeGeneration(p.Generation) + "."
	}
	return "Publié sur OpenSearch : " + french.Count(p.Versions, "version") + " d'articles et " + french.Count(p.Decisions, "décision") +
		", dans l'index " + p.Index + "."
}

func describeGeneration(g index.Generation) string {
	return "index " + g.Index + ", publié le " + law.DateOf(g.PublishedAt).French()
}
