package planner

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/tools"
)

// assessment is what the readings and the searches of articles amount to.
type assessment struct {
	// abstention is the reason not to answer, or "".
	abstention string
	// cited holds the references in the question that could be read.
	cited []source
	// parts holds the parts of the question that found an answer.
	parts []answeredPart
	// clauses holds what the collective agreement says.
	clauses []source
	// readings say how the searches departed from the question's words.
	readings []string
	warnings []string
}

type answeredPart struct {
	query string
	hits  []source // at least one
}

func (p *Planner) assess(run *agent.Run) assessment {
	a := assessment{clauses: clausesOf(run), warnings: slices.Clone(p.skipped)}
	var unverified []string
	for _, c := range callsTo(run, tools.ReadArticle, tools.ReadDecision) {
		a.cited = append(a.cited, sourcesOf(run, c)...)
		a.warnings = append(a.warnings, remarksOn(c)...)
		// A vague reference does not discredit the question. A false one does.
		if len(c.Findings) == 0 && (c.Outcome != agent.OutcomeAmbiguous || len(callsTo(run, tools.SearchArticles)) == 0) {
			unverified = append(unverified, french.Sentence(c.Problem))
		}
	}
	if len(unverified) > 0 && len(a.cited) == 0 {
		return assessment{abstention: say("abstain: reference", strings.Join(unverified, " "))}
	}

	abstention := say("abstain: not law", p.holdingsIfFew())
	for i, c := range slices.Backward(callsTo(run, tools.SearchArticles)) {
		if hits, objection := p.answerTo(run, i, c); objection == "" {
			a.parts = slices.Insert(a.parts, 0, answeredPart{p.question.Parts[i], hits})
			a.readings = slices.Concat(c.Notes, a.readings)
		} else if abstention = objection; len(a.cited) == 0 {
			a.warnings = append(a.warnings, say("unanswered part", shortened(p.question.Parts[i])))
		}
	}
	if len(a.cited)+len(a.parts)+len(a.clauses) == 0 {
		return assessment{abstention: abstention}
	}
	return a
}

func remarksOn(c agent.Call) []string {
	if c.Problem == "" {
		return c.Notes
	}
	return append(slices.Clip(c.Notes), french.Sentence(c.Problem))
}

// answerTo returns the hits for a part of the question, given the library's search
// for it, or why there is no answer.
func (p *Planner) answerTo(run *agent.Run, part int, search agent.Call) (hits []source, objection string) {
	local, remote := sourcesOf(run, search), p.remoteHits(run, part)
	if objection = p.objection(part, search, local); objection != "" {
		local = nil
	}
	first, second := local, remote
	if len(local) == 0 || len(remote) > 0 && (p.apisFirst || remote[0].relevance > local[0].relevance) {
		first, second = remote, local
	}
	if len(first) == 0 {
		return nil, objection
	}
	return slices.Concat([]source{atTheDay(run, first[0])}, second[:min(len(second), 1)], first[1:]), ""
}

// principal returns the sources that the answer quotes at length: those that the
// question names, or else the best article for each of its parts.
func (a assessment) principal() []source {
	if len(a.cited) > 0 {
		return distinct(a.cited)
	}
	var best []source
	for _, part := range a.parts {
		best = append(best, part.hits[0])
	}
	return distinct(best)
}

// shown returns the sources that the answer presents, before it reads around them.
func (a assessment) shown() []source { return slices.Concat(a.principal(), a.clauses, a.others()) }

// others returns the next best articles, taking the parts in turn.
func (a assessment) others() []source {
	sources := a.principal()
	shown := len(sources)
	for rank, more := 0, true; more; rank++ {
		more = false
		for _, part := range a.parts {
			if rank < len(part.hits) {
				sources, more = append(sources, part.hits[rank]), true
			}
		}
	}
	var others []source
	for i, s := range sources {
		// The library and Légifrance each have their copy of an article.
		if i >= shown && !slices.ContainsFunc(sources[:i], func(other source) bool { return other.Reference.Citation == s.Reference.Citation }) {
			others = append(others, s)
		}
	}
	return others[:min(len(others), maxOthers)]
}

func distinct(sources []source) []source {
	var kept []source
	for _, s := range sources {
		if !holds(kept, s) {
			kept = append(kept, s)
		}
	}
	return kept
}

func holds(sources []source, s source) bool {
	return slices.ContainsFunc(sources, func(other source) bool { return other.Key == s.Key })
}
