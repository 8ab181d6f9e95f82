package document

import "strings"

// flow gathers the paragraphs of a marked-up text: a body, a cell or a note.
type flow struct {
	drafts []draft
	lines  []line  // of the paragraph under way
	text   []byte  // of the line under way
	calls  []*call // of that line
	after  []draft
}

func (f *flow) write(text string) { f.text = append(f.text, text...) }

// look is how text is shown, as far as reading goes.
type look struct{ hidden, raised bool }

func (f *flow) writeAs(text string, l look) {
	switch {
	case l.hidden:
	case l.raised:
		f.write(superscript(text))
	default:
		f.write(text)
	}
}

func (f *flow) breakLine() {
	if text := string(f.text); strings.TrimSpace(text) != "" {
		f.lines = append(f.lines, line{text: text, calls: f.calls})
	}
	f.text, f.calls = f.text[:0], nil
}

// callNote attaches a note that is called here.
func (f *flow) callNote(note []draft) {
	f.calls = append(f.calls, calledAt(len(f.text), note))
	f.attach(note)
}

// attach places a comment or a text box after the paragraph under way.
func (f *flow) attach(drafts []draft) { f.after = append(f.after, drafts...) }

func (f *flow) endParagraph(kind Kind) {
	if f.breakLine(); len(f.lines) > 0 {
		f.drafts = append(f.drafts, draft{kind: kind, lines: f.lines})
	}
	f.drafts = append(f.drafts, f.after...)
	f.lines, f.after = nil, nil
}

func (f *flow) finish() []draft {
	f.endParagraph(Paragraph)
	return f.drafts
}

// addRow makes one block of a table's row, unless a cell holds several paragraphs: the table
// may then be a mere frame around pages of text.
func (f *flow) addRow(cells [][]draft) {
	f.endParagraph(Paragraph)
	var row []line
	var all, notes []draft
	simple := true
	for _, cell := range cells {
		all = append(all, cell...)
		for i, d := range cell {
			switch {
			case d.lines[0].place.Aside != "":
				notes = append(notes, d)
			case i > 0:
				simple = false
			case len(row) > 0:
				row = append(append(row, line{text: "|"}), d.lines...)
			default:
				row = append(row, d.lines...)
			}
		}
	}
	if simple && len(row) > 0 {
		all = append([]draft{{kind: Row, lines: row}}, notes...)
	}
	f.drafts = append(f.drafts, all...)
}
