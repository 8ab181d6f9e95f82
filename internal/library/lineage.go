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
// library cannot tell. [TieBetween] gives the evidence.
func Successors(ctx context.Context, r Reader, a law.Article) ([]law.Article, error) {
	_, next, err := step(ctx, r, a, forward)
	return next, err
}

// Predecessors is the reverse of [Successors]: it returns the last version under each
// number from which the rule came.
func Predecessors(ctx context.Context, r Reader, a law.Article) ([]law.Article, error) {
	_, previous, err := step(ctx, r, a, backward)
	return previous, err
}

// step returns the tenure of a version, and the versions under other numbers that adjoin it.
func step(ctx context.Context, r Reader, a law.Article, way direction) (tenure, []law.Article, error) {
	t, err := tenureOf(ctx, r, a)
	if err != nil {
		return nil, nil, err
	}
	adjoining, err := byConcordance(ctx, r, t, way)
	if err != nil || len(adjoining) > 0 {
		return t, adjoining, err
	}
	edge := t.first()
	if way == forward {
		edge = t.last()
	}
	adjoining, err = byWording(ctx, r, edge, way)
	return t, adjoining, err
}

// Lineage returns the versions of a's rule under all its numbers, oldest first, a included.
// It leaves out the other rules that held those numbers, the versions that never applied,
// and the other heirs of a rule that was split.
func Lineage(ctx context.Context, r Reader, a law.Article) ([]law.Article, error) {
	earlier, _, err := trace(ctx, r, a, backward)
	if err != nil {
		return nil, err
	}
	later, _, err := trace(ctx, r, a, forward)
	versions := slices.Concat(earlier, []law.Article{a}, later)
	slices.SortStableFunc(versions, link.Chronological)
	return versions, err
}

// Move is the passage of a rule from one number to another.
type Move struct {
	// From is the last version under the old number, and To the first under the new one.
	From, To law.Article
	Tie      Tie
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
		versions = append(versions, slices.DeleteFunc(slices.Clone(rest), known)...)
		for _, v := range adjoining {
			move := Move{From: v, To: t.first()}
			if way == forward {
				move = Move{From: t.last(), To: v}
			}
			if move.Tie, err = TieBetween(ctx, r, move.From, move.To); err != nil {
				return nil, nil, err
			}
			if moves = append(moves, move); !known(v) {
				versions, queue = append(versions, v), append(queue, v)
			}
		}
	}
	return versions, moves, nil
}

// Tie is the evidence that two articles hold one rule.
type Tie string

const (
	// Concordance is a link that DILA recorded.
	Concordance Tie = "concordance"
	// SameWording means that one article began as the other ended, with the same words,
	// cross-references aside.
	SameWording Tie = "same_wording"
	// CloseWording is the same, with nearly the same words.
	CloseWording Tie = "close_wording"
)

// French names the evidence, to go in brackets.
func (t Tie) French() string {
	switch t {
	case Concordance:
		return "d'après la table de concordance de la DILA"
	case SameWording:
		return "d'après l'identité des textes"
	default:
		return "d'après la ressemblance des textes, à vérifier"
	}
}

// TieBetween returns the evidence for a pair that [Successors] or [Predecessors] gave.
func TieBetween(ctx context.Context, r Reader, earlier, later law.Article) (Tie, error) {
	old, err := tenureOf(ctx, r, earlier)
	if err != nil {
		return "", err
	}
	current, err := tenureOf(ctx, r, later)
	switch {
	case err != nil:
		return "", err
	case len(old.linksTo(later)) > 0 || len(current.linksTo(earlier)) > 0:
		return Concordance, nil
	case slices.Equal(wordingOf(old.last()), wordingOf(current.first())):
		return SameWording, nil
	default:
		return CloseWording, nil
	}
}
