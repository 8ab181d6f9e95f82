package shard

import (
	"math"
	"slices"

	"github.com/pothier/pothier/internal/rank"
)

// tally adds up the scores of one search. Its memory serves the next.
type tally struct {
	alternatives []alternative
	totals       []float32 // by document
	// marks, by document, is scratch space that is all zero between uses.
	marks []float32
}

type alternative struct {
	rank.Alternative
	clause   int
	weight   float32
	postings postings
}

type scored struct {
	doc   uint32
	score float32
}

func newTally(documents int) *tally {
	return &tally{totals: make([]float32, documents), marks: make([]float32, documents)}
}

func (t *tally) start(q rank.Query) {
	t.alternatives = t.alternatives[:0]
	for i, clause := range q.Clauses {
		for _, a := range clause.Alternatives {
			n := len(t.alternatives)
			t.alternatives = slices.Grow(t.alternatives, 1)[:n+1]
			t.alternatives[n] = alternative{Alternative: a, clause: i, postings: t.alternatives[n].postings}
		}
	}
}

// sum gives each document, for each clause, the score of its best alternative. It returns
// the IDF of the clauses that count towards coverage.
func (t *tally) sum(q rank.Query, documents int) []float64 {
	clear(t.totals)
	weights, rest := make([]float64, len(q.Clauses)), t.alternatives
	for i, clause := range q.Clauses {
		own := rest[:len(clause.Alternatives)]
		rest = rest[len(own):]
		typed := rank.IDF(len(own[0].postings), documents)
		for j := range own {
			own[j].weight = float32(own[j].Weight(rank.IDF(len(own[j].postings), documents), typed))
		}
		if holders := t.add(own); clause.Covers() {
			weights[i] = rank.IDF(holders, documents)
		}
	}
	return weights
}

func (t *tally) add(clause []alternative) (holders int) {
	if len(clause) == 1 {
		for _, p := range clause[0].postings {
			t.totals[p.doc] += clause[0].weight * p.worth.Score()
		}
		return len(clause[0].postings)
	}
	for _, a := range clause {
		for _, p := range a.postings {
			t.marks[p.doc] = max(t.marks[p.doc], a.weight*p.worth.Score())
		}
	}
	for _, a := range clause {
		for _, p := range a.postings {
			if score := t.marks[p.doc]; score != 0 {
				t.totals[p.doc], t.marks[p.doc], holders = t.totals[p.doc]+score, 0, holders+1
			}
		}
	}
	return holders
}

// best returns the limit admitted documents with the highest totals, and any that tie
// with the last: which of those stay must not depend on their shard.
func (t *tally) best(limit int, admits func(doc uint32) bool) (kept []scored) {
	top, floor := make(lowestFirst, limit), float32(math.SmallestNonzeroFloat32)
	for i, total := range t.totals {
		if total >= floor && admits(uint32(i)) {
			kept = append(kept, scored{uint32(i), total})
			top.replaceLowest(total)
			floor = max(floor, top[0])
		}
	}
	return slices.DeleteFunc(kept, func(s scored) bool { return s.score < top[0] })
}

// lowestFirst is a binary heap of a fixed size.
type lowestFirst []float32

func (h lowestFirst) replaceLowest(score float32) {
	i := 0
	for child := 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1] < h[child] {
			child++
		}
		if h[child] >= score {
			break
		}
		h[i] = h[child]
	}
	h[i] = score
}

// points returns what each clause gave to each of some documents.
func (t *tally) points(documents []scored, clauses int) [][]float32 {
	all, rows := make([]float32, len(documents)*clauses), make([][]float32, len(documents))
	for i, d := range documents {
		rows[i], t.marks[d.doc] = all[i*clauses:(i+1)*clauses], float32(i+1)
	}
	for _, a := range t.alternatives {
		for _, p := range a.postings {
			if place := t.marks[p.doc]; place != 0 {
				row := rows[int(place)-1]
				row[a.clause] = max(row[a.clause], a.weight*p.worth.Score())
			}
		}
	}
	for _, d := range documents {
		t.marks[d.doc] = 0
	}
	return rows
}
