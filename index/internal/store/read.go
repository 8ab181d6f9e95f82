package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"iter"
	"strings"

	"github.com/pothier/pothier/law"
)

// Row is the id of a row in its table.
type Row = uint32

// Text is a stored code or statute.
type Text struct {
	Row                Row
	ID, Title, Source  string
	AsOf               law.Date
	Articles, Versions int
	History, Partial   bool
	// CID is its id in the mirrors, if one holds it.
	CID string
}

const selectTexts = `SELECT t.id, t.text_id, t.title, t.source, t.as_of, t.articles, t.versions, t.history, t.partial, t.cid FROM texts t `

func scanText(rows *sql.Rows) (t Text, err error) {
	err = rows.Scan(&t.Row, &t.ID, &t.Title, &t.Source, dateColumn{&t.AsOf}, &t.Articles, &t.Versions, &t.History, &t.Partial, &t.CID)
	return t, err
}

// Texts returns every text.
func (r *Reader) Texts(ctx context.Context) ([]Text, error) {
	return all(ctx, r, scanText, selectTexts)
}

// TextsNamed returns the texts that bear any of the names.
func (r *Reader) TextsNamed(ctx context.Context, names ...string) ([]Text, error) {
	return all(ctx, r, scanText, selectTexts+`
		WHERE t.id IN (SELECT text FROM names WHERE name IN (SELECT value FROM json_each(?))) ORDER BY t.title`, list(names))
}

// LatestAsOf returns the date of the most recent text.
func (r *Reader) LatestAsOf(ctx context.Context) (day law.Date, err error) {
	return one(ctx, r, scanDate, `SELECT coalesce(max(as_of), '') FROM texts`)
}

// Sources returns the sources synced, the latest last.
func (r *Reader) Sources(ctx context.Context) ([]string, error) {
	return all(ctx, r, scanOne[string], `SELECT name FROM sources ORDER BY position`)
}

// Article is a stored version of an article.
type Article struct {
	law.Article
	Row, TextRow, SectionRow Row
	// Alone is set when the article has no other version.
	Alone bool
}

const selectArticles = `
	SELECT a.id, a.text, a.section, t.text_id, t.title, t.as_of, s.path,
		a.number, a.legi_id, a.valid_from, a.valid_to, a.nota, coalesce(a.packed, a.body), a.ending, a.recorded,
		NOT EXISTS (SELECT 1 FROM articles o WHERE o.text = a.text AND o.key = a.key AND o.id != a.id)
	FROM articles a JOIN texts t ON t.id = a.text JOIN sections s ON s.id = a.section `

func scanArticle(rows *sql.Rows) (a Article, err error) {
	var text []byte
	err = rows.Scan(&a.Row, &a.TextRow, &a.SectionRow, &a.TextID, &a.Title, dateColumn{&a.AsOf}, jsonColumn[[]string]{&a.Path},
		&a.Number, &a.ID, startColumn(&a.Period), endColumn(&a.Period), &a.Nota, packedColumn{&text}, &a.Ending, linksColumn{&a.Links}, &a.Alone)
	a.Text = string(text)
	if len(a.Path) == 0 {
		a.Path = nil
	}
	return a, err
}

// Articles returns the articles of the given rows, in that order.
func (r *Reader) Articles(ctx context.Context, rows []Row) ([]Article, error) {
	return all(ctx, r, scanArticle, selectArticles+`JOIN json_each(?) j ON j.value = a.id ORDER BY j.key`, list(rows))
}

// Address names an article.
type Address struct{ TextID, Number string }

// Versions returns the versions of each of some articles, oldest first.
func (r *Reader) Versions(ctx context.Context, of ...Address) (versions [][]Article, err error) {
	versions = make([][]Article, len(of))
	for i, a := range of {
		versions[i], err = all(ctx, r, scanArticle, selectArticles+`WHERE t.text_id = ? AND a.key = ? ORDER BY a.valid_from, a.position`,
			a.TextID, law.NumberKey(a.Number))
		if err != nil {
			return nil, err
		}
	}
	return versions, nil
}

// ArticlesWithID returns the versions that have a LEGIARTI id.
func (r *Reader) ArticlesWithID(ctx context.Context, id string) ([]Article, error) {
	return all(ctx, r, scanArticle, selectArticles+`WHERE a.legi_id = ? AND a.legi_id != '' ORDER BY a.id`, id)
}

