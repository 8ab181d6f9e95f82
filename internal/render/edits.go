package render

import (
	"strings"

	"github.com/pothier/pothier/law"
)

// markedAlinea has its changes between signs, so that colour is never all that tells them.
type markedAlinea struct {
	text    string
	changed bool
}

func markedAlineas(edits []law.Edit) (alineas []markedAlinea) {
	signs := map[law.Op][2]string{law.Deleted: {"[-", "-]"}, law.Inserted: {"{+", "+}"}}
	var current markedAlinea
	flush := func() {
		if current.text = strings.TrimSpace(current.text); current.text != "" {
			alineas = append(alineas, current)
		}
		current = markedAlinea{}
	}
	for _, edit := range edits {
		text := Harmless(edit.Text)
		if edit.Op != law.Kept && strings.TrimSpace(text) == "" {
			text = " ¶\n" // alinéas are cited by their rank, so a mere break is a change
		}
		for i, piece := range strings.Split(text, "\n") {
			if i > 0 {
				flush()
			}
			if words := strings.TrimSpace(piece); edit.Op != law.Kept && words != "" {
				piece, current.changed = strings.Replace(piece, words, signs[edit.Op][0]+words+signs[edit.Op][1], 1), true
			}
			current.text += piece
		}
	}
	flush()
	return alineas
}

// marked writes a whole text with its changes.
func (p *page) marked(edits []law.Edit) {
	const red, green, reset = "\x1b[31m", "\x1b[32m", "\x1b[0m"
	colours := strings.NewReplacer("[-", red+"[-", "-]", "-]"+reset, "{+", green+"{+", "+}", "+}"+reset)
	for i, alinea := range markedAlineas(edits) {
		if i > 0 && p.Width > 0 {
			p.blank()
		}
		text := strings.Join(wrap(alinea.text, p.Width), "\n")
		if p.Colour && alinea.changed {
			text = colours.Replace(text) + reset
		}
		p.write(text + "\n")
	}
}

// changedAlineas writes only the alinéas that some edits touch.
func (p *page) changedAlineas(edits []law.Edit) {
	const margin = "  │ "
	alineas := markedAlineas(edits)
	for i, alinea := range alineas {
		if alinea.changed {
			p.hanging(plain, margin, margin, alinea.text)
		} else if i == 0 || alineas[i-1].changed {
			p.hanging(faint, margin, margin, "[…]")
		}
	}
}
