package rank

import (
	"math"
	"slices"
	"sync"

	"github.com/pothier/pothier/internal/french"
)

const (
	// A passage of longPassage terms is worth half a brief one.
	longPassage = 200
	latePassage = 0.2
	// headingShare is the worth of a word that is only in a heading.
	headingShare = 0.5
	// notionWorth is that of holding all the terms of the notion asked about, beside the question's.
	notionWorth = 1.5
	// leastFit lets a passage's form and place decide, where none holds the words.
	leastFit = 0.05
)

// Reader finds the passages that answer one question. It is not safe for concurrent use.
type Reader struct {
	query    Query
	weights  []float64
	analyzer *french.Analyzer
}

// analyzers keeps the words that earlier searches stemmed.
var analyzers = sync.Pool{New: func() any { return new(french.Analyzer) }}

// Reader returns a reader, given the engine's weight for each clause. The caller should
// release it.
func (q Query) Reader(weights []float64) *Reader {
	analyzer, _ := analyzers.Get().(*french.Analyzer)
	return &Reader{query: q, weights: weights, analyzer: analyzer}
}

// Release ends the reader's use.
func (r *Reader) Release() { analyzers.Put(r.analyzer) }

// Read returns the passage of a ranked candidate that best answers the question.
func (r *Reader) Read(c *Candidate, headings string, passages []string) string {
	if len(passages) == 1 {
		return passages[0]
	}
	best, _ := r.best(headings, passages, c.entry.terms(math.MaxInt))
	return best
}

// best finds the passage that answers: the question's words meet in it, or in the headings
// above it, it holds the terms of the notion asked about, and it has the form of an answer.
func (r *Reader) best(headings string, passages, notion []string) (best string, bestFit float64) {
	above := r.analyzer.Terms(headings)
	for i, passage := range passages {
		terms := r.analyzer.Terms(passage)
		fit := leastFit + r.coverage(terms, above) + notionWorth*french.Share(notion, terms)
		if r.query.expected.statedIn(terms) {
			fit *= 1 + r.query.expected.weight
		}
		// A rule is stated early and briefly. Its details come later, at length.
		fit /= (1 + float64(len(terms))/longPassage) * (1 + latePassage*math.Log1p(float64(i)))
		if fit > bestFit {
			best, bestFit = passage, fit
		}
	}
	return best, bestFit
}

func (r *Reader) coverage(terms, above []string) float64 {
	covered, total := 0.0, 0.0
	for i, clause := range r.query.Clauses {
		if !clause.Covers() {
			continue
		}
		total += r.weights[i]
		if clause.heldBy(terms) {
			covered += r.weights[i]
		} else if clause.heldBy(above) {
			covered += headingShare * r.weights[i]
		}
	}
	if total == 0 {
		return 0
	}
	return covered / total
}

func (c Clause) heldBy(terms []string) bool {
	return slices.ContainsFunc(c.Alternatives, func(a Alternative) bool {
		for start := range len(terms) - len(a.terms) + 1 {
			if terms[start] == a.terms[0] && slices.Equal(terms[start:start+len(a.terms)], a.terms) {
				return true
			}
		}
		return false
	})
}
