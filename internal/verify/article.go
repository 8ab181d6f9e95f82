package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

// recent is how many days before its own date a copy with no history still speaks for.
const recent = 365

func (v *verifier) checkArticle(ctx context.Context, m *mention) error {
	if isNameless(m.Citation) && !isLettered(m.Number) {
		m.rule(law.StatusNotCovered, "La citation ne nomme ni code ni loi.")
		return nil
	}
	reading, day, err := v.readWished(ctx, m)
	if err != nil && !isVerdict(err) {
		return err
	}
	found := reading.Source
	if other, ok := errors.AsType[*library.VersionError](err); ok {
		found = other.Nearest
	}
	if found.Number == "" {
		return v.explainAbsence(ctx, m, day, err)
	}
	m.check.Reference, m.check.Remote = cite.Article(found), reading.Remote
	v.checkNaming(m, found)
	switch {
	case errors.Is(err, law.ErrNotInForce):
		m.article = &found
		m.rule(law.StatusNotInForce, fmt.Sprintf("Cet article n'est pas en vigueur le %s. Version la plus proche : %s.", day.French(), found.French()))
		return v.suggestOtherNumber(ctx, m, day)
	case err != nil:
		m.rule(law.StatusNotCovered, v.sentence(ctx, m, err))
	case found.From.IsZero() && (m.wish.kind == wishBefore || day.Before(found.AsOf.AddDays(-recent))):
		m.rule(law.StatusNotCovered, fmt.Sprintf("Cet article figure dans la copie installée (%s), mais elle ne dit pas ce qu'il était le %s.",
			library.Freshness(found.AsOf), day.French()))
	default:
		return v.acceptVersion(ctx, m, found)
	}
	return nil
}

// acceptVersion takes a version as the source, unless the writer may mean one that the library lacks.
func (v *verifier) acceptVersion(ctx context.Context, m *mention, found law.Article) error {
	if m.wish.kind != wishFrom && m.wish.kind != wishApplicable {
		m.article = &found
		return nil
	}
	text, _, err := v.textOf(ctx, cite.Text{ID: found.TextID})
	_, issued := issuedOn([]law.Article{found}, m.wish.day)
	unmatched := m.wish.kind == wishFrom && !issued
	switch {
	case !text.History && (unmatched || m.Former && found.To.IsZero()):
		m.rule(law.StatusNotCovered, "Cet article existe, mais rien ne permet de dire si la rédaction visée est celle qui a été consultée.")
		return err
	case unmatched:
		m.warn(fmt.Sprintf("Aucune version ne paraît issue d'un texte du %s : c'est celle du %s qui a été contrôlée.", m.wish.day.French(), v.at.French()))
	}
	m.article, m.mayDiffer = &found, m.wish.kind == wishApplicable && !text.History
	return err
}

// readWished reads the version that the writer means, and returns the day that chose it.
func (v *verifier) readWished(ctx context.Context, m *mention) (remote.Reading[law.Article], law.Date, error) {
	c, day := m.Citation, v.at
	c.Former = m.wish.kind == wishFormer
	switch m.wish.kind {
	case wishBefore:
		day = m.wish.day.AddDays(-1)
	case wishOn:
		day = m.wish.day
	default:
	}
	reading, err := v.sources.article(ctx, c, day)
	// "Alors applicable" means a version that has ended, and so may "applicable au litige".
	if m.wish.kind == wishApplicable && (errors.Is(err, law.ErrNotInForce) || m.Former && reading.Source.To.IsZero()) {
		ended := c
		ended.Former = true
		if former, failure := v.sources.article(ctx, ended, day); failure == nil {
			reading, err = former, nil
		}
	}
	found := reading.Source
	if other, ok := errors.AsType[*library.VersionError](err); ok {
		found = other.Nearest
	}
	if found.Number == "" {
		return reading, day, err
	}
	var failure error
	if m.versions, failure = v.sources.Versions(ctx, found.TextID, found.Number); failure != nil {
		return reading, day, failure
	}
	if other := v.betterDay(m, found, err == nil); !other.IsZero() {
		day = other
		reading, err = v.sources.article(ctx, c, day)
	}
	return reading, day, err
}

// betterDay returns the day of the version meant, where only the list of versions can tell.
func (v *verifier) betterDay(m *mention, found law.Article, inForce bool) law.Date {
	switch m.wish.kind {
	case wishLatest:
		if v.at.Before(v.today) && (!inForce || !found.To.IsZero()) {
			return v.today
		}
	case wishFrom:
		if issued, ok := issuedOn(m.versions, m.wish.day); ok {
			return issued.From
		}
	default:
	}
	return law.Date{}
}

// issuedOn returns the version that a text signed on a day gave: by its source's word,
// or else the first to start soon after.
func issuedOn(versions []law.Article, day law.Date) (law.Article, bool) {
	const longestDelay = 3 * 365
	i := slices.IndexFunc(versions, func(a law.Article) bool {
		return slices.ContainsFunc(a.Links, func(l law.Link) bool {
			return l.Date == day && (l.Relation == law.CreatedBy || l.Relation == law.AmendedBy)
		})
	})
	if i < 0 {
		i = slices.IndexFunc(versions, func(a law.Article) bool { return !a.From.Before(day) && a.From.Before(day.AddDays(longestDelay)) })
	}
	if i < 0 {
		return law.Article{}, false
	}
	return versions[i], true
}

// checkNaming compares the words that name an article with the article that they led to.
func (v *verifier) checkNaming(m *mention, found law.Article) {
	if isNameless(m.Citation) {
		m.warn(assumed(found.Title))
	}
	if law.NumberKey(found.Number) != law.NumberKey(m.Number) {
		m.warn("Il manque une lettre au numéro ; seul cet article y correspond : " + m.check.Citation + ".")
	}
	checkStatuteDate(m, found.Title)
}

var sentenceStop = lazy.Regexp(`[.:;]\s+\p{Lu}|\n`)

// checkAlinea allows for copies that run two alinéas together, or drop the first.
func checkAlinea(m *mention) {
	count := len(m.article.Alineas())
	if m.Alinea <= count {
		return
	}
	possible := 1 + len(sentenceStop().FindAllStringIndex(m.article.Text, -1))
	if m.article.From.IsZero() {
		possible++
	}
	if m.Alinea <= possible || m.wish.allowsAny() {
		m.warn(fmt.Sprintf("L'alinéa %d n'a pas été retrouvé : la copie consultée compte %s, mais son découpage peut différer de l'original.",
			m.Alinea, french.Count(count, "alinéa")))
		return
	}
	m.rule(law.StatusNotFound, fmt.Sprintf("L'article existe, mais pas son alinéa %d : il compte %s.", m.Alinea, french.Count(count, "alinéa")))
}

// sentence words an error for a report, which has named the citation already and does
// not repeat the advice on installing law at every line.
func (v *verifier) sentence(ctx context.Context, m *mention, err error) string {
	message := err.Error()
	if contents, err := v.sources.Contents(ctx); err == nil {
		message = strings.TrimSuffix(message, ". "+library.Holdings(contents))
	}
	current := whole(m.Citation)
	current.Former = false
	for _, name := range []string{m.check.Citation, current.String()} {
		message = strings.Replace(message, name+" : ", "", 1)
	}
	return french.Sentence(message)
}
