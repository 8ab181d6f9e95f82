package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// A mention is a citation at one place, and what is learnt of it.
type mention struct {
	cite.Citation
	check law.Check
	wish  wish
	// At most one of article and decision is set, once the source has been read.
	article  *law.Article
	decision *law.Decision
	// versions are all that the library has under the article's number, oldest first.
	versions []law.Article
	// mayDiffer is set when the writer may mean another wording, which is not at hand.
	mayDiffer bool
	// quoted are the passages of the document that were compared with the source.
	quoted []cite.Span
}

// rule gives a verdict, unless a fault is known already.
func (m *mention) rule(status law.Status, reason string) {
	if !m.check.Status.Faulty() {
		m.check.Status, m.check.Reason = status, reason
	}
}

func (m *mention) warn(warning string) {
	if !slices.Contains(m.check.Warnings, warning) {
		m.check.Warnings = append(m.check.Warnings, warning)
	}
}

func (m *mention) locate(p document.Place) {
	m.check.Place, m.check.Page, m.check.Line, m.check.Paragraph, m.check.Note = p.French(), p.Page, p.Line, p.Paragraph, p.Note
}

func (m *mention) setArticle(a law.Article) { m.article, m.check.Reference = &a, cite.Article(a) }

func (m *mention) isRead() bool { return m.article != nil || m.decision != nil }

// gather makes mentions of citations. A range gives one for each of its ends.
func (v *verifier) gather(ctx context.Context, found []cite.Citation) error {
	naming := newNaming(found)
	var skipped []string
	for i, c := range found {
		if err := ctx.Err(); err != nil {
			return err
		}
		v.citedCodes[c.Text.ID] = true
		if c.Kind == cite.KindText && (c.Text.Nature == cite.NatureCode || c.Text.Nature == cite.NatureConstitution) {
			naming.learn(c)
			continue // there is nothing to check in "le code civil"
		}
		if isNameless(c) && !isTelling(c.Number) {
			skipped = append(skipped, v.doc.PlaceOf(c.Span.Start).French())
			continue
		}
		m := &mention{Citation: c, wish: wishOf(v.doc.Text, found, i)}
		if err := naming.complete(ctx, v.sources, m); err != nil {
			return err
		}
		written := strings.Join(strings.Fields(v.doc.Text[c.Span.Start:c.Span.End]), " ")
		for _, end := range m.ends(v.doc.Text) {
			end.check.Reference, end.check.Status, end.check.Written = asCited(end.Citation), law.StatusOK, written
			v.mentions = append(v.mentions, end)
		}
	}
	if len(skipped) > 0 {
		v.Warnings = append(v.Warnings, fmt.Sprintf("Sans contrôle, faute de nommer un code ou une loi : %s (%s).",
			french.Count(len(skipped), "article"), someOf(slices.Compact(skipped))))
	}
	return nil
}

var rangeLink = lazy.Regexp(`(?i)\s[àa]\s+`)

// ends returns the mention, followed by that of its last article if it is a range.
func (m *mention) ends(text string) []*mention {
	if m.Through == "" {
		return []*mention{m}
	}
	last := &mention{Citation: m.Citation, wish: m.wish, check: law.Check{Warnings: slices.Clone(m.check.Warnings)}}
	last.Number, last.Through, last.Alinea, last.Subdivision = m.Through, "", 0, ""
	last.Span.Start = m.Span.End
	if link := rangeLink().FindStringIndex(text[m.Span.Start:m.Span.End]); link != nil {
		m.Span.End, last.Span.Start = m.Span.Start+link[0], m.Span.Start+link[1]
	}
	m.Alinea = 0 // it may be either end's
	return []*mention{m, last}
}

// whole returns a citation without what points inside its article, or beyond it.
func whole(c cite.Citation) cite.Citation {
	c.Span, c.Through, c.Following, c.Alinea, c.Subdivision = cite.Span{}, "", false, 0, ""
	return c
}

// asCited is the reference of a source that has not been found.
func asCited(c cite.Citation) law.Reference {
	r := law.Reference{Kind: law.Kind(c.Kind), Number: c.Number, Citation: whole(c).String()}
	switch c.Kind {
	case cite.KindDecision:
		r.Date, r.Court = c.Date, law.Decision{Jurisdiction: c.Jurisdiction}.Court()
	case cite.KindText:
		r.Number, r.Code = c.Text.Number, library.Title(c.Text)
	default:
		r.Code, r.URL = library.Title(c.Text), law.Article{TextID: c.Text.ID}.URL()
	}
	return r
}

// someOf lists the first few of some names.
func someOf(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(names[:most:most], "…")
	}
	return strings.Join(names, " ; ")
}
