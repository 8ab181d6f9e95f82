package rank

import (
	"math"
	"slices"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Query is an analysed question. An engine's score for a document is the sum, over the
// clauses, of the best score among each clause's alternatives.
type Query struct {
	Clauses []Clause
	// Governing lists the texts that govern the question's subjects, and Named those
	// that it names, by the keys of [Candidate.Text].
	Governing, Named []int64
	// YearsBack is how long before the library's own date the day of the search is.
	YearsBack int

	weights  *signals
	scopes   Traits
	expected answerForm
}

// Clause is a word of the question, a phrase, or a pair of adjacent words.
type Clause struct {
	// Alternatives start with what was typed, followed by the statute's words for it.
	Alternatives []Alternative

	kind clauseKind
	word word // for a wordClause
}

type clauseKind int

const (
	wordClause   clauseKind = iota
	phraseClause            // a phrase of the thesaurus
	pairClause
	hintClause // a term that the question does not hold: see [Query.Restate]
)

// Covers reports whether the clause counts towards coverage.
func (c Clause) Covers() bool { return c.kind == wordClause || c.kind == phraseClause }

// Alternative matches the documents that hold all of its tokens.
type Alternative struct {
	Tokens []string
	Boost  float64

	terms []string
}

// What a match is worth, beside one on a word as typed.
const (
	synonymBoost = 0.75
	pairBoost    = 0.2
	phraseBoost  = 0.25
	hintBoost    = 0.7
)

// maxTerms bounds the work for one question. It is a few pages of text.
const maxTerms = 400

// ArticleQuery analyses a question for articles that are in no index.
func ArticleQuery(text string) Query { return NewQuery(law.KindArticle, text, nil) }

// DecisionQuery analyses a question for decisions that are in no index.
func DecisionQuery(text string) Query { return NewQuery(law.KindDecision, text, nil) }

// NewQuery analyses a question, and mends the words that v lacks, unless v is nil. The
// text is only ever words: nothing in it is an operator.
func NewQuery(kind law.Kind, text string, v Vocabulary) Query {
	words := wordsOf(text)
	if words = words[:min(len(words), maxTerms)]; v != nil {
		words = respell(words, v)
	}
	terms := make([]string, len(words))
	for i, w := range words {
		terms[i] = w.term
	}
	q := Query{weights: weightsByKind()[kind], scopes: scopesAsked(terms), expected: formExpectedBy(terms)}
	known := sensesOf(terms)
	synonyms := synonymsOf(terms, known)
	for i, w := range words {
		clause := Clause{word: w, Alternatives: append([]Alternative{phrase([]string{w.term}, 1)}, synonyms[i]...)}
		if w.meant != nil { // the few documents that hold it as typed
			clause.Alternatives = append(clause.Alternatives, phrase([]string{french.Term(w.folded)}, 1))
		}
		q.add(clause)
	}
	for _, s := range known {
		if len(s.terms) > 1 {
			q.add(whole(s))
		}
	}
	// A pair that is a phrase too has its clause already.
	for _, pair := range pairs(terms) {
		q.add(Clause{kind: pairClause, Alternatives: []Alternative{{Tokens: []string{pair}, Boost: pairBoost}}})
	}
	return q
}

// add merges a repeated word with its first occurrence.
func (q *Query) add(clause Clause) {
	i := slices.IndexFunc(q.Clauses, func(c Clause) bool {
		return slices.Equal(c.Alternatives[0].Tokens, clause.Alternatives[0].Tokens)
	})
	if i < 0 {
		q.Clauses = append(q.Clauses, clause)
		return
	}
	for _, added := range clause.Alternatives[1:] {
		known := func(a Alternative) bool { return a.Boost >= added.Boost && slices.Equal(a.Tokens, added.Tokens) }
		if !slices.ContainsFunc(q.Clauses[i].Alternatives, known) {
			q.Clauses[i].Alternatives = append(q.Clauses[i].Alternatives, added)
		}
	}
}

// whole returns the clause for a phrase of the thesaurus. It rewards a document
// that holds the phrase whole, over one that holds its words here and there.
func whole(s sense) Clause {
	clause := Clause{kind: phraseClause, Alternatives: []Alternative{phrase(s.terms, phraseBoost)}}
	for _, synonym := range french.Phrases(s.written) {
		clause.Alternatives = append(clause.Alternatives, phrase(french.Terms(synonym), phraseBoost))
	}
	return clause
}

// phrase returns the alternative that matches terms in a row.
func phrase(terms []string, boost float64) Alternative {
	if len(terms) == 1 {
		return Alternative{Tokens: terms, Boost: boost, terms: terms}
	}
	return Alternative{Tokens: pairs(terms), Boost: boost, terms: terms}
}

// Restate adds the professional names of the notions under which some ranked articles were
// found. A court writes those, and not the words of a client's story.
func (q *Query) Restate(articles []*Candidate) {
	const leading, professionalNames = 6, 2
	articles = articles[:min(len(articles), leading)]
	odds, total := make([]float64, len(articles)), 0.0
	for i, a := range articles {
		odds[i] = math.Exp((a.Score - articles[0].Score) / 2)
		total += odds[i]
	}
	var terms []string
	shares := make(map[string]float64)
	for i, a := range articles {
		for _, term := range a.entry.terms(professionalNames) {
			if shares[term] == 0 {
				terms = append(terms, term)
			}
			shares[term] += odds[i] / total
		}
	}
	for _, term := range terms {
		q.Clauses = append(q.Clauses, Clause{kind: hintClause, Alternatives: []Alternative{phrase([]string{term}, hintBoost*shares[term])}})
	}
}
