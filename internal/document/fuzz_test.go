package document

import (
	"errors"
	"strings"
	"testing"

	"github.com/pothier/pothier/law"
)

func readsOrRefuses(t *testing.T, file string) {
	t.Helper()
	if doc, err := Read(t.Context(), "-", strings.NewReader(file)); err == nil {
		checkShape(t, doc)
	} else if !errors.Is(err, law.ErrInvalid) {
		t.Fatal(err)
	}
}

func FuzzRead(f *testing.F) {
	for _, extension := range []string{"txt", "md", "html", "rtf", "fodt", "odt", "docx"} {
		f.Add(fixture(f, "brief."+extension))
	}
	f.Fuzz(readsOrRefuses)
}

// FuzzWord changes the XML, which a checksum would shield from FuzzRead.
func FuzzWord(f *testing.F) {
	f.Add(`<p><pPr><numPr><ilvl val="1"/><numId val="1"/></numPr></pPr><r><fldChar fldCharType="end"/><t>a-</t><br/><t>b</t><footnoteReference id="7"/></r></p>`)
	f.Add(`<tr><tc><p><r><txbxContent><p><r><t>a</t><commentReference id="0"/></r></p></txbxContent></r></p></tc></tr>`)
	f.Fuzz(func(t *testing.T, body string) { readsOrRefuses(t, wordFile(t, body)) })
}

// FuzzPDF changes what pages show, and so reaches the layout.
func FuzzPDF(f *testing.F) {
	f.Add(typeset(50, 700, 12, "article 12^1^ du", "co-", "de (^2^)")+typeset(50, 90, 9, "^1^ Voir", "2. Et"), scan+typeset(50, 90, 9, "suite", "2"))
	f.Fuzz(func(t *testing.T, first, second string) { readsOrRefuses(t, pdfFile(first, second)) })
}
