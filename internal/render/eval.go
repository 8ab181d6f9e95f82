package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/wording"
)

// Evaluation lays out the measures of a report, and its comparisons.
func (s Style) Evaluation(r *eval.Report) string {
	p := page{Style: s}
	p.line(bold, "Évaluation : "+r.Name)
	for _, set := range r.Sets {
		p.measures(set)
	}
	if len(r.Sets) > 1 {
		p.measures(r.Overall)
	}
	if len(r.Codes) > 1 {
		p.byCode(r)
	}
	for _, c := range r.Comparisons {
		p.comparison(c)
	}
	p.blank()
	p.line(faint, "Entre crochets : intervalle de confiance à 95 %. Le détail de chaque question s'obtient avec --html ou --json.")
	return p.String()
}

func (p *page) measures(g eval.Group) {
	var rows [][]string
	for _, m := range eval.Measures() {
		if e, measured := g.Measures[m.Key]; measured {
			rows = append(rows, []string{m.Label + " (" + m.Key + ")", m.Format(e.Value), interval(m, e), "sur " + french.Number(e.N)})
		}
	}
	p.columns(g.Name+" : "+french.Count(g.Questions, "question"), rows)
}

func (p *page) byCode(r *eval.Report) {
	const longestName = 40
	shown := slices.DeleteFunc(eval.Measures(), func(m eval.Measure) bool {
		return m.Key != "hit@10" && m.Key != "gold_cited" || r.Overall.Measures[m.Key].N == 0
	})
	rows := [][]string{{"", "n"}}
	for _, m := range shown {
		rows[0] = append(rows[0], m.Key, "")
	}
	for _, g := range r.Codes {
		row := []string{wording.Clip(g.Name, longestName), french.Number(g.Questions)}
		for _, m := range shown {
			e := g.Measures[m.Key]
			row = append(row, m.Format(e.Value), interval(m, e))
		}
		rows = append(rows, row)
	}
	p.columns("Par code", rows)
}

func (p *page) comparison(c eval.Comparison) {
	rows := [][]string{{"", "ici", "en face", "écart", "gains", "pertes", ""}}
	for _, m := range eval.Measures() {
		if d, compared := c.Measures[m.Key]; compared {
			rows = append(rows, []string{
				m.Key, m.Format(d.This), m.Format(d.Other), interval(m, d.Gap),
				strconv.Itoa(d.Wins), strconv.Itoa(d.Losses), d.Verdict(),
			})
		}
	}
	p.columns("Face à « "+c.Against+" » : "+french.Count(c.Questions, "question"), rows)
}

func interval(m eval.Measure, e eval.Estimate) string {
	return strings.ReplaceAll("["+m.Format(e.Low)+" ; "+m.Format(e.High)+"]", "\u00a0%", "")
}

// columns writes titled rows of equal length: a name, then figures aligned on the right.
func (p *page) columns(title string, rows [][]string) {
	p.blank()
	p.line(heading, title)
	widths := make(map[int]int)
	for _, row := range rows {
		for i := range row {
			row[i] = strings.ReplaceAll(Harmless(row[i]), "\n", " ")
			widths[i] = max(widths[i], length(row[i]))
		}
	}
	for _, row := range rows {
		cells := []string{fmt.Sprintf("  %-*s", widths[0], row[0])}
		for i, cell := range row[1:] {
			cells = append(cells, fmt.Sprintf("%*s", widths[i+1], cell))
		}
		p.write(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
}
