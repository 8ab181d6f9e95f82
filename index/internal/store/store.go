// Package store keeps the law in one SQLite database.
//
// The database is in WAL mode. A [Reader] is a read transaction, so it sees one
// state of the library for as long as it lives and never waits for a [Writer].
// A Writer is a write transaction, so a killed sync leaves nothing behind.
package store

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/pothier/pothier/internal/fault"
)

// formatVersion is the user_version that the last migration sets.
const formatVersion = 3

var (
	//go:embed schema.sql
	schema string
	//go:embed format2.sql
	format2 string
	//go:embed format3.sql
	format3 string
)

// migrations holds, for each version, what leads to the next. A new library takes them all.
var migrations = [formatVersion]string{schema, format2, format3}

// ErrEmpty means that nothing was ever stored at the path.
var ErrEmpty = errors.New("base absente")

var errDamaged = errors.New("un texte de la bibliothèque est illisible")

// Reader reads one state of the library. It is safe for concurrent use.
type Reader struct {
	db   *sql.DB
	conn *sql.Conn
	tx   *sql.Tx
	// Statements belong to conn, and so run within whatever tx is current.
	prepared prepared

	// outdated is set for an older format, of which only the list of shards may be read.
	outdated bool

	path string
	// file and dataVersion tell the state read from a later one. file is nil if nothing can.
	file        fs.FileInfo
	dataVersion int64
}

// Read starts reading the database at an absolute path. It needs no right to write.
func Read(ctx context.Context, path string) (*Reader, error) {
	file, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrEmpty
	} else if err != nil {
		return nil, err
	}
	r, version, err := begin(ctx, path, "mode=ro")
	if hasCode(err, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY) && !hasLog(path) {
		// SQLite cannot create its log files here, and no writer has done so.
		r, version, err = begin(ctx, path, "immutable=1")
		file = nil
	}
	if err != nil {
		return nil, err
	}
	if version == 0 {
		return nil, errors.Join(ErrEmpty, r.Close())
	}
	r.path, r.file, r.outdated = path, file, version < formatVersion
	if r.dataVersion, err = r.readDataVersion(ctx); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

func (r *Reader) readDataVersion(ctx context.Context) (version int64, err error) {
	return one(ctx, r, scanOne[int64], "PRAGMA data_version")
}

// Pause ends the transaction, which would keep a writer's log from being folded in, but
// keeps the connection. It reports whether [Reader.Resume] is worth trying.
func (r *Reader) Pause() bool { return r.tx.Rollback() == nil && r.file != nil }

// Resume reports whether a paused reader can go on, which it can if the library is still as
// it was. If not, the caller must close it.
func (r *Reader) Resume(ctx context.Context) bool {
	if file, err := os.Stat(r.path); err != nil || !os.SameFile(file, r.file) || !file.ModTime().Equal(r.file.ModTime()) {
		return false
	}
	ctx = context.WithoutCancel(ctx)
	tx, err := r.conn.BeginTx(ctx, nil)
	if err != nil {
		return false
	}
	r.tx = tx
	version, err := r.readDataVersion(ctx) // the first read, which fixes what the transaction sees
	return err == nil && version == r.dataVersion
}

func hasLog(path string) bool {
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Size() > 0
}

// begin opens a transaction. It outlives ctx, which only bounds the opening.
func begin(ctx context.Context, path, parameters string) (r *Reader, version int, err error) {
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(10000)&" + parameters,
	}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, 0, err
	}
	conn, err := db.Conn(context.WithoutCancel(ctx))
	if err != nil {
		return nil, 0, errors.Join(err, db.Close())
	}
	tx, err := conn.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return nil, 0, errors.Join(err, conn.Close(), db.Close())
	}
	r = &Reader{db: db, conn: conn, tx: tx}
	err = tx.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version)
	if err == nil && version > formatVersion {
		err = fault.NewerFormat(version)
	}
	if err != nil {
		return nil, 0, errors.Join(err, r.Close())
	}
	return r, version, nil
}

// Close ends the transaction. What a Writer has not committed is discarded.
func (r *Reader) Close() error {
	// Closing the connection rolls back in any case, and after a full disk
	// SQLite has done so already.
	_ = r.tx.Rollback()
	r.prepared.close()
	_ = r.conn.Close() // it only goes back to db
	return r.db.Close()
}

// IsFull reports whether err comes from SQLite running out of room.
func IsFull(err error) bool { return hasCode(err, sqlite3.SQLITE_FULL) }

// IsWriteFailure reports whether err comes from the system refusing SQLite a write.
func IsWriteFailure(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains([]int{sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_SHMSIZE}, failure.Code())
}

// IsReadOnly reports whether err comes from a database that may not be written to.
func IsReadOnly(err error) bool {
	return hasCode(err, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
}

// IsDamaged reports whether err comes from a file that SQLite cannot make sense of.
func IsDamaged(err error) bool {
	return errors.Is(err, errDamaged) || hasCode(err, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
}

func hasCode(err error, primaryCodes ...int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primaryCodes, failure.Code()&0xff)
}
