package eval

import (
	"math"
	"slices"
	"strings"

	"github.com/pothier/pothier/eval/internal/stats"
	"github.com/pothier/pothier/internal/french"
)

// Measure is something that a report gives: a share of the questions, or a mean over them.
type Measure struct {
	// Key names it in a report, and Label to a French reader.
	Key, Label    string
	LowerIsBetter bool

	unit unit
	// value scores a result. It returns false if the measure does not apply to it.
	value func(Result) (float64, bool)
}

type unit int

const (
	share unit = iota
	score      // from 0 to 1
	count
	seconds
)

// Measures returns all the measures, in the order of a report. More may be added.
func Measures() []Measure {
	hit := func(k int) func(Result) (float64, bool) {
		return ofSearch(func(s *Search) float64 { return one(0 < s.Rank && s.Rank <= k) })
	}
	hasGold := func(r Result) bool { return r.hasGold() }
	expects := func(r Result) bool { return len(r.Expect) > 0 }
	isDated := func(r Result) bool { return !r.At.IsZero() }
	cites := func(r Result) bool { return len(r.Answer.Citations) > 0 }
	owesSources := func(r Result) bool { return cites(r) || !r.Answer.Abstained }
	came := func(r Result) bool { return r.Answer.Error == "" }
	byModel := func(r Result) bool { return r.Answer.Usage.ModelCalls > 0 }
	return []Measure{
		{"hit@1", "Trouvé au premier rang", false, share, hit(1)},
		{"hit@5", "Trouvé dans les cinq premiers", false, share, hit(5)},
		{"hit@10", "Trouvé dans les dix premiers", false, share, hit(depth)},
		{"mrr", "Rang réciproque moyen", false, score, ofSearch(func(s *Search) float64 { return reciprocal(s.Rank) })},
		{"gold_cited", "Source attendue citée", false, share, ofAnswer(hasGold, func(a *Answer) float64 { return one(a.Rank > 0) })},
		{"gold_first", "Source attendue citée en premier", false, share, ofAnswer(hasGold, func(a *Answer) float64 { return one(a.Rank == 1) })},
		{"citation_mrr", "Rang réciproque parmi les citations", false, score, ofAnswer(hasGold, func(a *Answer) float64 { return reciprocal(a.Rank) })},
		{"expect_met", "Termes attendus présents", false, share, ofAnswer(expects, func(a *Answer) float64 { return one(a.Error == "" && len(a.Missing) == 0) })},
		{"citations_verified", "Citations toutes vérifiées", false, share, ofAnswer(owesSources, verified)},
		{"citations_faulty", "Au moins une citation fautive", true, share, ofAnswer(cites, func(a *Answer) float64 { return one(slices.ContainsFunc(a.Citations, Check.isFaulty)) })},
		{"date_right", "Date bien lue", false, share, ofAnswer(isDated, func(a *Answer) float64 { return one(a.Error == "" && !a.WrongDate) })},
		{"abstention_right", "Abstention à bon droit", false, share, ofAnswer(func(r Result) bool { return r.Abstain }, abstained)},
		{"abstention_wrong", "Abstention à tort", true, share, ofAnswer(func(r Result) bool { return !r.Abstain && came(r) }, abstained)},
		{"fallback", "Repli sur le planificateur intégré", true, share, ofAnswer(byModel, func(a *Answer) float64 { return one(a.Fallback) })},
		{"tool_calls", "Appels d'outils", true, count, ofAnswer(came, func(a *Answer) float64 { return float64(a.Usage.ToolCalls) })},
		{"tokens", "Jetons", true, count, ofAnswer(came, func(a *Answer) float64 { return float64(a.Usage.InputTokens + a.Usage.OutputTokens) })},
		{"search_seconds", "Durée d'une recherche", true, seconds, ofSearch(func(s *Search) float64 { return s.Seconds })},
		{"answer_seconds", "Durée d'une réponse", true, seconds, ofAnswer(came, func(a *Answer) float64 { return a.Seconds })},
	}
}

func ofSearch(value func(*Search) float64) func(Result) (float64, bool) {
	return func(r Result) (float64, bool) {
		if r.Search == nil {
			return 0, false
		}
		return value(r.Search), true
	}
}

func ofAnswer(applies func(Result) bool, value func(*Answer) float64) func(Result) (float64, bool) {
	return func(r Result) (float64, bool) {
		if r.Answer == nil || !applies(r) {
			return 0, false
		}
		return value(r.Answer), true
	}
}

// verified gives nothing to an answer that cites nothing: silence must not be the safe way.
func verified(a *Answer) float64 {
	return one(len(a.Citations) > 0 && !slices.ContainsFunc(a.Citations, Check.isUnverified))
}

func abstained(a *Answer) float64 { return one(a.Abstained) }

func one(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func reciprocal(rank int) float64 {
	if rank == 0 {
		return 0
	}
	return 1 / float64(rank)
}

// IsCost tells what a run spends from how well it does, which is from 0 to 1.
func (m Measure) IsCost() bool { return m.unit == count || m.unit == seconds }

// Format writes a value, or a difference, in French: "70,5 %", "0,512", "48 ms".
func (m Measure) Format(value float64) string {
	size := math.Abs(value)
	var text string
	switch {
	case m.unit == share:
		text = french.Decimal("%.1f\u00a0%%", 100*size)
	case m.unit == score:
		text = french.Decimal("%.3f", size)
	case m.unit == seconds && size < 1:
		text = french.Decimal("%.0f\u00a0ms", 1000*size)
	case m.unit == seconds:
		text = french.Decimal("%.1f\u00a0s", size)
	case size < 100:
		text = french.Decimal("%.1f", size)
	default:
		text = french.Number(int(math.Round(size)))
	}
	if value < 0 && strings.ContainsAny(text, "123456789") {
		text = "−" + text
	}
	return text
}

// Estimate is the value of a measure, with its 95% interval: Wilson's for a share, and a
// seeded bootstrap's for a mean.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	// N counts the questions to which the measure applies.
	N int `json:"n"`
}

// estimate returns false if the measure applies to none of the results.
func (m Measure) estimate(results []Result) (Estimate, bool) {
	var values []float64
	for _, r := range results {
		if value, applies := m.value(r); applies {
			values = append(values, value)
		}
	}
	switch {
	case len(values) == 0:
		return Estimate{}, false
	case m.unit == share:
		e := Estimate{Value: stats.Mean(values), N: len(values)}
		e.Low, e.High = stats.Wilson(e.Value, e.N)
		return e, true
	default:
		return meanOf(values), true
	}
}

func meanOf(values []float64) Estimate {
	low, high := stats.Bootstrap(values)
	return Estimate{stats.Mean(values), low, high, len(values)}
}
