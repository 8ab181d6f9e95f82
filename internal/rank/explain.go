package rank

// Reason is a signal's part in a score: Value times Weight.
type Reason struct {
	Signal, Label string
	Value, Weight float64
}

// Reasons returns what adds up to a ranked candidate's score.
func (q Query) Reasons(c *Candidate) (reasons []Reason) {
	for s, value := range c.signals {
		if value*q.weights[s] != 0 {
			reasons = append(reasons, Reason{signalNames[s].name, signalNames[s].label, value, q.weights[s]})
		}
	}
	return reasons
}

// Word is a word of the question, and how a candidate holds it.
type Word struct {
	Typed string
	// Found is set if the candidate holds the word or a synonym, in any field.
	Found bool
	// Respelt is set if no document holds it as typed, and a near spelling was sought.
	Respelt bool
}

// Words returns the words of the question that were sought.
func (q Query) Words(c *Candidate) (words []Word) {
	for i, clause := range q.Clauses {
		if clause.kind != wordClause {
			continue
		}
		w := Word{clause.word.typed, c.Points[i] > 0, clause.word.respelt}
		if last := len(words) - 1; last >= 0 && words[last].Typed == w.Typed { // "non-concurrence" is two terms
			w.Found, w.Respelt, words = w.Found && words[last].Found, w.Respelt || words[last].Respelt, words[:last]
		}
		words = append(words, w)
	}
	return words
}

// Notion returns the entry of the subject index that led to a ranked candidate, if any.
func (c *Candidate) Notion() string { return c.entry.label() }
