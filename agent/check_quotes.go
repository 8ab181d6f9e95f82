package agent

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/figure"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
)

var (
	// An unclosed quotation runs to the end.
	quoted      = lazy.Regexp(`«([^»]*)»?|“([^”]*)”?|"([^"]*)"|‹([^›]*)›?|„([^“”]*)[“”]?|(?:^|[\s(:])['‘](\S.{12,}?\S)['’](?:$|[\s).,;])`)
	ellipsis    = lazy.Regexp(`[\[(]\s*(?:…|\.\.\.)\s*[\])]|…|\.\.\.`)
	sentenceEnd = lazy.Regexp(`\n|\pL\pL[.;] `)
)

func splitQuotations(text string) (quotations []string, rest string) {
	for _, match := range quoted().FindAllStringSubmatch(text, -1) {
		quotations = append(quotations, strings.TrimSpace(strings.Join(match[1:], "")))
	}
	return quotations, quoted().ReplaceAllString(text, " ")
}

// withoutScareQuotes takes the marks off a term of a few words that no source has. It is
// then checked, and shown, as the model's own.
func (c checker) withoutScareQuotes() string {
	const longestTerm = 3
	return quoted().ReplaceAllStringFunc(c.Text, func(marked string) string {
		term := strings.Trim(marked, "«»“”\"‹›„ \u00a0\u202f")
		if len(slices.Collect(french.Words(term))) > longestTerm || c.isQuoting(term) {
			return marked
		}
		return term
	})
}

func (c checker) isQuoting(quotation string) bool {
	var passages []string
	for _, e := range c.sources {
		if passages = append(passages, e.quotable()...); e.Article != nil && french.HasWord(c.Text, "nota") {
			passages = append(passages, e.Article.Nota)
		}
	}
	if c.Nature == NatureRemark || c.Nature == NatureFacts {
		passages = append(passages, c.run.statedFacts()...)
	}
	return slices.ContainsFunc(passages, func(passage string) bool { return holdsQuotation(passage, quotation) })
}

func (c checker) quotes() (faults []string) {
	for _, quotation := range slices.DeleteFunc(slices.Clone(c.quotations), c.isQuoting) {
		holds := func(passage string) bool { return holdsQuotation(passage, quotation) }
		problem := "ne figure dans aucune des sources citées"
		for _, e := range c.sources {
			switch {
			case e.Article != nil && holds(e.Article.Nota):
				problem = "vient du nota de " + e.Name() + ", ce que la phrase ne dit pas"
			case e.Decision != nil && slices.ContainsFunc(arguments(*e.Decision), holds):
				problem = "est l'argument d'une partie, et non la solution de " + e.Name()
			case e.Decision != nil && holds(e.Decision.Text):
				problem = "n'est ni le sommaire ni la règle de " + e.Name()
			}
		}
		faults = append(faults, fmt.Sprintf("la citation « %.60s » %s", quotation, problem))
	}
	return faults
}

// prose is a passage as words, without the case, accents and punctuation that a model
// seldom keeps exactly.
type prose struct {
	words []string
	// sentence holds, for each word, the index of the word that starts its sentence.
	sentence []int
}

// holdsQuotation reports whether a passage has the pieces of a quotation, in order.
func holdsQuotation(passage, quotation string) bool {
	var p prose
	for sentence := range strings.SplitSeq(sentenceEnd().ReplaceAllString(passage, "$0\n"), "\n") {
		first := len(p.words)
		for word := range french.Words(sentence) {
			p.words, p.sentence = append(p.words, word), append(p.sentence, first)
		}
	}
	// ends holds each place where the pieces so far can stop.
	var ends []int
	started := false
	for _, text := range ellipsis().Split(quotation, -1) {
		piece := slices.Collect(french.Words(strings.NewReplacer("[", "", "]", "").Replace(text)))
		if len(piece) == 0 {
			continue
		}
		var next []int
		const mostPlaces = 50 // each is tried against each of the piece before
		for at, places := 0, 0; at+len(piece) <= len(p.words) && places < mostPlaces; at++ {
			if started && at < ends[0] || !slices.Equal(p.words[at:at+len(piece)], piece) {
				continue
			}
			if places++; !started || slices.ContainsFunc(ends, func(end int) bool { return p.maySkip(end, at) }) {
				next = append(next, at+len(piece))
			}
		}
		if ends, started = next, true; len(ends) == 0 {
			return false
		}
	}
	return true
}

// maySkip refuses a cut that would forge a rule: one that joins the halves of two
// sentences, or drops a negation, or puts one figure in the place of another.
func (p prose) maySkip(from, to int) bool {
	if from >= to || p.sentence[to] >= from {
		return from == to || from < to && p.sentence[to] == to
	}
	swapsFigure := len(figure.Find(strings.Join(p.words[from:min(from+3, to)], " "))) > 0 &&
		len(figure.Find(strings.Join(p.words[to:min(to+3, len(p.words))], " "))) > 0
	return !swapsFigure && (to-from > 4 || !french.HasWord(strings.Join(p.words[from:to], " "), "ne", "n", "pas", "non", "sans"))
}
