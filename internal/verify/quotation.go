package verify

import (
	"context"
	"slices"

	"github.com/pothier/pothier/law"
)

// How much of a quotation must be a source's for one to be taken for the other.
const (
	recognisable = 0.5
	unmistakable = 0.7
)

// checkQuotation compares a quotation with the sources that it may be from.
func (v *verifier) checkQuotation(ctx context.Context, c claim) error {
	q := parseQuotation(c.text)
	if len(q.pieces) == 0 || ctx.Err() != nil {
		return ctx.Err()
	}
	candidates := c.credited
	const shortestUncredited = 4
	if len(candidates) == 0 && q.length() >= shortestUncredited {
		candidates = c.nearby
	}
	for _, m := range candidates {
		if found, err := v.confirm(ctx, m, c, q); found || err != nil {
			return err
		}
	}
	if c.foreign || len(candidates) == 0 {
		return nil
	}
	suspect, passage, resemblance := v.likeliest(ctx, candidates, q)
	unread := slices.IndexFunc(candidates, func(m *mention) bool { return !m.isRead() })
	if unread >= 0 && len(c.credited) > 0 && (!c.literal || resemblance < unmistakable) {
		return v.suggestSource(ctx, candidates[unread], q)
	}
	if suspect == nil {
		return nil
	}
	_, isOtherVersion := v.versionHolding(suspect, q)
	switch {
	case len(c.credited) == 0 && !isOtherVersion && (resemblance < unmistakable || q.length() < 6):
		v.warnOfStranger(c, q, unread < 0)
	case len(c.credited) == 0 && unread >= 0:
		suspect.warn("Un passage entre guillemets ressemble à ce texte sans lui être identique : « " + opening(c.text) + " ».")
	case isTerm(c, q) && !q.hasFigure() && !isOtherVersion && resemblance < unmistakable:
		suspect.warn("L'expression « " + c.text + " » ne figure pas dans ce texte.")
	case suspect.mayDiffer:
		suspect.rule(law.StatusNotCovered, "Les mots cités diffèrent de la rédaction consultée, mais ils peuvent venir d'une autre, que la bibliothèque n'a pas.")
	default:
		return v.misquote(ctx, suspect, c, q, passage, resemblance)
	}
	return nil
}

// warnOfStranger tells of a long quotation that is credited to no source, and that those of its
// sentence or its notes lack. It may be anyone's, so this is no fault.
func (v *verifier) warnOfStranger(c claim, q quotation, allRead bool) {
	const shortest = 8
	noted := slices.IndexFunc(c.nearby, func(m *mention) bool { return len(m.quoted) == 0 && isAside(blockAt(v.doc, m.Span.Start)) })
	switch {
	case !allRead || q.length() < shortest:
	case c.beside != nil:
		c.beside.warn("Le passage « " + opening(c.text) + " », qui suit cette référence, n'en est pas tiré : indiquez sa source.")
	case noted >= 0:
		c.nearby[noted].warn("Le passage « " + opening(c.text) + " » ne figure dans aucune des sources citées en note de son paragraphe.")
	}
}

// isTerm reports whether the marks may only set off a name: "le « barème Macron »".
func isTerm(c claim, q quotation) bool { return q.length() <= 3 || c.named && q.length() <= 7 }

func (v *verifier) holds(text string, q quotation) bool {
	_, found := q.locate(v.sources.wordsOf(text))
	return found
}

// confirm reports whether a source has the words, and if so records them on its mention.
func (v *verifier) confirm(ctx context.Context, m *mention, c claim, q quotation) (found bool, err error) {
	switch {
	case ctx.Err() != nil:
		err = ctx.Err()
	case m.decision != nil:
		found = v.confirmInDecision(m, q)
	case m.article != nil:
		found, err = v.confirmInArticle(ctx, m, q)
	case m.Number == "" && m.ECLI == "":
		found, err = v.identify(ctx, m, q)
	}
	if found {
		m.quoted = append(m.quoted, c.span)
		m.check.Quotations = append(m.check.Quotations, law.Quotation{Text: c.text, Verbatim: true})
	}
	return found, err
}

// likeliest returns the source, among those that were read, whose words are the nearest.
func (v *verifier) likeliest(ctx context.Context, candidates []*mention, q quotation) (suspect *mention, passage string, resemblance float64) {
	for _, m := range candidates {
		if ctx.Err() != nil {
			break
		}
		var texts []string
		if m.article != nil {
			texts = []string{m.article.Text}
		} else if m.decision != nil && !m.decision.Partial {
			texts = []string{m.decision.Summary, m.decision.Text}
		}
		for _, text := range texts {
			if near, share := q.closest(text, v.sources.wordsOf(text)); suspect == nil || share > resemblance {
				suspect, passage, resemblance = m, near, share
			}
		}
	}
	return suspect, passage, resemblance
}

func (v *verifier) misquote(ctx context.Context, m *mention, c claim, q quotation, passage string, resemblance float64) error {
	record := law.Quotation{Text: c.text}
	reason := "Les mots cités ne figurent pas dans cette source."
	switch {
	case resemblance >= recognisable:
		record.Actual, record.Edits = passage, q.edits(passage)
		reason = "Les mots cités diffèrent de ceux de la source."
	case m.article != nil && len(m.article.Alineas()) > 0:
		record.Actual = m.article.Alineas()[min(max(m.Alinea, 1), len(m.article.Alineas()))-1]
	}
	m.quoted, m.check.Quotations = append(m.quoted, c.span), append(m.check.Quotations, record)
	if m.check.Status.Faulty() {
		return nil
	}
	m.rule(law.StatusMisquoted, reason)
	if other, ok := v.versionHolding(m, q); ok {
		return v.explainVersion(ctx, m, other)
	}
	if resemblance >= 0.9 {
		return nil // a slip, rather than another source
	}
	return v.suggestSource(ctx, m, q)
}
