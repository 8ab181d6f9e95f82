package document

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/testkit"
)

func fixture(tb testing.TB, name string) string {
	tb.Helper()
	raw, err := os.ReadFile("testdata/" + name)
	testkit.Must(tb, err)
	return string(raw)
}

// mustRead gives no name, so that only the content tells the format.
func mustRead(tb testing.TB, file string) *Document {
	tb.Helper()
	doc, err := Read(tb.Context(), "-", strings.NewReader(file))
	testkit.Must(tb, err)
	checkShape(tb, doc)
	return doc
}

func checkShape(tb testing.TB, doc *Document) {
	tb.Helper()
	texts := blocks(doc)
	testkit.Equal(tb, strings.Join(texts, "\n\n"), doc.Text)
	for i, text := range texts {
		if text == "" || strings.Contains(text, "\n") || !utf8.ValidString(text) || doc.Blocks[i].Place.French() == "" || doc.Blocks[i].Call > doc.Blocks[i].Start {
			tb.Fatalf("bad block %+v: %q", doc.Blocks[i], text)
		}
	}
}

func blocks(doc *Document) []string {
	var texts []string
	for _, b := range doc.Blocks {
		texts = append(texts, doc.Text[b.Start:b.End])
	}
	return texts
}

func placeOf(tb testing.TB, doc *Document, words string) string {
	tb.Helper()
	testkit.Says(tb, doc.Text, words)
	return doc.PlaceOf(strings.Index(doc.Text, words)).French()
}

func wordsThatCall(doc *Document) (words []string) {
	for _, b := range doc.Blocks {
		if b.Call > 0 {
			words = append(words, doc.Text[strings.LastIndexAny(doc.Text[:b.Call], " \n")+1:b.Call])
		}
	}
	return words
}

func citations(doc *Document) []string {
	var found []string
	for _, c := range cite.Find(doc.Text) {
		found = append(found, c.String())
	}
	return found
}

var briefCitations = []string{
	"C. trav., art. L. 1235-3", "C. trav., art. L. 1232-1", "Cass. soc., 3 mars 2021, n° 19-10.001",
	"C. civ., art. 1240", "Cass. soc., 12 oct. 2023, n° 22-18.003", "Cass. 1re civ., 9 juin 2022, n° 20-20.002",
	"C. trav., art. L. 1234-5", "CPC, art. 700", "C. civ., art. 1231-7", "C. trav., art. L. 1471-1",
}

func TestEveryFormatGivesTheSameCitations(t *testing.T) {
	// The places are those of a note, and of the two ends of a citation that a page or a line cuts.
	for name, want := range map[string][4]string{
		"brief.docx": {"docx", "note 2", "paragraphe 3", "paragraphe 3"},
		"brief.odt":  {"odt", "note 2", "paragraphe 3", "paragraphe 3"},
		"brief.fodt": {"odt", "note 2", "paragraphe 3", "paragraphe 3"},
		"brief.rtf":  {"rtf", "note 2", "paragraphe 3", "paragraphe 3"},
		"brief.pdf":  {"pdf", "page 1, note 2", "page 1", "page 2"},
		"brief.html": {"html", "note 2", "paragraphe 4", "paragraphe 4"},
		"brief.md":   {"markdown", "note 2", "ligne 8", "ligne 8"},
		"brief.txt":  {"text", "ligne 17", "ligne 14", "ligne 15"},
	} {
		t.Run(name, func(t *testing.T) {
			doc := mustRead(t, fixture(t, name))
			testkit.Equal(t, citations(doc), briefCitations)
			testkit.Equal(t, [4]string{doc.Format, placeOf(t, doc, "20-20.002"), placeOf(t, doc, "octobre"), placeOf(t, doc, "18.003")}, want)
			testkit.Says(t, doc.Text, "maître d’œuvre", "du code du travail. Son licenciement a été notifié sans entretien")
			testkit.Equal(t, doc.Warnings, nil)
			if name != "brief.txt" {
				testkit.Equal(t, wordsThatCall(doc), []string{"travail", "1240"})
			}
		})
	}
}

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	const foreign = "’'œo€E"
	original := fixture(t, "brief.txt")
	for name, test := range map[string]struct {
		encoding.Encoding
		lacks int // how many of the foreign signs, each followed by its stand-in
	}{
		"UTF-8": {unicode.UTF8, 0}, "UTF-8 BOM": {unicode.UTF8BOM, 0},
		"UTF-16LE BOM": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), 0}, "UTF-16LE": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 0},
		"UTF-16BE BOM": {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), 0}, "UTF-16BE": {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 0},
		"Windows-1252": {charmap.Windows1252, 0}, "Mac Roman": {charmap.Macintosh, 0},
		"Latin-9": {charmap.ISO8859_15, 1}, "Latin-1": {charmap.ISO8859_1, 3}, "CP850": {charmap.CodePage850, 3},
	} {
		t.Run(name, func(t *testing.T) {
			text := strings.NewReplacer(strings.Split(foreign, "")[:2*test.lacks]...).Replace(original)
			for _, end := range []string{"\n", "\r\n", "\r"} {
				saved, err := test.NewEncoder().String(strings.ReplaceAll(text, "\n", end))
				testkit.Must(t, err)
				testkit.Equal(t, mustRead(t, saved), mustRead(t, text))
			}
		})
	}
	testkit.Equal(t, mustRead(t, norm.NFD.String(original)), mustRead(t, original))
	testkit.Equal(t, mustRead(t, "ARR\xcaT DE R\xc9F\xc9R\xc9 \xbd").Text, "ARRÊT DE RÉFÉRÉ ½")
	testkit.Equal(t, mustRead(t, "référé \xe0 Orléans").Text, "référé à Orléans")
}