// TextsHolding returns the texts that have an article of that number.
func (r *Reader) TextsHolding(ctx context.Context, number string) ([]Text, error) {
	return all(ctx, r, scanText, selectTexts+`
		WHERE EXISTS (SELECT 1 FROM articles a WHERE a.text = t.id AND a.key = ?) ORDER BY t.title`, law.NumberKey(number))
}

// ArticlesOf yields every version in a text, in reading order.
func (r *Reader) ArticlesOf(ctx context.Context, textID string) iter.Seq2[Article, error] {
	return each(ctx, r, scanArticle, selectArticles+`WHERE t.text_id = ? ORDER BY a.position`, textID)
}

// Placement is where a version stands in its text.
type Placement struct {
	Path   []string
	Number string
	Period law.Period
}

// Periods returns the numbers and periods of each article's versions, without their paths.
func (r *Reader) Periods(ctx context.Context, of []Article) (periods [][]Placement, err error) {
	periods = make([][]Placement, len(of))
	for i, a := range of {
		periods[i], err = all(ctx, r, func(rows *sql.Rows) (p Placement, err error) {
			err = rows.Scan(&p.Number, startColumn(&p.Period), endColumn(&p.Period))
			return p, err
		}, `SELECT number, valid_from, valid_to FROM articles WHERE text = ? AND key = ?`, a.TextRow, law.NumberKey(a.Number))
		if err != nil {
			return nil, err
		}
	}
	return periods, nil
}

// Placements returns those of every version in a text, in reading order.
func (r *Reader) Placements(ctx context.Context, textID string) ([]Placement, error) {
	return all(ctx, r, func(rows *sql.Rows) (p Placement, err error) {
		err = rows.Scan(jsonColumn[[]string]{&p.Path}, &p.Number, startColumn(&p.Period), endColumn(&p.Period))
		return p, err
	}, `SELECT s.path, a.number, a.valid_from, a.valid_to
		FROM articles a JOIN texts t ON t.id = a.text JOIN sections s ON s.id = a.section
		WHERE t.text_id = ? ORDER BY a.position`, textID)
}

// Decision is a stored decision.
type Decision struct {
	law.Decision
	Row Row
}

const selectDecisions = `SELECT d.id, coalesce(d.packed, d.record) FROM decisions d `

func scanDecision(rows *sql.Rows) (d Decision, err error) {
	var record []byte
	if err = rows.Scan(&d.Row, packedColumn{&record}); err != nil {
		return d, err
	}
	err = json.Unmarshal(record, &d.Decision)
	return d, err
}

// Decisions returns the decisions of the given rows, in that order.
func (r *Reader) Decisions(ctx context.Context, rows []Row) ([]Decision, error) {
	return all(ctx, r, scanDecision, selectDecisions+`JOIN json_each(?) j ON j.value = d.id ORDER BY j.key`, list(rows))
}

// DecisionsKnownAs returns the decisions that have an id, an ECLI or a docket
// number, latest first.
func (r *Reader) DecisionsKnownAs(ctx context.Context, name string) ([]Decision, error) {
	return all(ctx, r, scanDecision, selectDecisions+`
		WHERE d.decision_id = ? OR d.id IN (SELECT decision FROM decision_keys WHERE key = ?)
		ORDER BY d.decided DESC, d.decision_id`, name, DecisionKey(name))
}

// DecisionKey returns the key for an ECLI or a docket number.
func DecisionKey(name string) string {
	if upper := strings.ToUpper(name); strings.HasPrefix(upper, "ECLI:") {
		return upper
	}
	return law.DocketKey(name)
}

// DecisionsOf returns the decisions of one day.
func (r *Reader) DecisionsOf(ctx context.Context, day law.Date) ([]Decision, error) {
	return all(ctx, r, scanDecision, selectDecisions+`WHERE d.decided = ? ORDER BY d.decision_id`, day.String())
}

// EveryDecision yields the decisions, oldest first.
func (r *Reader) EveryDecision(ctx context.Context) iter.Seq2[Decision, error] {
	return each(ctx, r, scanDecision, selectDecisions+`ORDER BY d.decided, d.decision_id`)
}

// CountDecisions returns how many decisions there are, and the day of the latest.
func (r *Reader) CountDecisions(ctx context.Context) (count int, latest law.Date, err error) {
	if count, err = one(ctx, r, scanOne[int], `SELECT count(*) FROM decisions`); err != nil {
		return 0, latest, err
	}
	latest, err = one(ctx, r, scanDate, `SELECT coalesce(max(decided), '') FROM decisions`)
	return count, latest, err
}
