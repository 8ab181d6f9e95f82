package library

import (
	"context"
	"slices"

	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// tenure is the stay of one rule under one number: its versions, oldest first, and never none.
type tenure []law.Article

func (t tenure) first() law.Article { return t[0] }
func (t tenure) last() law.Article  { return t[len(t)-1] }

func (t tenure) index(a law.Article) int {
	return slices.IndexFunc(t, func(v law.Article) bool { return SameVersion(v, a) })
}

// begins returns the index of the version that starts on a day, or -1.
func (t tenure) begins(day law.Date) int {
	return slices.IndexFunc(t, func(v law.Article) bool { return !day.IsZero() && v.From == day })
}

// SameVersion reports whether two values are one version of one article.
func SameVersion(a, b law.Article) bool {
	return a.TextID == b.TextID && a.Number == b.Number && a.Period == b.Period
}

func sameNumber(a, b law.Article) bool {
	return a.TextID == b.TextID && law.NumberKey(a.Number) == law.NumberKey(b.Number)
}

// tenures parts the versions of a number by rule, and leaves out those that never applied.
func tenures(versions []law.Article) (all []tenure) {
	for _, v := range versions {
		switch n := len(all); {
		case link.Stillborn(v):
		case n > 0 && link.SameRule(all[n-1].last(), v):
			all[n-1] = append(all[n-1], v)
		default:
			all = append(all, tenure{v})
		}
	}
	return all
}

// tenureOf returns the tenure of a version, which stands alone if the library lacks it.
func tenureOf(ctx context.Context, r Reader, a law.Article) (tenure, error) {
	versions, err := r.Versions(ctx, a.TextID, a.Number)
	return tenureAmong(versions, a), err
}

func tenureAmong(versions []law.Article, a law.Article) tenure {
	for _, t := range tenures(versions) {
		if t.index(a) >= 0 {
			return t
		}
	}
	return tenure{a}
}
