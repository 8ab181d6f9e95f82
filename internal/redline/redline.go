// Package redline compares two wordings, word by word.
package redline

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/pothier/pothier/law"
)

// Compare returns the edits that lead from one wording to another. Those kept and inserted
// spell after, exactly. Spacing, and the shapes of apostrophes and hyphens, are no change.
func Compare(before, after string) []law.Edit {
	old, current := tokens(before), tokens(after)
	alphabet := make(map[string]rune)
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 5 * time.Second // past which the result is right, but not the shortest

	var edits []law.Edit
	for _, d := range differ.DiffMainRunes(spell(old, alphabet), spell(current, alphabet), false) {
		n := utf8.RuneCountInString(d.Text)
		switch d.Type {
		case diffmatchpatch.DiffDelete:
			edits, old = append(edits, law.Edit{Op: law.Deleted, Text: strings.Join(old[:n], "")}), old[n:]
		case diffmatchpatch.DiffInsert:
			edits, current = append(edits, law.Edit{Op: law.Inserted, Text: strings.Join(current[:n], "")}), current[n:]
		case diffmatchpatch.DiffEqual:
			edits, old, current = append(edits, law.Edit{Op: law.Kept, Text: strings.Join(current[:n], "")}), old[n:], current[n:]
		}
	}
	return edits
}

// tokens cuts a text into words, signs and line breaks, each with the spaces before it.
func tokens(text string) (cut []string) {
	start, inWord, begun := 0, false, false
	for i, r := range text {
		space := unicode.IsSpace(r) && r != '\n'
		letter := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
		if begun && (!inWord || !letter) {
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
		key := strings.TrimSpace(token)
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
