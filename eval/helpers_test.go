package eval

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

var today = testkit.Day("2026-06-01")

// readAnything is a library that has every article of the civil code, named as the gold is.
func readAnything(_ context.Context, name string, _ law.Kind, _ law.Date) (Source, error) {
	var number string
	if _, err := fmt.Sscanf(name, "C. civ., art. %s", &number); err != nil {
		return Source{}, law.ErrNotCovered
	}
	return Source{Reference: civil(number)}, nil
}

func civil(number string) law.Reference {
	return law.Reference{Kind: law.KindArticle, Code: "Code civil", Number: number, Citation: "C. civ., art. " + number}
}

// numbered returns a set of questions "1", "2" and so on, whose gold is article 9240.
func numbered(name string, count int) *Set {
	set := &Set{Name: name}
	for i := range count {
		set.Questions = append(set.Questions, Question{Text: fmt.Sprint(i + 1), Line: i + 1, Gold: []Gold{{Code: "C. civ.", Articles: []string{"9240"}}}})
	}
	return set
}

// ranking finds the gold of each numbered question at a given rank, or not at all for 0.
func ranking(ranks ...int) Subject {
	return Subject{Read: readAnything, Search: func(_ context.Context, query string, _ law.Kind, _ law.Date) ([]law.Reference, error) {
		var n int
		_, err := fmt.Sscan(query, &n)
		hits := slices.Repeat([]law.Reference{civil("9382")}, 20)
		if ranks[n-1] > 0 {
			hits[ranks[n-1]-1] = civil("9240")
		}
		return hits, err
	}}
}

// answering gives each question its answer.
func answering(answers map[string]agent.Answer) Subject {
	return Subject{Read: readAnything, Ask: func(_ context.Context, question string) (*agent.Run, error) {
		return &agent.Run{Answer: answers[question]}, nil
	}}
}

func mustRun(t *testing.T, subject Subject, options *Options, sets ...*Set) *Report {
	t.Helper()
	report, err := Run(t.Context(), subject, sets, options)
	testkit.Must(t, err)
	return report
}

// figures writes each measure that is not a time as "value/n".
func figures(g Group) map[string]string {
	written := make(map[string]string)
	for _, m := range Measures() {
		if e, measured := g.Measures[m.Key]; measured && m.unit != seconds {
			written[m.Key] = fmt.Sprintf("%.3g/%d", e.Value, e.N)
		}
	}
	return written
}
