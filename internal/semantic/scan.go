package semantic

import (
	"cmp"
	"math"
	"slices"

	"github.com/pothier/pothier/index"
)

// standsOut is the likeness below which meaning alone finds nothing.
const standsOut = 2

// likeness is how near each entry of a table is to a query, in standard deviations above
// the mean. Cosines would not do: their spread differs tenfold from one model to another.
type likeness struct {
	entries []entry
	values  []float64
}

func (t *table) scan(query vector) likeness {
	values := make([]float64, len(t.entries))
	var sum, squares float64
	for i, e := range t.entries {
		values[i] = query.cosine(e.vector)
		sum += values[i]
	}
	mean := sum / float64(len(values))
	for _, value := range values {
		squares += (value - mean) * (value - mean)
	}
	// Below this, cosines differ only by their rounding.
	const leastDeviation = 1e-3
	deviation := max(math.Sqrt(squares/float64(len(values))), leastDeviation)
	for i := range values {
		values[i] = (values[i] - mean) / deviation
	}
	return likeness{t.entries, values}
}

// serves reports whether any entry is of a text that a query admits.
func (t *table) serves(q index.Query) bool {
	return slices.ContainsFunc(t.entries, func(e entry) bool { return admits(q, e.textID) })
}

func admits(q index.Query, textID string) bool {
	return len(q.TextIDs) == 0 || slices.Contains(q.TextIDs, textID)
}

// neighbour is an entry, and its likeness to a query.
type neighbour struct {
	key
	likeness float64
}

// nearest returns the admitted entries that stand out, nearest first.
func (l likeness) nearest(q index.Query) (near []neighbour) {
	for i, e := range l.entries {
		if l.values[i] >= standsOut && admits(q, e.textID) {
			near = append(near, neighbour{e.key, l.values[i]})
		}
	}
	slices.SortStableFunc(near, func(a, b neighbour) int { return cmp.Compare(b.likeness, a.likeness) })
	return near
}

// of returns the likeness of the hits that have a vector and are in force, by their rank.
func (l likeness) of(hits []index.Hit, q index.Query) map[int]float64 {
	ranks := make(map[key]int, len(hits))
	for rank, hit := range hits {
		if hit.Article.Contains(q.At) {
			ranks[keyOf(*hit.Article)] = rank
		}
	}
	found := make(map[int]float64, len(hits))
	for i, e := range l.entries {
		if rank, ok := ranks[e.key]; ok {
			found[rank] = l.values[i]
		}
	}
	return found
}
