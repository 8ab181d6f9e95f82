package server

import (
	"bytes"
	"cmp"
	"io"
	"net/http"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/law"
)

const maxNameLength = 255

type verifyRequest struct {
	Text     string   `json:"text" doc:"The text to check."`
	Name     string   `json:"name,omitempty" doc:"What to call the document. No file of that name is ever opened."`
	At       law.Date `json:"at,omitzero" doc:"The day on which articles must be in force: today by default."`
	Document bool     `json:"document,omitempty" doc:"Add the document's text, with the place of each citation."`
}

type verifyResult struct {
	pothier.Verification
	Document []pothier.DocumentBlock `json:"document,omitzero"`
}

func (s *Server) verify(w *reply, r *http.Request) error {
	var request verifyRequest
	content, err := request.read(r)
	if err != nil {
		return err
	}
	if len(request.Name) > maxNameLength {
		return invalid("le nom du document dépasse %d octets", maxNameLength)
	}
	options := &pothier.VerifyOptions{At: request.At, Reach: s.config.Reach}
	checked, err := s.assistant.Verify(r.Context(), cmp.Or(request.Name, "document"), bytes.NewReader(content), options)
	if err != nil {
		return err
	}
	result := verifyResult{Verification: *checked}
	if request.Document {
		result.Document = checked.Document()
	}
	return sendJSON(w, result)
}

// read returns the document, whichever way it came. It stays in memory: net/http's own
// reading of forms would leave a large one in a temporary file.
func (v *verifyRequest) read(r *http.Request) ([]byte, error) {
	options := fieldsOf(v)
	delete(options, "text")
	if err := options.readQuery(r.URL.RawQuery); err != nil {
		return nil, err
	}
	switch mediaTypeOf(r) {
	case jsonType:
		err := fieldsOf(v).readJSON(r.Body)
		return []byte(v.Text), err
	case "multipart/form-data":
		return v.readForm(r, options)
	default:
		return readAll(r.Body)
	}
}

func (v *verifyRequest) readForm(r *http.Request, options fields) (content []byte, _ error) {
	form, err := r.MultipartReader()
	if err != nil {
		return nil, bodyError(err)
	}
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // a truncated form gives a wrapped one
			break
		} else if err != nil {
			return nil, bodyError(err)
		}
		value, err := readAll(part)
		switch {
		case err != nil:
		case part.FormName() != "file":
			err = options.setText(part.FormName(), string(value))
		case content != nil:
			err = invalid("envoyez un seul fichier à la fois")
		default:
			content, v.Name = value, cmp.Or(v.Name, part.FileName())
		}
		if err != nil {
			return nil, err
		}
	}
	if content == nil {
		return nil, invalid("le formulaire n'a pas de champ « file »")
	}
	// Until the body has ended, net/http does not watch for the client's leaving.
	_, err = readAll(r.Body)
	return content, err
}
