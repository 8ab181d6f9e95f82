package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
)

// Writer changes the library, and reads its own changes. Others see none of
// them until Commit.
type Writer struct {
	*Reader

	mu         sync.Mutex
	statements map[string]*sql.Stmt
	// failure is the first error. After some, SQLite rolls back by itself and
	// would commit each later statement on its own.
	failure error
}

// Write starts changing the database at an absolute path, and creates or migrates it if needed.
func Write(ctx context.Context, path string) (*Writer, error) {
	r, version, err := begin(ctx, path,
		"_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=cache_size(-65536)&_pragma=temp_store(memory)")
	if err != nil {
		return nil, err
	}
	for _, migration := range slices.Concat(migrations[max(version, 0):], []string{noteUnlinked}) {
		if _, err := r.tx.ExecContext(ctx, migration); err != nil {
			return nil, errors.Join(err, r.Close())
		}
	}
	return &Writer{Reader: r, statements: make(map[string]*sql.Stmt)}, nil
}

// Commit publishes the changes.
func (w *Writer) Commit(ctx context.Context) error {
	if err := errors.Join(w.failure, ctx.Err()); err != nil {
		return err
	}
	if err := w.tx.Commit(); err != nil {
		return err
	}
	// The log is as large as the sync. If a reader or a full disk keeps it from
	// being folded into the database now, it stays valid and a later sync will.
	_, _ = w.conn.ExecContext(ctx, `PRAGMA busy_timeout = 200; PRAGMA wal_checkpoint(TRUNCATE)`)
	return nil
}

func (w *Writer) exec(ctx context.Context, query string, args ...any) error {
	_, err := w.insert(ctx, query, args...)
	return err
}

// insert runs a statement, and returns the row that it added.
func (w *Writer) insert(ctx context.Context, query string, args ...any) (Row, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.failure == nil {
		w.failure = ctx.Err()
	}
	if w.failure != nil {
		return 0, w.failure
	}
	// Watching a context costs the driver a goroutine for each statement.
	row, err := w.run(context.WithoutCancel(ctx), query, args)
	w.failure = err
	return Row(row), err //nolint:gosec // four billion rows are out of reach
}

func (w *Writer) run(ctx context.Context, query string, args []any) (row int64, err error) {
	if w.statements[query] == nil {
		if w.statements[query], err = w.tx.PrepareContext(ctx, query); err != nil { //nolint:sqlclosecheck // closed with the transaction
			return 0, err
		}
	}
	result, err := w.statements[query].ExecContext(ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}
