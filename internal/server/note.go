package server

import (
	"bytes"
	"cmp"
	"net/http"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
)

var noteTypes = map[pothier.NoteFormat]string{
	pothier.NoteDOCX:     "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
	pothier.NoteMarkdown: "text/markdown; charset=utf-8",
	pothier.NoteHTML:     "text/html; charset=utf-8",
}

type noteRequest struct {
	Format pothier.NoteFormat `json:"format,omitempty" doc:"docx by default."`
}

// note writes up a run that the client sends back, since the server keeps none.
func (s *Server) note(w *reply, r *http.Request) error {
	var request noteRequest
	if err := cmp.Or(fieldsOf(&request).readQuery(r.URL.RawQuery), checkJSONType(r)); err != nil {
		return err
	}
	format := cmp.Or(request.Format, pothier.NoteDOCX)
	contentType, known := noteTypes[format]
	if !known {
		return invalid("format de note inconnu : « %.40s » (choisissez docx, md ou html)", format)
	}
	saved, err := readAll(r.Body)
	if err != nil {
		return err
	}
	note, err := writeNote(saved, format)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", `attachment; filename="note.`+string(format)+`"`)
	w.send(http.StatusOK, contentType, note)
	return nil
}

// writeNote works in memory, so only the run can be at fault, even for a panic: anyone may
// have written it.
func writeNote(saved []byte, format pothier.NoteFormat) (_ []byte, err error) {
	unreadable := invalid(`cette recherche est illisible : envoyez telle quelle la clé « run » que donne /v1/ask avec "run": true`)
	defer func() {
		if recover() != nil {
			err = unreadable
		}
	}()
	run, err := agent.Load(bytes.NewReader(saved))
	if err != nil {
		return nil, unreadable
	}
	var note bytes.Buffer
	if err := pothier.WriteNote(&note, run, format); err != nil {
		return nil, invalid("%v", err)
	}
	return note.Bytes(), nil
}
