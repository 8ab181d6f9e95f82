package note

import (
	"html"
	"strings"
)

// wordPart is the body or the footnotes of a Word document, with the links that it makes.
// Word refuses properties that are out of the schema's order, which is the order here.
type wordPart struct {
	output
	relations        output
	links, bookmarks int
}

func (p *wordPart) relationships() string {
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + p.relations.String() + "</Relationships>"
}

func (p *wordPart) blocks(blocks []block) {
	for i, b := range blocks {
		if b.table != nil {
			p.table(b.table, b.role == roleQuote)
			if i+1 == len(blocks) || blocks[i+1].table != nil {
				p.put("<w:p/>") // or Word would join the two tables
			}
			continue
		}
		var properties string
		opensExtract := b.role == roleQuote && b.spans[0].text == omission && blocks[i-1].role != roleQuote
		// LibreOffice would carry a long table whole to the next page, and leave this one bare.
		const shortTable = 12
		leadsTable := i+1 < len(blocks) && blocks[i+1].table != nil && len(blocks[i+1].table.rows) <= shortTable
		if opensExtract || leadsTable {
			properties += "<w:keepNext/>"
		}
		if b.newPage {
			properties += "<w:pageBreakBefore/>"
		}
		if b.role == roleItem {
			properties += `<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>`
		}
		if i > 0 && blocks[i-1].table != nil && b.role.headingLevel() == 0 {
			properties += `<w:spacing w:before="160"/>` // a table has no space of its own
		}
		p.paragraph(b, properties)
	}
}

func (p *wordPart) paragraph(b block, properties string) {
	p.putf(`<w:p><w:pPr><w:pStyle w:val="%s"/>%s</w:pPr>`, b.role, properties)
	if b.anchor != "" {
		p.bookmarks++
		p.putf(`<w:bookmarkStart w:id="%[1]d" w:name="%[2]s"/><w:bookmarkEnd w:id="%[1]d"/>`, p.bookmarks, b.anchor)
	}
	p.spans(b.spans)
	p.put("</w:p>")
}

const callStyle = `<w:rPr><w:rStyle w:val="FootnoteReference"/></w:rPr>`

func (p *wordPart) footnote(number int, spans []span) {
	p.putf(`<w:footnote w:id="%d"><w:p><w:pPr><w:pStyle w:val="FootnoteText"/></w:pPr>`, number)
	p.put("<w:r>" + callStyle + "<w:footnoteRef/></w:r><w:r><w:tab/></w:r>")
	p.spans(spans)
	p.put("</w:p></w:footnote>")
}

func (p *wordPart) spans(spans []span) {
	for _, s := range spans {
		switch {
		case s.footnote > 0:
			p.putf(`<w:r>%s<w:footnoteReference w:id="%d"/></w:r>`, callStyle, s.footnote)
		case s.url != "":
			p.links++
			p.relations.putf(`<Relationship Id="link%d" Type="%s/hyperlink" Target="%s" TargetMode="External"/>`, p.links, relationship, html.EscapeString(s.url))
			p.putf(`<w:hyperlink r:id="link%d">%s</w:hyperlink>`, p.links, wordRun(s))
		case s.anchor != "":
			p.putf(`<w:hyperlink w:anchor="%s">%s</w:hyperlink>`, s.anchor, wordRun(s))
		default:
			p.put(wordRun(s))
		}
	}
}

// wordRun puts text in w:t, where Word reads no field code.
func wordRun(s span) string {
	var properties string
	switch {
	case s.url != "":
		properties = `<w:rStyle w:val="Hyperlink"/><w:noProof/>`
	case s.unsupported:
		properties = `<w:rStyle w:val="NonEtaye"/>`
	}
	if s.english {
		properties += `<w:lang w:val="en-GB"/>`
	}
	if properties != "" {
		properties = "<w:rPr>" + properties + "</w:rPr>"
	}
	return "<w:r>" + properties + `<w:t xml:space="preserve">` + html.EscapeString(s.text) + "</w:t></w:r>"
}

func (p *wordPart) table(t *table, isQuoted bool) {
	const (
		quoteIndent       = 425 // that of the style
		longestUnsplitRow = 500 // Word would clip an unsplit row that is taller than a page
	)
	indent := 0
	if isQuoted {
		indent = quoteIndent
	}
	widths, centred := t.widths(textWidth-indent), t.centred()
	p.putf(`<w:tbl><w:tblPr><w:tblStyle w:val="Tableau"/><w:tblW w:w="%d" w:type="dxa"/><w:tblInd w:w="%d" w:type="dxa"/></w:tblPr><w:tblGrid>`, textWidth-indent, indent)
	for _, width := range widths {
		p.putf(`<w:gridCol w:w="%d"/>`, width)
	}
	p.put("</w:tblGrid>")
	for i, row := range t.rows {
		style, flow, shade := role("Cellule"), "", ""
		if len(strings.Join(row, "")) < longestUnsplitRow {
			flow = "<w:cantSplit/>"
		}
		if i == 0 && t.hasHeader {
			style, flow, shade = "CelluleTitre", flow+"<w:tblHeader/>", `<w:shd w:val="clear" w:color="auto" w:fill="EEF1F5"/>`
		}
		p.put("<w:tr><w:trPr>" + flow + "</w:trPr>")
		for column, cell := range row {
			p.putf(`<w:tc><w:tcPr><w:tcW w:w="%d" w:type="dxa"/>%s<w:vAlign w:val="center"/></w:tcPr>`, widths[column], shade)
			alignment := ""
			if centred[column] {
				alignment = `<w:jc w:val="center"/>`
			}
			p.paragraph(block{role: style, spans: []span{{text: cell}}}, alignment)
			p.put("</w:tc>")
		}
		p.put("</w:tr>")
	}
	p.put("</w:tbl>")
}
