package library

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Changes returns French notes on the other rules that held a's number, then its [Sequel].
func Changes(ctx context.Context, r Reader, a law.Article, at law.Date) ([]string, error) {
	notes, err := bearings(ctx, r, a, at)
	if err != nil {
		return nil, err
	}
	sequel, err := Sequel(ctx, r, a, at)
	if sequel != "" {
		notes = append(notes, sequel)
	}
	return notes, err
}

// Sequel says in French what has become of a version, or will, and how to see the
// difference. It returns "" for a version with no end in sight. at is the day asked for.
func Sequel(ctx context.Context, r Reader, a law.Article, at law.Date) (string, error) {
	if link.Stillborn(a) {
		return "", nil
	}
	versions, err := r.Versions(ctx, a.TextID, a.Number)
	if err != nil {
		return "", err
	}
	if tenure(versions).index(a) < 0 {
		return endCaveat(a), nil // an API gave it, and what follows it here may be stale
	}
	if _, hasNext := following(versions, a); !hasNext && a.To.IsZero() && !a.ToUnfixed {
		return "", nil
	}
	later, moves, err := trace(ctx, r, a, forward)
	if err != nil {
		return "", err
	}
	slices.SortStableFunc(later, link.Chronological)
	fate, err := fateOf(ctx, r, a, moves)
	if err != nil || fate.French == "" {
		return "", err
	}
	sentences := []string{"Changement annoncé : cet article doit être " + fate.French + "."}
	if hasEnded(a) {
		sentences[0] = "Cet article a depuis été " + fate.French + "."
	}
	if len(moves) > 0 {
		sentences = append(sentences, "Sa règle est reprise à : "+places(lastMoves(moves), forward)+".")
	}
	if len(later) == 0 {
		elsewhere, err := unfollowed(ctx, r, a)
		if elsewhere != "" {
			sentences = append(sentences, french.Sentence(elsewhere))
		}
		return strings.Join(sentences, " "), err
	}
	rest, err := afterwards(ctx, r, later, moves)
	return strings.Join(slices.Concat(sentences, rest, []string{comparison(a, at, later, versions)}), " "), err
}

// afterwards sums up the later versions of a rule, of which there is at least one.
func afterwards(ctx context.Context, r Reader, later []law.Article, moves []Move) (sentences []string, err error) {
	last := later[len(later)-1]
	if len(later) > 1 {
		sentences = append(sentences, fmt.Sprintf("La règle compte %s ; la dernière : %s.", french.Count(len(later), "version ultérieure"), last.French()))
	}
	if len(lastMoves(moves)) > 1 {
		return sentences, nil // each heir has a fate of its own
	}
	fate, err := fateOf(ctx, r, last, nil)
	switch {
	case fate.French == "":
	case hasEnded(last):
		sentences = append(sentences, "L'article a enfin été "+fate.French+".")
	default:
		sentences = append(sentences, "L'article doit ensuite être "+fate.French+".")
	}
	return sentences, err
}

// comparison gives the command that shows what changed after a.
func comparison(a law.Article, at law.Date, later, sameNumbered []law.Article) string {
	if !a.Contains(at) && !a.To.IsZero() {
		at = a.To.AddDays(-1)
	}
	if !hasEnded(a) && later[0].FromUnfixed {
		return fmt.Sprintf("Pour trouver la rédaction à venir : pothier history \"%s\"", name(a))
	}
	command := fmt.Sprintf("Pour comparer : pothier diff \"%s\" --from %s", name(a), at)
	if !hasEnded(a) {
		command += " --to " + later[0].From.String()
	}
	if len(tenures(sameNumbered)) > 1 {
		command += " --at " + at.String()
	}
	return command
}
