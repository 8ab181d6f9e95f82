package attachment

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
)

// OfLaw returns statements less their keys to passages.
func OfLaw(run *agent.Run, statements []agent.Statement) []agent.Statement {
	statements = slices.Clone(statements)
	for i, s := range statements {
		statements[i].Keys = slices.DeleteFunc(slices.Clone(s.Keys), func(key string) bool {
			evidence, _ := run.Lookup(key)
			return evidence.Document != nil
		})
	}
	return statements
}

// Answers reports whether the documents plainly bear on the question.
func (in *Inquiry) Answers() bool {
	return in != nil && slices.ContainsFunc(in.found.main, func(h hit) bool { return !h.isWeak() })
}

// AroundNote completes a model's note, whose last section quotes its sources, with the passages
// that its supported statements cite. What plainly answers is quoted even if the model ignored it.
func (in *Inquiry) AroundNote(run *agent.Run, draft agent.Draft, supported []agent.Statement) agent.Draft {
	if in == nil {
		return draft
	}
	if draft.Abstained {
		draft.Lead += in.silence()
		return in.framed(draft, false)
	}
	cited := in.citedBy(run, supported)
	sources := &draft.Sections[len(draft.Sections)-1]
	var claims []agent.Claim
	for _, h := range cited {
		claims = append(claims, h.claim())
	}
	sources.Claims = append(claims, sources.Claims...)
	ignored := agent.Section{Title: in.say("title: ignored")}
	for _, h := range in.found.main {
		if !holds(cited, h) && !h.isWeak() {
			ignored.Claims = append(ignored.Claims, h.claim())
		}
	}
	draft.Sections = slices.Insert(draft.Sections, len(draft.Sections)-1, ignored)
	quoted := len(cited)+len(ignored.Claims) > 0
	if !quoted && len(in.found.main) == 0 {
		draft.Lead += in.silence()
	}
	return in.framed(draft, quoted)
}

func (in *Inquiry) citedBy(run *agent.Run, statements []agent.Statement) (cited []hit) {
	about := make(map[string]string)
	for _, s := range statements {
		for _, key := range s.Keys {
			if evidence, _ := run.Lookup(key); evidence.Document != nil && about[key] == "" {
				cited = append(cited, hit{agent.Finding{Key: key}, evidence.Document})
			}
			about[key] += s.Text + "\n"
		}
	}
	for i, h := range cited {
		cited[i].Passage = bestParagraph(h.passage, about[h.Key]+in.ofLaw.Words)
		// What answers the question must not be left out for what the model made of the passage.
		quoted := strings.Join(cited[i].claim().Quotes, "\n")
		if slices.ContainsFunc(in.found.main, func(main hit) bool { return main.Key == h.Key && !strings.Contains(quoted, main.Passage) }) {
			cited[i].Passage = ""
		}
	}
	return cited
}
