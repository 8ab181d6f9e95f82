package verify

import (
	"crypto/sha256"
	_ "embed" // the page's template and style
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

var (
	//go:embed page.tmpl
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"number": french.Number, "count": french.Count, "sentence": french.Sentence, "join": strings.Join, "trim": strings.TrimSpace,
		"typeset": strings.NewReplacer("« ", "«\u00a0", " »", "\u00a0»", " :", "\u00a0:", " ;", "\u00a0;", "n° ", "n°\u00a0", "art. ", "art.\u00a0").Replace,
		"outcome": func(s law.Status) Outcome { return OutcomeOf(law.Check{Status: s}) },
	}).Parse(pageSource))
})

type page struct {
	Name, Scope string
	At, Today   law.Date
	Style       template.CSS
	StyleHash   string
	Warnings    []string
	Counts      [Sound + 1]count
	Faults      []*verdict
	Rows        []Row
	Groups      [][]law.Authority
}

type count struct {
	Outcome
	N int
}

type verdict struct {
	law.Check
	Outcome Outcome
	// Rank counts the citations from 1, and ties each to its verdict.
	Rank int
	// Listed is its place, from 1, in the report's citations followed by its texts.
	Listed int
}

// A Row is a block of the document, beside the verdicts on its citations.
type Row struct {
	Kind document.Kind
	// Note is the mark of a note, and Page that of a page that starts here.
	Note     string
	Page     int
	Runs     []run
	Verdicts []*verdict
}

// A run is a stretch of a block: plain text, a citation or a quotation.
type run struct {
	Text      string
	Verdict   *verdict
	Misquoted bool
}

// WriteHTML writes the document with its verdicts, as one page that loads nothing and runs nothing.
func (r *Report) WriteHTML(w io.Writer) error {
	hash := sha256.Sum256([]byte(pageStyle))
	p := page{
		Name: r.doc.Name, Scope: Scope, At: r.at, Today: r.today, Warnings: r.Warnings,
		Style: template.CSS(pageStyle), StyleHash: base64.StdEncoding.EncodeToString(hash[:]), //nolint:gosec // the style is ours
	}
	verdicts := r.verdicts()
	for _, v := range verdicts {
		p.Counts[v.Outcome].N++
		if v.Outcome == Faulty {
			p.Faults = append(p.Faults, v)
		}
	}
	for o := range p.Counts {
		p.Counts[o].Outcome = Outcome(o)
	}
	p.Rows = r.rows(verdicts)
	for _, a := range r.Authorities() {
		if last := len(p.Groups) - 1; last >= 0 && p.Groups[last][0].Group == a.Group {
			p.Groups[last] = append(p.Groups[last], a)
		} else {
			p.Groups = append(p.Groups, []law.Authority{a})
		}
	}
	return pageTemplate().Execute(w, p)
}

// Rows returns the document, cut at its citations and its inexact quotations.
func (r *Report) Rows() []Row { return r.rows(r.verdicts()) }

func (r *Report) verdicts() []*verdict {
	verdicts := make([]*verdict, len(r.mentions))
	lastCitation, lastText := 0, len(r.Citations())
	for i, m := range r.mentions {
		last := &lastCitation
		if m.Kind == cite.KindText {
			last = &lastText
		}
		*last++
		verdicts[i] = &verdict{Check: m.check, Outcome: OutcomeOf(m.check), Rank: i + 1, Listed: *last}
	}
	return verdicts
}

func (r *Report) rows(verdicts []*verdict) (rows []Row) {
	misquotations := r.misquotations()
	next, position, lastPage := 0, 0, 0
	for _, b := range r.doc.Blocks {
		row := Row{Kind: b.Kind, Note: b.Place.Note}
		if b.Place.Page > lastPage {
			row.Page, lastPage = b.Place.Page, b.Place.Page
		}
		for position = b.Start; next < len(r.mentions) && r.mentions[next].Span.Start <= b.End; next++ {
			span := r.mentions[next].Span
			start, end := max(span.Start, position), max(min(span.End, b.End), position)
			row.Runs = append(r.plainRuns(row.Runs, position, start, misquotations), run{Text: r.doc.Text[start:end], Verdict: verdicts[next]})
			row.Verdicts, position = append(row.Verdicts, verdicts[next]), end
		}
		row.Runs = r.plainRuns(row.Runs, position, b.End, misquotations)
		rows = append(rows, row)
	}
	return rows
}

// misquotations returns the passages that depart from their source, in order.
func (r *Report) misquotations() (spans []cite.Span) {
	for _, m := range r.mentions {
		for i, q := range m.check.Quotations {
			if !q.Verbatim {
				spans = append(spans, m.quoted[i])
			}
		}
	}
	slices.SortFunc(spans, func(a, b cite.Span) int { return a.Start - b.Start })
	return spans
}

// plainRuns appends the text between two citations.
func (r *Report) plainRuns(runs []run, start, end int, misquotations []cite.Span) []run {
	first, _ := slices.BinarySearchFunc(misquotations, start+1, func(s cite.Span, offset int) int { return s.End - offset })
	for _, span := range misquotations[first:] {
		if span.Start >= end {
			break
		}
		from, to := max(span.Start, start), min(span.End, end)
		runs, start = append(runs, run{Text: r.doc.Text[start:from]}, run{Text: r.doc.Text[from:to], Misquoted: true}), to
	}
	return append(runs, run{Text: r.doc.Text[start:end]})
}
