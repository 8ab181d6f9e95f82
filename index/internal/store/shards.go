package store

import (
	"context"
	"database/sql"

	"github.com/pothier/pothier/law"
)

// Shard names a folder of the search index, and holds its current state.
type Shard struct {
	Name  string
	Kind  law.Kind
	State []byte
}

// Derivation returns the version of the code that made the derived tables.
// It is 0 for a library that awaits its migration.
func (r *Reader) Derivation(ctx context.Context) (version int, err error) {
	if r.outdated {
		return 0, nil
	}
	return one(ctx, r, scanOne[int], `SELECT version FROM derivation`)
}

// Shards returns the shards of the search index.
func (r *Reader) Shards(ctx context.Context) ([]Shard, error) {
	return all(ctx, r, func(rows *sql.Rows) (s Shard, err error) {
		err = rows.Scan(&s.Name, &s.Kind, &s.State)
		return s, err
	}, `SELECT name, kind, state FROM shards ORDER BY name`)
}

// ArticleRows returns, in reading order, the versions that had ended by the date
// of their text, or the others.
func (r *Reader) ArticleRows(ctx context.Context, ended bool) ([]Row, error) {
	return all(ctx, r, scanOne[Row], `
		SELECT a.id FROM articles a JOIN texts t ON t.id = a.text
		WHERE (a.valid_to != '' AND a.valid_to <= t.as_of) = ? ORDER BY a.text, a.position`, ended)
}

// DecisionRows returns the rows of all decisions.
func (r *Reader) DecisionRows(ctx context.Context) ([]Row, error) {
	return all(ctx, r, scanOne[Row], `SELECT id FROM decisions ORDER BY decided`)
}

// ResetDerivation empties the derived tables, for another version to fill.
func (w *Writer) ResetDerivation(ctx context.Context, version int) error {
	if _, err := w.tx.ExecContext(ctx, `DELETE FROM shards; DELETE FROM names; DELETE FROM links`); err != nil {
		return err
	}
	return w.exec(ctx, `UPDATE derivation SET version = ?`, version)
}

// SetShards replaces the list of shards.
func (w *Writer) SetShards(ctx context.Context, shards []Shard) error {
	if err := w.exec(ctx, `DELETE FROM shards`); err != nil {
		return err
	}
	for _, s := range shards {
		if err := w.exec(ctx, `INSERT INTO shards VALUES (?, ?, ?)`, s.Name, string(s.Kind), s.State); err != nil {
			return err
		}
	}
	return nil
}
