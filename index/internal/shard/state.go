package shard

import (
	"math"

	"github.com/pothier/pothier/internal/rank"
)

// State is what can change about a shard's documents after it is written:
// whether each is still in the library, and how often it is cited. The store
// keeps it, so one transaction publishes the law and its index together.
//
// It has two bytes for each document. The first is 0 for a removed document,
// else one more than the articles that cite it; the second counts decisions.
type State []byte

const stateSize = 2

// Standing says whether a row is still in the library, and who cites it, given who did before.
type Standing func(row uint32, before rank.Citations) (cited rank.Citations, live bool)

// NextState returns the new state of a member's documents. A new shard has no state yet.
func (m Member) NextState(standing Standing) State {
	state := make(State, stateSize*m.Len())
	for doc := range m.Len() {
		var before rank.Citations
		if len(m.State) == len(state) && m.State.live(doc) {
			before = m.State.cited(doc)
		}
		if cited, live := standing(m.Entry(doc).Row(), before); live {
			cited = Capped(cited)
			state[stateSize*doc], state[stateSize*doc+1] = byte(cited.ByArticles+1), byte(cited.ByDecisions) //nolint:gosec // capped
		}
	}
	return state
}

// Capped returns the counts as far as a state holds them, and so as the ranking sees them.
func Capped(c rank.Citations) rank.Citations {
	return rank.Citations{ByArticles: min(c.ByArticles, math.MaxUint8-1), ByDecisions: min(c.ByDecisions, math.MaxUint8)}
}

func (s State) live(doc int) bool { return s[stateSize*doc] != 0 }

func (s State) cited(doc int) rank.Citations {
	return rank.Citations{ByArticles: int(s[stateSize*doc]) - 1, ByDecisions: int(s[stateSize*doc+1])}
}
