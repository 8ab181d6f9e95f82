package store

import (
	"context"
	"database/sql"
	"iter"

	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Citer is an article or a decision that holds a link.
type Citer struct {
	Row  Row
	Link link.Link
	// Period is an article's validity. For a decision, From is its date.
	Period law.Period
}

// linksTo selects the links of kind ?1 that may reach key ?3 in text ?2. A name
// that several statutes share counts only if no other has that article.
const linksTo = `
	l.kind = ?1 AND (l.key = ?3 OR l.through != '') AND l.target IN (
		SELECT n.name FROM names n JOIN texts t ON t.id = n.text
		WHERE t.text_id = ?2 AND NOT EXISTS (
			SELECT 1 FROM names o JOIN articles oa ON oa.text = o.text AND oa.key = ?3
			WHERE o.name = n.name AND o.text != n.text))`

var citerQueries = map[law.Kind]string{
	law.KindArticle: `
		SELECT l.source, l.number, l.through, l.former, a.valid_from, a.valid_to
		FROM links l INDEXED BY links_by_target JOIN articles a ON a.id = l.source
		WHERE` + linksTo + ` ORDER BY l.through != '', a.text, a.position`,
	law.KindDecision: `
		SELECT l.source, l.number, l.through, l.former, d.decided, ''
		FROM links l INDEXED BY links_by_target JOIN decisions d ON d.id = l.source
		WHERE` + linksTo + ` ORDER BY d.published DESC, d.decided DESC, d.decision_id`,
}

// Citers yields the links of the articles or the decisions that cite an article, alone or
// within a range. Decisions come published first, then latest first, each with all its links.
func (r *Reader) Citers(ctx context.Context, kind law.Kind, cited Address) iter.Seq2[Citer, error] {
	return func(yield func(Citer, error) bool) {
		for c, err := range each(ctx, r, scanCiter, citerQueries[kind], string(kind), cited.TextID, law.NumberKey(cited.Number)) {
			if (err != nil || c.Link.Reaches(cited.Number)) && !yield(c, err) {
				return
			}
		}
	}
}

func scanCiter(rows *sql.Rows) (c Citer, err error) {
	err = rows.Scan(&c.Row, &c.Link.Number, &c.Link.Through, &c.Link.Former, startColumn(&c.Period), endColumn(&c.Period))
	return c, err
}

// DecisionsCitingTexts returns the decisions that apply any article of the texts.
func (r *Reader) DecisionsCitingTexts(ctx context.Context, textIDs []string) ([]Row, error) {
	return all(ctx, r, scanOne[Row], `
		SELECT DISTINCT source FROM links WHERE kind = 'decision' AND target IN (
			SELECT value FROM json_each(?1) UNION
			SELECT n.name FROM names n JOIN texts t ON t.id = n.text WHERE t.text_id IN (SELECT value FROM json_each(?1)))`,
		list(textIDs))
}

// Application is a decision, and a version of an article whose number it applies.
type Application struct{ Decision, Article Row }

// Applications returns those of some articles. It does not tell the holders of a number
// apart, so it may guide a ranking but not support a citation.
func (r *Reader) Applications(ctx context.Context, articles []Row) ([]Application, error) {
	return all(ctx, r, func(rows *sql.Rows) (a Application, err error) {
		err = rows.Scan(&a.Decision, &a.Article)
		return a, err
	}, `SELECT l.source, a.id FROM json_each(?) j
		CROSS JOIN articles a ON a.id = j.value
		CROSS JOIN names n ON n.text = a.text
		CROSS JOIN links l INDEXED BY links_by_target ON l.target = n.name AND l.key = a.key AND l.kind = 'decision'`, list(articles))
}

// Concordant returns the versions whose source gives an article as their other number.
func (r *Reader) Concordant(ctx context.Context, textID, number string) ([]Article, error) {
	return all(ctx, r, scanArticle, selectArticles+`WHERE a.id IN (
		SELECT source FROM links INDEXED BY links_by_target WHERE key = ?1 AND kind = 'concordance' AND target IN (
			SELECT ?2 UNION SELECT n.name FROM texts t JOIN names n ON n.text = t.id WHERE t.text_id = ?2))
		ORDER BY a.valid_from, a.text, a.position`, law.NumberKey(number), textID)
}

// Linked is the links that an article or a decision holds.
type Linked struct {
	Cited, Concordant []link.Link
	// Ended is set for a version that has an end.
	Ended bool
}

// AddLinks records them.
func (w *Writer) AddLinks(ctx context.Context, kind law.Kind, source Row, linked Linked) error {
	for _, group := range []struct {
		kind  string
		links []link.Link
	}{{string(kind), linked.Cited}, {Concordance, linked.Concordant}} {
		for _, l := range group.links {
			err := w.exec(ctx, `INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
				group.kind, source, l.Text, law.NumberKey(l.Number), l.Number, l.Through, l.Former, linked.Ended)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// NameTexts records the names of the texts that have none.
func (w *Writer) NameTexts(ctx context.Context) error {
	texts, err := all(ctx, w.Reader, scanText, selectTexts+`WHERE t.id NOT IN (SELECT text FROM names)`)
	if err != nil {
		return err
	}
	for _, t := range texts {
		err := w.exec(ctx, `INSERT OR IGNORE INTO names SELECT value, ? FROM json_each(?) WHERE value != ''`,
			t.Row, list(append(link.Names(t.ID, t.Title), t.CID)))
		if err != nil {
			return err
		}
	}
	return nil
}
