package planner

import (
	"slices"
	"strings"
	"sync"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/subject"
)

// The share of a question's words that one of the best articles must hold. The less
// the question shows that it is about installed law, the more is asked of the article.
const (
	relevanceInField = 0.15
	relevanceLegal   = 0.35
	// In a library of a few codes, a question of no known field is likely to fall outside them.
	relevanceFewCodes = 0.7
	// Below weakRelevance an answer comes with a reservation.
	weakRelevance = 0.5
)

const (
	leadingHits = 3
	fewTexts    = 20
	// plainlyInHeadings is the share of a question's words that shows headings to be about it.
	plainlyInHeadings = 0.5
)

// objection returns why the hits for a part of the question must not be given as
// an answer, or "".
func (p *Planner) objection(part int, search agent.Call, hits []source) string {
	f, holdings := p.fields[part], library.Holdings(p.contents)
	// A gloss puts the words of the law in any question, so that it seems to match.
	words, trusted := p.question.Parts[part], !p.question.Glossed
	inIndex := sync.OnceValue(func() bool { return trusted && len(f.Missing) == 0 && indexed(words, hits) })
	inField := len(f.Covered) > 0 || p.namedCode() != ""
	switch {
	case search.Problem != "":
		return say("abstain: reference", french.Sentence(search.Problem))
	case p.namedCode() == "" && outsideLibrary(f, hits):
		return say("abstain: not installed", struct{ Missing, Holdings string }{strings.Join(f.Missing, " ; "), holdings})
	case !p.isLegal(part) && (!trusted || !attested(words, hits)) && !inIndex():
		return say("abstain: not law", p.holdingsIfFew())
	case relevanceOf(hits) < p.relevanceNeeded(inField) && !inIndex():
		return say("abstain: nothing", holdings)
	case p.strays(part, hits[0]) && !inIndex():
		return say("abstain: no field", holdings)
	default:
		return ""
	}
}

// generalCodes state the ordinary law, which a question of no special field asks about.
var generalCodes = []string{"Code civil", "Code de procédure civile", "Code pénal", "Code de procédure pénale"}

// strays reports whether a library of a few codes would pass off a special rule as the
// general one. Each code has its own time limits, fines and appeals, in the same words.
func (p *Planner) strays(part int, best source) bool {
	if len(p.contents.Texts) >= fewTexts || p.fields[part].Central || p.namedCode() != "" || slices.Contains(generalCodes, best.Article.Title) {
		return false
	}
	return shareIn(p.question.Parts[part], best.Article.Path) < plainlyInHeadings
}

func (p *Planner) isLegal(part int) bool {
	return p.fields[part].Legal || len(p.question.Citations) > 0
}

func relevanceOf(hits []source) (relevance float64) {
	for _, hit := range hits[:min(len(hits), leadingHits)] {
		relevance = max(relevance, hit.relevance)
	}
	return relevance
}

func (p *Planner) relevanceNeeded(inField bool) float64 {
	switch {
	case inField:
		return relevanceInField
	case len(p.contents.Texts) < fewTexts:
		return relevanceFewCodes
	default:
		return relevanceLegal
	}
}

// holdingsIfFew names the installed codes where they may be why nothing was recognised.
func (p *Planner) holdingsIfFew() string {
	if len(p.contents.Texts) >= fewTexts {
		return ""
	}
	return library.Holdings(p.contents)
}

// outsideLibrary reports whether a question belongs to texts that are absent.
// One that straddles two fields, such as leave for a wedding, is still answered
// if the best article deals with the absent field's subject too.
func outsideLibrary(f library.Field, hits []source) bool {
	if len(f.Uncovered) == 0 || len(f.Covered) > len(f.Uncovered) {
		return false
	}
	if len(f.Covered) == 0 || len(hits) == 0 {
		return true
	}
	best := hits[0].Article
	words := strings.Join(best.Path, "\n") + "\n" + best.Text
	inBest := func(cue subject.Cue) bool { return cue.In(words) }
	return !slices.ContainsFunc(f.Uncovered, inBest) || !slices.ContainsFunc(f.Covered, inBest)
}

// attested reports whether the hits show a question with no word of the law to be
// about law all the same. Some article holds nearly any everyday word, so the words
// must meet in one alinéa, and headings must bear on them.
func attested(question string, hits []source) bool {
	var headings []string
	for _, hit := range hits {
		headings = append(headings, hit.Article.Path...)
	}
	inPassage, inHeadings := shareInPassage(question, hits), shareIn(question, headings)
	if soundsLegal(question) {
		return inPassage >= 0.5 && inHeadings >= 0.25
	}
	return inPassage >= 0.6 && inHeadings >= 0.5
}

func shareInPassage(question string, hits []source) (share float64) {
	for _, hit := range hits[:min(len(hits), leadingHits)] {
		share = max(share, shareIn(question, append([]string{hit.passage}, hit.Article.Path...)))
	}
	return share
}

func shareIn(question string, texts []string) float64 {
	return french.Share(french.Terms(question), french.Terms(strings.Join(texts, "\n")))
}
