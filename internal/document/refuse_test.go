package document

import (
	"archive/zip"
	"errors"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestRefusalsNameTheCause(t *testing.T) {
	compound := func(stream string) string {
		return "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Join(strings.Split(stream, ""), "\x00")
	}
	half := func(name string) string { file := fixture(t, name); return file[:len(file)/2] }
	var bomb strings.Builder
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "content.xml", Method: zip.Deflate, UncompressedSize64: maxExpansion + 1})
	testkit.Must(t, errors.Join(err, archive.Close()))

	for name, test := range map[string]struct{ file, cause string }{
		"empty":          {"", "vide"},
		"blank":          {" \r\n\t\n", "aucun texte"},
		"blank Word":     {wordFile(t, "<p/>"), "aucun texte"},
		"scan":           {pdfFile(scan, scan+typeset(50, 800, 9, "Copie")), "numérisé"},
		"encrypted PDF":  {fixture(t, "encrypted.pdf"), "mot de passe"},
		"encrypted Word": {compound("EncryptedPackage"), "mot de passe"},
		"encrypted ODT":  {zipped(t, "content.xml", "?", "META-INF/manifest.xml", "<m><e><encryption-data/></e></m>"), "mot de passe"},
		"doc":            {compound("WordDocument"), "Word 97-2003"},
		"xls":            {compound("Workbook"), "feuille de calcul"},
		"xlsx":           {zipped(t, "_rels/.rels", "", "xl/workbook.xml", ""), "feuille de calcul"},
		"ods":            {zipped(t, "content.xml", "<d><body><spreadsheet/></body></d>"), "feuille de calcul"},
		"Pages":          {zipped(t, "Index/Document.iwa", ""), "Pages"},
		"zip":            {zipped(t, "a.pdf", ""), "archive"},
		"image":          {"\xff\xd8\xff\xe0", "image"},
		"mail":           {"From: a\nContent-Type: multipart/mixed\n\n", "courriel"},
		"program":        {"\x7fELF\x02\x01\x01\x00\x00\x00", "format non reconnu"},
		"cut Word":       {half("brief.docx"), "tronqué"},
		"cut PDF":        {half("brief.pdf"), "tronqué"},
		"cut RTF":        {half("brief.rtf"), "tronqué"},
		"cut flat ODT":   {half("brief.fodt"), "tronqué"},
		"expansion":      {bomb.String(), "200 Mo une fois décompressé"},
		"deep XML":       {wordFile(t, strings.Repeat("<p>", maxDepth)), "imbrication"},
		"deep HTML":      {strings.Repeat("<div>", 1000), "imbrique"},
		"long":           {strings.Repeat("a", maxTextSize+1), "20 Mo de texte"},
		"many pages":     {pdfFile(make([]string, maxPages+1)...), "pages : scindez-le"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read(t.Context(), "pièce", strings.NewReader(test.file))
			if !errors.Is(err, law.ErrInvalid) {
				t.Fatalf("got %v", err)
			}
			testkit.Says(t, err.Error(), "pièce : ", test.cause)
		})
	}
}
