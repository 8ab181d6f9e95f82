package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Days are those of a comparison. Only Today is required.
type Days struct {
	From, To law.Date
	// At is the day on which the number typed held the rule meant.
	At    law.Date
	Today law.Date
}

// Pair is a rule on two days.
type Pair struct {
	From, To law.Date
	// Before and After are nil on a day when the rule is not in force. One of them is set.
	Before, After *law.Article
	// Notes are French.
	Notes []string
}

// PairOf returns the versions of a typed article's rule on two days, under whatever number.
// Without From, the earlier is the version before the later; without To, the later is today's.
func PairOf(ctx context.Context, r Reader, typed string, days Days) (Pair, error) {
	to := cmp.Or(days.To, days.Today)
	if days.From.After(to) {
		if !days.To.IsZero() {
			return Pair{}, fault.New(law.ErrInvalid, "la date de départ (%s) suit la date d'arrivée (%s)", days.From.French(), to.French())
		}
		days.From, to = to, days.From
	}
	latest, notes, err := nearest(ctx, r, typed, cmp.Or(days.At, to))
	if err != nil {
		return Pair{}, err
	}
	pair, err := follow(ctx, r, latest, days.From, to)
	if days.At.IsZero() && !days.From.IsZero() {
		pair, err = orEarlierRule(ctx, r, typed, latest, pair, err)
	}
	pair.Notes = append(notes, pair.Notes...)
	return pair, err
}

// orEarlierRule weighs a pair against that of the rule which the number held on its first day,
// if that is another rule. It prefers the one that is known on both days and changed least.
func orEarlierRule(ctx context.Context, r Reader, typed string, latest law.Article, pair Pair, problem error) (Pair, error) {
	earliest, _, err := nearest(ctx, r, typed, pair.From)
	if err != nil {
		return pair, err
	}
	t, err := tenureOf(ctx, r, latest)
	if err != nil || t.index(earliest) >= 0 || !earliest.Contains(pair.From) {
		return pair, cmp.Or(err, problem)
	}
	rival, err := follow(ctx, r, earliest, pair.From, pair.To)
	if err != nil && !errors.Is(err, law.ErrNotCovered) {
		return pair, err
	}
	other := pair.From
	switch {
	case rival.likeness() > pair.likeness():
		pair, other = rival, pair.To
	case pair.likeness() < 0 && latest.Contains(pair.To):
		return Pair{pair.From, pair.To, &earliest, &latest, []string{"Ces deux textes n'ont guère en commun que leur numéro : l'article a été " +
			"entièrement récrit, ou le numéro porte une autre règle. La bibliothèque ne sait pas si l'ancienne a été reprise ailleurs."}}, nil
	case problem != nil:
		return pair, problem
	}
	pair.Notes = append(pair.Notes, fmt.Sprintf("%s : ce numéro a porté deux règles entre ces dates. Pour suivre l'autre, ajoutez --at %s.", name(latest), other))
	return pair, nil
}

// likeness is negative for a pair that lacks a version.
func (p Pair) likeness() float64 {
	if p.Before == nil || p.After == nil {
		return -1
	}
	return likeness(wordingOf(*p.Before), wordingOf(*p.After))
}

// follow returns the versions of a's rule on two days, of which the first may be zero.
func follow(ctx context.Context, r Reader, a law.Article, from, to law.Date) (Pair, error) {
	pair := Pair{From: from, To: to}
	versions, _, err := Lineage(ctx, r, a)
	if err != nil {
		return pair, err
	}
	if pair.After, err = pair.on(ctx, r, a, versions, to); err != nil {
		return pair, err
	}
	if from.IsZero() {
		if pair.From = lastChange(versions, pair.After, to).AddDays(-1); pair.From.IsZero() {
			return pair, fault.New(law.ErrNotCovered, "%s : la bibliothèque n'a pas de version antérieure de cet article, ni sa date d'entrée en vigueur", name(a))
		}
	}
	if pair.Before, err = pair.on(ctx, r, a, versions, pair.From); err != nil {
		return pair, err
	}
	switch {
	case pair.Before == nil && pair.After == nil:
		return pair, fault.New(law.ErrNotInForce, "%s : cette règle n'est en vigueur ni le %s ni le %s ; « pothier history » donne ses versions",
			name(a), pair.From.French(), to.French())
	case pair.Before != nil && pair.After != nil && !sameNumber(*pair.Before, *pair.After):
		_, moves, err := trace(ctx, r, *pair.Before, forward)
		if moves = slices.DeleteFunc(moves, func(m Move) bool { return m.To.From.After(to) }); len(moves) > 0 {
			pair.Notes = append(pair.Notes, "La règle est reprise à : "+places(lastMoves(moves), forward)+".")
		}
		if len(lastMoves(moves)) > 1 {
			pair.Notes = append(pair.Notes, "Seul l'article "+pair.After.Number+" est comparé ; pour en comparer un autre, citez-le.")
		}
		return pair, err
	}
	return pair, nil
}

// lastChange returns the day on which a rule took the form that it has on another.
func lastChange(versions []law.Article, current *law.Article, day law.Date) (change law.Date) {
	if current != nil {
		return current.From
	}
	for _, v := range versions {
		if v.To.After(change) && !v.To.After(day) {
			change = v.To
		}
	}
	return change
}

// on returns a rule's version for a day, or nil if the library knows of none in force. Of the
// parts of a rule that was split or merged, it takes the one most like a.
func (p *Pair) on(ctx context.Context, r Reader, a law.Article, versions []law.Article, day law.Date) (*law.Article, error) {
	var best *law.Article
	closest := -1.0
	for i, v := range versions {
		own := slices.DeleteFunc(slices.Clone(versions), func(other law.Article) bool { return !sameNumber(other, v) })
		if current := link.InForce(own, day); current < 0 || !SameVersion(own[current], v) {
			continue
		}
		if score := likeness(wordingOf(a), wordingOf(v)); score > closest {
			best, closest = &versions[i], score
		}
	}
	if best != nil && Certain(*best, day) {
		return best, nil
	}
	if best != nil {
		return nil, fault.New(law.ErrNotCovered, "%s : la bibliothèque n'a pas l'historique de cet article, et ne sait pas quelle était sa rédaction le %s ; %s",
			name(a), day.French(), installHistory)
	}
	text, err := Text(ctx, r, a.TextID)
	if err != nil {
		return nil, err
	}
	missing := noVersion(versions, text, day)
	numbered, err := r.Versions(ctx, missing.Nearest.TextID, missing.Nearest.Number)
	switch {
	case err != nil:
		return nil, err
	case link.InForce(numbered, day) >= 0: // DILA also says "amended" of an article whose number goes to another rule
		p.Notes = append(p.Notes, fmt.Sprintf("Le %s, le numéro %s porte une autre règle, et la bibliothèque ne trouve pas celle-ci sous un autre numéro. "+
			"Pour suivre l'autre, ajoutez --at %s.", day.French(), missing.Nearest.Number, day))
	case errors.Is(missing, law.ErrNotCovered) && !text.History:
		return nil, fmt.Errorf("%w ; %s", missing, installHistory)
	case errors.Is(missing, law.ErrNotCovered):
		return nil, missing
	default:
		p.Notes = append(p.Notes, fmt.Sprintf("Le %s, cette règle n'est pas en vigueur sous ce numéro, et la bibliothèque ne lui en connaît pas d'autre.", day.French()))
	}
	return nil, nil
}
