package index

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/internal/subject"
	"github.com/pothier/pothier/law"
)

func (s *Snapshot) searchArticles(ctx context.Context, q Query) ([]Hit, error) {
	among := shard.Scope{Kind: law.KindArticle, At: shard.DayOf(q.At), Nearest: q.Nearest}
	query, matches, err := s.rankArticles(ctx, q, among)
	if err != nil {
		return nil, err
	}
	var hits []Hit
	for rest := matches.Candidates; len(hits) < q.Limit && len(rest) > 0; {
		next := firstOf(rest, q.Limit-len(hits))
		rest = rest[len(next):]
		// The database serves one half while the other's passages are read.
		var halves [2][]Hit
		var group errgroup.Group
		for i, half := range [][]*rank.Candidate{next[:len(next)/2], next[len(next)/2:]} {
			group.Go(func() (err error) {
				halves[i], err = s.articleHits(ctx, q, query, matches.Weights, half)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		for _, hit := range slices.Concat(halves[:]...) {
			if !slices.ContainsFunc(hits, hit.sameArticle) {
				hits = append(hits, hit)
			}
		}
	}
	return hits, nil
}

// articleHits reads some candidates, less the versions that others supersede.
func (s *Snapshot) articleHits(ctx context.Context, q Query, query rank.Query, weights []float64, candidates []*rank.Candidate) (hits []Hit, err error) {
	articles, err := s.engine.Articles(ctx, rowsOf(candidates))
	if err != nil {
		return nil, err
	}
	superseded, err := s.superseded(ctx, articles, q.At)
	if err != nil {
		return nil, err
	}
	reader := query.Reader(weights)
	defer reader.Release()
	for i, a := range articles {
		if slices.Contains(superseded, a.Row) {
			continue
		}
		hit := hitFor(q, query, candidates[i], reader.Read(candidates[i], strings.Join(a.Path, "\n"), a.Alineas()), a.Text)
		hit.Article = &a.Article
		hits = append(hits, hit)
	}
	return hits, nil
}

func (s *Snapshot) rankArticles(ctx context.Context, q Query, among shard.Scope) (query rank.Query, matches rank.Matches, err error) {
	if query, err = s.articleQuery(ctx, q.Text, among); err != nil {
		return query, matches, err
	}
	if !q.At.IsZero() {
		asOf, err := s.engine.LatestAsOf(ctx)
		if err != nil {
			return query, matches, err
		}
		query.YearsBack = asOf.Year() - q.At.Year()
	}
	matches, err = s.engine.Match(ctx, among, query, shard.Filter{TextIDs: q.TextIDs}, max(rank.Candidates, 2*q.Limit))
	query.Rerank(matches)
	return query, matches, err
}

// articleQuery analyses a question, and tells which installed texts it names or is about.
func (s *Snapshot) articleQuery(ctx context.Context, question string, among shard.Scope) (rank.Query, error) {
	citations := cite.Find(question)
	words, named, err := s.withoutNames(ctx, question, citations)
	if err != nil {
		return rank.Query{}, err
	}
	var governing []cite.Text
	for _, cue := range subject.Find(question) {
		governing = append(governing, cue.Texts()...)
	}
	query, err := s.analyse(ctx, law.KindArticle, words, among)
	if err != nil {
		return query, err
	}
	query.Named = named
	query.Governing, err = s.textKeys(ctx, governing...)
	return query, err
}

// withoutNames takes out of a question the names of installed texts, which as words would
// favour the articles elsewhere that refer to them, and returns the texts that it asks about.
// Of an article's citation it keeps the number, which those that refer to it hold.
func (s *Snapshot) withoutNames(ctx context.Context, question string, citations []cite.Citation) (words string, named []int64, err error) {
	var blanked []cite.Citation
	var numbers []string
	for _, c := range citations {
		if c.Kind == cite.KindDecision || link.Name(c.Text) == "" {
			continue
		}
		texts, err := s.textKeys(ctx, c.Text)
		if err != nil {
			return "", nil, err
		}
		if len(texts) > 0 {
			blanked, numbers = append(blanked, c), append(numbers, c.Number)
		}
		if subject.AsksAbout(question, c) || len(citations) == 1 && len(french.Terms(link.Blank(question, citations))) == 0 {
			named = append(named, texts...)
		}
	}
	if words = link.Blank(question, blanked) + " " + strings.Join(numbers, " "); len(french.Terms(words)) == 0 {
		words = question
	}
	return words, named, nil
}

func (s *Snapshot) textKeys(ctx context.Context, texts ...cite.Text) ([]int64, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	stored, err := s.engine.TextsNamed(ctx, mapped(texts, link.Name)...)
	return mapped(stored, func(t store.Text) int64 { return int64(t.Row) }), err
}

func (h Hit) sameArticle(other Hit) bool {
	return h.Article.TextID == other.Article.TextID && h.Article.Number == other.Article.Number
}

// superseded returns those of some versions for which another fits the day better. Sources
// have versions that overlap, and then the later one prevails.
func (s *Snapshot) superseded(ctx context.Context, articles []store.Article, at law.Date) (rows []store.Row, err error) {
	doubtful := slices.DeleteFunc(slices.Clone(articles), func(a store.Article) bool { return a.Alone || a.To.IsZero() && a.From.IsZero() })
	periods, err := s.engine.Periods(ctx, doubtful)
	for i, versions := range periods {
		a := doubtful[i]
		if !slices.ContainsFunc(versions, func(v store.Placement) bool {
			return v.Period.Contains(at) && (!a.Contains(at) || v.Period.From.After(a.From) && v.Number == a.Number)
		}) {
			continue
		}
		if apart, err := s.standsApart(ctx, a.Article, at); err != nil {
			return nil, err
		} else if !apart {
			rows = append(rows, a.Row)
		}
	}
	return rows, err
}

// standsApart reports whether the later versions that overlap one are all of other articles.
func (s *Snapshot) standsApart(ctx context.Context, a law.Article, at law.Date) (bool, error) {
	if !a.Contains(at) || !a.To.IsZero() {
		return false, nil
	}
	versions, err := s.Versions(ctx, a.TextID, a.Number)
	return !slices.ContainsFunc(versions, func(v law.Article) bool {
		return v.Contains(at) && v.From.After(a.From) && v.Number == a.Number && !link.StandsBeside(a, v)
	}), err
}
