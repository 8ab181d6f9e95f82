package pothier

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/note"
)

// NoteFormat is a format that [WriteNote] writes. Its value is the usual file extension.
type NoteFormat string

// The formats of a note.
const (
	NoteDOCX     NoteFormat = "docx"
	NoteMarkdown NoteFormat = "md"
	NoteHTML     NoteFormat = "html"
)

// NoteFormatOf returns the format that a file's extension names, in any case, or [ErrInvalid].
func NoteFormatOf(filename string) (NoteFormat, error) {
	switch strings.ToLower(filepath.Ext(filename)) {
	case ".docx":
		return NoteDOCX, nil
	case ".md", ".markdown":
		return NoteMarkdown, nil
	case ".html", ".htm":
		return NoteHTML, nil
	default:
		return "", fault.New(ErrInvalid, "le nom d'une note doit finir par .docx, .md ou .html")
	}
}

// WriteNote writes a run as a research note: the question, the answer with its footnotes,
// the reservations, and the sources cited in an annex. It needs no library, since a run
// holds all that was read. A run far larger than any research gives an error that matches [ErrInvalid].
func WriteNote(w io.Writer, run *agent.Run, format NoteFormat) error {
	composed, err := note.Compose(run)
	if err != nil {
		return err
	}
	switch format {
	case NoteDOCX:
		return composed.WriteDOCX(w)
	case NoteMarkdown:
		return composed.WriteMarkdown(w)
	case NoteHTML:
		return composed.WriteHTML(w)
	default:
		return fault.New(ErrInvalid, "format de note inconnu : « %.40s » (choisissez docx, md ou html)", format)
	}
}
