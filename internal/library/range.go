package library

import (
	"context"
	"errors"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/law"
)

// Between returns, in order, the numbers of the articles that lie strictly inside a
// cited range on a day. known is false when the library cannot list them.
func Between(ctx context.Context, r Reader, c cite.Citation, at law.Date) (numbers []string, known bool, err error) {
	first, _, err := Article(ctx, r, c, at)
	if other, ok := errors.AsType[*VersionError](err); ok {
		first, err = other.Nearest, nil
	}
	for _, unread := range []error{law.ErrNotFound, law.ErrNotCovered, law.ErrAmbiguous, law.ErrInvalid} {
		if errors.Is(err, unread) {
			return nil, false, nil
		}
	}
	if err != nil {
		return nil, false, err
	}
	// Former or repealed articles are listed as they last stood.
	if !first.Contains(at) && !first.FromUnfixed {
		if at = first.From; !first.To.IsZero() {
			at = first.To.AddDays(-1)
		}
	}
	outline, err := r.Outline(ctx, first.TextID, at)
	for _, section := range outline {
		for _, number := range section.Numbers {
			isEnd := law.CompareNumbers(number, c.Number) == 0 || law.CompareNumbers(number, c.Through) == 0
			if !isEnd && law.InRange(number, c.Number, c.Through) {
				numbers = append(numbers, number)
			}
		}
	}
	slices.SortFunc(numbers, law.CompareNumbers)
	// A range that lacks its letter, or runs backwards, holds no number.
	known = law.CompareNumbers(first.Number, c.Number) == 0 && law.CompareNumbers(c.Number, c.Through) < 0
	return slices.Compact(numbers), known, err
}
