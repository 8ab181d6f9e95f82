package strategy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/attachment"
	"github.com/pothier/pothier/internal/excerpt"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/tools"
	"github.com/pothier/pothier/internal/wording"
)

// The most characters shown of one source.
const (
	glimpsed = 400
	inFull   = 3500
)

var lookalike = lazy.Regexp(`(?i)<\s*/?\s*donn[eé]es|<\|`)

// inert keeps a text from closing the block of data that holds it, or from spelling a
// model's control tokens.
func inert(text string) string {
	return lookalike().ReplaceAllStringFunc(text, func(tag string) string { return "‹" + tag[1:] })
}

func asData(text string) string { return "<donnees>\n" + inert(text) + "\n</donnees>" }

// prefer has the sources of a draft shown before the other hits of its searches.
func (w *work) prefer(draft agent.Draft) {
	for _, section := range draft.Sections {
		for _, claim := range section.Claims {
			w.preferred = append(w.preferred, claim.Key)
		}
	}
}

// shortlist orders the ledger for a room that cannot hold it all: calculations and facts,
// what executors relied on or read, the built-in answer, then the hits by their rank.
func (w *work) shortlist() (findings []agent.Finding) {
	run := w.session.Run()
	var concluded []string
	for _, t := range w.finished {
		concluded = append(concluded, keysIn(t.conclusion)...)
	}
	type ranked struct {
		agent.Finding
		rank int
	}
	var all []ranked
	for _, step := range slices.Backward(run.Steps) {
		for _, c := range step.Calls {
			for position, f := range c.Findings {
				rank := 2 * position
				switch e, _ := run.Lookup(f.Key); {
				case e.Memo != nil && (e.Memo.Kind == agent.MemoCalculation || e.Memo.Kind == agent.MemoFact):
					rank = -3
				case slices.Contains(concluded, f.Key):
					rank = -2
				case isReading(c):
					rank = -1
				case slices.Contains(w.preferred, f.Key):
					rank = min(rank, 3) - 1
				}
				all = append(all, ranked{f, rank})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Or(a.rank-b.rank, w.preference(a.Key)-w.preference(b.Key)) })
	for _, r := range all {
		if !slices.ContainsFunc(findings, func(f agent.Finding) bool { return f.Key == r.Key }) {
			findings = append(findings, r.Finding)
		}
	}
	return findings
}

func (w *work) preference(key string) int {
	if i := slices.Index(w.preferred, key); i >= 0 {
		return i
	}
	return len(w.preferred)
}

// evidence shows as much of the ledger as fits a room.
func (w *work) evidence(room, each int) string {
	var shown []string
	for _, f := range w.shortlist() {
		text := describe(w.session.Run(), f, min(each, room), false)
		if room -= len(text); room < 0 && len(shown) > 0 {
			break
		}
		shown = append(shown, text)
	}
	if len(shown) == 0 {
		return ""
	}
	return asData(strings.Join(shown, "\n\n"))
}

// describe shows a source. With asPaged, the passage is a page that the model asked for.
func describe(run *agent.Run, f agent.Finding, most int, asPaged bool) string {
	e, _ := run.Lookup(f.Key)
	var about, text string
	switch {
	case e.Article != nil:
		about = strings.Join([]string{french.Sentence(french.Topic(e.Article.Path)), french.Sentence(e.Article.French()), library.DateCaveat(*e.Article, run.At)}, " ")
		if text = e.Article.Text; len(text) > most && f.Passage != "" {
			text = "(extrait) " + strings.Join(excerpt.Answer(*e.Article, f.Passage), "\n[…]\n")
			if len(text) > most {
				text = "(extrait) " + f.Passage
			}
		}
		if e.Article.Nota != "" {
			text += "\nNota : " + e.Article.Nota
		}
	case e.Document != nil:
		about, text = describePassage(e.Document, f.Passage, most)
	case e.Decision != nil:
		about, text = french.Sentence(e.Reference.Standing), "Aucune règle ne peut en être tirée : ne la cite pas."
		if holdings := holding.All(*e.Decision); len(holdings) > 0 {
			text = "Solution :"
			for _, h := range holdings {
				text += " " + h.Text
			}
		}
	case e.Memo.Kind == agent.MemoCalculation || e.Memo.Kind == agent.MemoFact:
		text = e.Memo.Text
	default:
		about, text = "Ce n'est pas une source de droit : ne la cite pas.", e.Memo.Text
	}
	if asPaged {
		text = f.Passage
	}
	// A key in a source's text must not pass for the start of another source.
	body := strings.ReplaceAll(fmt.Sprintf("%s. %s\n%s", e.Name(), strings.TrimSpace(about), wording.ClipWords(text, most)), "[S", "(S")
	return "[" + e.Key + "] " + body
}

func describePassage(p *agent.Passage, paragraph string, most int) (about, text string) {
	if len(p.Path) > 0 {
		about = french.Sentence(p.Path[len(p.Path)-1])
	}
	if p.Argument {
		about += " Argument d'une partie, et non ce qui est jugé."
	}
	if text = p.Text; len(text) > most && paragraph != "" {
		if text = "(extrait) " + strings.Join(attachment.Excerpt(p, paragraph), "\n[…]\n"); len(text) > most {
			text = "(extrait) " + paragraph
		}
	}
	return about, text
}

func isReading(c agent.Call) bool {
	return c.Tool == tools.ReadArticle || c.Tool == tools.ReadDecision || c.Tool == attachment.Read
}

// observation is what the model is told of a call.
func (w *work) observation(c agent.Call, room int) string {
	switch text := results(w.session.Run(), c, room); {
	case isEmptySearch(c):
		return w.advice("empty search")
	case c.Repeated:
		return text + "\n" + w.advice("repeated call")
	default:
		return text
	}
}

// results shows what a call gave.
func results(run *agent.Run, c agent.Call, room int) string {
	each := inFull
	if len(c.Findings) > 1 && !isReading(c) {
		each = glimpsed
	}
	var parts []string
	left := room
	for _, f := range c.Findings {
		if left > 0 {
			parts = append(parts, describe(run, f, max(min(each, room), 80), isReading(c) && f.Passage != ""))
			left -= len(parts[len(parts)-1])
		}
	}
	parts = append(parts, wording.ClipWords(strings.Join(c.Notes, "\n"), max(room, 200)))
	if c.Problem != "" {
		parts = append(parts, "Échec ("+string(c.Outcome)+") : "+wording.Clip(c.Problem, 1500))
	}
	return asData(cmp.Or(strings.TrimSpace(strings.Join(parts, "\n\n")), "Aucun résultat."))
}

// findings shows what the finished threads concluded.
func (w *work) findings(room int) string {
	var lines []string
	for _, t := range w.finished {
		share := room / len(w.finished)
		lines = append(lines, "- "+wording.Clip(t.goal, share/2)+"\n  "+wording.Clip(cmp.Or(t.conclusion, "(sans conclusion)"), share))
	}
	return inert(strings.Join(lines, "\n"))
}
