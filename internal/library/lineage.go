package library

import (
	"context"
	"slices"

	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// direction is the way in which a rule is followed through time.
type direction bool

const (
	forward  direction = true
	backward direction = false
)

// Successors returns where the rule of a version went, once it left its number: the first
// version under each new number. There is none if the rule stayed or ended, or if the
// library cannot tell for the whole of it. [TieBetween] gives the evidence.
func Successors(ctx context.Context, r Reader, a law.Article) ([]law.Article, error) {
	return neighbours(ctx, r, a, forward)
}

// Predecessors is the reverse of [Successors]: it returns the last version under each
// number from which the rule came.
func Predecessors(ctx context.Context, r Reader, a law.Article) ([]law.Article, error) {
	return neighbours(ctx, r, a, backward)
}

func neighbours(ctx context.Context, r Reader, a law.Article, way direction) (ends []law.Article, err error) {
	_, moves, err := step(ctx, r, a, way)
	for _, m := range moves {
		if m.Tie != PartOfWording {
			ends = append(ends, m.end(way))
		}
	}
	return ends, err
}

// step returns the tenure of a version, and the moves at one end of it.
func step(ctx context.Context, r Reader, a law.Article, way direction) (t tenure, moves []Move, err error) {
	if t, err = tenureOf(ctx, r, a); err != nil {
		return nil, nil, err
	}
	edge := t.first()
	if way == forward {
		edge = t.last()
	}
	adjoining, err := byConcordance(ctx, r, t, way)
	if err == nil && len(adjoining) == 0 {
		adjoining, err = byWording(ctx, r, edge, way)
	}
	if err != nil {
		return nil, nil, err
	}
	for _, v := range adjoining {
		move := Move{From: v, To: edge}
		if way == forward {
			move = Move{From: edge, To: v}
		}
		if move.Tie, err = TieBetween(ctx, r, move.From, move.To); err != nil {
			return nil, nil, err
		}
		moves = append(moves, move)
	}
	return t, moves, nil
}

// Lineage returns the versions of a's rule under all its numbers, a included, and the moves
// among them, oldest first. It leaves out the other rules that held those numbers, the versions
// that never applied, and the other heirs of a rule that was split.
func Lineage(ctx context.Context, r Reader, a law.Article) ([]law.Article, []Move, error) {
	earlier, before, err := trace(ctx, r, a, backward)
	if err != nil {
		return nil, nil, err
	}
	later, after, err := trace(ctx, r, a, forward)
	versions, moves := slices.Concat(earlier, []law.Article{a}, later), slices.Concat(before, after)
	slices.SortStableFunc(versions, link.Chronological)
	slices.SortStableFunc(moves, func(x, y Move) int { return link.Chronological(x.To, y.To) })
	return versions, moves, err
}

// trace returns the other versions of a's rule in one direction, and the moves among them,
// nearest first.
func trace(ctx context.Context, r Reader, a law.Article, way direction) (versions []law.Article, moves []Move, err error) {
	const mostMoves = 64 // an article that was split at each recodification has a few dozen heirs
	known := func(v law.Article) bool { return SameVersion(v, a) || tenure(versions).index(v) >= 0 }
	for queue := []law.Article{a}; len(queue) > 0 && len(moves) < mostMoves; queue = queue[1:] {
		t, adjoining, err := step(ctx, r, queue[0], way)
		if err != nil {
			return nil, nil, err
		}
		i := t.index(queue[0])
		rest := t[:i]
		if way == forward {
			rest = t[i+1:]
		}
		versions, moves = append(versions, slices.DeleteFunc(slices.Clone(rest), known)...), append(moves, adjoining...)
		for _, m := range adjoining {
			if v := m.end(way); !known(v) {
				versions, queue = append(versions, v), append(queue, v)
			}
		}
	}
	return versions, moves, nil
}
