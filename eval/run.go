package eval

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// Subject is what is measured. Its functions must be safe for concurrent use. A zero
// date means today.
type Subject struct {
	// Search returns the best sources first, of which ten are scored. If it is nil,
	// retrieval is not measured.
	Search func(ctx context.Context, query string, kind law.Kind, at law.Date) ([]law.Reference, error)
	// Ask is given no date: it must read it from the question. If it is nil, answers are
	// not measured.
	Ask func(ctx context.Context, question string) (*agent.Run, error)
	// Read returns the source that a citation or an id names, to check citations and gold
	// against. Where there is none, its error matches one of package law. It is required.
	Read func(ctx context.Context, name string, kind law.Kind, at law.Date) (Source, error)
}

// Source is an article's version or a decision.
type Source struct {
	law.Reference
	// Text is all that may be quoted from it.
	Text string
}

// Options tunes [Run]. The zero value is fine.
type Options struct {
	// Name tells the run from those that it is compared with.
	Name string
	// Settings describe whatever bears on the results, such as a model's name.
	Settings map[string]string
	// Parallel is how many questions are under way at once: one a processor by default.
	Parallel int
	// Journal, if set, is a file that keeps each result as it comes. A run with the same
	// questions and settings resumes from it, and any other is refused.
	Journal string
	// Progress, if set, is called by one goroutine at a time.
	Progress func(done, total int)
}

// mostFailures in a row mean that the subject is out of order.
const mostFailures = 5

// Run puts every question to the subject. One that fails counts as a miss, and is left
// out of the journal; five in a row end the run. options may be nil.
func Run(ctx context.Context, subject Subject, sets []*Set, options *Options) (*Report, error) {
	o := *cmp.Or(options, new(Options))
	if subject.Read == nil || subject.Search == nil && subject.Ask == nil {
		return nil, fault.New(law.ErrInvalid, "le sujet d'une évaluation doit avoir Read, et Search ou Ask")
	}
	results, err := blankResults(sets)
	if err != nil {
		return nil, err
	}
	if subject.Ask == nil && !slices.ContainsFunc(results, Result.hasGold) {
		return nil, fault.New(law.ErrInvalid, "aucune question n'a de source attendue : la recherche ne peut pas être mesurée")
	}
	j, err := openJournal(o.Journal, headerOf(subject, results, o.Settings), results)
	if err != nil {
		return nil, err
	}
	defer j.close()

	t := &tally{journal: j, done: len(j.resumed), total: len(results), progress: o.Progress}
	t.report()
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(max(o.Parallel, 0), runtime.GOMAXPROCS(0)))
	for i := 0; i < len(results) && running.Err() == nil; i++ {
		if j.resumed[i] {
			continue
		}
		group.Go(func() error {
			// What a cancellation cut short says nothing about the subject.
			if err := cmp.Or(subject.examine(running, &results[i]), running.Err()); err != nil {
				return err
			}
			return t.add(i, results[i])
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	return newReport(o, sets, results), nil
}

func blankResults(sets []*Set) (results []Result, err error) {
	named := make(map[string]bool)
	for _, set := range sets {
		if named[set.Name] {
			return nil, fault.New(law.ErrInvalid, "deux jeux de questions s'appellent « %s »", set.Name)
		}
		named[set.Name] = true
		for _, q := range set.Questions {
			results = append(results, Result{Set: set.Name, Question: q})
		}
	}
	return results, nil
}

// tally counts results in as they come.
type tally struct {
	journal  *journal
	progress func(done, total int)

	mu                    sync.Mutex
	done, total, failures int
}

func (t *tally) add(index int, r Result) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.done++
	t.report()
	if r.failure() == "" {
		t.failures = 0
		return t.journal.add(index, r)
	}
	if t.failures++; t.failures >= mostFailures {
		return fmt.Errorf("évaluation abandonnée après %d échecs de suite : %s", mostFailures, r.failure())
	}
	return nil
}

func (t *tally) report() {
	if t.progress != nil {
		t.progress(t.done, t.total)
	}
}
