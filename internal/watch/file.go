package watch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
)

const (
	// To change the format, raise formatVersion and add a fixture beside testdata/format1.json.
	formatVersion = 1
	maxFileSize   = 256 << 20
	lockRetry     = 20 * time.Millisecond
)

// File is the path of a list. Only its owner can read it, since it betrays clients' matters.
type File string

type envelope struct {
	Format int `json:"format"`
	List
}

// Read returns the list, which is empty if there is no file. It never waits for a writer.
func (f File) Read() (List, error) {
	list, err := f.read()
	return list, f.explain(err)
}

func (f File) read() (List, error) {
	if info, err := os.Stat(string(f)); err == nil && info.Size() > maxFileSize {
		return List{}, fmt.Errorf("le fichier dépasse la limite de %d Mo", maxFileSize>>20)
	}
	raw, err := os.ReadFile(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return List{}, nil
	}
	if err != nil {
		return List{}, err
	}
	var stored envelope
	raw = []byte(french.Decode(raw))
	var header struct{ Format int }
	if json.Unmarshal(raw, &header) == nil && header.Format > formatVersion {
		return List{}, fault.NewerFormat(header.Format)
	}
	if json.Unmarshal(raw, &stored) != nil || stored.Format < 1 || slices.ContainsFunc(stored.Entries, func(e Entry) bool { return e.Number == "" }) {
		return List{}, errors.New("le fichier est abîmé, et reste tel quel ; restaurez-le, ou déplacez-le pour commencer une nouvelle liste")
	}
	return stored.List, nil
}

// Update changes the list, for one process at a time. The file is replaced whole or not at
// all, and removed with the last thing that it held.
func (f File) Update(ctx context.Context, change func(*List) error) error {
	lock := flock.New(string(f) + ".lock")
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return f.explain(err)
	}
	defer lock.Close()
	list, err := f.Read()
	if err != nil {
		return err
	}
	before, beforeErr := json.MarshalIndent(envelope{formatVersion, list}, "", " ")
	if err := change(&list); err != nil {
		return err
	}
	after, afterErr := json.MarshalIndent(envelope{formatVersion, list}, "", " ")
	switch err := cmp.Or(beforeErr, afterErr); {
	case err != nil, bytes.Equal(before, after):
		return f.explain(err)
	case list.Empty():
		return f.explain(os.Remove(string(f)))
	case len(after) >= maxFileSize:
		return f.explain(fmt.Errorf("le fichier dépasserait la limite de %d Mo ; effacez le rapport, ou retirez des articles", maxFileSize>>20))
	default:
		return f.explain(f.replace(append(after, '\n')))
	}
}

func (f File) replace(content []byte) error {
	// The lock makes one name enough, so a killed writer leaves no pile of drafts.
	name := filepath.Join(filepath.Dir(string(f)), "."+filepath.Base(string(f))+".draft")
	_ = os.Remove(name) // if it stays, the next line says why
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(name, string(f))
	}
	if err != nil {
		_ = os.Remove(name)
	}
	return err
}

func (f File) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("liste de veille %s : %w", f, fault.System(err))
}
