package document

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/pothier/pothier/internal/french"
)

// archive is a zip file, with what is left of the limits on reading it.
type archive struct {
	files    map[string]*zip.File
	bytes    uint64
	elements int
}

func readArchive(ctx context.Context, raw []byte) (content, error) {
	reader, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is extracted
		return content{}, invalid(causeDamaged)
	}
	a := &archive{files: make(map[string]*zip.File), bytes: maxExpansion, elements: maxElements}
	for _, file := range reader.File {
		a.files[partKey(file.Name)] = file
	}
	switch {
	case a.has("content.xml"), a.has("encrypted-package"):
		return a.readOpenDocument(ctx)
	case a.has("xl/workbook.xml"), a.has("xl/workbook.bin"):
		return content{}, invalid(causeSpreadsheet)
	case a.has("ppt/presentation.xml"):
		return content{}, invalid(causeSlides)
	case a.has("_rels/.rels"), a.has(defaultWordPart):
		return readDOCX(ctx, a)
	case a.has("Index/Document.iwa"), a.has("Index.zip"), a.has("QuickLook/Thumbnail.jpg"):
		return content{}, invalid("c'est un document Pages (ou Numbers, ou Keynote) : " + adviceExport)
	default:
		return content{}, invalid(causeArchive)
	}
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (a *archive) has(name string) bool { return a.files[partKey(name)] != nil }

// part parses a file of the archive. It returns nil if there is none.
func (a *archive) part(ctx context.Context, name string) (*node, error) {
	file := a.files[partKey(name)]
	switch {
	case file == nil:
		return nil, nil
	case file.Flags&1 != 0:
		return nil, invalid(causeEncrypted)
	case file.UncompressedSize64 > a.bytes: // archive/zip holds a file to its stated size
		return nil, tooLarge("%d Mo une fois décompressé", maxExpansion>>20)
	}
	a.bytes -= file.UncompressedSize64
	in, err := file.Open()
	if err != nil {
		return nil, invalid(causeDamaged)
	}
	defer in.Close()
	raw, err := io.ReadAll(in)
	if err != nil {
		return nil, invalid(causeDamaged)
	}
	return parseXML(ctx, french.Decode(raw), &a.elements)
}

func (a *archive) readOpenDocument(ctx context.Context) (content, error) {
	manifest, err := a.part(ctx, "META-INF/manifest.xml")
	if err != nil {
		return content{}, err
	}
	if len(manifest.all("encryption-data")) > 0 {
		return content{}, invalid(causeEncrypted)
	}
	body, err := a.part(ctx, "content.xml")
	if err != nil {
		return content{}, err
	}
	styles, err := a.part(ctx, "styles.xml")
	if err != nil {
		return content{}, err
	}
	return readODT(body, styles)
}
