package rank

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// Candidates is how many documents an engine hands over for re-ranking.
const Candidates = 150

// Matches is what an engine returns for a [Query].
type Matches struct {
	// Candidates come best first.
	Candidates []*Candidate
	// Weights holds the IDF of each clause that counts towards coverage, and 0 for the others.
	Weights []float64
}

// Candidate is a document that an engine found.
type Candidate struct {
	// Key is the engine's own name for the document. It breaks ties.
	Key int64
	// Score is BM25F from the engine, and the final score after [Query.Rerank].
	Score float64
	// Points holds what each clause gave to the engine's score.
	Points []float32
	// Length is the number of terms in the body.
	Length int
	// Text is shared by the articles of one code or statute, or the decisions of one chamber.
	Text int64
	// Section is shared by the articles under one heading, and 0 for none.
	Section int64
	Traits  Traits
	Notions Notions
	Cited   Citations
	// Extra is set beyond the first [Candidates], which only a long list of hits asks for.
	// Those come last and lend no support, or the first hits would depend on the list's length.
	Extra bool
	// Dated is set for a version whose period is known to hold the day of the search.
	Dated bool
	// Applies is for a decision: how well the articles that it applies answer, from 0 to 1.
	Applies float64

	// Coverage, which [Query.Rerank] sets, is the share of the question's words that the
	// document holds, each weighed by its rarity.
	Coverage float64

	signals signals
	// entry is the one of Notions that fits the question best.
	entry entry
}

// Citations counts those who cite an article.
type Citations struct {
	ByArticles, ByDecisions int
}

// Rerank orders candidates best first, by their words and by what makes an article the
// governing one: the subject index names it, it is the general rule, it is much cited,
// and its neighbours match too.
func (q Query) Rerank(m Matches) {
	if len(m.Candidates) == 0 {
		return
	}
	// Scaled by the best, the scores of short and long questions compare.
	best, reader := m.Candidates[0].Score, q.notionReader(m.Weights)
	for _, c := range m.Candidates {
		c.Coverage = coverageOf(c.Points, m.Weights)
		c.signals[byWords], c.signals[byCoverage], c.signals[byArticlesApplied] = c.Score/best, c.Coverage, c.Applies
		q.measureOrder(c)
		reader.measure(c)
		q.measureStanding(c)
	}
	measureSupport(m.Candidates)
	q.sort(m.Candidates)
	// Where a question could mean several things, the first hits should not all mean one.
	before := make(map[string]float64)
	for _, c := range m.Candidates {
		if label := c.entry.label(); label != "" {
			c.signals[byRepetition] = before[label]
			before[label]++
		}
	}
	q.sort(m.Candidates)
}

func (q Query) sort(candidates []*Candidate) {
	for _, c := range candidates {
		c.Score = c.signals.dot(q.weights)
	}
	Sort(candidates)
}

// Sort orders candidates by falling score, the extra ones last.
func Sort(candidates []*Candidate) {
	slices.SortFunc(candidates, func(a, b *Candidate) int {
		switch {
		case a.Extra == b.Extra:
			return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Key, b.Key))
		case a.Extra:
			return 1
		default:
			return -1
		}
	})
}

// Shortlist returns the first limit of an engine's candidates, in order.
func Shortlist(candidates []*Candidate, limit int) []*Candidate {
	Sort(candidates)
	for _, c := range candidates[min(Candidates, len(candidates)):] {
		c.Extra = true
	}
	return candidates[:min(limit, len(candidates))]
}

// Union returns, in order, the candidates of two shortlists.
func Union(a, b []*Candidate) []*Candidate {
	both, seen := slices.Concat(a, b), make(map[int64]bool)
	Sort(both)
	return slices.DeleteFunc(both, func(c *Candidate) (repeated bool) {
		repeated, seen[c.Key] = seen[c.Key], true
		return repeated
	})
}

func coverageOf(points []float32, weights []float64) float64 {
	covered, total := 0.0, 0.0
	for i, weight := range weights {
		if total += weight; points[i] > 0 {
			covered += weight
		}
	}
	return covered / total
}

// measureOrder measures how many of the question's adjacent words are adjacent in a
// candidate. When all of a long question's are, it is a quotation.
func (q Query) measureOrder(c *Candidate) {
	const fewest, plenty = 1, 4
	var asked, held float64
	for i, clause := range q.Clauses {
		if clause.kind == pairClause {
			if asked++; c.Points[i] > 0 {
				held++
			}
		}
	}
	if asked > 0 {
		c.signals[byOrder] = held / asked
	}
	if held == asked && held > fewest {
		c.signals[byVerbatim] = (min(held, plenty) - fewest) / (plenty - fewest)
	}
}

// measureStanding measures what holds whatever the question's words.
func (q Query) measureStanding(c *Candidate) {
	s, traits := &c.signals, c.Traits
	s[citedByArticles] = math.Log1p(float64(c.Cited.ByArticles))
	s[citedByDecisions] = math.Log1p(float64(c.Cited.ByDecisions))
	s[byLength] = math.Log1p(float64(c.Length) / 100)
	if !c.Dated { // the further back the day, the less likely that today's rule stood
		s[undated] = min(1, max(0, float64(q.YearsBack-1))/10)
	}
	if slices.Contains(q.Governing, c.Text) {
		s[governing], traits = 1, traits&^uncodified
	}
	if slices.Contains(q.Named, c.Text) {
		s[named], traits = c.Coverage, traits&^uncodified
	}
	for bit := range numSignals - firstTrait {
		s[firstTrait+bit] = float64(traits >> bit & 1)
	}
	// A special regime prevails over the general rule, where the question is about it.
	if traits&q.scopes != 0 {
		s[askedScope] = 1
	}
	if c.entry == "" { // else the subject index says what the article is about, better than its headings
		s[unaskedScope] = float64(min(bits.OnesCount64(uint64(traits&^q.scopes&^(firstScope-1))), 2))
	}
}

// measureSupport measures how well the others match in a candidate's section and in its
// text. The candidates must be in the engine's order.
func measureSupport(candidates []*Candidate) {
	const perSection, leading = 3, 30
	sections, inSection := make(map[int64]float64), make(map[int64]int)
	texts, total := make(map[int64]float64), 0.0
	for i, c := range candidates {
		if c.Extra {
			break
		}
		words := c.signals[byWords]
		if inSection[c.Section]++; c.Section != 0 && inSection[c.Section] <= perSection {
			sections[c.Section] += words / perSection
		}
		if i < leading {
			texts[c.Text] += words * words
			total += words * words
		}
	}
	for _, c := range candidates {
		c.signals[bySection], c.signals[byText] = sections[c.Section], texts[c.Text]/total
	}
}
