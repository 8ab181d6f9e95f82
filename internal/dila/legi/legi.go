// Package legi reads the XML documents of LEGI, DILA's base of consolidated law. Values that
// it does not know are kept or ignored, never refused. Its errors are French.
package legi

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/lenient"
	"github.com/pothier/pothier/law"
)

// Document is an article, or else a table of contents.
type Document struct {
	Article  *law.Article
	Children []index.Child
	// Root is set for a text's top table of contents.
	Root bool
}

// Parse reads an ARTICLE, a SECTION_TA or a TEXTELR, and may alter data. The text's id comes
// from the file's path, since some files lack it. day chooses among dated titles.
func Parse(data []byte, textID string, day law.Date) (Document, error) {
	s := newScanner(data)
	var d Document
	switch root := string(s.next()); root {
	case "ARTICLE":
		d.Article = readArticle(s, textID, day)
	case "SECTION_TA", "TEXTELR":
		d.Children, d.Root = readChildren(s), root == "TEXTELR"
	case "":
		return d, cmp.Or(s.err, errors.New("aucun élément XML"))
	default:
		return d, fmt.Errorf("document inconnu : « %.40s »", cleanLine(root))
	}
	return d, s.err
}

// TextID returns the id under which the library knows a text: a renamed code has two.
func TextID(cid string) string {
	if code, ok := law.CodeByID(cid); ok {
		return code.ID
	}
	return cid
}

func readChildren(s *scanner) (children []index.Child) {
	for name := s.next(); name != nil; name = s.next() {
		listed := string(name) == "LIEN_ART" || string(name) == "LIEN_SECTION_TA"
		if id := s.raw("id"); listed && isInLEGI(id) {
			children = append(children, index.Child{Name: string(id), Ended: !s.period().To.IsZero()})
		}
	}
	return children
}

// isInLEGI leaves out the Journal officiel's versions, whose files are in another base.
func isInLEGI(id []byte) bool { return bytes.HasPrefix(id, []byte("LEGI")) }

// period reads the current element's debut and fin. One that cannot be read is unknown.
func (s *scanner) period() law.Period {
	from, _ := law.ParseDate(cmp.Or(string(s.raw("debut")), noDate))
	to, _ := law.ParseDate(cmp.Or(string(s.raw("fin")), noDate))
	return periodOf(from, to)
}

const noDate = "2999-01-01"

func periodOf(from, to law.Date) law.Period {
	return law.Period{
		From: lenient.DropSentinel(from), FromUnfixed: lenient.IsUnfixed(from),
		To: lenient.DropSentinel(to), ToUnfixed: lenient.IsUnfixed(to),
	}
}
