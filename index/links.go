package index

import (
	"context"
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
	var reached []store.Article
	for _, l := range links {
		for _, number := range []string{l.Number, l.Through} {
			versions, err := s.versionsIn(ctx, l.Text, number)
			if err != nil {
				return nil, err
			}
			i := choose(l, articlesOf(versions))
			if i >= 0 && !slices.ContainsFunc(reached, func(a store.Article) bool { return a.Row == versions[i].Row }) {
				reached = append(reached, versions[i])
			}
		}
	}
	return articlesOf(reached), nil
}

// versionsIn returns an article's versions in the one text of that name that
// has it, and none if several do.
func (s *Snapshot) versionsIn(ctx context.Context, name, number string) ([]store.Article, error) {
	if number == "" {
		return nil, nil
	}
	texts, err := s.store.TextsNamed(ctx, name)
	if err != nil {
		return nil, err
	}
	var found []store.Article
	for _, t := range texts {
		versions, err := s.store.Versions(ctx, t.ID, number)
		if err != nil || len(versions) > 0 && len(found) > 0 {
			return nil, err
		}
		found = append(found, versions...)
	}
	return found, nil
}

// ArticlesCiting returns at most limit articles in force on a day that refer to
// an article, those that name it before those that include it in a range.
func (s *Snapshot) ArticlesCiting(ctx context.Context, a law.Article, at law.Date, limit int) ([]law.Article, error) {
	rows, err := s.citers(ctx, law.KindArticle, a, func(c store.Citer) bool { return !c.Link.Former && c.Period.Contains(at) })
	if err != nil {
		return nil, err
	}
	stored, err := s.store.Articles(ctx, firstOf(rows, limit))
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
	links := make(map[store.Row][]link.Link)
	rows, err := s.citers(ctx, law.KindDecision, a, func(c store.Citer) bool {
		presumed, rival := candidates(c.Link, c.Period.From)
		links[c.Row] = append(links[c.Row], c.Link)
		return is(presumed) || is(rival)
	})
	var decisions []law.Decision
	for rejected := 0; err == nil && len(rows) > 0 && len(decisions) < limit && rejected < mostRejected; {
		batch := firstOf(rows, limit-len(decisions))
		rows = rows[len(batch):]
		var stored []store.Decision
		stored, err = s.store.Decisions(ctx, batch)
		for _, d := range stored {
			if slices.ContainsFunc(links[d.Row], func(l link.Link) bool { return is(l.Applied(versions, d.Decision)) }) {
				decisions = append(decisions, d.Decision)
			} else {
				rejected++
			}
		}
	}
	return decisions, err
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
	citers, err := s.store.Citers(ctx, kind, a.TextID, a.Number)
	var rows []store.Row
	seen := make(map[store.Row]bool)
	for _, c := range citers {
		if keep(c) && !seen[c.Row] {
			rows, seen[c.Row] = append(rows, c.Row), true
		}
	}
	return rows, err
}

func firstOf[T any](values []T, limit int) []T { return values[:max(0, min(limit, len(values)))] }
