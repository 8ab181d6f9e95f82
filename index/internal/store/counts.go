package store

import (
	"context"
	"database/sql"

	"github.com/pothier/pothier/law"
)

// noteUnlinked has a writer remember the targets of the links that it removes.
const noteUnlinked = `
	CREATE TEMP TABLE unlinked (target TEXT, key TEXT, PRIMARY KEY (target, key)) WITHOUT ROWID;
	CREATE TEMP TRIGGER link_removed AFTER DELETE ON links WHEN NOT old.ended BEGIN
		INSERT OR IGNORE INTO unlinked VALUES (old.target, old.key);
	END`

// Relinked returns the articles whose counts may have changed: those cited by some new
// articles and decisions, or by one that this writer removed.
func (w *Writer) Relinked(ctx context.Context, added map[law.Kind][]Row) ([]Row, error) {
	return all(ctx, w.Reader, scanOne[Row], `
		SELECT a.id FROM (
			SELECT target, key FROM unlinked UNION
			SELECT target, key FROM links WHERE kind = 'article' AND source IN (SELECT value FROM json_each(?)) AND NOT ended UNION
			SELECT target, key FROM links WHERE kind = 'decision' AND source IN (SELECT value FROM json_each(?))) c
		CROSS JOIN names n ON n.name = c.target
		CROSS JOIN articles a ON a.text = n.text AND a.key = c.key`, list(added[law.KindArticle]), list(added[law.KindDecision]))
}

// CitationCount says how often a version's number is cited, by decisions and by the
// versions that have no end: a long history must not weigh more than a short one.
type CitationCount struct {
	Row                     Row
	ByArticles, ByDecisions int
}

// CitationCounts returns the counts of those of some articles that are cited at all.
func (r *Reader) CitationCounts(ctx context.Context, rows []Row) ([]CitationCount, error) {
	return all(ctx, r, func(rows *sql.Rows) (c CitationCount, err error) {
		err = rows.Scan(&c.Row, &c.ByArticles, &c.ByDecisions)
		return c, err
	}, `SELECT a.id, sum(l.kind = 'article'), sum(l.kind = 'decision') FROM articles a
		CROSS JOIN names n ON n.text = a.text
		CROSS JOIN links l INDEXED BY links_by_target ON l.target = n.name AND l.key = a.key AND l.ended = 0 AND NOT l.former
		WHERE a.id IN (SELECT value FROM json_each(?)) GROUP BY a.id`, list(rows))
}

// Share is what one source gives of the library.
type Share struct {
	Source           string
	Texts, Decisions int
	// Oldest and Latest bound the dates of its copies of texts, or else of its decisions.
	Oldest, Latest law.Date
}

// Shares returns a share for the texts of each source, then one for its decisions.
func (r *Reader) Shares(ctx context.Context) ([]Share, error) {
	return all(ctx, r, func(rows *sql.Rows) (s Share, err error) {
		err = rows.Scan(&s.Source, &s.Texts, &s.Decisions, dateColumn{&s.Oldest}, dateColumn{&s.Latest})
		return s, err
	}, `SELECT source, count(*), 0, min(as_of), max(as_of) FROM texts GROUP BY source UNION ALL
		SELECT source, 0, count(*), min(decided), max(decided) FROM decisions GROUP BY source`)
}
