package store

import (
	"context"
	"slices"

	"github.com/pothier/pothier/law"
)

// Namesakes returns the decisions that share the ECLI of one, or its day and a docket number:
// those of DILA's judicial archives, or else all the others.
func (r *Reader) Namesakes(ctx context.Context, d law.Decision, archived bool) ([]Decision, error) {
	return all(ctx, r, scanDecision, selectDecisions+`
		WHERE d.id IN (
			SELECT k.decision FROM json_each(?1) j
			CROSS JOIN decision_keys k ON k.key = j.value CROSS JOIN decisions n ON n.id = k.decision
			WHERE (n.decision_id GLOB 'JURITEXT*') = ?2 AND (n.decided = ?3 OR k.key GLOB 'ECLI:*'))
		ORDER BY d.decision_id`, list(keysOf(d)), archived, d.Date.String())
}

func keysOf(d law.Decision) []string {
	var keys []string
	for _, name := range slices.Concat([]string{d.Number, d.ECLI}, d.Numbers) {
		if key := DecisionKey(name); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// Aliases returns the ids of the copies that were set aside for one.
func (r *Reader) Aliases(ctx context.Context, row Row) ([]string, error) {
	return all(ctx, r, scanOne[string], `SELECT key FROM decision_keys WHERE decision = ? AND key GLOB 'JURITEXT*'`, row)
}

// AddAlias lets the id of a copy set aside find the one that is kept.
func (w *Writer) AddAlias(ctx context.Context, row Row, id string) error {
	return w.exec(ctx, `INSERT OR IGNORE INTO decision_keys VALUES (?1, ?3), (?2, ?3)`, id, DecisionKey(id), row)
}

// AnyWithdrawn reports whether a withdrawal is recorded under one of some keys.
func (r *Reader) AnyWithdrawn(ctx context.Context, keys []string) (bool, error) {
	return one(ctx, r, scanOne[bool], `SELECT EXISTS (SELECT 1 FROM json_each(?) j CROSS JOIN withdrawals w ON w.decision_id = j.value)`, list(keys))
}
