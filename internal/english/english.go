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
			glosses[keyOf(phrase)] = gloss
		}
	}
	return glosses
})

// keyOf folds a phrase, and drops each word's final s.
func keyOf(phrase string) string {
	var words []string
	for word := range french.Words(phrase) {
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "s")
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// idle are the other English words that say nothing of a question's subject.
var idle = strings.Fields(`a an am as on or so no me us he she they them him its you had there here than then these those but also still
	into out up over off such some each get got make made go going take need want like know tell say said mean many much long french france`)

// Gloss returns French keywords for a text in English, and any other text as it is. A word
// that the glossary lacks is kept: it may be French, and if not it must count as missing.
func Gloss(text string) string {
	if !Is(text) {
		return text
	}
	typed := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	var keywords []string
	for length := 0; len(typed) > 0; typed = typed[length:] {
		gloss := ""
		for length = min(longestPhrase, len(typed)); ; length-- {
			if gloss = glossary()[keyOf(strings.Join(typed[:length], " "))]; gloss != "" || length == 1 {
				break
			}
		}
		if word := law.Fold(typed[0]); gloss == "" && !slices.Contains(smallEnglish, word) && !slices.Contains(idle, word) {
			gloss = typed[0]
		}
		if gloss != "" {
			keywords = append(keywords, gloss)
		}
	}
	if len(keywords) == 0 {
		return text
	}
	return strings.Join(keywords, " ")
}
