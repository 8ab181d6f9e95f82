package dossier

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

const (
	documentsFolder = "documents"
	documentFormat  = 1
)

// Attached is a document as a dossier keeps it: its text, not the file that it came from.
type Attached struct {
	Format   int                `json:"pothier_document"`
	Added    time.Time          `json:"added"`
	Document *document.Document `json:"document"`
}

// fileFor is a name that every system can store, whatever the document's.
func fileFor(documentName string) string {
	digest := sha256.Sum256([]byte(documentName))
	return fmt.Sprintf("%x.json", digest[:12])
}

// Attach keeps a document in a dossier that [Shelf.Prepare] made, in place of any of the same name.
func (s Shelf) Attach(name string, d *document.Document, now time.Time) error {
	dir, err := s.path(name)
	if err != nil {
		return err
	}
	dir = filepath.Join(dir, documentsFolder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return explain(name, err)
	}
	return explain(name, writeWhole(dir, func(string) string { return fileFor(d.Name) }, func(w io.Writer) error {
		return json.NewEncoder(w).Encode(Attached{documentFormat, now.UTC(), d})
	}))
}

// Documents returns a dossier's documents by name, less those that others are to replace, and
// French warnings on the files that could not be read.
func (s Shelf) Documents(name string, replacing ...*document.Document) (attached []Attached, warnings []string, err error) {
	paths, err := s.documentFiles(name)
	for _, path := range paths {
		if slices.ContainsFunc(replacing, func(d *document.Document) bool { return fileFor(d.Name) == filepath.Base(path) }) {
			continue
		}
		if a, err := loadDocument(path); err != nil {
			warnings = append(warnings, ignored(path, err))
		} else {
			attached = append(attached, a)
		}
	}
	slices.SortFunc(attached, func(a, b Attached) int { return cmp.Compare(law.Fold(a.Document.Name), law.Fold(b.Document.Name)) })
	return attached, warnings, err
}

func (s Shelf) documentFiles(name string) ([]string, error) {
	dir, err := s.path(name)
	if err != nil {
		return nil, err
	}
	paths, err := jsonFiles(filepath.Join(dir, documentsFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return paths, explain(name, err)
}

func loadDocument(path string) (a Attached, err error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return a, fault.System(err)
	}
	switch err := json.Unmarshal(raw, &a); {
	case a.Format > documentFormat:
		return a, fault.NewerFormat(a.Format)
	case err != nil || a.Format == 0 || a.Document == nil || !isSound(a.Document):
		return a, errors.New("ce document joint est tronqué ou illisible ; joignez-le de nouveau")
	default:
		return a, nil
	}
}

// isSound reports whether a document's offsets are in order, and inside its text.
func isSound(d *document.Document) bool {
	offsets := []int{0}
	for _, block := range d.Blocks {
		offsets = append(offsets, block.Start)
		for _, turn := range block.Turns {
			offsets = append(offsets, turn.Offset)
		}
		offsets = append(offsets, block.End)
	}
	return slices.IsSorted(append(offsets, len(d.Text)))
}

// Detach removes a document from a dossier.
func (s Shelf) Detach(name, documentName string) error {
	if _, err := s.files(name); err != nil {
		return err
	}
	dir, _ := s.path(name) // files has checked it
	err := os.Remove(filepath.Join(dir, documentsFolder, fileFor(documentName)))
	if errors.Is(err, fs.ErrNotExist) {
		return fault.New(law.ErrNotFound, "aucun document du dossier « %s » ne s'appelle « %s » (voir « pothier dossier list »)", name, documentName)
	}
	return explain(name, err)
}
