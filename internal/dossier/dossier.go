// Package dossier keeps the runs of a matter: one folder for each dossier, one saved
// run in each file, and the documents attached to it, all readable by their owner only.
package dossier

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

const (
	maxName = 60
	// stamp names a run's file, so that names sort by time.
	stamp = "20060102T150405.000000000Z"
)

// Shelf is the folder that holds the dossiers.
type Shelf string

// Summary describes a dossier.
type Summary struct {
	Name      string
	Questions int
	Updated   time.Time
	// Documents holds their names.
	Documents []string
}

// path refuses any name that could leave the shelf, or that some system could not store.
func (s Shelf) path(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -_.,'’&°()", r)
	}
	if name == "" || name[0] == '.' || utf8.RuneCountInString(name) > maxName || strings.ContainsFunc(name, odd) || !filepath.IsLocal(name) {
		return "", fault.New(law.ErrInvalid,
			"nom de dossier incorrect : « %.70s » (au plus %d lettres, chiffres, espaces, tirets ou points, sans « / »)", name, maxName)
	}
	return filepath.Join(string(s), name), nil
}

// Prepare makes a dossier if there is none, so that a run is not made only to be lost.
func (s Shelf) Prepare(name string) error {
	dir, err := s.path(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(string(s)), 0o755); err != nil { //nolint:gosec // the home also holds the law, which is public
		return explain(name, err)
	}
	return explain(name, os.MkdirAll(dir, 0o700))
}

// Add keeps a run in a dossier that [Shelf.Prepare] made. The file appears whole or not at all.
func (s Shelf) Add(name string, run *agent.Run, now time.Time) error {
	dir, err := s.path(name)
	if err != nil {
		return err
	}
	// The count keeps the order under a coarse clock, and the draft's name parts concurrent runs.
	earlier, _ := s.files(name)
	final := func(draft string) string {
		return fmt.Sprintf("%s-%05d-%s.json", now.UTC().Format(stamp), len(earlier), draft)
	}
	return explain(name, writeWhole(dir, final, run.Save))
}

// writeWhole writes a private draft, then gives it the name that final makes of the draft's.
func writeWhole(dir string, final func(draft string) string, write func(io.Writer) error) error {
	draft, err := os.CreateTemp(dir, "")
	if err != nil {
		return err
	}
	if err = cmp.Or(write(draft), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), filepath.Join(dir, final(filepath.Base(draft.Name()))))
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

func (s Shelf) files(name string) (paths []string, err error) {
	dir, err := s.path(name)
	if err != nil {
		return nil, err
	}
	paths, err = jsonFiles(dir)
	return paths, explain(name, err)
}

func jsonFiles(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".json") && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, err
}

// Runs returns a dossier's runs, oldest first, and French warnings on the files that
// could not be read.
func (s Shelf) Runs(name string) (runs []*agent.Run, warnings []string, err error) {
	paths, err := s.files(name)
	for _, path := range paths {
		if run, err := load(path); err != nil {
			warnings = append(warnings, ignored(path, err))
		} else {
			runs = append(runs, run)
		}
	}
	return runs, warnings, err
}

func ignored(path string, err error) string {
	return fmt.Sprintf("Le fichier %s est ignoré : %v.", path, err)
}

func load(path string) (*agent.Run, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fault.System(err)
	}
	defer file.Close()
	return agent.Load(file)
}

// List returns the dossiers that hold a run or a document, by name.
func (s Shelf) List() (summaries []Summary, err error) {
	entries, err := os.ReadDir(string(s))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s : %w", s, fault.System(err))
	}
	for _, entry := range entries {
		if summary := s.summarise(entry.Name()); summary.Questions+len(summary.Documents) > 0 {
			summaries = append(summaries, summary)
		}
	}
	slices.SortFunc(summaries, func(a, b Summary) int { return cmp.Compare(law.Fold(a.Name), law.Fold(b.Name)) })
	return summaries, nil
}

// summarise counts what can be read, and leaves the warnings to whoever opens the dossier.
func (s Shelf) summarise(name string) Summary {
	paths, _ := s.files(name)
	summary := Summary{Name: name, Questions: len(paths)}
	if len(paths) > 0 {
		last, _, _ := strings.Cut(filepath.Base(paths[len(paths)-1]), "-")
		summary.Updated, _ = time.Parse(stamp, last) // zero for a file that the user put there
	}
	attached, _, _ := s.Documents(name)
	for _, a := range attached {
		summary.Documents = append(summary.Documents, a.Document.Name)
	}
	return summary
}

// Delete removes a dossier.
func (s Shelf) Delete(name string) error {
	if _, err := s.files(name); err != nil {
		return err
	}
	dir, _ := s.path(name) // files has checked it
	return explain(name, os.RemoveAll(dir))
}

func explain(name string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fault.New(law.ErrNotFound, "aucun dossier ne s'appelle « %s » (voir « pothier dossier list »)", name)
	default:
		return fmt.Errorf("dossier « %s » : %w", name, fault.System(err))
	}
}
