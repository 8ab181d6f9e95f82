package planner

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/tools"
)

var (
	legifranceTools = []string{tools.SearchLegifrance, tools.LegifranceVersion, tools.SearchAgreement}
	judilibreTools  = []string{tools.SearchJudilibre, tools.JudilibreCaseLaw}
)

// answered reports whether some tools were called, and none failed.
func answered(run *agent.Run, names ...string) bool {
	calls := callsTo(run, names...)
	return len(calls) > 0 && !slices.ContainsFunc(calls, func(c agent.Call) bool { return c.Outcome != agent.OutcomeOK })
}

// failures returns what the APIs could not do.
func failures(run *agent.Run) (problems []string) {
	for _, c := range callsTo(run, slices.Concat(legifranceTools, judilibreTools)...) {
		if c.Problem != "" {
			problems = append(problems, french.Sentence(c.Problem))
		}
	}
	return problems
}

// unhelpful tells, in an abstention, that Légifrance was no better than the library.
func unhelpful(run *agent.Run) []string {
	if answered(run, tools.SearchLegifrance) {
		return []string{phrase("nothing on legifrance")}
	}
	return nil
}

// gaps returns the reservations on what the sources could not tell.
func (p *Planner) gaps(run *agent.Run, a assessment, decisionsCited int) (gaps []string) {
	if len(a.cited) == 0 {
		gaps = p.doubts(a.principal())
	}
	gaps = append(gaps, p.unusedDates()...)
	if missing := p.unsearched(run); len(missing) > 0 {
		gaps = append(gaps, say("not installed", strings.Join(missing, " ; ")))
	}
	citesDecision := decisionsCited > 0 || slices.ContainsFunc(a.cited, func(s source) bool { return s.Decision != nil })
	gaps = append(gaps, p.caseLawGaps(run, citesDecision)...)
	gaps = append(gaps, p.lackingCopies(a.principal())...)
	if len(p.contents.Texts) == 0 && p.hasLegifrance {
		gaps = append(gaps, phrase("no text installed"))
	}
	return gaps
}

// lackingCopies returns the reservations on the copies from which some articles come.
func (p *Planner) lackingCopies(articles []source) (gaps []string) {
	var partial, withoutHistory []string
	for _, text := range p.contents.Texts {
		switch {
		case !slices.ContainsFunc(articles, func(s source) bool { return comesFrom(s, text) }):
		case text.Partial:
			partial = append(partial, text.Title)
		case !text.History:
			withoutHistory = append(withoutHistory, text.Title)
		}
	}
	if len(partial) > 0 {
		gaps = append(gaps, say("partial copy", french.List(partial)))
	}
	if len(withoutHistory) > 0 {
		gaps = append(gaps, say("no history", french.List(withoutHistory)))
	}
	return gaps
}

// unusedDates returns the reservations on dates that the user may expect to apply.
func (p *Planner) unusedDates() (gaps []string) {
	if p.dateGiven {
		return nil
	}
	for _, words := range p.question.UnclearDates {
		gaps = append(gaps, say("unclear date", words))
	}
	for _, words := range p.question.StartDates {
		gaps = append(gaps, say("start date", words))
	}
	return gaps
}

func comesFrom(s source, text index.Text) bool {
	return s.Article != nil && s.Article.TextID == text.ID && s.Article.AsOf == text.AsOf
}

// doubts returns the reservations on articles that a search, not the user, chose.
func (p *Planner) doubts(found []source) (doubts []string) {
	for _, s := range found {
		if !s.Article.Contains(p.at) {
			doubts = append(doubts, say("other version", struct{ Citation, Day string }{s.Reference.Citation, p.at.French()}))
		}
	}
	if slices.ContainsFunc(found, func(s source) bool { return s.relevance < weakRelevance }) {
		doubts = append(doubts, phrase("weak match"))
	}
	if len(p.question.Citations) == 0 && !slices.ContainsFunc(p.fields, func(f library.Field) bool { return f.Legal }) {
		doubts = append(doubts, phrase("no legal word"))
	}
	return doubts
}

// unsearched names the texts that the question calls for, and that nothing searched.
func (p *Planner) unsearched(run *agent.Run) (missing []string) {
	for _, f := range p.fields {
		missing = append(missing, f.Missing...)
	}
	for _, c := range callsTo(run, tools.SearchLegifrance) {
		searched := inputOf[tools.SearchInput](c).Text
		missing = slices.DeleteFunc(missing, func(text string) bool { return c.Outcome == agent.OutcomeOK && text == searched })
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

func (p *Planner) caseLawGaps(run *agent.Run, citesDecision bool) (gaps []string) {
	outage := len(callsTo(run, judilibreTools...)) > 0 && !answered(run, judilibreTools...)
	if outage {
		gaps = append(gaps, phrase("case law not searched"))
	}
	switch {
	case citesDecision:
		return append(gaps, phrase("no citator"))
	case outage:
		return gaps
	case answered(run, judilibreTools...):
		return []string{phrase("no decision on judilibre")}
	case p.contents.Decisions == 0:
		return []string{phrase("no case law")}
	default:
		return []string{phrase("no decision found")}
	}
}
