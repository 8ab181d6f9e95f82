package library

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Tie is the evidence that two articles hold one rule.
type Tie string

const (
	// Concordance is a link that DILA recorded.
	Concordance Tie = "concordance"
	// SameWording means that one article began as the other ended, with the same words,
	// cross-references aside.
	SameWording Tie = "same_wording"
	// CloseWording is the same, with most of the earlier one's words.
	CloseWording Tie = "close_wording"
	// PartOfWording is the same, for an alinéa only.
	PartOfWording Tie = "partial_wording"
)

// French names the evidence, to go in brackets.
func (t Tie) French() string {
	switch t {
	case Concordance:
		return "d'après la table de concordance de la DILA"
	case SameWording:
		return "d'après l'identité des textes"
	case CloseWording:
		return "d'après la ressemblance des textes, à vérifier"
	default:
		return "au moins pour partie, d'après la ressemblance des textes, à vérifier"
	}
}

// IsDoubtful reports whether the reader must confirm the tie.
func (t Tie) IsDoubtful() bool { return t == CloseWording || t == PartOfWording }

func weaker(a, b Tie) Tie {
	order := []Tie{Concordance, SameWording, CloseWording, PartOfWording}
	return order[max(slices.Index(order, a), slices.Index(order, b))]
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
	default:
		return wordingTie(old.last(), current.first()), nil
	}
}

// Move is the passage of a rule from one number to another.
type Move struct {
	// From is the last version under the old number, and To the first under the new one.
	From, To law.Article
	Tie      Tie
}

// end returns the version to which the move leads, followed one way.
func (m Move) end(way direction) law.Article {
	if way == forward {
		return m.To
	}
	return m.From
}

// places names the far ends of some moves, with the weakest of their evidence.
func places(moves []Move, way direction) string {
	const mostNamed = 6
	var names []string
	weakest := Concordance
	for _, m := range moves {
		names, weakest = append(names, name(m.end(way))), weaker(weakest, m.Tie)
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], french.Count(len(names)-mostNamed+1, "autre article"))
	}
	return strings.Join(names, " ; ") + " (" + weakest.French() + ")"
}

// lastMoves keeps the moves that no other prolongs, each with the weakest tie on its way.
func lastMoves(moves []Move) (last []Move) {
	moves = slices.Clone(moves)
	for i, m := range moves {
		prolonged := false
		for j := i + 1; j < len(moves); j++ {
			if sameNumber(moves[j].From, m.To) {
				prolonged, moves[j].Tie = true, weaker(moves[j].Tie, m.Tie)
			}
		}
		if !prolonged && !slices.ContainsFunc(last, func(other Move) bool { return sameNumber(other.To, m.To) }) {
			last = append(last, m)
		}
	}
	return last
}
