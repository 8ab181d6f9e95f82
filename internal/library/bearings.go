package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pothier/pothier/law"
)

// bearings returns French notes on the other rules that have held a's number: where each of
// them is on the day, if the library can tell. A reader who typed the number may mean those.
func bearings(ctx context.Context, r Reader, a law.Article, at law.Date) (notes []string, err error) {
	versions, err := r.Versions(ctx, a.TextID, a.Number)
	all := tenures(versions)
	own := slices.IndexFunc(all, func(t tenure) bool { return t.index(a) >= 0 })
	if err != nil || own < 0 || !a.Contains(at) {
		return nil, err
	}
	if own > 0 {
		former := all[own-1].last()
		place, err := whereOn(ctx, r, former, at)
		if err != nil {
			return nil, err
		}
		if place != "" {
			notes = append(notes, fmt.Sprintf("%s : la règle que portait auparavant ce numéro se trouve, le %s, à : %s.", name(a), at.French(), place))
		}
	}
	if own == len(all)-1 {
		return notes, nil
	}
	latest := all[len(all)-1].first()
	place, err := whereOn(ctx, r, latest, at)
	if place != "" {
		notes = append(notes, fmt.Sprintf("%s : ce numéro porte ensuite une autre règle (%s). Le %s, celle-ci se trouvait à : %s.",
			name(a), law.Period{From: latest.From, FromUnfixed: latest.FromUnfixed}.French(), at.French(), place))
	}
	return notes, err
}

// Redirect adds to a [*VersionError] the number that held the rule on the day, if the library
// can tell. It returns any other error as it is.
func Redirect(ctx context.Context, r Reader, problem error, at law.Date) error {
	missing, ok := errors.AsType[*VersionError](problem)
	if !ok {
		return problem
	}
	place, err := whereOn(ctx, r, missing.Nearest, at)
	if err != nil {
		return err
	}
	if place != "" {
		return fmt.Errorf("%w ; à cette date, sa règle se trouve à : %s", problem, place)
	}
	elsewhere, err := unfollowed(ctx, r, missing.Nearest)
	if err != nil || elsewhere == "" {
		return cmp.Or(err, problem)
	}
	return fmt.Errorf("%w ; %s", problem, elsewhere)
}

// whereOn names the other numbers under which a's rule is in force on a day, or returns "".
func whereOn(ctx context.Context, r Reader, a law.Article, day law.Date) (string, error) {
	way := direction(!a.FromUnfixed && !day.Before(a.From))
	versions, moves, err := trace(ctx, r, a, way)
	tie := Concordance
	var reached []Move
	for _, m := range moves {
		tie = weaker(tie, m.Tie)
		end := m.end(way)
		if slices.ContainsFunc(versions, func(v law.Article) bool { return sameNumber(v, end) && !sameNumber(v, a) && v.Contains(day) }) {
			m.Tie = tie
			reached = append(reached, m)
		}
	}
	if len(reached) == 0 {
		return "", err
	}
	return places(reached, way), err
}
