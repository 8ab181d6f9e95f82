package rank

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
)

// word is a word of a question that is no stop word.
type word struct {
	typed, folded, term string
	// proper is set for a capital inside a sentence: a client's name is no misspelling.
	proper bool
	// meant is the likelier spelling of a word that next to no document holds. It may be two terms.
	meant []string
	// unknown is set if no document holds the word, and nothing could mend it.
	unknown bool
}

var (
	// untilWhen matches the ways of asking for a time limit that are all stop words, or nearly.
	untilWhen = lazy.Regexp(`(?i)\b(jusqu['’][aà]|avant)\s(quand|quelle date)\b`)
	// dotted matches "C.D.D.", whose letters would each be dropped.
	dotted = lazy.Regexp(`\b[A-Za-z](\.[A-Za-z])+\b`)
)

// hiddenAcronyms are stop words once folded, so the thesaurus cannot hold them.
var hiddenAcronyms = map[string]string{
	"CET": "compte épargne-temps", "SA": "société anonyme", "TA": "tribunal administratif",
	"CE": "Conseil d'État, comité d'entreprise",
}

func wordsOf(text string) (words []word) {
	text = untilWhen().ReplaceAllString(text, "délai")
	text = dotted().ReplaceAllStringFunc(text, func(acronym string) string { return strings.ReplaceAll(acronym, ".", "") })
	shouted := strings.Count(text, " ") > 1 && text == strings.ToUpper(text)
	for sentence := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("?!:\n", r) }) {
		for i, typed := range strings.FieldsFunc(sentence, partsWords) {
			meant := typed
			if !shouted {
				meant = cmp.Or(hiddenAcronyms[typed], typed)
			}
			proper := i > 0 && typed != strings.ToLower(typed) && typed != strings.ToUpper(typed)
			for folded := range french.Words(meant) {
				if term := french.Term(folded); term != "" {
					words = append(words, word{typed: typed, folded: folded, term: term, proper: proper})
				}
			}
		}
	}
	return words
}

// partsWords keeps hyphens, which may be those of an article's number.
func partsWords(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark, unicode.Cf, unicode.Pd)
}
