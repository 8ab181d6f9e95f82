package pothier

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/verify"
	"github.com/pothier/pothier/law"
)

// VerifyOptions tunes [Assistant.Verify].
type VerifyOptions struct {
	// At is the day on which articles must be in force: today by default.
	At    law.Date
	Reach Reach
}

// Verification is a document whose citations have been checked.
type Verification struct {
	Name string   `json:"name"`
	At   law.Date `json:"at"`
	// Citations are the articles and decisions, in order of appearance. A range gives its two ends.
	Citations []law.Check `json:"citations"`
	// Texts are the statutes and European texts that are cited with no article. Their kind is "text".
	Texts []law.Check `json:"texts"`
	// Authorities is the table of authorities.
	Authorities []law.Authority `json:"authorities"`
	// Scope says in French what the statuses do not mean. Show it with them.
	Scope    string   `json:"scope"`
	Warnings []string `json:"warnings"`

	report *verify.Report
}

// Verify checks the citations and quotations of a document: a Word, PDF, OpenDocument, HTML,
// Markdown or text file, which name names. It uses no model, and sends the APIs nothing but
// references. A faulty citation is no error: see [Verification.Faults]. options may be nil.
func (a *Assistant) Verify(ctx context.Context, name string, content io.Reader, options *VerifyOptions) (*Verification, error) {
	if options == nil {
		options = new(VerifyOptions)
	}
	doc, err := document.Read(ctx, name, content)
	if err != nil {
		return nil, err
	}
	at := cmp.Or(options.At, a.today())
	return research(ctx, a, options.Reach, true, func(sources remote.Fallback) (*Verification, error) {
		report, err := verify.Document(ctx, sources, doc, at, a.today())
		if err != nil {
			return nil, err
		}
		missed, err := missedDailies(ctx, sources.Library)
		if err != nil {
			return nil, err
		}
		report.Warnings = append(report.Warnings, missed...)
		return &Verification{
			Name: name, At: at, Citations: report.Citations(), Texts: report.Texts(), Authorities: report.Authorities(),
			Scope: verify.Scope, Warnings: orEmpty(report.Warnings), report: report,
		}, nil
	})
}

// Faults returns the citations that are known to be wrong, then the texts.
func (v *Verification) Faults() []law.Check {
	return verify.Having(slices.Concat(v.Citations, v.Texts), verify.Faulty)
}

// WriteHTML writes the document with the verdict beside each citation, then the table of
// authorities, as one page with no script. It needs the value that [Assistant.Verify] returned,
// since JSON does not carry the document.
func (v *Verification) WriteHTML(w io.Writer) error {
	if v.report == nil {
		return errors.New("le texte du document n'est pas joint à ce contrôle")
	}
	return v.report.WriteHTML(w)
}

// DocumentBlock is a paragraph, or the like, of a document that was verified.
type DocumentBlock struct {
	// Kind is "paragraph", "heading", "row", "footnote", "endnote", "header" or "comment".
	Kind string `json:"kind"`
	// Page is the number of a page that starts here, and Note the mark of a note.
	Page int           `json:"page,omitempty"`
	Note string        `json:"note,omitempty"`
	Runs []DocumentRun `json:"runs"`
}

// DocumentRun is a stretch of a block: a citation, an inexact quotation or plain text.
type DocumentRun struct {
	// Text is empty only for a citation that shares its words with the one before, as in a range.
	Text string `json:"text"`
	// Check is the place of a citation, counted from 1, in the Citations of the
	// [Verification] followed by its Texts. It is 0 for any other run.
	Check     int  `json:"check,omitempty"`
	Misquoted bool `json:"misquoted,omitempty"`
}

// Document returns the text that was verified, cut at its citations, for a front end to
// colour. Like [Verification.WriteHTML] it needs the value that [Assistant.Verify] returned,
// and is otherwise empty.
func (v *Verification) Document() []DocumentBlock {
	blocks := []DocumentBlock{}
	if v.report == nil {
		return blocks
	}
	for _, row := range v.report.Rows() {
		block := DocumentBlock{Kind: string(row.Kind), Page: row.Page, Note: row.Note}
		for _, run := range row.Runs {
			if run.Verdict != nil {
				block.Runs = append(block.Runs, DocumentRun{Text: run.Text, Check: run.Verdict.Listed})
			} else if run.Text != "" {
				block.Runs = append(block.Runs, DocumentRun{Text: run.Text, Misquoted: run.Misquoted})
			}
		}
		blocks = append(blocks, block)
	}
	return blocks
}
