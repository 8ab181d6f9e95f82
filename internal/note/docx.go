package note

import (
	"archive/zip"
	"embed"
	"encoding/xml"
	"io"
	"time"
)

// fixedParts are the same in every note. Its properties name no one, and hold no date.
//
//go:embed parts/*.xml
var fixedParts embed.FS

const (
	relationship = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	namespaces   = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="` + relationship + `"`

	// An A4 page with margins of 2.5 cm, in twentieths of a point.
	pageSetup = `<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="11906" w:h="16838"/>` +
		`<w:pgMar w:top="1418" w:right="1418" w:bottom="1418" w:left="1418" w:header="709" w:footer="709" w:gutter="0"/></w:sectPr>`
	textWidth = 11906 - 2*1418

	// Word wants the rules that it draws above the footnotes to be footnotes too.
	separators = `<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote>` +
		`<w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>`
)

// WriteDOCX writes an Office Open XML document. The same note gives the same bytes.
func (n *Note) WriteDOCX(w io.Writer) error {
	var body, footnotes wordPart
	for _, name := range []string{"styles", "numbering", "settings", "footnotes", "footer", "fontTable", "theme"} {
		body.relations.putf(`<Relationship Id="%[1]s" Type="%[2]s/%[1]s" Target="%[1]s.xml"/>`, name, relationship)
	}
	body.blocks(n.blocks)
	for i, footnote := range n.footnotes {
		footnotes.footnote(i+1, footnote)
	}

	archive := wordArchive{Writer: zip.NewWriter(w)}
	archive.copy("[Content_Types].xml", "types.xml")
	archive.copy("_rels/.rels", "package.xml")
	archive.copy("docProps/core.xml", "core.xml")
	archive.add("word/document.xml", "<w:document "+namespaces+"><w:body>"+body.String()+pageSetup+"</w:body></w:document>")
	archive.add("word/_rels/document.xml.rels", body.relationships())
	archive.add("word/footnotes.xml", "<w:footnotes "+namespaces+">"+separators+footnotes.String()+"</w:footnotes>")
	archive.add("word/_rels/footnotes.xml.rels", footnotes.relationships())
	for _, name := range []string{"styles.xml", "numbering.xml", "settings.xml", "footer.xml", "fontTable.xml", "theme.xml"} {
		archive.copy("word/"+name, name)
	}
	if archive.err != nil {
		return archive.err
	}
	return archive.Close()
}

// wordArchive keeps its first error, and does nothing after it.
type wordArchive struct {
	*zip.Writer
	err error
}

func (a *wordArchive) add(name, content string) {
	if a.err != nil {
		return
	}
	var file io.Writer
	epoch := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)
	if file, a.err = a.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: epoch}); a.err == nil {
		_, a.err = io.WriteString(file, xml.Header+content)
	}
}

func (a *wordArchive) copy(name, fixed string) {
	content, err := fixedParts.ReadFile("parts/" + fixed)
	if err != nil {
		a.err = err
	}
	a.add(name, string(content))
}
