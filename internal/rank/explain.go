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
	// Meant holds the terms of the near spelling that was sought for it, if any.
	Meant []string
	// Unknown is set if no document holds it, nor anything near.
	Unknown bool
}

// Words returns the words of the question that were sought.
func (q Query) Words(c *Candidate) (words []Word) {
	for i, clause := range q.Clauses {
		if clause.kind != wordClause {
			continue
		}
		w := Word{clause.word.typed, c.Points[i] > 0, clause.word.meant, clause.word.unknown}
		last := len(words) - 1
		if last < 0 || words[last].Typed != w.Typed {
			words = append(words, w)
			continue
		}
		// "non-concurrence" is two terms.
		words[last].Found, words[last].Unknown = words[last].Found && w.Found, words[last].Unknown || w.Unknown
		if w.Meant != nil {
			words[last].Meant = w.Meant
		}
	}
	return words
}

// Notion returns the entry of the subject index that led to a ranked candidate, if any.
func (c *Candidate) Notion() string { return c.entry.label() }
