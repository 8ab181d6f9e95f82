package french

import (
	"iter"
	"slices"
	"strings"
)

// Lexicon finds known phrases among terms. The zero value is empty. Once
// filled, it is safe for concurrent use.
type Lexicon[T any] struct {
	analyzer Analyzer
	byFirst  map[string][]entry[T]
}

type entry[T any] struct {
	terms []string
	value T
}

// Match is a phrase found at terms[Start:End].
type Match[T any] struct {
	Start, End int
	Value      T
}

// Add records a phrase. One made of stop words alone can never match.
func (l *Lexicon[T]) Add(phrase string, value T) {
	terms := l.analyzer.Terms(phrase)
	if len(terms) == 0 {
		return
	}
	if l.byFirst == nil {
		l.byFirst = make(map[string][]entry[T])
	}
	l.byFirst[terms[0]] = append(l.byFirst[terms[0]], entry[T]{terms, value})
}

// Starts reports whether some phrase starts with a term.
func (l *Lexicon[T]) Starts(term string) bool { return len(l.byFirst[term]) > 0 }

// Find returns the phrases found, in order. A phrase inside a longer one is
// left out: "congé de maternité" hides "congé".
func (l *Lexicon[T]) Find(terms []string) []Match[T] {
	var matches []Match[T]
	reached := 0
	for start, term := range terms {
		var longest []Match[T]
		for _, e := range l.byFirst[term] {
			end := start + len(e.terms)
			if end <= reached || end > len(terms) || !slices.Equal(terms[start:end], e.terms) {
				continue
			}
			if len(longest) > 0 && end > longest[0].End {
				longest = nil
			}
			if len(longest) == 0 || end == longest[0].End {
				longest = append(longest, Match[T]{start, end, e.value})
			}
		}
		if len(longest) > 0 {
			matches, reached = append(matches, longest...), longest[0].End
		}
	}
	return matches
}

// Entries reads the format of the project's word lists: one "left = right" a
// line, where an indented line continues the one before and # starts a comment.
func Entries(list string) iter.Seq2[string, string] {
	return func(yield func(left, right string) bool) {
		for line := range strings.Lines(strings.NewReplacer("\r", "", "\n\t", " ").Replace(list)) {
			left, right, ok := strings.Cut(line, "=")
			if ok && !strings.HasPrefix(line, "#") && !yield(strings.TrimSpace(left), strings.TrimSpace(right)) {
				return
			}
		}
	}
}

// Phrases splits one side of an entry at its commas.
func Phrases(side string) []string {
	var phrases []string
	for phrase := range strings.SplitSeq(side, ",") {
		if phrase = strings.TrimSpace(phrase); phrase != "" {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}
