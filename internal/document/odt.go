package document

import (
	"slices"
	"strings"
)

type odtReader struct {
	styles map[string]odtStyle
	// lists holds the counter of each list style, and outline that of headings.
	lists   map[string]*counter
	outline *counter
}

// odtStyle holds what a style says of its text; "" is for what it inherits.
type odtStyle struct{ parent, display, position string }

// readODT reads an OpenDocument text. A flat file holds its own styles.
func readODT(root, styles *node) (content, error) {
	body := root.child("body")
	switch {
	case body.child("spreadsheet") != nil:
		return content{}, invalid(causeSpreadsheet)
	case body.child("presentation") != nil:
		return content{}, invalid(causeSlides)
	case body.child("text") == nil:
		return content{}, invalid(causeUnknown)
	}
	drafts := newODTReader(styles.child("styles"), root.child("styles"), root.child("automatic-styles")).read(body.child("text"))
	if styles == nil {
		styles = root
	}
	headers := newODTReader(styles.child("styles"), styles.child("automatic-styles")).read(styles.child("master-styles"))
	return content{format: "odt", drafts: slices.Concat(drafts, aside(Header, "", headers))}, nil
}

func newODTReader(sheets ...*node) odtReader {
	r := odtReader{styles: make(map[string]odtStyle), lists: make(map[string]*counter), outline: new(counter)}
	for _, sheet := range sheets {
		for name, list := range index(sheet.all("list-style"), "name") {
			r.lists[name] = odtCounter(list)
		}
		if outline := sheet.child("outline-style"); outline != nil {
			r.outline = odtCounter(outline)
		}
		for _, style := range sheet.all("style") {
			text := style.child("text-properties")
			r.styles[style.attr("name")] = odtStyle{style.attr("parent-style-name"), text.attr("display"), text.attr("text-position")}
		}
	}
	delete(r.styles, "")
	return r
}

func (r odtReader) look(name string, outer look, depth int) look {
	style, ok := r.styles[name]
	if !ok || depth > maxInheritance {
		return outer
	}
	l := r.look(style.parent, outer, depth+1)
	if style.display != "" {
		l.hidden = style.display == "none"
	}
	if style.position != "" {
		l.raised = strings.HasPrefix(style.position, "super") || '1' <= style.position[0] && style.position[0] <= '9'
	}
	return l
}

func (r odtReader) read(n *node) []draft {
	var f odtFlow
	r.walkChildren(&f, n, look{})
	return f.finish()
}

// odtFlow is a flow that knows whether it is within a paragraph, outside which text is only layout.
type odtFlow struct {
	flow
	inParagraph bool
	list        *counter
	depth       int
	label       string // of the item that is starting
}

func (r odtReader) walkChildren(f *odtFlow, n *node, l look) {
	if n != nil {
		for _, c := range n.children {
			r.walk(f, c, l)
		}
	}
}

func (r odtReader) walk(f *odtFlow, n *node, l look) {
	switch n.name {
	case "":
		if f.inParagraph {
			f.writeAs(n.text, l)
		}
	case "p", "h":
		r.paragraph(f, n)
	case "span":
		r.walkChildren(f, n, r.look(n.attr("style-name"), l, 0))
	case "s", "tab":
		f.writeAs(" ", l)
	case "line-break":
		f.breakLine()
	case "note":
		if !l.hidden {
			f.callNote(r.note(n))
		}
	case "annotation":
		f.attach(aside(Comment, "", r.read(n)))
	case "frame", "custom-shape", "rect", "g":
		f.attach(r.read(n))
	case "table-row":
		var cells [][]draft
		for _, cell := range n.all("table-cell") {
			cells = append(cells, r.read(cell))
		}
		f.addRow(cells)
	case "tracked-changes", "number", "hidden-text", "ruby-text", "index-title-template", "binary-data", "forms", "script":
	case "list":
		r.list(f, n)
	default:
		if n.attr("display") != "none" || n.name != "section" {
			r.walkChildren(f, n, l)
		}
	}
}

func (r odtReader) paragraph(f *odtFlow, n *node) {
	if n.name == "h" && f.depth == 0 && n.attr("is-list-header") != "true" {
		f.label = r.outline.next(number(n.attr("outline-level"), 1) - 1)
	}
	f.write(f.label + " ")
	f.inParagraph, f.label = true, ""
	r.walkChildren(f, n, r.look(n.attr("style-name"), look{}, 0))
	f.inParagraph = false
	if n.name == "h" {
		f.endParagraph(Heading)
	} else {
		f.endParagraph(Paragraph)
	}
}

func (r odtReader) note(n *node) []draft {
	kind := Footnote
	if n.attr("note-class") == "endnote" {
		kind = Endnote
	}
	return aside(kind, n.child("note-citation").ownText(), r.read(n.child("note-body")))
}
