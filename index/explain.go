package index

import (
	"cmp"
	"math"
	"slices"

	"github.com/pothier/pothier/internal/rank"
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
	// Respelt lists the words that no document holds, for which a near spelling was sought.
	Respelt []string `json:"respelt,omitempty"`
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

func explanationOf(q rank.Query, c *rank.Candidate) *Explanation {
	e := &Explanation{Score: c.Score, Notion: c.Notion(), Found: []string{}, Missing: []string{}}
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
		if w.Respelt {
			e.Respelt = append(e.Respelt, w.Typed)
		}
	}
	return e
}
