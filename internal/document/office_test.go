package document

import (
	"archive/zip"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

// zipped takes names and contents in turn.
func zipped(tb testing.TB, files ...string) string {
	tb.Helper()
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		file, err := archive.Create(files[i])
		testkit.Must(tb, err)
		_, err = file.Write([]byte(files[i+1]))
		testkit.Must(tb, err)
	}
	testkit.Must(tb, archive.Close())
	return out.String()
}

// wordFile makes a file in strict OOXML, with a few styles, lists and notes.
func wordFile(tb testing.TB, body string) string {
	tb.Helper()
	relations := "<Relationships>"
	for _, role := range []string{"styles", "numbering", "footnotes", "endnotes", "comments"} {
		relations += `<Relationship Type="http://purl.oclc.org/ooxml/officeDocument/relationships/` + role + `" Target="` + role + `.xml"/>`
	}
	return zipped(tb,
		"_rels/.rels", `<Relationships><Relationship Type="x/officeDocument" Target="/word/document2.xml"/></Relationships>`,
		"word/document2.xml", `<document xmlns="http://purl.oclc.org/ooxml/wordprocessingml/main"><body>`+body+`</body></document>`,
		"word/_rels/document2.xml.rels", relations+"</Relationships>",
		"word/styles.xml", `<styles><style styleId="Cache"><rPr><vanish/></rPr></style><style styleId="Fils"><basedOn val="Cache"/></style>
			<style styleId="Boucle"><basedOn val="Boucle"/></style><style styleId="Clause"><pPr><numPr><numId val="1"/></numPr></pPr></style></styles>`,
		"word/numbering.xml", `<numbering><abstractNum abstractNumId="0"><lvl ilvl="0"><lvlText val="Article %1"/></lvl>
			<lvl ilvl="1"><numFmt val="lowerLetter"/><lvlText val="%1.%2)"/></lvl></abstractNum><num numId="1"><abstractNumId val="0"/></num></numbering>`,
		"word/footnotes.xml", `<footnotes><footnote id="7"><p><r><t>Bas.</t><footnoteReference id="7"/></r></p></footnote></footnotes>`,
		"word/endnotes.xml", `<endnotes><endnote id="2"><p><r><t>Fin.</t></r></p></endnote></endnotes>`,
		"word/comments.xml", `<comments><comment id="0"><p><r><t>À revoir.</t></r></p></comment></comments>`)
}

func TestWord(t *testing.T) {
	r := func(text string) string { return "<r><t>" + text + "</t></r>" }
	field := func(mark string) string { return `<r><fldChar fldCharType="` + mark + `"/></r>` }
	box := "<txbxContent><p>" + r("Encadré.") + "</p></txbxContent>"
	clause, sub := `<p><pPr><pStyle val="Clause"/></pPr>`, `<p><pPr><numPr><ilvl val="1"/><numId val="1"/></numPr></pPr>`
	for name, test := range map[string]struct{ body, want string }{
		"split runs":   {"<p>" + r("L. 12") + "<hyperlink>" + r("35") + "</hyperlink><r><noBreakHyphen/><t>3 ci</t><softHyphen/><t>té</t></r></p>", "L. 1235-3 cité"},
		"tracked":      {"<p><del>" + r("a") + "</del><ins>" + r("b") + "</ins><moveFrom>" + r("c") + "</moveFrom><moveTo>" + r("d") + "</moveTo></p>", "bd"},
		"deleted end":  {"<p><pPr><rPr><del/></rPr></pPr>" + r("12") + "</p><p>" + r("40") + "</p>", "1240"},
		"hidden":       {`<p><r><rPr><vanish/></rPr><t>a</t></r><r><rPr><rStyle val="Fils"/></rPr><t>b</t></r><r><rPr><rStyle val="Fils"/><vanish val="0"/></rPr><t>c</t></r></p>`, "c"},
		"looping":      {`<p><pPr><pStyle val="Boucle"/></pPr>` + r("a") + "</p>", "a"},
		"fields":       {"<p>" + field("begin") + "<r><instrText>IF</instrText></r>" + field("begin") + field("separate") + r("a") + field("end") + field("separate") + r("b") + field("end") + r("c") + "</p>", "bc"},
		"control":      {"<sdt><sdtContent><p>" + r("a") + "</p></sdtContent></sdt>", "a"},
		"text box":     {"<p>" + r("a") + "<r><AlternateContent><Choice>" + box + "</Choice><Fallback>" + box + "</Fallback></AlternateContent></r>" + r("b") + "</p>", "ab\n\nEncadré."},
		"typed call":   {"<p>" + r("article 1240") + `<r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r></p>`, "article 1240"},
		"deleted note": {"<p>" + r("a") + `<del><r><footnoteReference id="7"/></r></del></p>`, "a"},
		"table":        {"<tbl><tr><tc><p>" + r("a") + "</p></tc><tc><p>" + r("b") + "</p></tc></tr><tr><trPr><del/></trPr><tc><p>" + r("c") + "</p></tc></tr></tbl>", "a | b"},
		"numbers":      {clause + r("Objet") + "</p>" + sub + r("x") + "</p>" + clause + r("Prix") + "</p>" + sub + r("y") + "</p>", "Article 1 Objet\n\n1.a) x\n\nArticle 2 Prix\n\n2.a) y"},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, mustRead(t, wordFile(t, test.body)).Text, test.want) })
	}
}

func TestWordAsides(t *testing.T) {
	doc := mustRead(t, wordFile(t, `<p><r><t>Un</t><endnoteReference id="2"/><footnoteReference id="7"/><commentReference id="0"/></r></p><p><r><t>Deux</t></r></p>`))
	var got []string
	for i, text := range blocks(doc) {
		got = append(got, doc.Blocks[i].Place.French()+" : "+text)
	}
	testkit.Equal(t, got, []string{"paragraphe 1 : Un", "note de fin 1 : Fin.", "note 1 : Bas.", "paragraphe 1, commentaire : À revoir.", "paragraphe 2 : Deux"})
}

func TestOpenDocument(t *testing.T) {
	doc := mustRead(t, zipped(t, "content.xml", `<document-content><automatic-styles>
		<style name="H"><text-properties display="none"/></style>
		<list-style name="L"><list-level-style-number level="1" num-prefix="Article " num-format="I"/></list-style></automatic-styles><body><text>
		<list style-name="L"><list-item><p>Objet<span style-name="H">caché</span></p></list-item></list>
		<p>a<s/>b<frame><text-box><p>Encadré.</p></text-box></frame>c<annotation><creator>X</creator><p>Avis.</p></annotation></p>
		<section display="none"><p>Cachée.</p></section>
		<list style-name="L" continue-numbering="true"><list-item><p>Prix</p></list-item></list></text></body></document-content>`))
	testkit.Equal(t, blocks(doc), []string{"Article I Objet", "a bc", "Encadré.", "Avis.", "Article II Prix"})
}
