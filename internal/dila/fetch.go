package dila

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/pothier/pothier/internal/download"
	"github.com/pothier/pothier/internal/fault"
)

// fetch downloads and checks some archives, and returns those that can be applied. One that fails
// ends the list, since they must come in order. given tells the user's archives from the site's.
func (s *Syncer) fetch(ctx context.Context, steps []archive, c cursor, given bool) ([]archive, error) {
	for i := range steps {
		a := &steps[i]
		err := s.fetchOne(ctx, a, func(done, total int64) {
			if a.full {
				s.Progress("Téléchargement de "+a.Name, done, total)
			} else {
				s.Progress("Téléchargement des archives quotidiennes de "+a.base.String(), int64(i), int64(len(steps)))
			}
		})
		switch {
		case err == nil:
		case a.full, i == 0 && given, i > 0 && steps[i-1].Stamp < c.Last.Stamp, ctx.Err() != nil, errors.Is(err, syscall.ENOSPC):
			return nil, fmt.Errorf("%s : %w", cmp.Or(a.URL, a.file), cmp.Or(ctx.Err(), err))
		default:
			s.stopBefore(*a, err)
			return steps[:i], nil
		}
	}
	return steps, nil
}

func (s *Syncer) fetchOne(ctx context.Context, a *archive, progress func(done, total int64)) error {
	if a.address != "" {
		a.file = filepath.Join(s.Downloads, a.Name)
		err := os.MkdirAll(s.Downloads, 0o755) //nolint:gosec // the law is public
		if err == nil {
			err = download.File(ctx, s.HTTPClient, a.address, a.file, progress)
		}
		if _, ofSystem := errors.AsType[*fs.PathError](err); ofSystem {
			return fmt.Errorf("écriture impossible dans %s : %w", s.Downloads, fault.System(err))
		} else if err != nil {
			return err
		}
	}
	if a.full { // it comes first, so its failure loses nothing
		return nil
	}
	return cmp.Or(ctx.Err(), a.discardIfDamaged(check(a.file)))
}

// discardIfDamaged lets the next sync download an archive afresh.
func (a archive) discardIfDamaged(err error) error {
	if a.address == "" || !errors.Is(err, errDamaged) && !errors.Is(err, errExpansion) {
		return err
	}
	return errors.Join(err, os.Remove(a.file))
}

// Tidy removes the downloads, whole or not, that the committed update has made useless.
func (s *Syncer) Tidy() {
	entries, _ := os.ReadDir(s.Downloads)
	for _, entry := range entries {
		a := archiveNamed(entry.Name())
		if slices.ContainsFunc(s.reached, func(c cursor) bool { return c.Base == a.base && a.Stamp <= c.Last.Stamp }) {
			_ = os.Remove(filepath.Join(s.Downloads, entry.Name())) // the next sync will try again
		}
	}
	_ = os.Remove(s.Downloads) // only if it is empty
}
