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

// leastLikeness is the share of their terms that two wordings of a rule have in common, in order.
const leastLikeness = 0.7

// grain is a way to compare articles: whole, or alinéa by alinéa, which finds the rules that a
// reform split or merged.
type grain struct {
	cut func(law.Article) []string
	// fewestTerms is the length under which a passage says too little to be recognised.
	fewestTerms int
	// likeness is the least that two passages must have, and lead how far ahead of any rival.
	likeness, lead float64
}

var (
	whole    = grain{func(a law.Article) []string { return []string{a.Text} }, 4, leastLikeness, 0.1}
	byAlinea = grain{law.Article.Alineas, 6, 0.6, 0.2}
)

// byWording returns the versions that took up a's wording as a ended, or whose wording a took
// up as it began.
func byWording(ctx context.Context, r Reader, a law.Article, way direction) (adjoining []law.Article, err error) {
	change, across := a.To, a.To
	if way == backward {
		change, across = a.From, a.From.AddDays(-1)
	}
	if change.IsZero() || link.Stillborn(a) || link.Amends(a) {
		return nil, nil
	}
	candidates, err := alike(ctx, r, wordingOf(a), across)
	if err != nil {
		return nil, err
	}
	for _, other := range candidates {
		earlier, later := a, other
		if way == backward {
			earlier, later = other, a
		}
		if earlier.To != later.From || sameNumber(a, other) || link.Amends(other) {
			continue
		}
		tied, err := whole.ties(ctx, r, earlier, later)
		if err == nil && !tied {
			tied, err = byAlinea.ties(ctx, r, earlier, later)
		}
		if err != nil {
			return nil, err
		}
		if tied {
			adjoining = append(adjoining, other)
		}
	}
	slices.SortFunc(adjoining, func(x, y law.Article) int { return law.CompareNumbers(x.Number, y.Number) })
	return adjoining, nil
}

// alike returns the versions of a day that a search finds for some words.
func alike(ctx context.Context, r Reader, words []string, day law.Date) (articles []law.Article, err error) {
	const mostTyped, mostRead = 80, 6
	if len(termsOf(words)) < whole.fewestTerms {
		return nil, nil
	}
	hits, err := r.Search(ctx, index.Query{Text: strings.Join(words[:min(len(words), mostTyped)], " "), At: day, Limit: mostRead})
	for _, hit := range hits {
		articles = append(articles, *hit.Article)
	}
	return articles, err
}

// ties reports whether two adjoining versions have passages that are each other's only match.
// Any article of the day can be a rival, which is how stock phrases are refused.
func (g grain) ties(ctx context.Context, r Reader, earlier, later law.Article) (bool, error) {
	const mostTried = 3
	tried, current := 0, g.passages(later)
	for _, old := range g.passages(earlier) {
		heir, score := likest(old, current)
		if score < g.likeness || min(len(old.terms), len(heir.terms)) < g.fewestTerms {
			continue
		}
		tied, err := g.leads(ctx, r, old, later.From, later, score)
		if err == nil && tied {
			tied, err = g.leads(ctx, r, heir, later.From.AddDays(-1), earlier, score)
		}
		if tried++; err != nil || tied || tried == mostTried {
			return tied, err
		}
	}
	return false, nil
}

// leads reports whether no article of a day comes near the score of one of them for a passage.
func (g grain) leads(ctx context.Context, r Reader, p passage, day law.Date, match law.Article, score float64) (bool, error) {
	rivals, err := alike(ctx, r, p.words, day)
	return !slices.ContainsFunc(rivals, func(rival law.Article) bool {
		if SameVersion(rival, match) {
			return false
		}
		_, other := likest(p, g.passages(rival))
		return other == 1 || score < 1 && score-other < g.lead
	}), err
}

// passage is some of an article's text, as [wordsOf] and [termsOf] read it.
type passage struct{ words, terms []string }

func (g grain) passages(a law.Article) (passages []passage) {
	const mostCompared = 60
	texts := g.cut(a)
	for _, text := range texts[:min(len(texts), mostCompared)] {
		words := wordsOf(text)
		passages = append(passages, passage{words, termsOf(words)})
	}
	return passages
}

func likest(p passage, among []passage) (match passage, best float64) {
	for _, other := range among {
		if score := likeness(p.terms, other.terms); score > best {
			match, best = other, score
		}
	}
	return match, best
}

// wordingTie grades the likeness of two versions that [byWording] paired.
func wordingTie(earlier, later law.Article) Tie {
	oldWords, words := wordingOf(earlier), wordingOf(later)
	old, current := termsOf(oldWords), termsOf(words)
	switch {
	case slices.Equal(oldWords, words):
		return SameWording
	case likeness(old, current) >= leastLikeness, float64(inCommon(old, current)) >= leastLikeness*float64(len(old)):
		return CloseWording
	default:
		return PartOfWording
	}
}

func wordingOf(a law.Article) []string { return wordsOf(a.Text) }

// wordsOf returns the folded words of a text, less its cross-references, which a renumbering updates.
func wordsOf(text string) []string {
	return slices.Collect(french.Words(link.Blank(text, cite.Find(text))))
}

func termsOf(words []string) (terms []string) {
	for _, word := range words {
		if term := french.Term(word); term != "" {
			terms = append(terms, term)
		}
	}
	return terms
}

// longestCompared bounds the work on two lists, which grows as the product of their lengths.
const longestCompared = 2000

// likeness is the share of two lists that they have in common, from 0 to 1.
func likeness(a, b []string) float64 {
	if min(len(a), len(b))*3 <= max(len(a), len(b)) {
		return 0
	}
	return 2 * float64(inCommon(a, b)) / float64(min(len(a), longestCompared)+min(len(b), longestCompared))
}

// inCommon is the length of the longest common subsequence of two lists.
func inCommon(a, b []string) int {
	a, b = a[:min(len(a), longestCompared)], b[:min(len(b), longestCompared)]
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
	return row[len(b)]
}
