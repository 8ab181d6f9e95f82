package note

import (
	"crypto/sha256"
	_ "embed" // for the style sheet
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"strings"
)

//go:embed parts/note.css
var styleSheet string

// htmlHead allows nothing to load or run but the one style sheet, known by its digest.
const htmlHead = `<!DOCTYPE html>
<html lang="fr">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-%s'; base-uri 'none'; form-action 'none'">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>%s</style>
</head>
<body>
<main>
`

type htmlPage struct{ output }

// WriteHTML writes one page that needs no other file. The footnotes come before the annex.
func (n *Note) WriteHTML(w io.Writer) error {
	var page htmlPage
	css := strings.ReplaceAll(styleSheet, "\r", "") // a browser drops them before it takes the digest
	digest := sha256.Sum256([]byte(css))
	page.putf(htmlHead, base64.StdEncoding.EncodeToString(digest[:]), title, css)
	pending := n.footnotes
	for _, group := range n.groups() {
		if group[0].newPage {
			page.footnotes(pending)
			pending = nil
		}
		page.group(group)
	}
	page.footnotes(pending)
	page.put("</main>\n</body>\n</html>\n")
	_, err := io.WriteString(w, page.String())
	return err
}

func (p *htmlPage) group(blocks []block) {
	switch blocks[0].role {
	case roleItem:
		p.put("<ul>\n")
		defer p.put("</ul>\n")
	case roleQuote:
		p.put("<blockquote>\n")
		defer p.put("</blockquote>\n")
	default:
	}
	for _, b := range blocks {
		if b.table != nil {
			p.table(b.table)
		} else {
			p.paragraph(b)
		}
	}
}

func (p *htmlPage) paragraph(b block) {
	tag, class := "p", strings.ToLower(string(b.role))
	if level := b.role.headingLevel(); level > 0 {
		tag = fmt.Sprintf("h%d", level)
	} else if b.role == roleItem {
		tag = "li"
	}
	if b.newPage {
		class += " page"
	}
	p.putf(`<%s class="%s"`, tag, class)
	if b.anchor != "" {
		p.putf(` id="%s"`, b.anchor)
	}
	p.put(">")
	p.spans(b.spans)
	p.putf("</%s>\n", tag)
}

func (p *htmlPage) spans(spans []span) {
	for _, s := range spans {
		text := html.EscapeString(s.text)
		if s.english {
			text = `<span lang="en">` + text + "</span>"
		}
		switch {
		case s.footnote > 0:
			p.putf(`<sup><a id="appel%[1]d" href="#note%[1]d" role="doc-noteref">%[1]d</a></sup>`, s.footnote)
		case s.url != "":
			p.putf(`<a href="%s">%s</a>`, html.EscapeString(s.url), text)
		case s.anchor != "":
			p.putf(`<a href="#%s">%s</a>`, s.anchor, text)
		case s.unsupported:
			p.put("<mark>" + text + "</mark>")
		default:
			p.put(text)
		}
	}
}

func (p *htmlPage) table(t *table) {
	centred := t.centred()
	p.put("<table>\n")
	if t.hasHeader {
		p.put("<thead><tr>")
		for _, cell := range t.rows[0] {
			p.put(`<th scope="col">` + html.EscapeString(cell) + "</th>")
		}
		p.put("</tr></thead>\n")
	}
	for _, row := range t.body() {
		p.put("<tr>")
		for i, cell := range row {
			if centred[i] {
				p.put(`<td class="centre">`)
			} else {
				p.put("<td>")
			}
			p.put(html.EscapeString(cell) + "</td>")
		}
		p.put("</tr>\n")
	}
	p.put("</table>\n")
}

func (p *htmlPage) footnotes(footnotes [][]span) {
	if len(footnotes) == 0 {
		return
	}
	p.put(`<section class="notes" role="doc-endnotes" aria-label="Notes">` + "\n<ol>\n")
	for i, footnote := range footnotes {
		p.putf(`<li id="note%d">`, i+1)
		p.spans(footnote)
		p.putf(` <a class="retour" href="#appel%d" role="doc-backlink" aria-label="Retour au texte">↑</a></li>`+"\n", i+1)
	}
	p.put("</ol>\n</section>\n")
}
