package render_test

import (
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/redline"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestChangesAreMarkedWithinEachAlinea(t *testing.T) {
	edits := redline.Compare("Le puits est banal.\nLe four aussi.\nIl ferme le soir. Il ouvre à l'aube.",
		"Le puits est banal.\nLe four aussi.\nIl ferme le soir.\nIl ouvre à midi.\nSauf fête.")
	diff := &pothier.Diff{After: new(law.Reference), Changed: true, Edits: edits}
	testkit.Says(t, render.Style{}.Diff(diff), "\nLe four aussi.\nIl ferme le soir. {+¶+}\nIl ouvre à [-l'aube-] {+midi.+}\n{+Sauf fête+}.\n")
	testkit.Says(t, render.Style{Colour: true}.Diff(diff), "\x1b[31m[-l'aube-]\x1b[0m")

	report := &pothier.WatchReport{Changes: []pothier.WatchChange{{Edits: edits}}}
	testkit.Says(t, render.Style{}.WatchReport(report), "\n  │ […]\n  │ Il ferme le soir. {+¶+}\n", "!four")
}
