package rank

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
)

// Vocabulary returns about how many documents hold each of some tokens. It is given many at
// once, since an engine may be far away.
type Vocabulary func(tokens []string) (holders []int)

const (
	shortestRespelt, longestRespelt = 5, 30
	// Below longWord letters, too many real words are one arbitrary letter apart.
	longWord = 7
	// A term that fewer documents hold may be a slip of the source's own.
	leastHolders = 3
	// maxRespelt bounds the work for a question in another language.
	maxRespelt = 10
)

// respell mends the words that next to no document holds.
func respell(words []word, v Vocabulary) (mended []word) {
	tried, doubtful := 0, []string(nil)
	for _, w := range words {
		if w.mayBeMisspelt() {
			doubtful = append(doubtful, w.term)
		}
	}
	held := v(doubtful)
	for _, w := range words {
		if tried < maxRespelt && w.mayBeMisspelt() {
			if holders := held[slices.Index(doubtful, w.term)]; holders < leastHolders {
				tried++
				w.meant = nearestTerms(w.folded, holders, v)
				w.unknown = holders == 0 && w.meant == nil
			}
		}
		if w.meant == nil {
			mended = append(mended, w)
		}
		for _, w.term = range w.meant {
			mended = append(mended, w)
		}
	}
	return mended
}

func (w word) mayBeMisspelt() bool {
	return !w.proper && shortestRespelt <= len(w.folded) && len(w.folded) <= longestRespelt &&
		'a' <= w.folded[0] && w.folded[0] <= 'z' && !thesaurus().Starts(w.term)
}

// How likely each kind of slip is.
const bySound, byHand, lessLikely, arbitrary = 1, 0.3, 0.1, 0.02

// nearestTerms returns the likeliest reading of a rare word, or nil. One that some document
// holds may well be right, and yields only to a far commoner word of the same sound.
func nearestTerms(word string, ownHolders int, v Vocabulary) (nearest []string) {
	const farCommoner = 30
	terms, likelihoods := nearTerms(word, ownHolders > 0)
	best := 0.0
	for i, holders := range v(terms) {
		needed := max(leastHolders, farCommoner*ownHolders)
		if likelihoods[i] == arbitrary { // nearly any word is one such slip from a rare one
			needed = farCommoner
		}
		if score := likelihoods[i] * math.Log(float64(holders)); holders >= needed && score > best {
			best, nearest = score, []string{terms[i]}
		}
	}
	if nearest == nil && ownHolders == 0 {
		return runTogether(word, v)
	}
	return nearest
}

// nearTerms returns the terms that a word may be a slip for, and how likely each slip is.
func nearTerms(word string, onlyBySound bool) (terms []string, likelihoods []float64) {
	seen := make(map[string]float64)
	for spelling, likelihood := range spellings(word) {
		if onlyBySound && likelihood < bySound {
			continue
		}
		if term := french.Term(spelling); term != "" && seen[term] < likelihood {
			seen[term] = likelihood
			terms, likelihoods = append(terms, term), append(likelihoods, likelihood)
		}
	}
	return terms, likelihoods
}

// runTogether returns the terms of two words that were typed as one, or nil.
func runTogether(word string, v Vocabulary) []string {
	var halves [][]string
	var joined []string
	for cut := 2; cut < len(word)-2; cut++ {
		if first, second := french.Term(word[:cut]), french.Term(word[cut:]); first != "" && second != "" {
			halves, joined = append(halves, []string{first, second}), append(joined, pair(first, second))
		}
	}
	if i := slices.IndexFunc(v(joined), func(holders int) bool { return holders >= leastHolders }); i >= 0 {
		return halves[i]
	}
	return nil
}

// keyboard is the French one, less what is no letter.
var keyboard = []string{"azertyuiop", "qsdfghjklm", "wxcvbn", "aq", "zs", "ed", "rf", "tg", "yh", "uj", "ik", "ol", "pm"}

// confusable reports whether one letter is likely to be typed for another.
func confusable(a, b byte) bool {
	const vowels = "aeiouy"
	return strings.IndexByte(vowels, a) >= 0 && strings.IndexByte(vowels, b) >= 0 ||
		slices.ContainsFunc(keyboard, func(keys string) bool {
			return strings.Contains(keys, string([]byte{a, b})) || strings.Contains(keys, string([]byte{b, a}))
		})
}

// spellings yields what a word may be a slip for, each with how likely that slip is.
func spellings(word string) iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		more := true
		offer := func(spelling string, likelihood float64) { more = more && yield(spelling, likelihood) }
		for _, alike := range soundAlikes(word) {
			offer(alike, bySound)
			for _, again := range soundAlikes(alike) {
				offer(again, lessLikely)
			}
		}
		for i := 1; i < len(word); i++ { // the first letter is seldom wrong
			before, after := word[:i], word[i:]
			if len(after) > 1 {
				offer(before+after[1:2]+after[:1]+after[2:], byHand)
			}
			if len(word) >= longWord {
				offer(before+after[1:], lessLikely)
			}
			for letter := byte('a'); letter <= 'z'; letter++ {
				offer(before+string(letter)+after, lessLikely)
				if len(word) >= longWord && confusable(letter, after[0]) {
					offer(before+string(letter)+after[1:], arbitrary)
				}
			}
		}
	}
}

// sounds holds spellings that French pronounces alike.
var sounds = [][]string{
	{"s", "ss", "c", "sc", "t"}, {"s", "z", "x"}, {"c", "qu", "que", "k", "cqu"}, {"f", "ph"}, {"i", "y"}, {"g", "j", "ge"},
	{"an", "en", "am", "em"}, {"in", "ain", "ein", "im"}, {"on", "om"}, {"o", "au", "eau"}, {"e", "ai", "ei"},
	{"t", "th"}, {"e", "he"}, {"a", "ha"}, {"o", "ho"}, {"i", "hi"}, {"u", "hu"},
	{"c", "cc"}, {"f", "ff"}, {"l", "ll"}, {"m", "mm"}, {"n", "nn"}, {"p", "pp"}, {"r", "rr"}, {"t", "tt"},
}

func soundAlikes(word string) (alikes []string) {
	for i := range len(word) {
		for _, spellings := range sounds {
			for _, typed := range spellings {
				if !strings.HasPrefix(word[i:], typed) {
					continue
				}
				for _, meant := range spellings {
					if meant != typed {
						alikes = append(alikes, word[:i]+meant+word[i+len(typed):])
					}
				}
			}
		}
	}
	return alikes
}
