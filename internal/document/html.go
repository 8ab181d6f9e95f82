package document

import (
	"context"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/pothier/pothier/internal/lazy"
)

var (
	htmlStart   = lazy.Regexp(`(?is)\A\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype html|html|head|body|meta|title|style|script|p|div|h[1-6]|table|article|section|main|span|ul)[\s>]`)
	hiddenStyle = lazy.Regexp(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)
	noteTarget  = lazy.Regexp(`(?i)^#.*(?:fn|ftn|edn|note|nb|ntr)`)
	noteMark    = lazy.Regexp(`^[\[(]?(\d{1,4}|[ivxl]{1,6}|\*{1,3})[\])]?$`)
)

func isHTML(text string) bool { return htmlStart().MatchString(head(text, 8<<10)) }

type htmlReader struct {
	ctx context.Context
	// anchors holds the elements that a link can name, until they are read.
	anchors map[string]*html.Node
	read    map[*html.Node]bool
	inNote  bool
}

func readHTML(ctx context.Context, source string) (content, error) {
	if strings.Count(source, "<")+strings.Count(source, "=") > maxElements {
		return content{}, tooManyTags()
	}
	root, err := html.Parse(interruptible{ctx, strings.NewReader(withInertFormatting(source))})
	if err != nil { // the parser mends all else
		return content{}, invalid("la page imbrique trop de balises : enregistrez-la en PDF")
	}
	r := &htmlReader{ctx: ctx, anchors: make(map[string]*html.Node), read: make(map[*html.Node]bool)}
	for n := range root.Descendants() {
		r.anchors[attribute(n, "id")], r.anchors[attribute(n, "name")] = n, n
	}
	return content{format: "html", drafts: r.drafts(root)}, ctx.Err()
}

const inertPrefix = "x-"

// withInertFormatting renames the tags that a parser opens again in each paragraph when they
// are left unclosed: a small page could otherwise make a tree of any size.
func withInertFormatting(source string) string {
	formatting := strings.Fields("a b big code em font i nobr s small strike strong tt u")
	var inert strings.Builder
	for part := range strings.SplitAfterSeq(source, "<") {
		rest := strings.TrimPrefix(part, "/")
		end := strings.IndexAny(head(rest, 8), " \t\n\f\r/>")
		if inert.Len() > 0 && end > 0 && slices.Contains(formatting, strings.ToLower(rest[:end])) {
			inert.WriteString(part[:len(part)-len(rest)] + inertPrefix)
			part = rest
		}
		inert.WriteString(part)
	}
	return inert.String()
}

// interruptible stops a parser that takes no context, by feeding it in small pieces.
type interruptible struct {
	ctx context.Context
	io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p[:min(len(p), 4096)])
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func (r *htmlReader) drafts(n *html.Node) []draft {
	var f flow
	r.walkChildren(&f, n, look{})
	return f.finish()
}

func (r *htmlReader) walkChildren(f *flow, n *html.Node, l look) {
	for c := range n.ChildNodes() {
		if c.Type == html.TextNode {
			f.writeAs(c.Data, l)
		} else if !r.read[c] && !isHidden(c) && r.ctx.Err() == nil {
			r.read[c] = true
			r.walk(f, c, l)
		}
	}
}

func isHidden(n *html.Node) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return a.Key == "hidden" || a.Key == "style" && hiddenStyle().MatchString(a.Val)
	})
}

func (r *htmlReader) walk(f *flow, n *html.Node, l look) {
	if n.Data == inertPrefix+"a" && r.followCall(f, n) {
		return
	}
	switch n.DataAtom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Iframe, atom.Svg, atom.Del, atom.Select:
	case atom.Br:
		f.breakLine()
	case atom.Sup:
		r.walkChildren(f, n, look{raised: true})
	case atom.Tr:
		var cells [][]draft
		for cell := range n.ChildNodes() {
			if !isHidden(cell) {
				cells = append(cells, r.drafts(cell))
			}
		}
		f.addRow(cells)
	default:
		kind := blockKind(n)
		if kind == "" {
			r.walkChildren(f, n, l)
			return
		}
		f.endParagraph(Paragraph)
		r.walkChildren(f, n, l)
		f.endParagraph(kind)
	}
}

// blockKind returns "" for an inline element.
func blockKind(n *html.Node) Kind {
	switch n.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return Heading
	case atom.P, atom.Div, atom.Li, atom.Ul, atom.Ol, atom.Dt, atom.Dd, atom.Blockquote, atom.Pre, atom.Hr, atom.Center,
		atom.Table, atom.Caption, atom.Section, atom.Article, atom.Aside, atom.Header, atom.Footer, atom.Nav, atom.Main,
		atom.Figcaption, atom.Address, atom.Summary, atom.Details, atom.Body:
		return Paragraph
	default:
		return ""
	}
}

// followCall reads the note that a link calls. It reports whether the link is a call, or the way back from a note.
func (r *htmlReader) followCall(f *flow, link *html.Node) bool {
	target := attribute(link, "href")
	if !noteTarget().MatchString(target) {
		return false
	}
	label := shortText(link)
	mark := noteMark().FindStringSubmatch(label)
	if r.inNote {
		return mark != nil || strings.HasPrefix(label, "↩")
	}
	note := r.anchors[target[1:]]
	for note != nil && blockKind(note) == "" {
		note = note.Parent
	}
	if mark == nil || note == nil {
		return false
	}
	if parent := note.Parent; parent.DataAtom == atom.Div && !r.read[parent] && strings.HasSuffix(attribute(parent, "id"), mark[1]) {
		note = parent // a note of several paragraphs
	}
	if !r.read[note] {
		r.read[note], r.inNote = true, true
		f.callNote(aside(Footnote, mark[1], r.drafts(note)))
		r.inNote = false
	}
	return true
}

// shortText returns the text in the first few nodes of an element.
func shortText(n *html.Node) string {
	text, left := "", 16
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			text += head(d.Data, 16)
		}
		if left--; left == 0 {
			break
		}
	}
	return strings.TrimSpace(text)
}
