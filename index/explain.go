package index

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// Explanation says why a hit ranks where it does. It is about the search, never about the law.
type Explanation struct {
	// Score is the sum of the signals' points.
	Score float64 `json:"score"`
	// Signals come by falling influence. Which ones exist may change with the ranking.
	Signals []Signal `json:"signals"`
	// Notion is the entry of the model-labelled subject index that fits the query best.
	Notion string `json:"notion,omitempty"`
	// Found and Missing part the words of the query. A word is found if it, or a synonym,
	// stands in the text, its headings or its entries in the subject index.
	Found   []string `json:"found"`
	Missing []string `json:"missing"`
	// Unknown lists the missing words that no document holds, nor anything near.
	Unknown []string `json:"unknown,omitempty"`
	// Respelt gives the near spelling sought for each word that next to no document holds.
	Respelt map[string]string `json:"respelt,omitempty"`
}

// Signal is one measure of a hit.
type Signal struct {
	Name string `json:"name"`
	// Label is French.
	Label string  `json:"label"`
	Value float64 `json:"value"`
	// Points is Value times the signal's weight.
	Points float64 `json:"points"`
}

func explanationOf(q rank.Query, c *rank.Candidate, text string) *Explanation {
	e := &Explanation{Score: c.Score, Notion: c.Notion(), Found: []string{}, Missing: []string{}, Respelt: make(map[string]string)}
	for _, r := range q.Reasons(c) {
		e.Signals = append(e.Signals, Signal{r.Signal, r.Label, r.Value, r.Value * r.Weight})
	}
	slices.SortStableFunc(e.Signals, func(a, b Signal) int { return cmp.Compare(math.Abs(b.Points), math.Abs(a.Points)) })
	for _, w := range q.Words(c) {
		if w.Found {
			e.Found = append(e.Found, w.Typed)
		} else {
			e.Missing = append(e.Missing, w.Typed)
		}
		if w.Unknown {
			e.Unknown = append(e.Unknown, w.Typed)
		}
		if w.Meant != nil {
			e.Respelt[w.Typed] = strings.Join(mapped(w.Meant, func(term string) string { return wordFor(term, text) }), " ")
		}
	}
	return e
}

// wordFor returns a word of a text that has some term, or else the term as a stem.
func wordFor(term, text string) string {
	for _, word := range french.Keywords(text) {
		if french.Term(law.Fold(word)) == term {
			return word
		}
	}
	return term + "…"
}
