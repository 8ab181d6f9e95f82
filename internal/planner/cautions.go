package planner

import (
	"slices"
	"strings"
	"sync"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/tools"
)

const labourCode = "LEGITEXT000006072050"

var (
	// negotiated are the matters on which an agreement or the contract often gives more.
	negotiated = phrases(`préavis, délai de prévenance, période d'essai, indemnité de licenciement, indemnité légale,
		indemnité de départ, indemnité de mise à la retraite, indemnité de fin de contrat, indemnité de rupture, prime,
		salaire minimum, SMIC, treizième mois, majoration, maintien de salaire, indemnité complémentaire,
		heures supplémentaires, heures complémentaires, durée du congé, jours de congé, événements familiaux, jour férié,
		travail de nuit, travail le dimanche, temps de pause, astreinte, non-concurrence`)
	// european are the matters that European law governs directly.
	european = phrases(`Union européenne, droit européen, droit de l'Union, directive européenne, règlement européen, UE, CJUE,
		CEDH, Convention européenne, Cour européenne, RGPD, données personnelles, données à caractère personnel, cookies,
		Schengen, règlement Dublin, intracommunautaire, libre circulation, aide d'État, travailleur détaché, salarié détaché,
		ressortissant européen, citoyen européen, vol annulé, vol retardé, refus d'embarquement, procès équitable,
		mandat d'arrêt européen, marque européenne`)
)

// phrases returns a function that reports whether a text holds any phrase of a list.
func phrases(list string) func(text string) bool {
	lexicon := sync.OnceValue(func() *french.Lexicon[struct{}] {
		var lexicon french.Lexicon[struct{}]
		for _, phrase := range french.Phrases(list) {
			lexicon.Add(phrase, struct{}{})
		}
		return &lexicon
	})
	return func(text string) bool { return len(lexicon().Find(french.Terms(text))) > 0 }
}

// cautions returns the reservations that the matter and the date call for.
func (p *Planner) cautions(run *agent.Run, a assessment) []string {
	var cautions []string
	if p.idcc != "" {
		cautions = append(cautions, p.agreementCaution(run, a))
	} else if slices.ContainsFunc(a.principal(), func(s source) bool {
		return s.Article != nil && s.Article.TextID == labourCode &&
			(negotiated(p.question.Words) || len(a.cited) > 0 && negotiated(french.Topic(s.Article.Path)))
	}) {
		cautions = append(cautions, phrase("collective agreement"))
	}
	cautions = append(cautions, p.europeanCaution(run)...)
	if p.question.Foreign == question.CrossBorder {
		cautions = append(cautions, phrase("cross-border"))
	}
	if p.question.Glossed {
		cautions = append(cautions, say("glossed", shortened(p.question.Words)))
	}
	if p.at.Before(p.today) {
		cautions = append(cautions, phrase("which day"))
	}
	var otherDates []string
	for _, date := range p.question.Dates {
		if date.Day != p.at && !p.dateGiven {
			otherDates = append(otherDates, date.Words)
		}
	}
	if len(otherDates) > 0 {
		cautions = append(cautions, say("other dates", strings.Join(otherDates, ", ")))
	}
	return cautions
}

func (p *Planner) agreementCaution(run *agent.Run, a assessment) string {
	switch {
	case len(a.clauses) > 0:
		return phrase("agreement: cited")
	case answered(run, tools.SearchAgreement):
		return say("agreement: nothing", p.idcc)
	case p.hasLegifrance:
		return say("agreement: not read", p.idcc)
	default:
		return say("agreement: no access", p.idcc)
	}
}

func (p *Planner) europeanCaution(run *agent.Run) []string {
	if european(run.Question) || slices.ContainsFunc(p.question.Citations, isEuropean) {
		return []string{phrase("european law")}
	}
	return nil
}

func isEuropean(c cite.Citation) bool {
	return c.Text.Nature == cite.NatureEuropean || c.Jurisdiction == "cjue" || c.Jurisdiction == "cedh"
}
