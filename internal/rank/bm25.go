package rank

import (
	"math"

	"github.com/pothier/pothier/law"
)

// IDF is BM25's weight for a token that holders of total documents hold.
func IDF(holders, total int) float64 {
	return math.Log1p((float64(total-holders) + 0.5) / (float64(holders) + 0.5))
}

// Worth is BM25F's score for a token in a document, before the token's weight, from 1 to
// 63. An engine stores it in place of a frequency, so a search reads one list for all the
// fields and has nothing to work out for each document.
type Worth uint8

const (
	k1 = 1.5
	// maxWorth is the most that the index stores, in six bits.
	maxWorth = 63
)

// Score returns the worth on BM25's scale.
func (w Worth) Score() float32 { return float32(w) * ((k1 + 1) / maxWorth) }

// worthOf is BM25's diminishing return on a frequency.
func worthOf(frequency float32) Worth {
	return Worth(max(1, math.Round(float64(maxWorth*frequency/(frequency+k1)))))
}

// fieldWeight holds a field's parameters in BM25F.
type fieldWeight struct {
	boost float32
	// b is how much a match loses by being in a long field, from 0 to 1.
	b float32
	// usual is the field's mean length in French law at large. Were it the library's own,
	// what is indexed for one document would depend on all the others.
	usual float32
}

var fieldsByKind = map[law.Kind][NumFields]fieldWeight{
	law.KindArticle: {
		Body: {1, 0.7, 68}, Context: {0.5, 0.2, 8}, Topic: {2, 0.4, 7.5}, Lead: {0.8, 0, leadTerms},
		Theme: {0.8, 0.4, 14}, Notion: {3, 0.4, 25},
	},
	law.KindDecision: {Body: {1, 1, 360}, Context: {0.6, 0.3, 13}, Topic: {1.8, 0.5, 19}, Lead: {0.6, 0.8, 56}},
}

// occurrence returns what one occurrence adds to a frequency, in a field of some length.
func (w fieldWeight) occurrence(length int) float32 {
	return w.boost / (1 - w.b + w.b*float32(length)/w.usual)
}

// Weight returns the alternative's weight, from its IDF and that of the word
// typed. A synonym is worth what it stands for as much as what it is, except that
// a word unknown to the statute is not precious for being rare.
func (a Alternative) Weight(idf, typed float64) float64 {
	const rarest = 8
	if idf == typed {
		return a.Boost * idf
	}
	return a.Boost * (idf + min(typed, rarest)) / 2
}
