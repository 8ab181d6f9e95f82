package attachment

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/wording"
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
	// lacksSubject is set if a part of the question has too few words left to search the law by.
	lacksSubject bool
	found        findings
}

// Ask works out what a question, given as typed and as read, asks of the documents. Only if
// the searches of the law stay on this computer may they borrow a document's words.
func (s *Set) Ask(text string, q question.Question, lawIsLocal bool) *Inquiry {
	if s == nil {
		return nil
	}
	in := &Inquiry{set: s, ofLaw: q}
	in.ofLaw.Citations, in.ofLaw.Parts = slices.Clone(q.Citations), nil
	// bare takes the places out of the question, and headed puts their headings in their stead.
	var bare, headed []string
	citations := cite.Find(text)
	for _, m := range mentionsIn(text) {
		if files, end := s.meantBy(m, text, citations); in.read(m.places, files, end > m.end) {
			words := strings.Join(strings.Fields(text[m.start:end]), " ")
			bare, headed = append(bare, words, ""), append(headed, words, headingAt(m.places[0], files))
		}
	}
	in.pointed = len(bare) > 0
	for _, part := range q.Parts {
		own := strings.NewReplacer(bare...).Replace(part)
		query, files := s.withoutPointers(own)
		terms := len(french.Terms(query))
		if in.pointed = in.pointed || len(files) > 0; terms == 0 && in.pointed {
			continue
		}
		in.search(query, files)
		ofLaw := own
		if lawIsLocal {
			ofLaw = strings.NewReplacer(headed...).Replace(part)
		}
		// "L'article 8 est-il valable ?" would find the law of wills.
		if len(bare) > 0 && terms < 2 && ofLaw == own {
			in.lacksSubject = true
			continue
		}
		in.ofLaw.Parts = append(in.ofLaw.Parts, ofLaw)
	}
	if len(bare) > 0 {
		in.ofLaw.Words = strings.Join(in.ofLaw.Parts, " ")
	}
	return in
}

func (in *Inquiry) search(query string, files []file) {
	search := SearchInput{Query: query}
	if len(files) == 1 {
		search.Document = files[0].Name
	}
	in.searches = append(in.searches, search)
}

// headingAt adds the start of the title, which tells the kind of contract.
func headingAt(p place, files []file) string {
	const titleStart = 24
	for _, f := range files {
		if found := f.at(p); len(found) > 0 && len(found[0].Path) > 0 {
			return strings.ToLower("clause " + found[0].Path[len(found[0].Path)-1] + ", " + wording.ClipWords(found[0].Title, titleStart))
		}
	}
	return ""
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
			return slices.DeleteFunc(slices.Clone(s.files), func(f file) bool { return len(f.passages) == 0 || !f.passages[0].IsOf(c.Text) }), max(c.Span.End, m.end)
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
