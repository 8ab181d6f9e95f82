// Package markup turns the HTML and the untidy text of legal sources into plain text.
package markup

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Text turns Légifrance's HTML into one alinéa a line, and one line a table row.
func Text(source string) (string, error) {
	if source == "" {
		return "", nil
	}
	nodes, err := html.ParseFragment(strings.NewReader(source), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	if err != nil {
		return "", errors.New("HTML illisible")
	}
	budget := float64(maxTableBytes)
	var text textBuilder
	for _, node := range nodes {
		if budget -= expansion(node); budget < 0 {
			return "", errors.New("tableau démesuré")
		}
		text.add(node)
	}
	text.endLine()
	return strings.Join(text.lines, "\n"), nil
}

// inlineText returns what a node holds, on one line.
func inlineText(node *html.Node) string {
	var text textBuilder
	text.addChildren(node)
	text.endLine()
	return strings.Join(text.lines, " ")
}

type textBuilder struct {
	lines []string
	line  []byte // the line under way
}

func (t *textBuilder) endLine() {
	if line := CleanLine(string(bytes.TrimSpace(t.line))); line != "" {
		t.lines = append(t.lines, line)
	}
	t.line = t.line[:0]
}

func (t *textBuilder) write(text string) { t.line = append(t.line, text...) }

// attach writes with no space before.
func (t *textBuilder) attach(text string) { t.line = append(bytes.TrimRight(t.line, " "), text...) }

func (t *textBuilder) addChildren(node *html.Node) {
	for child := range node.ChildNodes() {
		t.add(child)
	}
}

func (t *textBuilder) add(node *html.Node) {
	if node.Type == html.TextNode {
		t.write(node.Data)
		return
	}
	switch node.DataAtom {
	case atom.Script, atom.Style:
	case atom.Img:
		t.write(" [image non reproduite] ")
	case atom.Sup:
		t.addSuperscript(node)
	case atom.Table:
		t.endLine()
		t.lines = append(t.lines, tableLines(node)...)
	case atom.P, atom.Br, atom.Div, atom.Center, atom.Blockquote, atom.Pre, atom.Hr,
		atom.Ul, atom.Ol, atom.Li, atom.Dl, atom.Dt, atom.Dd,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		t.endLine()
		t.addChildren(node)
		t.endLine()
	default: // a subscript too: "Tmin" and "CO2" read well
		t.addChildren(node)
	}
}

var (
	ordinalEnding = regexp.MustCompile(`^(?:o|os|(?:e|er|re|ère|ème|nd|nde)s?)$`)
	integer       = regexp.MustCompile(`^[-−–+]? ?[0-9]+$`)
	noteMark      = regexp.MustCompile(`^(?:\(\w{1,3}\)|[^\pL\pN]*)$`)
	raise         = strings.NewReplacer(
		"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹",
		"-", "⁻", "−", "⁻", "–", "⁻", "+", "⁺", " ", "")
)

// addSuperscript keeps an exponent from passing for one more digit: 10³ is not 103.
func (t *textBuilder) addSuperscript(node *html.Node) {
	text := inlineText(node)
	switch {
	case text == "o":
		t.attach("°")
	case ordinalEnding.MatchString(text):
		t.attach(text)
	case integer.MatchString(text):
		t.write(raise.Replace(text))
	case noteMark.MatchString(text):
		t.write(text)
	default:
		t.write("^(" + text + ")")
	}
	// The space before the next word is often typed within the element.
	if last := node.LastChild; last != nil && strings.HasSuffix(last.Data, " ") {
		t.write(" ")
	}
}
