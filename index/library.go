// Package index is the local library: the stored law, and full-text search over it.
//
// A [Snapshot] reads one state of a [Library], and an [Update] makes the next.
// Snapshots never wait for an update, in this process or another, and an update
// that fails or is killed leaves the library as it was.
//
// A [Cluster] holds a copy of a library on OpenSearch, and gives the same snapshots.
//
// Most programs need only package pothier, which adds the sources, the reading
// of citations and the agent.
package index

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// derivationVersion must rise with any change to what is derived from the law:
// terms, fields, traits, links, the subject index or the layout of shards. A library of another
// version is indexed again, without a download.
const derivationVersion = 3

var (
	// ErrEmpty means that nothing is installed. It matches [law.ErrNotCovered].
	ErrEmpty = fault.New(law.ErrNotCovered, "la bibliothèque est vide : lancez « pothier sync » pour installer les codes de départ")
	// ErrBusy means that another update is under way.
	ErrBusy = errors.New("une autre synchronisation est en cours sur cette bibliothèque : réessayez quand elle sera terminée")
	// ErrStale means that the search index is damaged, or was made by another
	// version of Pothier. The law is intact, and any update mends the index.
	ErrStale = errors.New("l'index de recherche doit être reconstruit")
)

// Library is a library in a folder. It is safe for concurrent use.
type Library struct {
	dir   string
	idle  idleViews
	pool  shard.Pool
	cache shard.Cache
}

// Open returns the library in dir. It writes nothing: the folder may be
// read-only, or not exist until the first update. The caller must close it.
func Open(dir string) (*Library, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	return &Library{dir: dir}, nil
}

// Close releases the files that the library keeps open between snapshots. Snapshots
// that are still open are not affected.
func (l *Library) Close() error { return l.idle.close() }

func (l *Library) databasePath() string { return filepath.Join(l.dir, "law.db") }
func (l *Library) lockPath() string     { return filepath.Join(l.dir, "sync.lock") }
func (l *Library) shardsPath() string   { return filepath.Join(l.dir, "index") }

// explain says in French what a storage error means for the user.
func (l *Library) explain(err error) error {
	switch {
	case err == nil, errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	// bleve flattens the errors that it wraps.
	case store.IsFull(err), strings.Contains(err.Error(), syscall.ENOSPC.Error()):
		return fault.New(syscall.ENOSPC, "le disque est plein : libérez de la place pour %s", l.dir)
	// SQLite reports a quota, or a limit on file size, as any failed write.
	case store.IsWriteFailure(err), strings.Contains(err.Error(), syscall.EFBIG.Error()), strings.Contains(err.Error(), syscall.EDQUOT.Error()):
		return fmt.Errorf("écriture impossible dans %s : libérez de la place, ou vérifiez le disque et votre quota (%w)", l.dir, err)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), store.IsReadOnly(err):
		return fmt.Errorf("accès refusé à la bibliothèque %s (%w)", l.dir, err)
	case store.IsDamaged(err):
		return fmt.Errorf("la bibliothèque %s est endommagée : déplacez ce dossier, puis relancez « pothier sync » (%w)", l.dir, err)
	default:
		return fmt.Errorf("bibliothèque %s : %w", l.dir, err)
	}
}
