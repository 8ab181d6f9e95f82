package document

import "strconv"

type wordReader struct {
	styles wordStyles
	lists  wordLists
	notes  map[Kind]map[string]*node // those not yet called
	calls  map[Kind]int
	inNote bool
}

// wordFlow is a flow, with the state of its fields.
type wordFlow struct {
	flow
	// fields tells, for each open field, whether its instruction is still being read.
	fields       []bool
	instructions int
}

func (r *wordReader) read(n *node) []draft {
	var f wordFlow
	r.walkChildren(&f, n, look{})
	return f.finish()
}

func (r *wordReader) walkChildren(f *wordFlow, n *node, l look) {
	if n != nil {
		for _, c := range n.children {
			r.walk(f, c, l)
		}
	}
}

func (r *wordReader) walk(f *wordFlow, n *node, l look) {
	switch n.name {
	case "del", "moveFrom", "pPr", "rPr", "sdtPr", "rt":
	case "p":
		r.paragraph(f, n)
	case "r":
		r.run(f, n, l)
	case "tr":
		r.row(f, n)
	case "txbxContent":
		f.attach(r.read(n))
	case "AlternateContent": // the same thing twice, for new and old readers
		if choice := n.child("Choice"); choice != nil {
			r.walkChildren(f, choice, l)
		} else {
			r.walkChildren(f, n.child("Fallback"), l)
		}
	default:
		r.walkChildren(f, n, l)
	}
}

func (r *wordReader) paragraph(f *wordFlow, n *node) {
	properties := n.child("pPr")
	style := r.styles.resolve(properties.child("pStyle").attr("val")).with(readWordStyle(n))
	end := properties.child("rPr")
	deleted := end.child("del") != nil || end.child("moveFrom") != nil
	if !deleted && !style.look(look{}).hidden {
		if label := r.lists.next(style.list, style.level); label != "" && len(f.text) == 0 {
			f.write(label + " ")
		}
	}
	r.walkChildren(f, n, style.look(look{}))
	switch {
	case deleted: // the next paragraph carries on this one
	case style.isHeading():
		f.endParagraph(Heading)
	default:
		f.endParagraph(Paragraph)
	}
}

func (r *wordReader) row(f *wordFlow, n *node) {
	if n.child("trPr", "del") != nil {
		return
	}
	var cells [][]draft
	for _, cell := range n.all("tc") {
		cells = append(cells, r.read(cell))
	}
	f.addRow(cells)
}

func (r *wordReader) run(f *wordFlow, n *node, l look) {
	l = r.styles.resolve(n.child("rPr", "rStyle").attr("val")).with(readWordStyle(n)).look(l)
	for _, c := range n.children {
		if c.name == "fldChar" {
			f.markField(c.attr("fldCharType"))
		}
		if l.hidden || f.instructions > 0 {
			continue
		}
		switch c.name {
		case "t":
			f.writeAs(c.ownText(), l)
		case "tab", "ptab":
			f.write(" ")
		case "br", "cr":
			f.breakLine()
		case "noBreakHyphen":
			f.write("-")
		case "footnoteReference":
			f.callNote(r.note(Footnote, c, n))
		case "endnoteReference":
			f.callNote(r.note(Endnote, c, n))
		case "commentReference":
			f.attach(r.note(Comment, c, n))
		default:
			r.walk(f, c, l)
		}
	}
}

// markField follows the nesting of fields: an instruction may hold other fields, with their results.
func (f *wordFlow) markField(mark string) {
	last := len(f.fields) - 1
	if mark == "begin" {
		f.fields = append(f.fields, true)
		f.instructions++
		return
	}
	if last < 0 {
		return
	}
	if f.fields[last] {
		f.fields[last] = false
		f.instructions--
	}
	if mark == "end" {
		f.fields = f.fields[:last]
	}
}

// note reads the note that a run calls. Word numbers notes in the order of their calls.
func (r *wordReader) note(kind Kind, call, run *node) []draft {
	body := r.notes[kind][call.attr("id")]
	if body == nil || r.inNote {
		return nil
	}
	delete(r.notes[kind], call.attr("id"))
	var mark string
	switch custom := call.attr("customMarkFollows"); {
	case kind == Comment:
	case custom != "" && isOn(custom):
		mark = run.child("t").ownText()
	default:
		r.calls[kind]++
		mark = strconv.Itoa(r.calls[kind])
	}
	r.inNote = true
	defer func() { r.inNote = false }()
	return aside(kind, mark, r.read(body))
}
