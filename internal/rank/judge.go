package rank

import (
	"math"
	"slices"
	"strings"

	"github.com/pothier/pothier/law"
)

// Text is a document that is in no index, such as one that an API found.
type Text struct {
	Headings string
	Passages []string
	traits   Traits
}

// ArticleText returns the text of an article.
func ArticleText(a law.Article) Text {
	return Text{strings.Join(a.Path, "\n"), a.Alineas(), new(Analyzer).Article(a).Traits}
}

// Judgement is how well a text fits a question.
type Judgement struct {
	Score float64
	// Coverage is the share of the question's words that the text holds.
	Coverage float64
	Passage  string
}

// What a text's best passage and its standing count for, beside its words.
const passageWorth, standingWorth = 0.6, 0.25

// Judge reads texts for a question. With no collection to tell which words are
// rare, it weighs them by their rarity among the texts themselves.
func (q Query) Judge(texts []Text) []Judgement {
	even := q.Reader(slices.Repeat([]float64{1}, len(q.Clauses)))
	defer even.Release()
	terms := make([][]string, len(texts))
	for i, text := range texts {
		terms[i] = even.analyzer.Terms(text.Headings + "\n" + strings.Join(text.Passages, "\n"))
	}
	weighted := q.Reader(make([]float64, len(q.Clauses)))
	defer weighted.Release()
	for i, clause := range q.Clauses {
		holders := 0
		for _, held := range terms {
			if clause.Covers() && clause.heldBy(held) {
				holders++
			}
		}
		weighted.weights[i] = 1 + IDF(holders, len(texts))
	}
	judgements := make([]Judgement, len(texts))
	for i, text := range texts {
		passage, fit := weighted.best(text.Headings, text.Passages, nil)
		c := Candidate{Traits: text.traits}
		q.measureStanding(&c)
		score := weighted.coverage(terms[i], nil) * (1 + passageWorth*fit) * math.Exp(standingWorth*c.signals.dot(q.weights))
		judgements[i] = Judgement{score, even.coverage(terms[i], nil), passage}
	}
	return judgements
}
