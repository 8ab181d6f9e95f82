// Package redline compares two wordings, word by word.
package redline

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Compare returns the edits that lead from one wording to another. Those kept and inserted
// spell after, exactly. Spacing, and the shapes of apostrophes and hyphens, are no change.
func Compare(before, after string) (edits []law.Edit) {
	add := func(op law.Op, tokens []string) {
		if len(tokens) > 0 {
			edits = append(edits, law.Edit{Op: op, Text: strings.Join(tokens, "")})
		}
	}
	for _, s := range legible(align(tokens(before), tokens(after))) {
		if s.kept {
			add(law.Kept, s.current)
		} else {
			add(law.Deleted, s.old)
			add(law.Inserted, s.current)
		}
	}
	return edits
}

// stretch is tokens of both wordings, which are the same or else replace each other.
type stretch struct {
	old, current []string
	kept         bool
}

func (s *stretch) extend(next stretch) {
	s.old, s.current = slices.Concat(s.old, next.old), slices.Concat(s.current, next.current)
}

// align returns stretches that are in turn kept and changed.
func align(old, current []string) (stretches []stretch) {
	alphabet := make(map[string]rune)
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 5 * time.Second // past which the result is right, but not the shortest

	for _, d := range differ.DiffMainRunes(spell(old, alphabet), spell(current, alphabet), false) {
		n, s := utf8.RuneCountInString(d.Text), stretch{kept: d.Type == diffmatchpatch.DiffEqual}
		if d.Type != diffmatchpatch.DiffInsert {
			s.old, old = old[:n], old[n:]
		}
		if d.Type != diffmatchpatch.DiffDelete {
			s.current, current = current[:n], current[n:]
		}
		if last := len(stretches) - 1; last >= 0 && stretches[last].kept == s.kept {
			stretches[last].extend(s)
		} else {
			stretches = append(stretches, s)
		}
	}
	return stretches
}

// legible joins two changes that only a few small words part, since any two sentences share some.
func legible(stretches []stretch) (joined []stretch) {
	for _, s := range stretches {
		if n := len(joined); n >= 2 && !s.kept && isChance(joined[n-2], joined[n-1], s) {
			joined[n-2].extend(joined[n-1])
			joined[n-2].extend(s)
			joined = joined[:n-1]
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

func isChance(previous, kept, next stretch) bool {
	const mostTokens = 3
	words := strings.Join(kept.current, "")
	rewrites := len(previous.old)+len(next.old) > len(kept.old) && len(previous.current)+len(next.current) > len(kept.current)
	return rewrites && len(kept.current) <= mostTokens && !strings.Contains(words, "\n") && len(french.Terms(words)) == 0
}

// tokens cuts a text into words, signs and line breaks, each with the spaces before it.
// An elided word keeps its apostrophe.
func tokens(text string) (cut []string) {
	start, inWord, begun := 0, false, false
	for i, r := range text {
		space := unicode.IsSpace(r) && r != '\n'
		letter := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
		if begun && (!inWord || !letter && r != '\'' && r != '’') {
			cut, start = append(cut, text[start:i]), i
		}
		inWord, begun = letter, !space
	}
	switch {
	case begun:
		cut = append(cut, text[start:])
	case len(cut) > 0:
		cut[len(cut)-1] += text[start:]
	}
	return cut
}

// spell gives each distinct token a character, since the differ compares characters.
func spell(tokens []string, alphabet map[string]rune) []rune {
	const firstAfterSurrogates = 0xE000
	spelt := make([]rune, len(tokens))
	for i, token := range tokens {
		key := strings.Replace(strings.TrimSpace(token), "’", "'", 1)
		if r, _ := utf8.DecodeRuneInString(key); !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			key = law.Fold(key)
		}
		if alphabet[key] == 0 {
			alphabet[key] = firstAfterSurrogates + rune(len(alphabet)) //nolint:gosec // a text has fewer than a million words
		}
		spelt[i] = alphabet[key]
	}
	return spelt
}
