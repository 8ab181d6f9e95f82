package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/pothier/pothier/law"
)

// DecisionCopy is one stored copy of a decision. The zero value is none.
type DecisionCopy struct {
	Row     Row
	Updated law.Date
	// Fed is set when a feed gave this copy.
	Fed    bool
	digest Digest
}

// InstalledDecision returns the copy of a decision that is stored, if any.
func (w *Writer) InstalledDecision(ctx context.Context, id string) (DecisionCopy, error) {
	copies, err := all(ctx, w.Reader, func(rows *sql.Rows) (c DecisionCopy, err error) {
		var digest []byte
		err = rows.Scan(&c.Row, dateColumn{&c.Updated}, &c.Fed, &digest)
		copy(c.digest[:], digest)
		return c, err
	}, `SELECT id, updated, source IN (SELECT source FROM feeds), digest FROM decisions WHERE decision_id = ?`, id)
	if len(copies) == 0 {
		return DecisionCopy{}, err
	}
	return copies[0], nil
}

// Holds reports whether the copy is that very decision.
func (c DecisionCopy) Holds(d law.Decision) bool {
	record, err := json.Marshal(d)
	return err == nil && digestOf(string(record)) == c.digest
}

// SetDecisionSource credits a copy to another source.
func (w *Writer) SetDecisionSource(ctx context.Context, c DecisionCopy, source string) error {
	return w.exec(ctx, `UPDATE decisions SET source = ? WHERE id = ?`, source, c.Row)
}

// AddDecision returns the copy that holds a decision: the installed one if it
// is the same, else a new one, which stands beside it until one is removed.
func (w *Writer) AddDecision(ctx context.Context, d law.Decision, source string, installed DecisionCopy) (DecisionCopy, error) {
	record, err := json.Marshal(d)
	if err != nil {
		return DecisionCopy{}, err
	}
	added := DecisionCopy{Updated: d.Updated, digest: digestOf(string(record))}
	if added.digest == installed.digest {
		return installed, nil
	}
	added.Row, err = w.insert(ctx, `INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, '', ?)`,
		d.ID, d.Date.String(), d.Updated.String(), d.Published(), source, added.digest[:], Pack(record))
	if err != nil {
		return DecisionCopy{}, err
	}
	return added, w.exec(ctx, `INSERT OR IGNORE INTO decision_keys SELECT value, ? FROM json_each(?)`, added.Row, list(keysOf(d)))
}

// RemoveDecision removes a copy.
func (w *Writer) RemoveDecision(ctx context.Context, c DecisionCopy) error {
	return w.exec(ctx, `DELETE FROM decisions WHERE id = ?`, c.Row)
}

// DecisionSource returns the source to which a copy is credited, or "" for no copy.
func (w *Writer) DecisionSource(ctx context.Context, c DecisionCopy) (string, error) {
	return one(ctx, w.Reader, scanOne[string], `SELECT coalesce(max(source), '') FROM decisions WHERE id = ?`, c.Row)
}
