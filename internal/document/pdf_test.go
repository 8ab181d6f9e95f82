package document

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

const scan = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"

// pdfFile makes A4 pages from their drawing instructions. PDFium rebuilds the table of objects.
func pdfFile(pages ...string) string {
	var kids, objects strings.Builder
	for i, drawing := range pages {
		id := 3 + 2*i
		fmt.Fprintf(&kids, "%d 0 R ", id)
		fmt.Fprintf(&objects, "%d 0 obj <</Type/Page/Parent 2 0 R/Contents %d 0 R>> endobj\n", id, id+1)
		fmt.Fprintf(&objects, "%d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", id+1, len(drawing), drawing)
	}
	return fmt.Sprintf(`%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 595 842]/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>> endobj
%strailer <</Root 1 0 R>>
%%%%EOF`, len(pages), &kids, &objects)
}

// typeset draws lines downwards from a point. What stands between two ^ is raised.
func typeset(x, y, size int, lines ...string) string {
	var out strings.Builder
	for i, text := range lines {
		fmt.Fprintf(&out, "BT %d %d Td ", x, y-i*size*5/4)
		for j, part := range strings.Split(text, "^") {
			raised := j % 2
			fmt.Fprintf(&out, "/F %d Tf %d Ts (%s) Tj ", size-raised*size/3, raised*size/3, part)
		}
		out.WriteString("0 Ts ET\n")
	}
	return out.String()
}

func TestPDFJoinsWhatPagesCut(t *testing.T) {
	margins := func(page int) string {
		return typeset(50, 800, 9, fmt.Sprintf("Affaire 24/001 - %d", page+10)) + typeset(280, 30, 9, fmt.Sprintf("- %d -", page))
	}
	watermark := "BT /F 40 Tf .7 .7 -.7 .7 200 300 Tm (PROJET) Tj ET\n"
	doc := mustRead(t, pdfFile(
		margins(1)+typeset(50, 700, 12, "Selon l'article 12^1^ du code civil, le licen-", "ciement de 20 m^2^ suit l'article L. 1235-")+watermark+
			typeset(50, 90, 9, "^1^ Voir aussi Cass. soc., 3 mars 2021, pourvoi 19-"),
		margins(2)+typeset(50, 700, 12, "3 du code du travail^2^.")+typeset(50, 101, 9, "10.001.", "^2^ Ibid."),
	))
	testkit.Equal(t, blocks(doc), []string{
		"Selon l’article 12 du code civil, le licenciement de 20 m² suit l’article L. 1235-3 du code du travail.",
		"Voir aussi Cass. soc., 3 mars 2021, pourvoi 19-10.001.", "Ibid.", "Affaire 24/001 - 11", "PROJET",
	})
	testkit.Equal(t, placeOf(t, doc, "10.001"), "page 2, note 1")
}

func TestPDFPartsAMarkFromTheChamberThatClingsToIt(t *testing.T) {
	doc := mustRead(t, pdfFile(typeset(50, 700, 12, "La Cour le juge^2^.")+typeset(50, 90, 9, "23e Civ., 3 mars 2021.")))
	testkit.Equal(t, blocks(doc), []string{"La Cour le juge.", "3e Civ., 3 mars 2021."})
}

func TestPDFColumnsAndTurnedPages(t *testing.T) {
	columns := typeset(50, 500, 12, "La cour applique ici", "un article 1240 du") + typeset(300, 500, 12, "code civil, puis elle", "statue.")
	for _, turn := range []string{"", "0 1 -1 0 595 0 cm ", "0 -1 1 0 0 842 cm "} {
		testkit.Equal(t, mustRead(t, pdfFile(turn+columns)).Text, "La cour applique ici un article 1240 du code civil, puis elle statue.")
	}
}

func TestPDFNamesThePagesThatItCannotRead(t *testing.T) {
	text := typeset(50, 700, 12, "Un texte.")
	doc := mustRead(t, pdfFile(text, scan, scan+typeset(50, 800, 9, "Copie"), "", scan, scan+"3 Tr "+text))
	testkit.Equal(t, len(doc.Warnings), 2)
	testkit.Says(t, doc.Warnings[0], "numérisées", ": 2 à 3 et 5.")
	testkit.Says(t, doc.Warnings[1], "mal lu : 6.")
}

func regulation(tb testing.TB) string {
	tb.Helper()
	raw, err := os.ReadFile(testkit.Shared(tb, "documents/rgpd.pdf"))
	testkit.Must(tb, err)
	return string(raw)
}

func TestRegulation(t *testing.T) {
	doc := mustRead(t, regulation(t))
	articles := 0
	for i, text := range blocks(doc) {
		if doc.Blocks[i].Kind == Heading && strings.HasPrefix(text, "Article ") {
			articles++
		}
	}
	testkit.Equal(t, articles, 99)
	testkit.Equal(t, placeOf(t, doc, "72 heures"), "page 29")
	testkit.Equal(t, strings.Count(doc.Text, "02016R0679"), 1)
	testkit.Equal(t, placeOf(t, doc, "n° 1049/2001 du Parlement européen et du Conseil du 30"), "page 68, note 1")
}

func BenchmarkRegulation(b *testing.B) {
	file := regulation(b)
	for b.Loop() {
		mustRead(b, file)
	}
}
