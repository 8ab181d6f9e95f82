package attachment

import (
	"strings"
	"sync"
	"text/template"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/prompts/fr"
)

var messages = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(fr.FS, "documents.tmpl")) })

// say returns a message of prompts/fr/documents.tmpl. It is embedded and tested, so a failure is a bug.
func (in *Inquiry) say(name string) string {
	var message strings.Builder
	if err := messages().ExecuteTemplate(&message, name, struct {
		Names   string
		Several bool
	}{french.List(in.set.Names()), len(in.set.files) > 1}); err != nil {
		panic(err)
	}
	return strings.Join(strings.Fields(message.String()), " ")
}
