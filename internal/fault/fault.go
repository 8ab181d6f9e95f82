// Package fault makes errors that match a sentinel without repeating its words,
// so that a message can be one plain French sentence.
package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"
)

// New returns an error with the formatted message, that matches kind.
func New(kind error, format string, args ...any) error {
	return &kindError{kind, fmt.Sprintf(format, args...)}
}

type kindError struct {
	kind    error
	message string
}

func (e *kindError) Error() string { return e.message }
func (e *kindError) Unwrap() error { return e.kind }

// System puts the commonest errors of the file system into French, and returns
// any other as it is.
func System(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return New(err, "fichier ou dossier introuvable")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return New(err, "accès refusé")
	case errors.Is(err, syscall.ENOSPC):
		return New(err, "disque plein")
	case errors.Is(err, syscall.EISDIR):
		return New(err, "c'est un dossier, non un fichier")
	case errors.Is(err, syscall.ENOTDIR):
		return New(err, "ce chemin passe par un fichier, non par un dossier")
	default:
		return err
	}
}

// NewerFormat refuses a file that a later release wrote.
func NewerFormat(version int) error {
	return fmt.Errorf("son format (%d) vient d'une version plus récente de Pothier : mettez Pothier à jour", version)
}
