package cite

import (
	"strings"
	"sync"
)

// Find returns the citations in running text, in order, in time proportional to
// its length. A list gives one citation for each article or docket number.
//
// An article that names no text has the Nature "": inside a code or statute it
// belongs to that text. Articles of contracts, collective agreements, foreign
// codes and other documents that [Text] cannot describe are left out.
//
// A date that the calendar lacks is read as unknown. [Parse], given the
// citation's span, reports it.
func Find(text string) []Citation {
	p := parser{cursor: cursor{src: text}}
	p.scan()
	return p.found
}

// A parser skips to the words that can start a citation, and there tries the
// rules of a recursive-descent grammar.
type parser struct {
	cursor
	memory
	// lenient is set when the whole text is known to be a citation.
	lenient bool
	found   []Citation
	items   []item // the list of articles being read
	// settled is the offset up to which the text has been accounted for.
	settled int
	// barren is the offset up to which bare numbers are known to name no text.
	barren  int
	dateErr error
	// docketErr tells of a number that the court cited cannot have given.
	docketErr error
}

// A rule is a set of the ways in which a citation can start.
type rule uint8

const (
	ruleArticles rule = 1 << iota // "article 1240"
	ruleDecision                  // "Cass. soc.", "pourvoi n°"
	ruleText                      // "Code civil", "loi du"
	ruleNumbers                   // "L. 1235-3", "1240 du code civil"
	rulePourvoi                   // "n° 24-19.289"
)

// triggers maps a folded word to the rules that can start with it.
var triggers = sync.OnceValue(func() map[string]rule {
	rules := make(map[string]rule)
	add := func(r rule, words []string) {
		for _, word := range words {
			rules[word] |= r
		}
	}
	add(ruleArticles, strings.Fields(string(articleWords)))
	add(ruleDecision, decisionStarts())
	add(ruleText, textStarts())
	add(ruleNumbers, strings.Fields(string(partLetters)))
	add(rulePourvoi, []string{"n", "no", "nos"})
	return rules
})

func (p *parser) scan() {
	src, known := p.src, triggers()
	var buf [32]byte
	for i := 0; i < len(src); {
		c, size := classAt(src, i)
		if c != classWord && c != classFigures {
			i += size
			continue
		}
		start := i
		i = runEnd(src, i, c)
		rules := ruleDecision | ruleNumbers | rulePourvoi
		if c == classWord {
			rules = known[string(appendFolded(buf[:0], src[start:i]))]
		}
		if rules == 0 || isGrammarWord(src[start:i], src[i:]) {
			continue
		}
		if p.read(start, rules) {
			p.settled = max(p.end(), i)
			i = p.settled
		}
	}
}

// isGrammarWord weeds out "à", "l'" and "d'", which fold to the letters of
// article numbers and are far more common.
func isGrammarWord(word, rest string) bool {
	return word == "à" || len(word) == 1 && apostrophe(rest) > 0
}

// read tries the rules at an offset, and reports whether one took any text.
func (p *parser) read(start int, rules rule) bool {
	p.seek(start)
	return rules&ruleArticles != 0 && p.articles() ||
		rules&ruleDecision != 0 && p.decision() ||
		rules&rulePourvoi != 0 && p.strayPourvoi() ||
		rules&ruleText != 0 && p.wholeText() ||
		rules&ruleNumbers != 0 && p.bareNumbers()
}

// before returns the token that precedes an offset.
func (p *parser) before(offset int) *token {
	t := lexBefore(p.src, offset)
	return &t
}
