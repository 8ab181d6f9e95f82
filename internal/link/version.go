package link

import (
	"slices"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Version returns the index of the version that the link means in a text of that
// day, or -1. Numbers get reused: a decision of 2010 on article 1382 of the Code
// civil says nothing of today's article 1382. Versions must come oldest first.
func (l Link) Version(versions []law.Article, day law.Date) int {
	if l.Former {
		return Former(versions, day)
	}
	return InForce(versions, day)
}

// InForce returns the index of the version in force on a day, or -1. Where a
// source has versions that overlap, the later one prevails.
func InForce(versions []law.Article, day law.Date) int {
	current := -1
	for i, v := range versions {
		if v.Contains(day) && !Stillborn(v) && (current < 0 || v.From.After(versions[current].From)) {
			current = i
		}
	}
	return current
}

// Former returns the index of what "ancien article" means on a day, or -1: the last
// wording of the rule that the number held before its repeal or reuse, else the
// previous wording.
func Former(versions []law.Article, day law.Date) int {
	previous, next := -1, -1
	for i, v := range slices.Backward(versions) {
		if Stillborn(v) {
			continue
		}
		if endedBy(v, day) {
			if next < 0 || !SameRule(v, versions[next]) {
				return i
			}
			previous = max(previous, i)
		}
		next = i
	}
	return previous
}

func endedBy(v law.Article, day law.Date) bool { return !v.To.IsZero() && !v.To.After(day) }

// SameRule tells an amendment from a reuse of the number, by the words kept.
func SameRule(a, b law.Article) bool {
	shorter, longer := french.Terms(a.Text), french.Terms(b.Text)
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	return len(shorter) == 0 || french.Share(shorter, longer) >= 0.5
}

// Stillborn reports whether a version was replaced before it ever applied.
func Stillborn(a law.Article) bool {
	return a.Ending == law.Stillborn || !a.To.IsZero() && (a.FromUnfixed || !a.From.Before(a.To))
}

// Chronological orders versions by their start: an unknown one first, an unfixed one last.
func Chronological(a, b law.Article) int {
	switch {
	case a.FromUnfixed == b.FromUnfixed:
		return a.From.Compare(b.From)
	case a.FromUnfixed:
		return 1
	default:
		return -1
	}
}

// StandsBeside reports whether two versions of one number are of two articles, as in a text and
// its annex: neither ends, and they are under different headings.
func StandsBeside(a, b law.Article) bool {
	return a.To.IsZero() && b.To.IsZero() && !a.ToUnfixed && !b.ToUnfixed && !slices.Equal(a.Path, b.Path)
}
