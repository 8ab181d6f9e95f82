package index

import (
	"context"
	"iter"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// ArticlesCited returns the installed articles that an article refers to, as
// they stood on a day, in order of appearance. A range gives its two ends.
func (s *Snapshot) ArticlesCited(ctx context.Context, by law.Article, at law.Date) ([]law.Article, error) {
	return s.follow(ctx, link.FromArticle(by), func(l link.Link, versions []law.Article) int { return l.Version(versions, at) })
}

// ArticlesApplied returns the installed articles that a decision applies, as they
// stood on its day, or before if it says or shows so.
func (s *Snapshot) ArticlesApplied(ctx context.Context, by law.Decision) ([]law.Article, error) {
	return s.follow(ctx, link.FromDecision(by), func(l link.Link, versions []law.Article) int { return l.Applied(versions, by) })
}

func (s *Snapshot) follow(ctx context.Context, links []link.Link, choose func(link.Link, []law.Article) int) ([]law.Article, error) {
	// An end of a link may be in any of the texts that bear the name: wanted[from:to].
	type end struct {
		link.Link
		from, to int
	}
	var ends []end
	var wanted []store.Address
	for _, l := range links {
		texts, err := s.engine.TextsNamed(ctx, l.Text)
		if err != nil {
			return nil, err
		}
		for _, number := range slices.DeleteFunc([]string{l.Number, l.Through}, func(n string) bool { return n == "" }) {
			ends = append(ends, end{l, len(wanted), len(wanted) + len(texts)})
			for _, t := range texts {
				wanted = append(wanted, store.Address{TextID: t.ID, Number: number})
			}
		}
	}
	found, err := s.engine.Versions(ctx, wanted...)
	if err != nil {
		return nil, err
	}
	var reached []store.Article
	for _, e := range ends {
		versions := onlyHolder(found[e.from:e.to])
		i := choose(e.Link, articlesOf(versions))
		if i >= 0 && !slices.ContainsFunc(reached, func(a store.Article) bool { return a.Row == versions[i].Row }) {
			reached = append(reached, versions[i])
		}
	}
	return articlesOf(reached), nil
}

// onlyHolder returns an article's versions in the one text that has it, and none if several do.
func onlyHolder(byText [][]store.Article) (found []store.Article) {
	for _, versions := range byText {
		if len(versions) > 0 && len(found) > 0 {
			return nil
		}
		found = append(found, versions...)
	}
	return found
}

// ArticlesCiting returns at most limit articles in force on a day that refer to
// an article, those that name it before those that include it in a range.
func (s *Snapshot) ArticlesCiting(ctx context.Context, a law.Article, at law.Date, limit int) ([]law.Article, error) {
	rows, err := s.citers(ctx, law.KindArticle, a, func(c store.Citer) bool { return !c.Link.Former && c.Period.Contains(at) })
	if err != nil {
		return nil, err
	}
	stored, err := s.engine.Articles(ctx, firstOf(rows, limit))
	return articlesOf(stored), err
}

// DecisionsApplying returns at most limit decisions that apply this version of
// an article: published ones first, then the latest.
func (s *Snapshot) DecisionsApplying(ctx context.Context, a law.Article, limit int) ([]law.Decision, error) {
	// Where a number may mean two rules, only the decision tells which, and it must be read.
	const mostRejected = 500
	versions, err := s.Versions(ctx, a.TextID, a.Number)
	if err != nil {
		return nil, err
	}
	is := func(i int) bool { return i >= 0 && versions[i].Period == a.Period }
	candidates := link.Candidates(versions)
	possible := func(c store.Citer) bool {
		presumed, rival := candidates(c.Link, c.Period.From)
		return is(presumed) || is(rival)
	}
	var decisions []law.Decision
	var batch []store.Row
	links, rejected := make(map[store.Row][]store.Citer), 0
	readBatch := func() error {
		stored, err := s.engine.Decisions(ctx, batch)
		for _, d := range stored {
			if slices.ContainsFunc(links[d.Row], func(c store.Citer) bool { return is(c.Link.Applied(versions, d.Decision)) }) {
				decisions = append(decisions, d.Decision)
			} else {
				rejected++
			}
		}
		batch = nil
		clear(links)
		return err
	}
	// The most cited articles have far more decisions than anyone asks for.
	for citing, err := range byRow(s.engine.Citers(ctx, law.KindDecision, addressOf(a))) {
		if err != nil || len(decisions) >= limit || rejected >= mostRejected {
			return decisions, err
		}
		if !slices.ContainsFunc(citing, possible) {
			continue
		}
		batch, links[citing[0].Row] = append(batch, citing[0].Row), citing
		if len(decisions)+len(batch) == limit {
			if err := readBatch(); err != nil {
				return nil, err
			}
		}
	}
	err = readBatch()
	return decisions, err
}

// byRow groups the links that follow one another from the same source.
func byRow(citers iter.Seq2[store.Citer, error]) iter.Seq2[[]store.Citer, error] {
	return func(yield func([]store.Citer, error) bool) {
		var group []store.Citer
		for c, err := range citers {
			if err != nil {
				yield(nil, err)
				return
			}
			if len(group) > 0 && group[0].Row != c.Row {
				if !yield(group, nil) {
					return
				}
				group = nil
			}
			group = append(group, c)
		}
		if len(group) > 0 {
			yield(group, nil)
		}
	}
}

// rowsApplying goes by dates alone, since it cannot read every decision.
func (s *Snapshot) rowsApplying(ctx context.Context, a law.Article) ([]store.Row, error) {
	versions, err := s.Versions(ctx, a.TextID, a.Number)
	if err != nil {
		return nil, err
	}
	candidates := link.Candidates(versions)
	return s.citers(ctx, law.KindDecision, a, func(c store.Citer) bool {
		i, _ := candidates(c.Link, c.Period.From)
		return i >= 0 && versions[i].Period == a.Period
	})
}

func (s *Snapshot) citers(ctx context.Context, kind law.Kind, a law.Article, keep func(store.Citer) bool) ([]store.Row, error) {
	var rows []store.Row
	seen := make(map[store.Row]bool)
	for c, err := range s.engine.Citers(ctx, kind, addressOf(a)) {
		if err != nil {
			return nil, err
		}
		if keep(c) && !seen[c.Row] {
			rows, seen[c.Row] = append(rows, c.Row), true
		}
	}
	return rows, nil
}

func addressOf(a law.Article) store.Address { return store.Address{TextID: a.TextID, Number: a.Number} }

func firstOf[T any](values []T, limit int) []T { return values[:max(0, min(limit, len(values)))] }
