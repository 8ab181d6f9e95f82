package dila

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

// mostFaultsNamed bounds the warnings of a sync.
const mostFaultsNamed = 10

// applyAll applies archives in order, and returns where that leaves the cursor.
func (s *Syncer) applyAll(ctx context.Context, mirror *index.Mirror, c cursor, steps []archive) (cursor, error) {
	var dailyBytes, done int64
	for _, a := range steps {
		if !a.full {
			dailyBytes += sizeOf(a.file)
		}
	}
	for _, a := range steps {
		label, total := "Lecture des archives quotidiennes de "+a.base.String(), dailyBytes
		if a.full {
			label, total = "Lecture de "+markup.CleanLine(a.Name), sizeOf(a.file)
		}
		r := reader{archive: a, scope: c.Scope, day: cmp.Or(a.day(), s.Today), progress: func(read int64) { s.Progress(label, done+read, total) }}
		result, err := s.apply(ctx, mirror, r)
		if err != nil {
			return c, fmt.Errorf("%s : %w", cmp.Or(a.URL, a.file), a.discardIfDamaged(err))
		}
		c = c.after(a, result.unreadable)
		mirror.Reach(cmp.Or(a.day(), result.newest), c.encode())
		if s.Report.Archives++; !a.full {
			done += sizeOf(a.file)
		}
	}
	return c, nil
}

func sizeOf(file string) int64 {
	info, err := os.Stat(file)
	if err != nil {
		return 0 // reading it will say why
	}
	return info.Size()
}

// applied is what an archive gave.
type applied struct {
	texts             map[string]bool
	files, unreadable int
	// newest is the date of its latest file.
	newest law.Date
}

func (s *Syncer) apply(ctx context.Context, mirror *index.Mirror, r reader) (applied, error) {
	result := applied{texts: make(map[string]bool)}
	err := r.read(ctx, func(m *member) error {
		if m.err != nil {
			if result.unreadable, s.Report.Unreadable = result.unreadable+1, s.Report.Unreadable+1; s.Report.Unreadable <= mostFaultsNamed {
				s.warn("%s : le fichier %.80s est ignoré (%v).", r.archive.Name, markup.CleanLine(filepath.Base(m.name)), m.err)
			}
			return nil
		}
		for _, p := range m.removed {
			if err := mirror.Remove(ctx, p.folder, p.name); err != nil {
				return err
			}
		}
		if m.isList {
			return nil
		}
		result.note(m, r.scope, s.Today)
		return mirror.Put(ctx, m.file)
	})
	if err != nil || !r.archive.full {
		return result, err
	}
	return result, s.sweep(ctx, mirror, r, result)
}

func (a *applied) note(m *member, wanted scope, today law.Date) {
	if day := law.DateOf(m.stamp.In(time.UTC)); day.After(a.newest) && !day.After(today) {
		a.newest = day
	}
	if a.files++; slices.Contains(wanted.Texts, m.path.textID) {
		a.texts[m.path.textID] = true
	}
}

// sweep ends a full archive.
func (s *Syncer) sweep(ctx context.Context, mirror *index.Mirror, r reader, result applied) error {
	if result.files == 0 {
		return fault.New(law.ErrNotFound, "cette archive ne contient aucun fichier lisible pour ce qui est demandé (%s)", r.scope.describe(r.archive.base))
	}
	for _, id := range r.scope.Texts {
		if !result.texts[id] {
			s.warn("%s ne contient pas ce texte : %s.", r.archive.Name, scope{Texts: []string{id}}.describe(LEGI))
		}
	}
	if r.archive.Stamp == "" {
		s.warn("Le nom de %s ne donne pas sa date : elle est datée du %s, d'après ses fichiers, et les archives quotidiennes ne s'y appliquent pas.",
			r.archive.Name, result.newest.French())
	}
	spared, err := mirror.Sweep(ctx)
	if spared > 0 && r.archive.base == LEGI {
		s.warn("Il manque à %s la plupart des textes installés : %s, à leur ancienne date.", r.archive.Name, french.Count(spared, "texte conservé"))
	} else if spared > 0 {
		s.warn("Il manque à %s la plupart des décisions installées : %s.", r.archive.Name, french.Count(spared, "décision conservée"))
	}
	return err
}
