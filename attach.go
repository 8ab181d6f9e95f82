package pothier

import (
	"context"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/wording"
)

// The limits on the documents of a question, those of its dossier included.
const (
	MaxDocuments = 50
	// MaxDocumentText is in bytes, for all of them: some 5,000 pages.
	MaxDocumentText = 20 << 20
)

// Document is the text of one of the user's files, for [AskOptions]. It may serve any number
// of questions, at once too.
type Document struct{ read *document.Document }

// ReadDocument reads a contract, a judgment or any other file, in .docx, PDF, .odt, Markdown, HTML
// or text. Answers cite it by name, less any folder; no file is opened. Contents with no text
// that can be read give an error that matches [ErrInvalid] and names the cause.
func ReadDocument(ctx context.Context, name string, contents io.Reader) (*Document, error) {
	if name = documentName(name); name == "" {
		return nil, fault.New(ErrInvalid, "un document doit avoir un nom")
	}
	read, err := document.Read(ctx, name, contents)
	if err != nil {
		return nil, err
	}
	if len(read.Text) > MaxDocumentText {
		return nil, fault.New(ErrInvalid, "%s : le texte dépasse %d Mo", name, MaxDocumentText>>20)
	}
	read.Name = name
	return &Document{read}, nil
}

// documentName makes a name that is safe to show, and the same on every system.
func documentName(name string) string {
	const longest = 255
	name = french.Decode([]byte(name[strings.LastIndexAny(name, `/\`)+1:]))
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	return wording.Clip(norm.NFC.String(strings.Join(words, " ")), longest)
}

// documentsFor returns the documents given and those of the dossier, to which it attaches the former.
func (a *Assistant) documentsFor(options AskOptions) (all []*document.Document, warnings []string, err error) {
	given, err := distinctDocuments(options.Documents)
	if err != nil {
		return nil, nil, err
	}
	if all = given; options.Dossier == "" {
		return all, nil, checkLimits(all)
	}
	kept, warnings, err := a.shelf.Documents(options.Dossier, given...)
	if err != nil {
		return nil, nil, err
	}
	for _, k := range kept {
		all = append(all, k.Document)
	}
	if err := checkLimits(all); err != nil {
		return nil, nil, err
	}
	for _, d := range given {
		if err := a.shelf.Attach(options.Dossier, d, a.now()); err != nil {
			return nil, nil, err
		}
	}
	return all, warnings, nil
}

func distinctDocuments(documents []*Document) (distinct []*document.Document, err error) {
	for _, d := range documents {
		if d == nil || d.read == nil {
			return nil, fault.New(ErrInvalid, "un document doit venir de ReadDocument")
		}
		switch i := slices.IndexFunc(distinct, func(other *document.Document) bool { return other.Name == d.read.Name }); {
		case i < 0:
			distinct = append(distinct, d.read)
		case distinct[i].Text != d.read.Text:
			return nil, fault.New(ErrInvalid, "deux documents différents s'appellent « %s » : renommez-en un", d.read.Name)
		}
	}
	return distinct, nil
}

func checkLimits(documents []*document.Document) error {
	size := 0
	for _, d := range documents {
		size += len(d.Text)
	}
	switch {
	case len(documents) > MaxDocuments:
		return fault.New(ErrInvalid, "trop de documents : %d, pour %d au plus, ceux du dossier compris", len(documents), MaxDocuments)
	case size > MaxDocumentText:
		return fault.New(ErrInvalid, "le texte des documents, ceux du dossier compris, dépasse %d Mo", MaxDocumentText>>20)
	default:
		return nil
	}
}
