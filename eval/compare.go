package eval

import (
	"encoding/json"
	"fmt"

	"github.com/pothier/pothier/eval/internal/stats"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Comparison sets a run against another, on the questions that both were asked.
type Comparison struct {
	// Against and Settings are the other run's.
	Against   string            `json:"against"`
	Settings  map[string]string `json:"settings"`
	Questions int               `json:"questions"`
	// Measures holds, by key, those that apply to some question in both runs.
	Measures map[string]Difference `json:"measures"`
	// Changes lists the questions on which the runs differ by more than their cost.
	Changes []Change `json:"changes"`
}

// Difference is how one measure differs between two runs.
type Difference struct {
	// This and Other are its values in each run, on the same questions.
	This  float64 `json:"this"`
	Other float64 `json:"other"`
	// Gap is This less Other, with the interval of a paired bootstrap.
	Gap Estimate `json:"gap"`
	// Wins and Losses count the questions on which this run does better, and worse.
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	// P is the two-sided p-value of the exact sign test on them.
	P float64 `json:"p"`
}

// Change is a question, and the keys of the measures on which it won or lost.
type Change struct {
	Set      string   `json:"set"`
	Line     int      `json:"line"`
	Question string   `json:"question"`
	Won      []string `json:"won,omitempty"`
	Lost     []string `json:"lost,omitempty"`
}

// Compare adds to the report its comparison with another. Questions are paired by their
// words and labels, whatever their file or line. The error matches [law.ErrInvalid] if
// the two have nothing to compare.
func (r *Report) Compare(other *Report) error {
	pairs := pair(r.Results, other.Results)
	c := Comparison{other.Name, other.Settings, len(pairs), make(map[string]Difference), []Change{}}
	for _, m := range Measures() {
		if d, applies := m.compare(pairs); applies {
			c.Measures[m.Key] = d
		}
	}
	if len(c.Measures) == 0 {
		return fault.New(law.ErrInvalid, "les deux rapports n'ont aucune question, ou aucune mesure, en commun")
	}
	for _, p := range pairs {
		if len(p.won)+len(p.lost) > 0 {
			c.Changes = append(c.Changes, Change{p.this.Set, p.this.Line, p.this.Text, p.won, p.lost})
		}
	}
	if alone := len(r.Results) + len(other.Results) - 2*len(pairs); alone > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("La comparaison avec « %s » laisse de côté ce qui ne figure pas à l'identique dans les deux rapports : %s.",
			other.Name, french.Count(alone, "question")))
	}
	r.Comparisons = append(r.Comparisons, c)
	return nil
}

// paired is one question in two runs.
type paired struct {
	this, other Result
	won, lost   []string
}

func pair(these, others []Result) (pairs []*paired) {
	waiting := make(map[string][]Result)
	for _, r := range others {
		waiting[r.identity()] = append(waiting[r.identity()], r)
	}
	for _, r := range these {
		if same := waiting[r.identity()]; len(same) > 0 {
			pairs, waiting[r.identity()] = append(pairs, &paired{this: r, other: same[0]}), same[1:]
		}
	}
	return pairs
}

func (q Question) identity() string {
	q.ID, q.Line = "", 0
	encoded, _ := json.Marshal(q) // plain data
	return string(encoded)
}

// compare also notes, in each pair, whether it won or lost on the measure.
func (m Measure) compare(pairs []*paired) (d Difference, applies bool) {
	var these, others, gaps []float64
	for _, p := range pairs {
		this, inThis := m.value(p.this)
		other, inOther := m.value(p.other)
		if !inThis || !inOther {
			continue
		}
		these, others, gaps = append(these, this), append(others, other), append(gaps, this-other)
		if this == other {
			continue
		}
		total, keys := &d.Losses, &p.lost
		if (this < other) == m.LowerIsBetter {
			total, keys = &d.Wins, &p.won
		}
		if *total++; !m.IsCost() {
			*keys = append(*keys, m.Key)
		}
	}
	if len(gaps) == 0 {
		return d, false
	}
	d.This, d.Other, d.Gap, d.P = stats.Mean(these), stats.Mean(others), meanOf(gaps), stats.SignTest(d.Wins, d.Losses)
	return d, true
}

// Verdict says in French whether chance could explain the wins and losses.
func (d Difference) Verdict() string {
	const level, smallest = 0.05, 0.001
	p := french.Decimal(" (p = %.3f)", d.P)
	if d.P < smallest {
		p = " (p < 0,001)"
	}
	switch {
	case d.Wins+d.Losses == 0:
		return "identique"
	case d.P >= level:
		return "non concluant" + p
	case d.Wins > d.Losses:
		return "meilleur" + p
	default:
		return "moins bon" + p
	}
}
