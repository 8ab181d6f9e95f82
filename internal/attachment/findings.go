package attachment

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/excerpt"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// The share of a question's words, weighed by their rarity in the documents, that a passage
// must hold to be quoted, to be quoted with no reservation, and to come before any article.
const (
	leastRelevance = 0.3
	weakRelevance  = 0.5
	plainRelevance = 0.7
)

const (
	maxReadings, maxOthers = 10, 2
	// glimpse is the bytes shown of a lesser passage.
	glimpse = 320
)

// hit is a passage in the ledger.
type hit struct {
	agent.Finding
	passage *agent.Passage
}

// findings is what the documents say on a question.
type findings struct {
	// main holds the places that the question names, or else the best passage for each of its parts.
	main, others []hit
	// incomplete is set if some reading or search was left undone.
	incomplete bool
}

// Research reads the places that the question names, and searches the documents for the rest.
// It is local, and a spent budget is on record in the run.
func (in *Inquiry) Research(ctx context.Context, s *agent.Session) {
	if in == nil {
		return
	}
	var calls []agent.Call
	for _, r := range in.readings[:min(len(in.readings), maxReadings)] {
		calls = append(calls, Call(Read, r))
	}
	for _, search := range in.searches {
		calls = append(calls, Call(Search, search))
	}
	if len(calls) == 0 {
		return
	}
	steps, err := s.Execute(ctx, agent.Step{Goal: "Chercher dans vos documents", Calls: calls})
	in.found.incomplete = err != nil || len(in.readings) > maxReadings
	for _, step := range steps {
		for _, c := range step.Calls {
			in.take(s.Run(), c)
		}
	}
	in.found.others = slices.DeleteFunc(in.found.others, func(h hit) bool { return holds(in.found.main, h) })
	in.found.others = in.found.others[:min(len(in.found.others), maxOthers)]
}

// Call returns a call to one of the tools.
func Call[In SearchInput | ReadInput](tool string, in In) agent.Call {
	encoded, _ := json.Marshal(in) // strings always encode
	return agent.Call{Tool: tool, Input: encoded}
}

func (in *Inquiry) take(run *agent.Run, c agent.Call) {
	f := &in.found
	f.incomplete = f.incomplete || c.Tool == Read && len(c.Findings) == mostRead
	// If the first holds too little of the question, those that rank lower are no answer either.
	if c.Tool == Search && (len(c.Findings) == 0 || c.Findings[0].Relevance < leastRelevance) {
		return
	}
	for i, finding := range c.Findings {
		evidence, _ := run.Lookup(finding.Key)
		switch h := (hit{finding, evidence.Document}); {
		case holds(f.main, h):
		case c.Tool == Read, i == 0 && len(in.readings) == 0:
			f.main = append(f.main, h)
		case !holds(f.others, h) && h.Relevance >= max(weakRelevance, 0.75*c.Findings[0].Relevance):
			f.others = append(f.others, h)
		}
	}
}

func holds(hits []hit, h hit) bool {
	return slices.ContainsFunc(hits, func(other hit) bool { return other.Key == h.Key })
}

// claim quotes a passage whole, or else the paragraph that a search chose, with its exceptions.
func (h hit) claim() agent.Claim {
	if h.Passage == "" {
		return agent.Claim{Key: h.Key, Quotes: []string{h.passage.Text}}
	}
	return agent.Claim{Key: h.Key, Quotes: Excerpt(h.passage, h.Passage)}
}

func (h hit) glimpse() agent.Claim {
	return agent.Claim{Key: h.Key, Quotes: []string{excerpt.Opening(law.Article{Text: h.passage.Text}, h.Passage, glimpse)}}
}

// Excerpt returns a paragraph of a passage with what is needed to read it rightly.
func Excerpt(p *agent.Passage, paragraph string) []string {
	return excerpt.Answer(law.Article{Text: p.Text}, strings.TrimSpace(paragraph))
}

// bestParagraph returns the paragraph of a passage that is closest to some words.
func bestParagraph(p *agent.Passage, words string) string {
	return rank.ArticleQuery(words).Judge([]rank.Text{textOf(p)})[0].Passage
}
