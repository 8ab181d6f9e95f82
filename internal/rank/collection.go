package rank

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Collection searches texts that are in memory, as an engine does articles. The last line
// of a text's headings is its topic. It is safe for concurrent use.
type Collection struct {
	texts    []Text
	postings map[string][]posting
}

type posting struct {
	text  int
	worth Worth
}

// Match is a text of a [Collection] that a search found. Its coverage weighs each word by its rarity.
type Match struct {
	Index int
	Judgement
}

const (
	// formShare is the worth of a word that gives the form of the answer, and not its subject.
	// A library knows such words by their frequency, which a few pages do not show.
	formShare = 0.3
	// topicWorth is that of a topic all of whose words are in the question.
	topicWorth = 1
	// Under fewTexts most words are absent, which makes none of them rarer than another.
	fewTexts = 50
)

var formTerms = sync.OnceValue(func() []string {
	return french.Terms("délai durée dure temps montant date cas condition possible obligation obligatoire maximal minimal mettre place existe titre")
})

// NewCollection indexes some texts.
func NewCollection(texts []Text) *Collection {
	c := &Collection{texts: texts, postings: make(map[string][]posting)}
	var z Analyzer
	for i, text := range texts {
		d := Document{Kind: law.KindArticle}
		headings := z.each(strings.Split(text.Headings, "\n"))
		d.Fields[Context], d.Fields[Topic] = headings[:len(headings)-1], headings[len(headings)-1:]
		if d.Fields[Body] = z.each(text.Passages); len(text.Passages) > 0 {
			opening := d.Fields[Body][0]
			d.Fields[Lead] = [][]string{opening[:min(len(opening), leadTerms)]}
		}
		for token, worth := range d.Tokens() {
			c.postings[token] = append(c.postings[token], posting{i, worth})
		}
	}
	return c
}

// Search returns the best texts first. Their score is multiplied by their standing, and
// those whose standing is 0 are left out.
func (c *Collection) Search(q Query, limit int, standing func(index int) float64) (matches []Match) {
	const read = 20
	scores, weights := make([]float64, len(c.texts)), make([]float64, len(q.Clauses))
	for i, clause := range q.Clauses {
		best, share := c.scores(clause), 1.0
		if clause.kind == wordClause && slices.Contains(formTerms(), clause.word.term) {
			share = formShare
		}
		for text, score := range best {
			scores[text] += share * score
		}
		holders := len(best)
		if len(c.texts) < fewTexts {
			holders = max(holders, 1)
		}
		weights[i] = share * IDF(holders, len(c.texts))
	}
	for i, score := range scores {
		if score *= standing(i); score > 0 {
			matches = append(matches, Match{i, Judgement{Score: score}})
		}
	}
	byScore := func(a, b Match) int { return cmp.Compare(b.Score, a.Score) }
	slices.SortStableFunc(matches, byScore)
	matches = matches[:min(len(matches), max(read, limit))]
	r := q.Reader(weights)
	defer r.Release()
	for i := range matches {
		m, text := &matches[i], c.texts[matches[i].Index]
		passage, fit := r.best(text.Headings, text.Passages, nil)
		m.Passage = passage
		m.Coverage = r.coverage(r.analyzer.Terms(text.Headings+"\n"+passage), r.analyzer.Terms(strings.Join(text.Passages, "\n")))
		topic := r.analyzer.Terms(text.Headings[strings.LastIndex(text.Headings, "\n")+1:])
		m.Score *= (1 + passageWorth*fit*m.Coverage) * (1 + topicWorth*q.shareOf(topic))
	}
	slices.SortStableFunc(matches, byScore)
	return matches[:min(len(matches), limit)]
}

// shareOf returns the part of some terms that the query holds, or has a synonym for.
func (q Query) shareOf(terms []string) float64 {
	var asked []string
	for _, clause := range q.Clauses {
		for _, alternative := range clause.Alternatives {
			asked = append(asked, alternative.terms...)
		}
	}
	return french.Share(terms, asked)
}

// scores returns, for each text that holds a clause, the score of its best alternative.
func (c *Collection) scores(clause Clause) map[int]float64 {
	best, typed := make(map[int]float64), 0.0
	for i, alternative := range clause.Alternatives {
		holders := c.holders(alternative.Tokens)
		idf := IDF(len(holders), len(c.texts))
		if i == 0 {
			typed = idf
		}
		for _, p := range holders {
			best[p.text] = max(best[p.text], alternative.Weight(idf, typed)*float64(p.worth.Score()))
		}
	}
	return best
}

// holders returns the texts that hold all of some tokens.
func (c *Collection) holders(tokens []string) []posting {
	if len(tokens) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.postings[tokens[0]]), func(p posting) bool {
		return slices.ContainsFunc(tokens[1:], func(token string) bool {
			_, found := slices.BinarySearchFunc(c.postings[token], p.text, func(other posting, text int) int { return other.text - text })
			return !found
		})
	})
}
