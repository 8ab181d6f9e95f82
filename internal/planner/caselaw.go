package planner

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/tools"
	"github.com/pothier/pothier/law"
)

const (
	maxDecisions = 3
	// The share of the question's words that a decision must hold, when it applies
	// an article of the answer, and when only its words recommend it.
	relevanceApplying = 0.4
	relevanceByWords  = 0.6
	// A story is mostly incidental detail. Past this many words, no more of them are asked for.
	longQuestion = 8
)

// foundDecision is a decision, with what to say of how it was found.
type foundDecision struct {
	source
	remarks []string
}

// askJudilibre looks for more decisions than the library gave.
func (p *Planner) askJudilibre(run *agent.Run) []agent.Step {
	a := p.assess(run)
	if !p.hasJudilibre || a.abstention != "" || !p.apisFirst && len(p.decisions(run, a.shown())) == maxDecisions {
		return nil
	}
	if len(a.parts)+len(a.clauses) > 0 {
		return stepOf(phrase("judilibre"), call(tools.SearchJudilibre, tools.DecisionsInput{Query: p.question.Words}))
	}
	var calls []agent.Call
	for _, c := range callsTo(run, tools.ReadArticle) {
		if c.Outcome == agent.OutcomeOK && len(calls) < articlesWithCaseLaw {
			calls = append(calls, call(tools.JudilibreCaseLaw, inputOf[tools.ReadInput](c)))
		}
	}
	return stepOf(phrase("judilibre"), calls...)
}

// decisions chooses the case law.
func (p *Planner) decisions(run *agent.Run, shown []source) (claims []agent.Claim) {
	first, second := p.localDecisions(run, shown), remoteDecisions(run, shown)
	if p.apisFirst {
		first, second = second, first
	}
	for _, d := range slices.Concat(first, second) {
		seen := slices.ContainsFunc(shown, func(s source) bool { return s.Reference.Citation == d.Reference.Citation })
		if len(claims) == maxDecisions || seen || len(holding.All(*d.Decision)) == 0 {
			continue
		}
		claim := decisionClaim(d.source)
		claim.Remarks = []string{strings.Join(append(claim.Remarks, d.remarks...), " ")}
		claims, shown = append(claims, claim), append(slices.Clip(shown), d.source)
	}
	return claims
}

// localDecisions gives first what both fits the question and applies an article
// shown, then what does one or the other.
func (p *Planner) localDecisions(run *agent.Run, shown []source) []foundDecision {
	const bestByWords = 2
	leeway := max(1, float64(len(french.Terms(p.question.Words)))/longQuestion)
	var both, byWords, applying []foundDecision
	for _, c := range callsTo(run, tools.CaseLaw) {
		in := inputOf[tools.ArticleInput](c)
		remarks := applies(shown, func(a law.Article) bool { return a.TextID == in.Text && a.Number == in.Number })
		for _, s := range sourcesOf(run, c) {
			if in.Query == "" || s.relevance*leeway >= relevanceApplying {
				applying = append(applying, foundDecision{s, versionApplied(c, s, remarks)})
			}
		}
	}
	for _, c := range callsTo(run, tools.SearchDecisions) {
		for rank, s := range sourcesOf(run, c) {
			if i := slices.IndexFunc(applying, func(d foundDecision) bool { return d.Key == s.Key }); i >= 0 {
				both = append(both, applying[i])
			} else if rank < bestByWords && s.relevance*leeway >= relevanceByWords {
				byWords = append(byWords, foundDecision{source: s})
			}
		}
	}
	return slices.Concat(both, byWords, applying)
}

// versionApplied prefers to the usual remarks a call's note that a decision applied another version.
func versionApplied(c agent.Call, decision source, usual []string) []string {
	for _, note := range c.Notes {
		if remark, ok := strings.CutPrefix(note, decision.Reference.Citation+" : "); ok {
			return []string{french.Sentence(remark)}
		}
	}
	return usual
}

// remoteDecisions gives first what applies an article shown.
func remoteDecisions(run *agent.Run, shown []source) []foundDecision {
	var applying, byWords []foundDecision
	for _, c := range callsTo(run, tools.SearchJudilibre, tools.JudilibreCaseLaw) {
		for _, s := range sourcesOf(run, c) {
			remarks := applies(shown, func(a law.Article) bool { return link.Applies(*s.Decision, a) })
			d := foundDecision{s, remarks}
			if len(c.Notes) > 0 {
				d.remarks = append(d.remarks, phrase("relaxed"))
			}
			if len(remarks) > 0 && (c.Tool == tools.JudilibreCaseLaw || s.relevance >= relevanceApplying) {
				applying = append(applying, d)
			} else if s.relevance >= relevanceByWords {
				byWords = append(byWords, d)
			}
		}
	}
	return append(applying, byWords...)
}

// applies returns the remark that names the first article shown that passes a test.
func applies(shown []source, test func(law.Article) bool) []string {
	for _, s := range shown {
		if s.Article != nil && test(*s.Article) {
			return []string{say("applies", s.Reference.Citation)}
		}
	}
	return nil
}

func decisionClaim(s source) agent.Claim {
	holdings := holding.All(*s.Decision)
	if len(holdings) == 0 {
		return agent.Claim{Key: s.Key, Remarks: []string{phrase("no holding")}}
	}
	origin := phrase("rule")
	if holdings[0].FromSummary {
		origin = phrase("summary")
	}
	return agent.Claim{Key: s.Key, Quotes: []string{cmp.Or(s.passage, holdings[0].Text)}, Remarks: []string{origin}}
}
