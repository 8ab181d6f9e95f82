// Package verify checks the citations of a document against the law, with no model.
//
// It errs on neither side: what cannot be checked is never called wrong, and a
// citation with a known fault is never called right.
package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

const (
	// maxCitations is the most citations in one document, and the most quotations.
	maxCitations = 50_000
	// maxComparison is the time for all the quotations: each costs its length times its source's.
	maxComparison = 5 * time.Minute
)

// Scope is what every report must say of itself.
const Scope = "« Vérifiée » signifie que la source existe telle qu'elle est citée, et non qu'elle soutient l'argument, " +
	"ni qu'une décision est encore suivie. « Invérifiable ici » n'est pas une faute."

// Report is a checked document.
type Report struct {
	doc       *document.Document
	at, today law.Date
	mentions  []*mention
	// Warnings bear on the whole document.
	Warnings []string
}

// verifier is the state of one check.
type verifier struct {
	*Report
	sources *sources
	facts   facts
	// searches counts the quotations whose true source was searched for.
	searches int
	// citedCodes holds the ids of the codes that the document names.
	citedCodes map[string]bool
}

// Document checks a document against the law of a day.
func Document(ctx context.Context, from remote.Fallback, doc *document.Document, at, today law.Date) (*Report, error) {
	found, quoted, err := survey(ctx, doc)
	if err != nil {
		return nil, err
	}
	v := &verifier{
		Report:  &Report{doc: doc, at: at, today: today, Warnings: slices.Clone(doc.Warnings)},
		sources: newSources(from),
		facts:   findFacts(ctx, doc, found),

		citedCodes: make(map[string]bool),
	}
	if err := v.gather(ctx, withProse(doc, found)); err != nil {
		return nil, err
	}
	for _, m := range v.mentions {
		if err := v.checkSource(ctx, m); err != nil {
			return nil, err
		}
	}
	if err := v.checkQuotations(ctx, quoted); err != nil {
		return nil, err
	}
	// A quotation can change the version that is meant, so dates come last.
	for i, m := range v.mentions {
		if err := cmp.Or(ctx.Err(), v.warnOfChanges(ctx, i)); err != nil {
			return nil, err
		}
		m.locate(doc.PlaceOf(m.Span.Start))
	}
	v.warnOfSources()
	return v.Report, ctx.Err()
}

// survey finds the citations and the quotations. It first counts those of a long text piece by
// piece, so as to refuse it before they fill the memory.
func survey(ctx context.Context, doc *document.Document) (found []cite.Citation, quoted []cite.Span, err error) {
	const piece = 256 << 10
	count := 0
	for rest := doc.Text; len(rest) > piece && count <= maxCitations; rest = rest[piece:] {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		count += len(cite.Find(rest[:piece]))
	}
	if count <= maxCitations {
		found, quoted = cite.Find(doc.Text), findQuotations(doc.Text)
	}
	if max(count, len(found), len(quoted)) > maxCitations {
		return nil, nil, fault.New(law.ErrInvalid, "%s : le document compte plus de %s références ou passages entre guillemets ; scindez-le",
			doc.Name, french.Number(maxCitations))
	}
	return found, quoted, nil
}

func (v *verifier) checkQuotations(ctx context.Context, quoted []cite.Span) error {
	tooLong := fault.New(law.ErrInvalid, "%s : le contrôle des passages entre guillemets dépasse %.0f minutes ; scindez le document",
		v.doc.Name, maxComparison.Minutes())
	ctx, cancel := context.WithTimeoutCause(ctx, maxComparison, tooLong)
	defer cancel()
	for c := range attribute(v.doc, quoted, v.mentions) {
		if err := cmp.Or(v.checkQuotation(ctx, c), ctx.Err()); errors.Is(context.Cause(ctx), tooLong) {
			return tooLong
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (v *verifier) checkSource(ctx context.Context, m *mention) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case m.Kind == cite.KindDecision:
		return v.checkDecision(ctx, m)
	case m.Text.Nature == cite.NatureEuropean:
		m.rule(law.StatusNotCovered, "Pothier ne contient pas les textes européens : vérifiez celui-ci à sa source.")
		return nil
	case m.Kind == cite.KindText:
		return v.checkStatute(ctx, m)
	default:
		return v.checkArticle(ctx, m)
	}
}

func (v *verifier) warnOfSources() {
	v.Warnings = append(v.Warnings, v.sources.outages()...)
	var oldest *law.Check
	for _, m := range v.mentions {
		if asOf := m.check.AsOf; !asOf.IsZero() && asOf.Before(v.at) && !m.check.Remote && (oldest == nil || asOf.Before(oldest.AsOf)) {
			oldest = &m.check
		}
	}
	if oldest != nil {
		v.Warnings = append(v.Warnings, fmt.Sprintf(
			"La plus ancienne des copies consultées (%s) est %s : une modification postérieure n'est pas connue.",
			oldest.Code, library.Freshness(oldest.AsOf)))
	}
}

// Citations returns the articles and the decisions, in order of appearance.
func (r *Report) Citations() []law.Check { return r.checks(false) }

// Texts returns the statutes and the European texts that are cited with no article.
func (r *Report) Texts() []law.Check { return r.checks(true) }

func (r *Report) checks(wholeTexts bool) []law.Check {
	checks := []law.Check{}
	for _, m := range r.mentions {
		if (m.Kind == cite.KindText) == wholeTexts {
			checks = append(checks, m.check)
		}
	}
	return checks
}
