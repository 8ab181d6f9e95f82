package attachment

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/law"
)

// Inquiry is what one question asks of the documents. The nil value asks nothing.
type Inquiry struct {
	set *Set
	// readings are the places that the question names, and missing says which were not found.
	readings []ReadInput
	missing  []string
	searches []SearchInput
	// pointed is set if the question is about a document in so many words.
	pointed bool
	// ofLaw is what is left to ask of the law.
	ofLaw question.Question
	found findings
}

const (
	determiner = `(?:l[ea] |l['’]|ce |cet |cette |m(?:on|a|es) |n(?:otre|os) |s(?:on|a) |leur )(?:présente? )?`
	ofThe      = `(?:du (?:présent )?|de ` + determiner + `|de |d['’])`
	fileWord   = `([\pL\d_-]+(?:\.\pL{2,4}\b)?)`
)

var (
	owner = lazy.Regexp(`(?i)^,? *` + ofThe + fileWord)
	// pointer matches "selon le contrat", "que prévoit mon bail" and "le jugement dit-il".
	pointer = lazy.Regexp(`(?i)\b(?:selon|d['’]après|dans|par|aux termes de|dit|prévoit|stipule|indique|décide) (?:` + determiner + `)?` + fileWord +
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

// Ask works out what a question, given as typed and as read, asks of the documents.
func (s *Set) Ask(text string, q question.Question) *Inquiry {
	if s == nil {
		return nil
	}
	in := &Inquiry{set: s, ofLaw: q}
	in.ofLaw.Citations, in.ofLaw.Parts = slices.Clone(q.Citations), nil
	var taken []string
	citations := cite.Find(text)
	for _, m := range mentionsIn(text) {
		if files, end := s.meantBy(m, text, citations); in.read(m.places, files, end > m.end) {
			taken = append(taken, strings.Join(strings.Fields(text[m.start:end]), " "), "")
		}
	}
	for _, part := range q.Parts {
		part = strings.NewReplacer(taken...).Replace(part)
		query, files := s.withoutPointers(part)
		in.pointed = in.pointed || len(files) > 0
		if len(french.Terms(query)) == 0 && (len(taken) > 0 || len(files) > 0) {
			continue
		}
		search := SearchInput{Query: query}
		if len(files) == 1 {
			search.Document = files[0].Name
		}
		in.searches, in.ofLaw.Parts = append(in.searches, search), append(in.ofLaw.Parts, part)
	}
	in.pointed = in.pointed || len(taken) > 0
	return in
}

// OfLaw returns the question less its references to the documents.
func (in *Inquiry) OfLaw(q question.Question) question.Question {
	if in == nil {
		return q
	}
	return in.ofLaw
}

// meantBy returns the files whose places a mention names, and where the words that name them end.
func (s *Set) meantBy(m mention, text string, citations []cite.Citation) (files []file, end int) {
	for _, c := range citations {
		if c.Span.Start < m.end && m.start < c.Span.End && c.Text.Nature != "" && c.Text.Nature != cite.NatureSelf {
			return slices.DeleteFunc(slices.Clone(s.files), func(f file) bool { return len(f.passages) == 0 || !f.passages[0].IsOf(c.Text) }), max(c.Span.End, m.end+1)
		}
	}
	if named := owner().FindStringSubmatch(text[m.end:]); named != nil {
		return s.called(named[1]), m.end + len(named[0])
	}
	return s.files, m.end
}

// read notes the places to read, and reports whether they are the documents' rather than the law's.
func (in *Inquiry) read(places []place, files []file, named bool) (taken bool) {
	for _, p := range places {
		holders := slices.DeleteFunc(slices.Clone(files), func(f file) bool { return len(f.at(p)) == 0 })
		for _, f := range holders {
			in.readings = append(in.readings, ReadInput{Document: f.Name, Place: p.String()})
		}
		if len(holders) == 0 && (len(files) == 0 || !named && p.word == "article") {
			continue
		}
		if taken = true; len(holders) == 0 {
			in.missing = append(in.missing, french.Sentence(errNoPlace(p.String(), files).Error()))
		}
		in.ofLaw.Citations = slices.DeleteFunc(in.ofLaw.Citations, func(c cite.Citation) bool {
			return c.Kind == cite.KindArticle && (c.Text.Nature == "" || c.Text.Nature == cite.NatureSelf) && law.NumberKey(c.Number) == law.NumberKey(p.number)
		})
	}
	return taken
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
