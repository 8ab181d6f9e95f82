// Package yardstick gives a corpus to the engines that Pothier is measured against,
// so that they all hold the same records.
package yardstick

import (
	"context"
	"iter"
	"strconv"
	"strings"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/law"
)

// Day is when the reference corpus was frozen.
const Day = "2026-12-25"

// Document is a record, as a general search engine takes it.
type Document struct {
	// ID is the record's place in the corpus.
	ID string `json:"-"`
	// Title, Number, Headings and Text are set for an article in force on [Day].
	Title    string `json:"-"`
	Number   string `json:"-"`
	Headings string `json:"headings,omitempty"`
	Text     string `json:"text,omitempty"`
	// Other is a decision, or a version of another day. It is indexed but not searched:
	// Pothier leaves those out of a search for articles, and a filter would slow its rivals.
	Other string `json:"other,omitempty"`
}

// Read streams the documents of a source, up to the first error.
func Read(ctx context.Context, source string) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		day, err := law.ParseDate(Day)
		if err != nil {
			yield(Document{}, err)
			return
		}
		count := 0
		for record, err := range corpus.Read(ctx, source, corpus.Options{}) {
			if err != nil {
				yield(Document{}, err)
				return
			}
			count++
			if !yield(newDocument(strconv.Itoa(count), record, day), nil) {
				return
			}
		}
	}
}

func newDocument(id string, record corpus.Record, day law.Date) Document {
	if d := record.Decision; d != nil {
		return Document{ID: id, Other: d.Summary + "\n" + d.Text}
	}
	a := record.Article
	headings := a.Title + "\n" + strings.Join(a.Path, "\n")
	if !a.Contains(day) {
		return Document{ID: id, Other: headings + "\n" + a.Text}
	}
	return Document{ID: id, Title: a.Title, Number: a.Number, Headings: headings, Text: a.Text}
}
