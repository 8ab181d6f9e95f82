package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/render"
)

// noteFile is the value of --output. Its zero value asks for no note.
type noteFile struct {
	path   string
	format pothier.NoteFormat
}

func (f *noteFile) String() string { return f.path }
func (f *noteFile) Type() string   { return "FICHIER" }

func (f *noteFile) Set(path string) (err error) {
	f.path = path
	f.format, err = pothier.NoteFormatOf(path)
	return err
}

func addNoteFlag(cmd *cobra.Command, f *noteFile) {
	cmd.Flags().VarP(f, "output", "o", "écrire aussi une note de recherche dans un `FICHIER` .docx, .md ou .html")
	must(cmd.MarkFlagFilename("output", "docx", "md", "html"))
}

// check refuses, before a research that may be long, a note that could not be written or
// would replace one of the command's other files.
func (f *noteFile) check(others ...string) error {
	if f.path == "" {
		return nil
	}
	if slices.ContainsFunc(others, func(other string) bool { return isSameFile(f.path, other) }) {
		return usageError("%s sert déjà à cette commande : écrivez la note dans un autre fichier", f.path)
	}
	if err := tryWriting(f.path); err != nil {
		return usageError("impossible d'écrire %s : %v", f.path, fault.System(err))
	}
	return nil
}

// tryWriting starts what [writeFile] will do, and gives up before anything is replaced.
func tryWriting(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode()&os.ModeNamedPipe != 0 {
		return nil // its reader would take the attempt for the note
	}
	givenUp := errors.New("given up")
	if err := writeFile(path, 0o600, func(io.Writer) error { return givenUp }); !errors.Is(err, givenUp) {
		return err
	}
	return nil
}

// writeNote is called once the answer is printed, so a failure here does not lose it.
func (a *app) writeNote(f noteFile, run *agent.Run) error {
	if f.path == "" {
		return nil
	}
	if err := writeFile(f.path, 0o600, func(w io.Writer) error { return pothier.WriteNote(w, run, f.format) }); err != nil {
		return fmt.Errorf("la note n'a pas été écrite dans %s : %w", f.path, fault.System(err))
	}
	fmt.Fprintf(a.stderr, "Note écrite dans %s.\n", render.Harmless(f.path))
	return nil
}
