// Package french turns French legal text into search terms, and writes the few
// forms of French that messages need.
//
// The analyzer is our own because general ones do harm in law: they drop "sans"
// from "sans faute", merge "licenciement" with "licence" and "cours" with
// "cour", and keep "prêt" apart from "pret".
package french

import (
	"iter"
	"strings"
	"unicode"

	"github.com/pothier/pothier/law"
)

// Terms returns the terms of a text, in order: its words, folded and stemmed,
// less the stop words.
func Terms(text string) []string {
	var analyzer Analyzer
	return analyzer.Terms(text)
}

// Analyzer does what [Terms] does and remembers each word, which pays over many
// texts. The zero value is ready. It is not safe for concurrent use.
type Analyzer struct {
	terms map[string]string
}

// Terms returns the terms of a text, in order.
func (a *Analyzer) Terms(text string) []string {
	if a.terms == nil {
		a.terms = make(map[string]string)
	}
	var terms []string
	for word := range Words(text) {
		term, known := a.terms[word]
		if !known {
			word = strings.Clone(word) // or the map would keep the whole text alive
			term = Term(word)
			a.terms[word] = term
		}
		if term != "" {
			terms = append(terms, term)
		}
	}
	return terms
}

// Term returns the term for a folded word, or "" for a stop word.
func Term(word string) string {
	if stopWords[word] || len(word) == 1 && !isDigit(word[0]) {
		return ""
	}
	if figure, ok := figures[word]; ok {
		return figure
	}
	return stem(word)
}

// Words yields the folded words of a text. Figures are parted from letters and
// keep their inner hyphens, so that "L1235-3" and "L. 1235-3" read alike.
func Words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		folded := law.Fold(text)
		start, current := 0, separator
		for i, r := range folded {
			next := classOf(r)
			if r == '-' && current == digit && i+1 < len(folded) && isDigit(folded[i+1]) {
				next = digit
			}
			if next == current {
				continue
			}
			if current != separator && !yield(folded[start:i]) {
				return
			}
			start, current = i, next
		}
		if current != separator {
			yield(folded[start:])
		}
	}
}

type class int

const (
	separator class = iota
	letter
	digit
)

func classOf(r rune) class {
	switch {
	case '0' <= r && r <= '9':
		return digit
	case unicode.IsLetter(r):
		return letter
	default:
		return separator
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
