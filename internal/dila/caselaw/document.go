package caselaw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

const (
	// maxSize is several times the longest judgments, of some hundreds of pages.
	maxSize    = 32 << 20
	maxNesting = 200
	// maxTable bounds a table that is laid out in rows. A larger one gives a line a cell.
	maxTable = 64 << 10
)

// document is what a file says, whatever the depth at which it says it: the three
// kinds of file nest the same elements differently.
type document struct {
	root   string
	fields map[string][]field
}

// field is the text of an element, one paragraph a line.
type field struct {
	text string
	// raw has the spaces that text lacks, at its ends too.
	raw   string
	attrs []xml.Attr
}

func (f field) attr(name string) string {
	for _, attr := range f.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func (f field) line() string { return strings.ReplaceAll(f.text, "\n", " ") }

// first returns the first element of a name, which is empty if there is none.
func (d document) first(name string) field {
	if fields := d.fields[name]; len(fields) > 0 {
		return fields[0]
	}
	return field{}
}

func (d document) line(name string) string { return d.first(name).line() }

// isField reports whether an element is read. The referrals and the government's
// observations, which come with a constitutional decision, are not the Council's words.
func isField(name string) bool {
	switch name {
	case "ID", "NATURE", "TITRE", "DATE_DEC", "JURIDICTION", "NUMERO", "SOLUTION", "NUMERO_AFFAIRE",
		"PUBLI_BULL", "PUBLI_RECUEIL", "FORMATION", "FORM_DEC_ATT", "DATE_DEC_ATT", "ECLI",
		"BLOC_TEXTUEL", "SCT", "ANA", "LIEN":
		return true
	}
	return false
}

type reader struct {
	*xml.Decoder

	source []byte
	depth  int
}

func read(source []byte) (document, error) {
	if len(source) > maxSize {
		return document{}, fault.New(law.ErrInvalid, "le fichier dépasse la limite de %d Mo", maxSize>>20)
	}
	if !utf8.Valid(source) {
		source = repair(source)
	}
	r := reader{Decoder: xml.NewDecoder(bytes.NewReader(source)), source: source}
	r.Entity = xml.HTMLEntity
	r.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil } // it is UTF-8 by now
	doc, err := r.document()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return doc, fault.New(law.ErrInvalid, "XML mal formé ou tronqué, ligne %d", syntax.Line)
	}
	if err != nil && !errors.Is(err, law.ErrInvalid) {
		return doc, fault.New(law.ErrInvalid, "le fichier n'est pas un document XML")
	}
	return doc, err
}

func (r *reader) next() (xml.Token, error) {
	token, err := r.Token()
	switch token.(type) {
	case xml.StartElement:
		if r.depth++; r.depth > maxNesting {
			return nil, fault.New(law.ErrInvalid, "XML imbriqué sur plus de %d niveaux", maxNesting)
		}
	case xml.EndElement:
		r.depth--
	}
	return token, err
}

func (r *reader) document() (document, error) {
	doc := document{fields: make(map[string][]field)}
	for doc.root == "" || r.depth > 0 {
		token, err := r.next()
		if err != nil {
			return doc, err
		}
		start, ok := token.(xml.StartElement)
		switch name := start.Name.Local; {
		case !ok:
		case doc.root == "":
			doc.root = name
		case isField(name):
			var text bytes.Buffer
			if err := r.content(&text); err != nil {
				return doc, err
			}
			raw := text.String()
			if name == "SCT" || name == "ANA" {
				raw = decodedOnce(raw)
			}
			doc.fields[name] = append(doc.fields[name], field{paragraphs(raw), raw, start.Attr})
		}
	}
	return doc, nil
}

// content writes what the element just opened holds, and reads its end.
func (r *reader) content(text *bytes.Buffer) error {
	for {
		offset := r.InputOffset()
		token, err := r.next()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(bytes.ReplaceAll(token, []byte("\n"), []byte(" ")))
		case xml.StartElement:
			if err := r.element(text, strings.ToLower(token.Name.Local), offset); err != nil {
				return err
			}
		case xml.EndElement:
			return nil
		}
	}
}

// element writes an element of XHTML, whose tag starts at an offset.
func (r *reader) element(text *bytes.Buffer, name string, offset int64) error {
	var edge string
	if !slices.Contains([]string{"a", "b", "i", "u", "em", "strong", "span", "font", "sup", "sub", "img"}, name) {
		edge = "\n"
	}
	text.WriteString(edge)
	mark, depth := text.Len(), r.depth
	if err := r.content(text); err != nil {
		return err
	}
	const deepestLaidOut = 12 // or nested tables would be read again at each level
	if source := r.source[offset:r.InputOffset()]; (name == "table" || name == "sup" || name == "img") && len(source) <= maxTable && depth <= deepestLaidOut {
		if laidOut, err := markup.Text(string(source)); err == nil {
			spaced := bytes.HasSuffix(text.Bytes()[mark:], []byte(" "))
			text.Truncate(mark)
			text.WriteString(laidOut)
			if spaced {
				text.WriteByte(' ')
			}
		}
	}
	text.WriteString(edge)
	return nil
}

// unescaper undoes what some files escape twice.
var unescaper = strings.NewReplacer("<br/>", "\n", "&nbsp;", " ")

// paragraphs cleans a text.
func paragraphs(text string) string {
	var lines []string
	for line := range strings.Lines(markup.Clean(unescaper.Replace(text))) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}
