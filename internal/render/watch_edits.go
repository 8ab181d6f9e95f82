package render

import (
	"strings"

	"github.com/pothier/pothier/law"
)

// changedAlineas writes the alinéas that some edits touch, as [-deleted-] and {+inserted+} words.
func (p *page) changedAlineas(edits []law.Edit) {
	marks := map[law.Op][2]string{law.Deleted: {"[-", "-]"}, law.Inserted: {"{+", "+}"}}
	var alinea strings.Builder
	touched, skipping := false, false
	flush := func() {
		switch text := strings.TrimSpace(alinea.String()); {
		case touched:
			p.hanging(plain, "  │ ", "  │ ", text)
			skipping = false
		case text != "" && !skipping:
			p.hanging(faint, "  │ ", "  │ ", "[…]")
			skipping = true
		}
		alinea.Reset()
		touched = false
	}
	for _, edit := range edits {
		for i, piece := range strings.Split(edit.Text, "\n") {
			if i > 0 {
				flush()
			}
			if words := strings.TrimSpace(piece); edit.Op != law.Kept && words != "" {
				piece, touched = strings.Replace(piece, words, marks[edit.Op][0]+words+marks[edit.Op][1], 1), true
			}
			alinea.WriteString(piece)
		}
	}
	flush()
}
