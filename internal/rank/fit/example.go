package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/law"
)

// depth is how many hits of each question are learnt from.
const depth = 60

// example is a question's hits.
type example struct {
	set string
	// group is shared by the questions that have one gold, which must share a fold too.
	group string
	hits  []hit
}

type hit struct {
	signals []float64
	right   bool
}

func gather(ctx context.Context, folder string, files []string, kind law.Kind, weights lines) (examples []example, err error) {
	library, err := index.Open(folder)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, library.Close()) }()
	snapshot, err := library.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, snapshot.Close()) }()
	for _, file := range files {
		set, err := readSet(file)
		if err != nil {
			return nil, err
		}
		for _, q := range set.Questions {
			if q.Kind() != kind || len(q.Gold)+len(q.Decisions) == 0 {
				continue
			}
			query := index.Query{Text: q.Text, Kind: kind, At: cmp.Or(q.At, law.DateOf(time.Now())), Limit: depth, Explain: true}
			found, err := snapshot.Search(ctx, query)
			if err != nil {
				return nil, err
			}
			examples = append(examples, exampleOf(set.Name, q, found, weights))
		}
	}
	return examples, nil
}

func readSet(path string) (*eval.Set, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return eval.ReadSet(path, file)
}

func exampleOf(set string, q eval.Question, found []index.Hit, weights lines) example {
	e := example{set: set, group: fmt.Sprint(q.Gold, q.Decisions)}
	for _, f := range found {
		h := hit{signals: make([]float64, len(weights))}
		if f.Article != nil {
			h.right = q.Accepts(cite.Article(*f.Article))
		} else {
			h.right = q.Accepts(cite.Decision(*f.Decision))
		}
		for _, s := range f.Explanation.Signals {
			if i := slices.IndexFunc(weights, func(l *line) bool { return l.signal == s.Name }); i >= 0 {
				h.signals[i] = s.Value
			}
		}
		e.hits = append(e.hits, h)
	}
	return e
}

func (h hit) score(weights []float64) (score float64) {
	for i, value := range h.signals {
		score += value * weights[i]
	}
	return score
}

// rank returns the place of the best right hit under some weights, or 0.
func (e example) rank(weights []float64) int {
	hits := slices.Clone(e.hits)
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score(weights), a.score(weights)) })
	return 1 + slices.IndexFunc(hits, func(h hit) bool { return h.right })
}
