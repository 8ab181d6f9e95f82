package eval

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/pothier/pothier/internal/french"
)

//go:embed report.tmpl
var reportSource string

var reportTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("report").Funcs(template.FuncMap{
		"count": french.Count, "number": french.Number, "list": french.List,
		"percent": func(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) },
		"setting": func(key string) string { return cmp.Or(settingLabels[key], key) },
		"labels":  labelsOf,
	}).Parse(reportSource))
})

var settingLabels = map[string]string{ //nolint:gosec // "max_tokens" is no credential
	"pothier": "Version", "library": "Bibliothèque", "today": "Date du jour", "strategy": "Stratégie", "model": "Modèle",
	"server": "Serveur", "planner": "Planificateur", "executor": "Exécutant", "prompts": "Consignes", "text_tools": "Outils en texte",
	"max_steps": "Étapes au plus", "max_calls": "Appels au plus", "max_tokens": "Jetons au plus", "max_time": "Durée au plus",
	"embeddings": "Recherche par le sens",
}

// WriteHTML writes the report as one French page, with charts and each miss. The page has
// no script, and loads nothing.
func (r *Report) WriteHTML(w io.Writer) error {
	p := page{Report: r, Headline: r.readings(r.Overall, "hit@10", "gold_cited", "citations_verified", "abstention_right")}
	for _, reading := range r.readings(r.Overall) {
		if reading.IsCost() {
			p.Costs = append(p.Costs, reading)
		} else {
			p.Qualities = append(p.Qualities, reading)
		}
	}
	for _, g := range r.Sets {
		p.BySet = append(p.BySet, line{g, r.readings(g)})
	}
	for _, g := range r.Codes {
		p.ByCode = append(p.ByCode, line{g, r.readings(g, "hit@1", "hit@10", "gold_cited")})
	}
	for _, c := range r.Comparisons {
		p.Duels = append(p.Duels, duelOf(c))
	}
	for _, result := range r.Results {
		if m := missOf(result); len(m.Reasons) > 0 {
			p.Misses = append(p.Misses, m)
		}
	}
	return reportTemplate().Execute(w, p)
}

// page is what report.tmpl shows.
type page struct {
	*Report
	Headline, Qualities, Costs []reading
	BySet, ByCode              []line
	Duels                      []duel
	Misses                     []miss
}

// line is a group, and the measures to show for it.
type line struct {
	Group
	Readings []reading
}

// reading is a measure in a group. N is 0 if it only applies to other groups.
type reading struct {
	Measure
	Estimate
}

// readings returns some measures of a group, or all, less those that the run has not.
func (r *Report) readings(g Group, keys ...string) (readings []reading) {
	for _, m := range Measures() {
		if _, measured := r.Overall.Measures[m.Key]; measured && (len(keys) == 0 || slices.Contains(keys, m.Key)) {
			readings = append(readings, reading{m, g.Measures[m.Key]})
		}
	}
	return readings
}

type duel struct {
	Comparison
	Rounds []round
	// Same names the measures on which no question differs.
	Same []string
}

// round is a measure in a comparison, with its bars as shares of the chart's width. They
// grow apart from its middle.
type round struct {
	Measure
	Difference
	LossStart, LossWidth, WinWidth float64
}

func duelOf(c Comparison) duel {
	d, longest := duel{Comparison: c}, 1
	for _, m := range Measures() {
		if difference := c.Measures[m.Key]; !m.IsCost() {
			longest = max(longest, difference.Wins, difference.Losses)
		}
	}
	width := func(questions int) float64 { return float64(questions) / float64(2*longest) }
	for _, m := range Measures() {
		switch difference, compared := c.Measures[m.Key]; {
		case difference.Wins+difference.Losses > 0:
			d.Rounds = append(d.Rounds, round{m, difference, 0.5 - width(difference.Losses), width(difference.Losses), width(difference.Wins)})
		case compared:
			d.Same = append(d.Same, strings.ToLower(m.Label))
		}
	}
	return d
}

// Spread writes the interval of the gap. Between two shares, it is in points.
func (r round) Spread() string {
	return strings.Replace(strings.TrimSuffix(r.Format(r.Gap.Low), "\u00a0%")+" à "+r.Format(r.Gap.High), "%", "points", 1)
}

func labelsOf(keys []string) (labels []string) {
	for _, m := range Measures() {
		if slices.Contains(keys, m.Key) {
			labels = append(labels, m.Label)
		}
	}
	return labels
}
