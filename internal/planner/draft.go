package planner

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/excerpt"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/tools"
)

const (
	maxOthers   = 4
	maxReferred = 3
	// Lengths in bytes: of an article that is named and quoted whole, and of the
	// glimpse given of a lesser one.
	wholeArticle = 5000
	glimpse      = 320
)

// Name is the strategy's.
const Name = "builtin"

// draft quotes the evidence, or says why it will not.
func (p *Planner) draft(run *agent.Run) agent.Draft {
	a := p.assess(run)
	if p.question.Foreign == question.ForeignLaw {
		a.abstention = phrase("abstain: foreign")
	} else if a.abstention != "" && cutShort(run) {
		a.abstention = phrase("abstain: budget")
	}
	if a.abstention != "" {
		warnings := slices.Concat(p.europeanCaution(run), failures(run), unhelpful(run))
		if reason := outage(run); reason != "" && !cutShort(run) {
			a.abstention = say("abstain: outage", reason)
			warnings = slices.DeleteFunc(warnings, func(w string) bool { return w == reason })
		}
		if p.idcc != "" && len(run.Steps) > 0 {
			warnings = append(warnings, p.agreementCaution(run, a))
		}
		return agent.Draft{Strategy: Name, Abstained: true, Lead: a.abstention, Warnings: warnings}
	}
	referred := p.referred(run, a.principal(), a.shown())
	decisions := p.decisions(run, a.shown())

	draft := agent.Draft{Strategy: Name, Lead: strings.Join(append(a.readings, phrase("lead")), " "), Sections: append(p.principalSections(a),
		agent.Section{Title: say("title: agreement", p.idcc), Claims: p.clauseClaims(a.clauses)},
		agent.Section{Title: phrase("title: others"), Claims: p.glimpses(a.others())},
		agent.Section{Title: phrase("title: referred"), Claims: p.glimpses(referred)},
		agent.Section{Title: phrase("title: case law"), Claims: decisions},
	)}
	draft.Warnings = slices.Concat(a.readings, a.warnings, failures(run), p.cautions(run, a), p.gaps(run, a, len(decisions)))
	draft.Warnings = slices.DeleteFunc(draft.Warnings, p.isSequel)
	draft.Basis = p.basis(run, slices.Concat(a.shown(), referred))
	p.markOverruled(run, a, &draft)
	return draft
}

// markOverruled says what no longer applies under its quotation and, for a main
// article, before anything else.
func (p *Planner) markOverruled(run *agent.Run, a assessment, draft *agent.Draft) {
	for _, s := range distinct(a.shown()) {
		notice := p.overruled(run, s)
		if notice == "" {
			continue
		}
		if holds(a.principal(), s) {
			draft.Lead = notice + " " + draft.Lead
		}
		for _, section := range draft.Sections {
			for i, claim := range section.Claims {
				if claim.Key == s.Key {
					section.Claims[i].Remarks = append([]string{notice}, claim.Remarks...)
				}
			}
		}
	}
}

func cutShort(run *agent.Run) bool {
	return run.Partial || len(run.Steps) == 0 ||
		slices.ContainsFunc(callsTo(run, tools.SearchArticles), func(c agent.Call) bool { return c.Outcome == agent.OutcomeUnavailable })
}

func (p *Planner) clauseClaims(clauses []source) (claims []agent.Claim) {
	for _, s := range clauses {
		claim := p.articleClaim(s, excerpt.Answer(*s.Article, s.passage))
		claim.Remarks = append(claim.Remarks, phrase("extension: "+string(s.Article.Extension)))
		claims = append(claims, claim)
	}
	return claims
}

func (p *Planner) principalSections(a assessment) []agent.Section {
	if len(a.cited) > 0 {
		section := agent.Section{Title: phrase("title: cited")}
		for _, s := range a.principal() {
			section.Claims = append(section.Claims, p.citedClaim(s, a))
		}
		return []agent.Section{section}
	}
	var sections []agent.Section
	for _, part := range a.parts {
		title := phrase("title: main")
		if len(p.question.Parts) > 1 {
			title = say("title: part", shortened(part.query))
		}
		best := part.hits[0]
		claim := p.articleClaim(best, excerpt.Answer(*best.Article, best.passage))
		sections = append(sections, agent.Section{Title: title, Claims: []agent.Claim{claim}})
	}
	return sections
}

// citedClaim presents a source that the question names.
func (p *Planner) citedClaim(s source, a assessment) agent.Claim {
	if s.Decision != nil {
		return decisionClaim(s)
	}
	if len(s.Article.Text) <= wholeArticle {
		return p.articleClaim(s, []string{s.Article.Text})
	}
	for _, part := range a.parts {
		if i := slices.IndexFunc(part.hits, func(hit source) bool { return hit.Key == s.Key }); i >= 0 {
			s.passage = part.hits[i].passage
		}
	}
	return p.articleClaim(s, excerpt.Answer(*s.Article, s.passage))
}

func (p *Planner) articleClaim(s source, quotes []string) agent.Claim {
	claim := agent.Claim{Key: s.Key, Quotes: quotes, Remarks: []string{p.caveat(s)}}
	if s.Article.Nota != "" {
		claim.Remarks = append(claim.Remarks, say("nota", s.Article.Nota))
	}
	return claim
}

func (p *Planner) glimpses(sources []source) []agent.Claim {
	var claims []agent.Claim
	for _, s := range sources {
		remark := library.DateCaveat(*s.Article, p.at)
		if s.Article.Nota != "" {
			remark += " " + phrase("has nota")
		}
		claims = append(claims, agent.Claim{
			Key: s.Key, Quotes: []string{excerpt.Opening(*s.Article, s.passage, glimpse)}, Remarks: []string{remark},
		})
	}
	return claims
}

// referred returns the articles that the quoted alinéas refer to, less those shown.
func (p *Planner) referred(run *agent.Run, principal, shown []source) []source {
	var links []link.Link
	for _, s := range principal {
		if s.Article == nil {
			continue
		}
		quoted := *s.Article
		if s.passage != "" {
			quoted.Text = strings.Join(excerpt.Answer(quoted, s.passage), "\n")
		}
		links = append(links, link.FromArticle(quoted)...)
	}
	var referred []source
	for _, c := range callsTo(run, tools.CrossReferences) {
		for _, s := range sourcesOf(run, c) {
			if !holds(shown, s) && slices.ContainsFunc(links, func(l link.Link) bool { return l.Reaches(s.Article.Number) }) {
				referred = append(referred, s)
			}
		}
	}
	referred = distinct(referred)
	return referred[:min(len(referred), maxReferred)]
}
