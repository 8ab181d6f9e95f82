package semantic

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
)

var errBusy = fault.New(index.ErrBusy, "un autre calcul de vecteurs est en cours pour ce modèle : réessayez quand il sera terminé")

// writer appends to the file of an index, alone. Readers take no lock.
type writer struct {
	lock *flock.Flock
	file *os.File
	// before is what the file held when it was opened.
	before *table
	// dimension is 0 until the header is written.
	dimension int
}

func (x *Index) openWriter() (_ *writer, err error) {
	if err := os.MkdirAll(filepath.Dir(x.path), 0o755); err != nil { //nolint:gosec // the law is public
		return nil, x.explain(err)
	}
	// The system releases this lock when its holder dies, so it cannot go stale.
	w := &writer{lock: flock.New(x.path + ".lock")}
	if locked, err := w.lock.TryLock(); err != nil {
		return nil, x.explain(err)
	} else if !locked {
		return nil, errBusy
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, w.lock.Unlock())
		}
	}()
	if w.before, err = x.load(); err != nil {
		return nil, err
	}
	// Records behind a torn one would never be read.
	if info, err := os.Stat(x.path); err == nil && info.Size() > int64(w.before.size) {
		if err := os.Truncate(x.path, int64(w.before.size)); err != nil {
			return nil, x.explain(err)
		}
	}
	if w.file, err = os.OpenFile(x.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644); err != nil { //nolint:gosec // the law is public
		return nil, x.explain(err)
	}
	w.dimension = w.before.dimension
	return w, nil
}

func (w *writer) append(entries []entry) error {
	var out []byte
	for _, e := range entries {
		if w.dimension == 0 {
			w.dimension = len(e.values)
			out = appendHeader(out, w.dimension)
		}
		out = appendRecord(out, e)
	}
	_, err := w.file.Write(out)
	return err
}

func (w *writer) close() error {
	return errors.Join(w.file.Sync(), w.file.Close(), w.lock.Unlock())
}
