package library

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

const (
	// fewestTerms is the length under which a wording says too little to be recognised.
	fewestTerms = 4
	// leastLikeness is the share of their terms that two wordings of a rule have in common, in order.
	leastLikeness = 0.7
	// leastLead is how far the likest wording must be ahead of the next.
	leastLead = 0.1
)

// byWording returns the version that took up a's wording as a ended, or whose wording a took
// up as it began. Each must be the other's only match.
func byWording(ctx context.Context, r Reader, a law.Article, way direction) ([]law.Article, error) {
	match, found, err := likest(ctx, r, a, way)
	if err != nil || !found {
		return nil, err
	}
	back, found, err := likest(ctx, r, match, !way)
	if err != nil || !found || !SameVersion(back, a) {
		return nil, err
	}
	return []law.Article{match}, nil
}

// likest returns the version, across the day on which a ends or begins, that clearly reads
// most like it, if it begins or ends on that day under another number. Any other article can
// be its rival, which is how stock phrases are refused.
func likest(ctx context.Context, r Reader, a law.Article, way direction) (match law.Article, found bool, err error) {
	const mostTyped, mostRead = 80, 6
	change, across := a.To, a.To
	if way == backward {
		change, across = a.From, a.From.AddDays(-1)
	}
	if change.IsZero() || link.Stillborn(a) || link.Amends(a) {
		return match, false, nil
	}
	words := wordingOf(a)
	terms := termsOf(words)
	if len(terms) < fewestTerms {
		return match, false, nil
	}
	hits, err := r.Search(ctx, index.Query{Text: strings.Join(words[:min(len(words), mostTyped)], " "), At: across, Limit: mostRead})
	var best, second float64
	for _, hit := range hits {
		if score := likeness(terms, termsOf(wordingOf(*hit.Article))); score > best {
			match, best, second = *hit.Article, score, best
		} else {
			second = max(second, score)
		}
	}
	adjoins := way == forward && match.From == change || way == backward && match.To == change
	isClear := best-second >= leastLead || best == 1 && second < 1
	return match, adjoins && isClear && best >= leastLikeness && !sameNumber(a, match), err
}

// wordingOf returns the folded words of a version, less its cross-references, which a
// renumbering updates.
func wordingOf(a law.Article) []string {
	return slices.Collect(french.Words(link.Blank(a.Text, cite.Find(a.Text))))
}

func termsOf(words []string) (terms []string) {
	for _, word := range words {
		if term := french.Term(word); term != "" {
			terms = append(terms, term)
		}
	}
	return terms
}

// likeness is the share of two lists that their longest common subsequence takes, from 0 to 1.
func likeness(a, b []string) float64 {
	const mostCompared = 2000
	if min(len(a), len(b))*3 <= max(len(a), len(b)) {
		return 0
	}
	a, b = a[:min(len(a), mostCompared)], b[:min(len(b), mostCompared)]
	row := make([]int, len(b)+1)
	for _, term := range a {
		diagonal := 0
		for j, other := range b {
			longest := max(row[j], row[j+1])
			if term == other {
				longest = diagonal + 1
			}
			diagonal, row[j+1] = row[j+1], longest
		}
	}
	return 2 * float64(row[len(b)]) / float64(len(a)+len(b))
}