func TestWrappingAtAnyWidthKeepsCitations(t *testing.T) {
	for width := 20; width < 160; width += 3 {
		var text strings.Builder
		for _, paragraph := range blocks(mustRead(t, fixture(t, "brief.docx"))) {
			column := 0
			for _, word := range strings.SplitAfter(strings.ReplaceAll(paragraph, "-", "-\x00"), " ") {
				for piece := range strings.SplitSeq(word, "\x00") {
					if column += len(piece); column > width {
						text.WriteByte('\n')
						column = len(piece)
					}
					text.WriteString(piece)
				}
			}
			text.WriteString("\n")
		}
		testkit.Equal(t, citations(mustRead(t, text.String())), briefCitations)
	}
}

func TestText(t *testing.T) {
	for source, want := range map[string]string{
		"des dommages-\nintérêts, un licen-\nciement, le code ci-\nvil":                                "des dommages-intérêts, un licenciement, le code civil",
		"un garde-\nmeuble, ce garde-meuble à Aix-\nen-Provence":                                       "un garde-meuble, ce garde-meuble à Aix-en-Provence",
		"n° 22-18.\n852, RG 21/\n01234, l’\narticle 1240¹² et 10³ m²":                                  "n° 22-18.852, RG 21/01234, l’article 1240 et 10³ m²",
		"le béné\u00ad\nﬁce de L. 1235\u20113 -\net la suite":                                          "le bénéfice de L. 1235-3 - et la suite",
		"Article 1\nObjet\nLe bail est conclu.\nIl dure un an.":                                        "Article 1\n\nObjet\n\nLe bail est conclu.\n\nIl dure un an.",
		"**Voir** R.* 133-1, R*133-2, *R. 1* et R.\\* 3, `a_b`, 2 * 3":                                 "Voir R.* 133-1, R*133-2, R. 1 et R.* 3, a_b, 2 * 3",
		"<p>a<script>b</script><del>c</del><i hidden>d</i> n<sup>o</sup> 1":                            "a n° 1",
		"<p>Un<a href=#fn1><sup>1</sup></a>.<p>Deux.<ol><li id=fn1><p>Note.<a href=#fnref1>↩</a></ol>": "Un.\n\nNote.\n\nDeux.",
		`{\rtf1{\fonttbl{\f0 Times;}}d\'e9lai\~1240{\super 3} {\v x}\u339?uvre{\*\inconnu y}\par b}`:   "délai 1240 œuvre\n\nb",
	} {
		testkit.Equal(t, mustRead(t, source).Text, want)
	}
}

func TestUnclosedFormattingIsNotOpenedAgain(t *testing.T) {
	page := "<p>"
	for i := range 400 {
		page += fmt.Sprintf("<B id=%d>", i)
	}
	const paragraphs = 1000
	page += strings.Repeat("</p><p>a", paragraphs)
	if allocations := testing.AllocsPerRun(1, func() { mustRead(t, page) }); allocations > 100*paragraphs {
		t.Errorf("%.0f allocations for %d paragraphs", allocations, paragraphs)
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"brief.txt", "brief.docx", "brief.pdf"} {
		if _, err := Read(ctx, name, bytes.NewBufferString(fixture(t, name))); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
