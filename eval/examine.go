package eval

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/planner"
	"github.com/pothier/pothier/law"
)

// depth is how many hits of a search are scored.
const depth = 10

// examine fills a result in. Its error is the library's: a failure of the search or of the
// answer is part of the result.
func (s Subject) examine(ctx context.Context, r *Result) (err error) {
	if s.Search != nil && r.hasGold() {
		r.Search = s.search(ctx, r.Question)
	}
	if s.Ask != nil {
		if err := s.answer(ctx, r); err != nil {
			return err
		}
	}
	r.Uncovered, err = s.uncovered(ctx, r.Question)
	return err
}

// search is given the label's date, since a search reads none from its words.
func (s Subject) search(ctx context.Context, q Question) *Search {
	start := time.Now()
	hits, err := s.Search(ctx, q.Text, q.Kind(), q.At)
	search := &Search{Hits: []string{}, Seconds: time.Since(start).Seconds()}
	if err != nil {
		search.Error = err.Error()
		return search
	}
	hits = hits[:min(len(hits), depth)]
	search.Rank = q.Rank(hits)
	for _, hit := range hits {
		search.Hits = append(search.Hits, hit.Citation)
	}
	return search
}

func (s Subject) answer(ctx context.Context, r *Result) error {
	start := time.Now()
	run, err := s.Ask(ctx, r.Text)
	a := &Answer{Citations: []Check{}, Seconds: time.Since(start).Seconds()}
	r.Answer = a
	if a.Error = failureOf(run, err); a.Error != "" {
		return nil
	}
	a.Text, a.Abstained, a.At, a.Usage, a.Fallback = run.Text, run.Abstained, run.At, run.Usage, fellBack(run)
	a.WrongDate = !r.At.IsZero() && !r.means(run.At)

	var cited []law.Reference
	for _, c := range run.Citations {
		source, status, err := s.verify(ctx, run, c)
		if err != nil {
			return err
		}
		cited, a.Citations = append(cited, source), append(a.Citations, Check{c.Citation, status})
	}
	// An abstention may name the nearest sources, or repeat the question: neither answers it.
	if run.Abstained {
		a.Missing = r.Expect
		return nil
	}
	a.Rank, a.Missing = r.Rank(cited), r.missingFrom(run.Text)
	// A model must not be taught to misread a date, or to cite what does not hold.
	if a.Rank > 0 && !a.WrongDate && !slices.ContainsFunc(a.Citations, Check.isFaulty) {
		r.trace, err = traceOf(run)
	}
	return err
}

func fellBack(run *agent.Run) bool { return run.Usage.ModelCalls > 0 && run.Strategy == planner.Name }

// failureOf keeps the built-in answer from being scored as that of a model that never replied.
func failureOf(run *agent.Run, err error) string {
	switch {
	case err != nil:
		return err.Error()
	case fellBack(run) && run.Usage.InputTokens+run.Usage.OutputTokens == 0:
		return cmp.Or(cmp.Or(run.Draft.Warnings...), "le modèle de langage n'a pas répondu")
	default:
		return ""
	}
}
