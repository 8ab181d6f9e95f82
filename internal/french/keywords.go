package french

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pothier/pothier/law"
)

// Keywords returns the words of a text as they were typed, each once, less the stop
// words and every sign: what to give a search engine that analyses text its own way.
func Keywords(text string) []string {
	var keywords []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }) {
		if word = strings.ToLower(word); Term(law.Fold(word)) != "" && !slices.Contains(keywords, word) {
			keywords = append(keywords, word)
		}
	}
	return keywords
}

// HasWord reports whether a text holds any of some folded words, exactly as spelt.
func HasWord(text string, folded ...string) bool {
	return slices.ContainsFunc(slices.Collect(Words(text)), func(word string) bool { return slices.Contains(folded, word) })
}

// Share returns the part of some terms that are among others, and 0 if there are none.
func Share(terms, among []string) float64 {
	found := 0
	for _, term := range terms {
		if slices.Contains(among, term) {
			found++
		}
	}
	return float64(found) / float64(max(len(terms), 1))
}
