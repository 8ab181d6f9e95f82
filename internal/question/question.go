// Package question reads a question before any search: its date, the references
// in it, the questions that it is made of, and whose law it asks about.
package question

import (
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/english"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/subject"
	"github.com/pothier/pothier/law"
)

// Question is what can be read from a question's words alone.
type Question struct {
	// Citations lists the articles, texts and decisions that it names.
	Citations []cite.Citation
	// Texts lists those of the citations that name a text in which to look.
	Texts []cite.Text
	// Dates lists the dates of the facts, the likeliest first.
	Dates []Date
	// StartDates and UnclearDates hold, as written, dates that are not applied: those
	// on which a relationship began, such as a hiring, and those that cannot be read surely.
	StartDates, UnclearDates []string
	// Words is the question less its citations and dates.
	Words string
	// Glossed is set for a question in English, whose Words are then French keywords.
	Glossed bool
	// Parts are the queries to search: one, or one for each distinct question.
	Parts []string
	// Foreign says how far it reaches beyond French law.
	Foreign Foreign
}

// Read reads a question. Its only error is for a date that the calendar lacks.
func Read(text string, today law.Date) (Question, error) {
	q := Question{Citations: cite.Find(text), Foreign: foreignness(text)}
	for i, c := range q.Citations {
		// Kept by name, a text that cannot be read is reported, and no other is read for it.
		if name := cite.TextBeside(text, c); name != "" {
			q.Citations[i].Text.Name = name
		}
		if subject.AsksAbout(text, c) {
			q.Texts = append(q.Texts, q.Citations[i].Text)
		}
	}
	// A statute's or a decision's date is not the date of the facts.
	rest, err := q.readDates(link.Blank(text, q.Citations), today)
	if err != nil {
		return Question{}, err
	}
	q.Words = strings.Join(strings.Fields(rest), " ")
	if keywords := english.Gloss(q.Words); keywords != q.Words {
		q.Words, q.Glossed = keywords, true
	}
	q.Parts = split(q.Words)
	return q, nil
}
