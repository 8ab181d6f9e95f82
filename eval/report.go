package eval

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

const (
	reportFormat  = 1
	maxReportSize = 1 << 30
)

// Report is the outcome of a run. Every later version of [ReadReport] reads its JSON.
type Report struct {
	// Format is the version of that JSON.
	Format   int               `json:"pothier_eval"`
	Name     string            `json:"name"`
	Settings map[string]string `json:"settings"`
	Overall  Group             `json:"overall"`
	Sets     []Group           `json:"sets"`
	// Codes counts a question under each text of its gold, the largest group first.
	Codes []Group `json:"codes"`
	// Comparisons are those that [Report.Compare] added.
	Comparisons []Comparison `json:"comparisons"`
	// Failures counts the questions whose search or answer did not come.
	Failures int      `json:"failures"`
	Warnings []string `json:"warnings"`
	// Results are in the order of the questions.
	Results []Result `json:"results"`
}

// Group is the measures of some questions.
type Group struct {
	Name      string `json:"name"`
	Questions int    `json:"questions"`
	// Measures holds, by key, those that apply to any of the questions.
	Measures map[string]Estimate `json:"measures"`
}

func newReport(o Options, sets []*Set, results []Result) *Report {
	r := &Report{
		Format: reportFormat, Name: o.Name, Settings: map[string]string{}, Overall: groupOf("Ensemble", results),
		Codes: []Group{}, Comparisons: []Comparison{}, Warnings: []string{}, Results: results,
	}
	maps.Copy(r.Settings, o.Settings)
	bySet, byCode := make(map[string][]Result), make(map[string][]Result)
	for _, result := range results {
		bySet[result.Set] = append(bySet[result.Set], result)
		for _, code := range result.codes() {
			byCode[code] = append(byCode[code], result)
		}
		if result.failure() != "" {
			r.Failures++
		}
	}
	for _, set := range sets {
		r.Sets = append(r.Sets, groupOf(set.Name, bySet[set.Name]))
		r.Warnings = slices.Concat(r.Warnings, set.Warnings, warningsOn(bySet[set.Name]))
	}
	for code, results := range byCode {
		r.Codes = append(r.Codes, groupOf(code, results))
	}
	slices.SortFunc(r.Codes, func(a, b Group) int { return cmp.Or(b.Questions-a.Questions, cmp.Compare(a.Name, b.Name)) })
	return r
}

func groupOf(name string, results []Result) Group {
	g := Group{name, len(results), make(map[string]Estimate)}
	for _, m := range Measures() {
		if e, applies := m.estimate(results); applies {
			g.Measures[m.Key] = e
		}
	}
	return g
}

// codes returns the texts of the gold, each under one name however the labels spell it.
func (q Question) codes() (names []string) {
	for _, g := range q.Gold {
		text, parsed := cite.ParseText(g.Code)
		if usual, ok := text.Usual(); ok {
			text = usual
		}
		switch {
		case !parsed:
			names = append(names, g.Code)
		case text.Nature == cite.NatureCode:
			names = append(names, text.Name)
		case text.Number != "":
			names = append(names, cite.Text{Nature: text.Nature, Number: text.Number}.String())
		default:
			names = append(names, text.String())
		}
	}
	if len(q.Decisions) > 0 {
		names = append(names, "Jurisprudence")
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// ReadReport reads a report's JSON, of at most 1 GiB.
func ReadReport(r io.Reader) (*Report, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxReportSize+1))
	if err != nil {
		return nil, fault.System(err)
	}
	if len(raw) > maxReportSize {
		return nil, fault.New(law.ErrInvalid, "un rapport ne peut pas dépasser 1 Gio")
	}
	var report Report
	// PowerShell writes what it redirects as UTF-16.
	err = json.NewDecoder(strings.NewReader(french.Decode(raw))).Decode(&report)
	switch {
	case report.Format > reportFormat:
		return nil, fault.NewerFormat(report.Format)
	case err != nil || report.Format == 0:
		return nil, fault.New(law.ErrInvalid, "ce n'est pas un rapport entier de « pothier eval --json »")
	default:
		return &report, nil
	}
}
