// Package english lets a question in English be searched in French law with no model.
package english

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

var (
	smallEnglish = strings.Fields(`the is are was were be been what which who how when where why does do did can could may must should
		will would my i we our his her their your of to for with and in at by from about after before if not any have has it this that under`)
	smallFrench = strings.Fields("le la les un une des du de est sont que quel quelle qui comment quand peut doit mon ma je pour avec et en dans si il ce")
)

// Is reports whether a text is written in English, by its small words.
func Is(text string) bool {
	balance := 0
	for word := range french.Words(text) {
		if slices.Contains(smallEnglish, word) {
			balance++
		} else if slices.Contains(smallFrench, word) {
			balance--
		}
	}
	return balance >= 2
}

//go:embed glossary.txt
var glossaryList string

const longestPhrase = 4

var glossary = sync.OnceValue(func() map[string]string {
	glosses := make(map[string]string)
	for phrases, gloss := range french.Entries(glossaryList) {
		for _, phrase := range french.Phrases(phrases) {
			glosses[strings.Join(singulars(phrase), " ")] = gloss
		}
	}
	return glosses
})

func singulars(text string) (words []string) {
	for word := range french.Words(text) {
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "s")
		}
		words = append(words, word)
	}
	return words
}

// Gloss returns French keywords for a text in English, and any other text as it is. It keeps
// the acronyms and the accented words, which an English speaker quotes from French papers.
func Gloss(text string) string {
	if !Is(text) {
		return text
	}
	var keywords []string
	for words := singulars(text); len(words) > 0; {
		length := min(longestPhrase, len(words))
		for length > 1 && glossary()[strings.Join(words[:length], " ")] == "" {
			length--
		}
		if gloss := glossary()[strings.Join(words[:length], " ")]; gloss != "" {
			keywords = append(keywords, gloss)
		}
		words = words[length:]
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		isAcronym := len(word) > 2 && word == strings.ToUpper(word) && text != strings.ToUpper(text)
		if isAcronym || law.Fold(word) != strings.ToLower(word) {
			keywords = append(keywords, word)
		}
	}
	if len(keywords) == 0 {
		return text
	}
	return strings.Join(keywords, ", ")
}
