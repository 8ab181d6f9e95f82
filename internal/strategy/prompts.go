package strategy

import (
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"
	"text/template"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
	"github.com/pothier/pothier/prompts/fr"
)

// PromptFiles are the files of prompts/fr that a user may override.
var PromptFiles = []string{"common.tmpl", "planner.tmpl", "executor.tmpl", "writer.tmpl", "critic.tmpl", "debate.tmpl", "translator.tmpl"}

// view is what a prompt can show. Users' templates name these fields, so they stay.
type view struct {
	Question, Date, Today string
	English               bool
	// Evidence is the ledger, and Findings what earlier steps concluded.
	Evidence, Findings string
	// Documents names the user's, if there are any.
	Documents      string
	Goal, Plan     string
	Tools, Budget  string
	Note, Critique string
}

// Prompts is the templates of all roles. The nil value gives the embedded ones.
type Prompts struct{ templates *template.Template }

var embedded = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(fr.FS, PromptFiles...)) })

// LoadPrompts lays the templates that the .tmpl files of a folder define over the embedded ones.
func LoadPrompts(folder fs.FS) (*Prompts, error) {
	names, err := fs.Glob(folder, "*.tmpl")
	if err != nil || len(names) == 0 {
		return nil, fault.New(law.ErrInvalid, "le dossier de consignes ne contient aucun fichier .tmpl")
	}
	p := &Prompts{template.Must(embedded().Clone())}
	for _, name := range names {
		if err := p.override(folder, name); err != nil {
			return nil, fault.New(law.ErrInvalid, "consignes, %s : %v", name, err)
		}
	}
	for _, t := range p.templates.Templates() {
		if _, err := p.render(t.Name(), view{Documents: "…", Evidence: "…", Findings: "…", Plan: "…", Note: "…"}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Prompts) override(folder fs.FS, name string) error {
	const maxSize = 1 << 20
	file, err := folder.Open(name)
	if err != nil {
		return fault.System(err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil || len(raw) > maxSize {
		return fault.New(law.ErrInvalid, "fichier illisible, ou de plus de 1 Mo")
	}
	parsed, err := template.New("").Parse(french.Decode(raw))
	if err != nil {
		return err
	}
	defined := 0
	for _, t := range parsed.Templates() {
		if t.Name() == "" {
			continue
		}
		if defined++; embedded().Lookup(t.Name()) == nil {
			return fmt.Errorf("aucune consigne ne s'appelle « %s »", t.Name())
		}
		if _, err := p.templates.AddParseTree(t.Name(), t.Tree); err != nil {
			return err
		}
	}
	if defined == 0 {
		return fault.New(law.ErrInvalid, `ce fichier ne définit aucune consigne : entourez-la de {{define "nom"}} et {{end}}`)
	}
	return nil
}

func (p *Prompts) render(name string, v view) (string, error) {
	templates := embedded()
	if p != nil {
		templates = p.templates
	}
	var text strings.Builder
	if err := templates.ExecuteTemplate(&text, name, v); err != nil {
		return "", fault.New(law.ErrInvalid, "consigne « %s » : %v", name, err)
	}
	return strings.TrimSpace(text.String()), nil
}
