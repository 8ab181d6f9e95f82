package note

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

// schemaOrder gives, for the children that we use, the sequences of ECMA-376.
var schemaOrder = map[string]string{
	"pPr":    "pStyle keepNext keepLines pageBreakBefore widowControl numPr pBdr spacing ind jc outlineLvl",
	"rPr":    "rStyle rFonts b i noProof color sz u shd vertAlign lang",
	"style":  "name basedOn next semiHidden qFormat pPr rPr tblPr",
	"tbl":    "tblPr tblGrid tr",
	"tblPr":  "tblStyle tblW tblInd tblBorders tblCellMar",
	"tcPr":   "tcW shd vAlign",
	"sectPr": "footerReference pgSz pgMar",
}

type element struct {
	XMLName  xml.Name
	Children []element `xml:",any"`
	Text     string    `xml:",chardata"`
}

// checkedText returns the text of an element, once it has checked the order of its children.
func (e element) checkedText(t *testing.T) string {
	t.Helper()
	text, order, reached := e.Text, strings.Fields(schemaOrder[e.XMLName.Local]), 0
	for _, child := range e.Children {
		if rank := slices.Index(order, child.XMLName.Local); len(order) > 0 && rank < reached {
			t.Errorf("%s is out of place in %s", child.XMLName.Local, e.XMLName.Local)
		} else {
			reached = rank
		}
		text += child.checkedText(t)
	}
	return text
}

// checkedDOCX returns the parts and the text of a document, once it has checked what Word
// would offer to repair.
func checkedDOCX(t *testing.T, run *agent.Run) (parts map[string]string, text string) {
	t.Helper()
	content := written(t, run, (*Note).WriteDOCX)
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	testkit.Must(t, err)
	parts = make(map[string]string)
	for _, file := range archive.File {
		raw, err := fs.ReadFile(archive, file.Name)
		testkit.Must(t, err)
		var root element
		testkit.Must(t, xml.Unmarshal(raw, &root))
		parts[file.Name], text = string(raw), text+root.checkedText(t)
	}
	resolves := func(part, reference, target, definition string) {
		for _, match := range regexp.MustCompile(reference+`="([^"]*)"`).FindAllStringSubmatch(parts[part], -1) {
			testkit.Says(t, parts[target], strings.Replace(definition, "%", match[1], 1))
		}
	}
	for _, part := range []string{"word/document.xml", "word/footnotes.xml"} {
		resolves(part, `Style w:val`, "word/styles.xml", `w:styleId="%"`)
		resolves(part, `r:id`, "word/_rels/"+path.Base(part)+".rels", `Id="%"`)
		resolves(part, `w:anchor`, "word/document.xml", `w:name="%"`)
		resolves(part, `footnoteReference w:id`, "word/footnotes.xml", `<w:footnote w:id="%"`)
		testkit.Says(t, parts[part], "!<w:fld", "!<w:instrText")
	}
	for name := range parts {
		if path.Dir(name) == "word" {
			testkit.Says(t, parts["[Content_Types].xml"], `"/`+name+`"`)
		}
	}
	return parts, untypeset(text)
}

func TestDOCX(t *testing.T) {
	parts, text := checkedDOCX(t, runOf(extracts()))
	testkit.Says(t, text, rule, "équinoxe", "en vigueur à compter du 1er janvier 2020 (annexe 1), "+articleURL)
	testkit.Says(t, parts["word/document.xml"], `<w:footnoteReference w:id="3"/>`, "<w:tblHeader/>", `<w:numId w:val="1"/>`, `w:w="11906" w:h="16838"`, "<w:pageBreakBefore/>")
	testkit.Says(t, parts["word/_rels/footnotes.xml.rels"], `Target="`+articleURL+`" TargetMode="External"`)
	testkit.Says(t, parts["word/styles.xml"]+parts["word/footer.xml"], `<w:lang w:val="fr-FR"/>`, `w:instr="PAGE"`)
	testkit.Says(t, parts["docProps/core.xml"], "!creator", "!phare")

	parts, _ = checkedDOCX(t, runOf())
	testkit.Says(t, parts["word/document.xml"], "!footnoteReference")
}

func TestTextStaysTextInDOCX(t *testing.T) {
	for _, words := range hostile {
		parts, text := checkedDOCX(t, hostileRun(words))
		testkit.Says(t, text, "Question"+words, "!\u202e")
		testkit.Says(t, parts["word/document.xml"], `<w:rStyle w:val="NonEtaye"/>`)
		testkit.Says(t, parts["word/_rels/footnotes.xml.rels"], `!Target="javascript`)
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	n, err := Compose(runOf(extracts()))
	testkit.Must(t, err)
	reader, writer := io.Pipe()
	testkit.Must(t, reader.Close())
	for _, write := range []func(io.Writer) error{n.WriteDOCX, n.WriteMarkdown, n.WriteHTML} {
		if err := write(writer); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
	}
}
