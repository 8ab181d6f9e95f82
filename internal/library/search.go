package library

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/subject"
	"github.com/pothier/pothier/law"
)

// Found is the result of a search. Its messages are French.
type Found struct {
	Hits []index.Hit
	// Unread says why a reference in the query could not be read.
	Unread []string
	// Gaps say what the library had no means to find.
	Gaps []string
	// Notes say how the query was read.
	Notes []string
}

// Warnings returns all the messages.
func (f Found) Warnings() []string { return slices.Concat(f.Unread, f.Notes, f.Gaps) }

// Search is [Reader.Search] as a user expects it: within the text of that name, if
// any, and with what the query cites first. q.Limit must be set.
func Search(ctx context.Context, r Reader, q index.Query, textName string, today law.Date) (found Found, err error) {
	if textName != "" {
		text, err := Text(ctx, r, textName)
		if err != nil {
			return found, err
		}
		q.TextIDs = []string{text.ID}
	}
	citations := Cited(q)
	byWords, readings, err := searchWords(ctx, r, q, citations)
	if err != nil {
		return found, err
	}
	found.Notes = readings
	var cited []index.Hit
	for _, c := range citations {
		hits, notes, err := readCited(ctx, r, c, q)
		if cited, found.Notes = append(cited, hits...), append(found.Notes, notes...); err != nil {
			found.Unread = append(found.Unread, french.Sentence(err.Error()))
		}
	}
	for _, c := range cite.Find(q.Text) {
		if c.Text.Nature != cite.NatureCode || !subject.AsksAbout(q.Text, c) {
			continue
		}
		if _, err := installed(ctx, r, c.Text); errors.Is(err, law.ErrNotCovered) {
			found.Unread = append(found.Unread, french.Sentence(err.Error()))
		}
	}
	for _, hit := range slices.Concat(cited, byWords) {
		if len(found.Hits) < q.Limit && !slices.ContainsFunc(found.Hits, func(other index.Hit) bool { return SameSource(hit, other) }) {
			found.Hits = append(found.Hits, hit)
		}
	}
	found.Gaps, err = searchGaps(ctx, r, q, len(found.Hits) > 0, today)
	return found, err
}

// searchWords returns the hits by words, and how those were read.
func searchWords(ctx context.Context, r Reader, q index.Query, cited []cite.Citation) (hits []index.Hit, readings []string, err error) {
	explained := q
	explained.Explain = true
	if hits, err = r.Search(ctx, explained); err != nil {
		return nil, nil, err
	}
	readings = Readings(q.Text, hits)
	if !q.Explain {
		for i := range hits {
			hits[i].Explanation = nil
		}
	}
	// A piece of a number means nothing: after a bare citation come only those who repeat it.
	if len(cited) > 0 && len(french.Terms(link.Blank(q.Text, cited))) == 0 {
		hits = slices.DeleteFunc(hits, func(h index.Hit) bool { return h.Coverage < 1 })
	}
	return hits, readings, nil
}

// Cited returns the citations in a query that are of the kind searched.
func Cited(q index.Query) []cite.Citation {
	const mostRead = 10
	citations, kind := cite.Find(q.Text), cite.KindArticle
	if q.Kind == law.KindDecision {
		if kind = cite.KindDecision; len(citations) == 0 {
			citations, _ = cite.Parse(q.Text) // a bare pourvoi number; other queries are no citation
		}
	}
	citations = slices.DeleteFunc(citations, func(c cite.Citation) bool { return c.Kind != kind })
	return citations[:min(len(citations), mostRead)]
}

// readCited returns no hit for a citation that the query's filters exclude.
func readCited(ctx context.Context, r Reader, c cite.Citation, q index.Query) ([]index.Hit, []string, error) {
	if c.Kind == cite.KindDecision {
		decision, _, err := Decision(ctx, r, c)
		if err != nil {
			return nil, nil, err
		}
		return []index.Hit{DecisionHit(decision)}, nil, nil
	}
	if c.Text.Nature == "" && len(q.TextIDs) == 1 {
		c.Text = cite.Text{Nature: cite.NatureCode, ID: q.TextIDs[0]}
	}
	article, notes, err := Article(ctx, r, c, q.At)
	if err == nil && article.Contains(q.At) && (len(q.TextIDs) == 0 || slices.Contains(q.TextIDs, article.TextID)) {
		return []index.Hit{ArticleHit(article)}, notes, nil
	}
	return nil, nil, err
}

// ArticleHit returns the hit for an article that a query cites.
func ArticleHit(a law.Article) index.Hit {
	return index.Hit{Article: &a, Coverage: 1, Passage: firstOrZero(a.Alineas())}
}

// DecisionHit returns the hit for a decision that a query cites.
func DecisionHit(d law.Decision) index.Hit {
	return index.Hit{Decision: &d, Coverage: 1, Passage: firstOrZero(holding.All(d)).Text}
}

// SameSource reports whether two hits of one search are the same article or
// decision, be they from different sources.
func SameSource(a, b index.Hit) bool {
	if a.Decision != nil {
		return a.Decision.ID == b.Decision.ID
	}
	return a.Article.Number == b.Article.Number && (a.Article.TextID == b.Article.TextID || a.Article.Title == b.Article.Title)
}

// searchGaps warns of what a search had no means to find.
func searchGaps(ctx context.Context, r Reader, q index.Query, found bool, today law.Date) ([]string, error) {
	if q.Kind == law.KindDecision && found || q.Kind != law.KindDecision && !q.At.Before(today) {
		return nil, nil
	}
	contents, err := r.Contents(ctx)
	if err != nil {
		return nil, err
	}
	if q.Kind == law.KindDecision {
		if contents.Decisions == 0 {
			return []string{"Aucune jurisprudence n'est installée."}, nil
		}
		return nil, nil
	}
	if slices.ContainsFunc(contents.Texts, func(t index.Text) bool {
		return (!t.History || t.Partial) && q.At.Before(t.AsOf) && (len(q.TextIDs) == 0 || slices.Contains(q.TextIDs, t.ID))
	}) {
		return []string{fmt.Sprintf("Des textes sont installés sans leur historique : leurs articles modifiés depuis le %s peuvent manquer, "+
			"et ceux dont la date d'entrée en vigueur est inconnue ont pu être rédigés autrement.", q.At.French())}, nil
	}
	return nil, nil
}
