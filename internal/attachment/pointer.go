package attachment

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

const (
	determiner = `(?:l[ea] |l['’]|ce |cet |cette |m(?:on|a|es) |n(?:otre|os) |s(?:on|a) |leur )(?:présente? )?`
	ofThe      = `(?:du (?:présent )?|de ` + determiner + `|de |d['’])`
	fileWord   = `([\pL\d_-]+(?:\.\pL{2,4}\b)?)`
)

var (
	owner = lazy.Regexp(`(?i)^,? *` + ofThe + fileWord)
	// pointer matches "selon le contrat", "que prévoit mon bail" and "le jugement dit-il".
	pointer = lazy.Regexp(`(?i)\b(?:selon|d['’]après|dans|par|aux termes de|dit|prévoit|stipule|indique|décide|résume[rz]?) (?:` + determiner + `)?` + fileWord +
		`|` + determiner + fileWord + ` (?:dit|prévoit|stipule|indique|contient|comporte|mentionne|parle|fixe|impose|autorise|permet)(?:-t)?-(?:il|elle)`)
	// framing matches the words that ask what a document says, whatever the subject.
	framing = lazy.Regexp(`(?i)\b(?:dit|disent|prévoi(?:t|ent)|prévue?s?|stipulent|stipule|contient|contenir|comporte|mentionne|indique|parle|clauses?|au sujet|à propos|en matière|concernant|lire|lis|lisez)(?:$|[^\pL])`)
	// defining matches the ways of asking for a definition that do not say the word.
	defining = lazy.Regexp(`(?i)^qu['’](?:est-ce qu(?:e (?:l[ea]s? |l['’])|['’]une? )|entend-on par )|^que (?:signifie|veut dire) `)
)

// anyDocument are the words by which a user may call a document of any title.
var anyDocument = []string{"document", "documents", "fichier", "piece", "acte", "contrat", "pdf"}

// called returns the files that a word of a question stands for.
func (s *Set) called(word string) []file {
	terms := french.Terms(word)
	for _, fits := range []func(file) bool{
		func(f file) bool { return law.Fold(f.Name) == law.Fold(word) },
		func(f file) bool { return len(terms) > 0 && french.Share(terms, french.Terms(f.Name)) == 1 },
		func(f file) bool { return len(terms) > 0 && french.Share(terms, f.terms) == 1 },
		func(file) bool { return slices.Contains(anyDocument, law.Fold(word)) },
	} {
		if files := slices.DeleteFunc(slices.Clone(s.files), func(f file) bool { return !fits(f) }); len(files) > 0 {
			return files
		}
	}
	return nil
}

// withoutPointers leaves the words to search for, and returns the files that the others point to.
func (s *Set) withoutPointers(part string) (query string, files []file) {
	query = pointer().ReplaceAllStringFunc(part, func(words string) string {
		named := s.called(strings.Join(pointer().FindStringSubmatch(words)[1:], ""))
		if files = append(files, named...); len(named) == 0 {
			return words
		}
		return " "
	})
	query = defining().ReplaceAllString(framing().ReplaceAllString(query, " "), "définition ")
	return strings.Join(strings.Fields(query), " "), files
}
