package store

import (
	"context"
	"database/sql"
	"iter"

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

// Rows yields those of all articles, or of all decisions, in no order.
func (r *Reader) Rows(ctx context.Context, kind law.Kind) iter.Seq2[Row, error] {
	if kind == law.KindDecision {
		return each(ctx, r, scanOne[Row], `SELECT id FROM decisions INDEXED BY decisions_by_date`)
	}
	return each(ctx, r, scanOne[Row], `SELECT id FROM articles INDEXED BY articles_in_order`)
}

// ByEra parts some versions into those that had ended by the date of their text and the
// others, each in reading order.
func (r *Reader) ByEra(ctx context.Context, rows []Row) (past, current []Row, err error) {
	_, err = all(ctx, r, func(rows *sql.Rows) (row Row, err error) {
		var ended bool
		if err = rows.Scan(&row, &ended); ended {
			past = append(past, row)
		} else {
			current = append(current, row)
		}
		return row, err
	}, `SELECT a.id, a.valid_to != '' AND a.valid_to <= t.as_of FROM articles a CROSS JOIN texts t ON t.id = a.text
		WHERE a.id IN (SELECT value FROM json_each(?)) ORDER BY a.text, a.position`, list(rows))
	return past, current, err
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
