package pothier_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

func TestWriteNote(t *testing.T) {
	run := &agent.Run{Draft: agent.Draft{Abstained: true, Lead: "Pas de réponse."}}
	for name, opening := range map[string]string{"a.DOCX": "PK", "a.b.md": "# Note", "a.Html": "<!DOCTYPE"} {
		format, err := pothier.NoteFormatOf(name)
		testkit.Must(t, err)
		var note strings.Builder
		testkit.Must(t, pothier.WriteNote(&note, run, format))
		testkit.Equal(t, note.String()[:len(opening)], opening)
	}
	var note strings.Builder
	if err := pothier.WriteNote(&note, run, "pdf"); !errors.Is(err, pothier.ErrInvalid) || note.Len() > 0 {
		t.Errorf("got %v and %q", err, &note)
	}
}
