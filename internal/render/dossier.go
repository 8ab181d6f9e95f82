package render

import (
	"fmt"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Dossiers lays out the list of dossiers.
func (s Style) Dossiers(dossiers []pothier.DossierSummary) string {
	p := page{Style: s}
	if len(dossiers) == 0 {
		p.line(plain, "Aucun dossier. « pothier ask --dossier NOM » en ouvre un.")
	}
	for _, d := range dossiers {
		line := d.Name + " : " + french.Count(d.Questions, "question")
		if !d.Updated.IsZero() {
			line += ", la dernière le " + law.DateOf(d.Updated).French()
		}
		if len(d.Documents) > 0 {
			line += " ; " + french.Count(len(d.Documents), "document") + " (" + french.List(d.Documents) + ")"
		}
		p.hanging(plain, "- ", "  ", line)
	}
	return p.String()
}

// Dossier lays out each question of a dossier with its answer.
func (s Style) Dossier(d *pothier.Dossier) string {
	p := page{Style: s}
	p.line(bold, "Dossier "+d.Name+" : "+french.Count(len(d.Runs), "question"))
	for _, attached := range d.Documents {
		p.hanging(plain, "- ", "  ", attached.Name+", joint le "+law.DateOf(attached.Added).French())
	}
	for i, run := range d.Runs {
		p.blank()
		p.hanging(bold, fmt.Sprintf("Question %d : ", i+1), "  ", run.Question)
		p.blank()
		p.write(s.Answer(run.Answer))
	}
	return p.String()
}

// Tools lays out a list of tools.
func (s Style) Tools(tools []agent.Tool) string {
	p := page{Style: s}
	for _, t := range tools {
		where := ""
		if t.Remote {
			where = ", en ligne"
		}
		p.line(citation, fmt.Sprintf("%s (coût : %d%s)", t.Name, t.Cost, where))
		p.hanging(plain, "  ", "  ", t.Description)
	}
	return p.String()
}
