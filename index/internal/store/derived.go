package store

import (
	"context"
	"database/sql"

	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Concordance is the kind of the links that lead from an article to its other number.
const Concordance = "concordance"

// StoredLink is a link with its kind: that of its source, or [Concordance].
type StoredLink struct {
	link.Link
	Kind string
}

// LinksFrom returns the links that some articles or some decisions hold.
func (r *Reader) LinksFrom(ctx context.Context, kind law.Kind, rows []Row) (map[Row][]StoredLink, error) {
	kinds := []string{string(kind)}
	if kind == law.KindArticle {
		kinds = append(kinds, Concordance)
	}
	return grouped(ctx, r, func(rows *sql.Rows) (source Row, l StoredLink, err error) {
		err = rows.Scan(&source, &l.Kind, &l.Text, &l.Number, &l.Through, &l.Former)
		return source, l, err
	}, `SELECT source, kind, target, number, through, former FROM links
		WHERE kind IN (SELECT value FROM json_each(?)) AND source IN (SELECT value FROM json_each(?))`, list(kinds), list(rows))
}

// Names returns those of every text.
func (r *Reader) Names(ctx context.Context) (map[Row][]string, error) {
	return grouped(ctx, r, scanRowAndText, `SELECT text, name FROM names ORDER BY text, name`)
}

// DecisionKeys returns the values of [DecisionKey] that find each of some decisions.
func (r *Reader) DecisionKeys(ctx context.Context, rows []Row) (map[Row][]string, error) {
	return grouped(ctx, r, scanRowAndText, `SELECT decision, key FROM decision_keys WHERE decision IN (SELECT value FROM json_each(?))`, list(rows))
}

func scanRowAndText(rows *sql.Rows) (row Row, text string, err error) {
	err = rows.Scan(&row, &text)
	return row, text, err
}

// grouped returns a query's values, by the row that each belongs to.
func grouped[T any](ctx context.Context, r *Reader, scan func(*sql.Rows) (Row, T, error), query string, args ...any) (map[Row][]T, error) {
	groups := make(map[Row][]T)
	_, err := all(ctx, r, func(rows *sql.Rows) (Row, error) {
		row, value, err := scan(rows)
		groups[row] = append(groups[row], value)
		return row, err
	}, query, args...)
	return groups, err
}
