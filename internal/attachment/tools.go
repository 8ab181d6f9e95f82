package attachment

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

// The names of the tools.
const (
	Search = "search_documents"
	Read   = "read_document"
)

// SearchInput is the input of the search.
type SearchInput struct {
	Query    string `json:"query" jsonschema:"quelques mots, ceux qu'emploierait le document"`
	Document string `json:"document,omitempty" jsonschema:"seul fichier où chercher"`
}

// ReadInput is the input of the reading.
type ReadInput struct {
	Document string `json:"document,omitempty" jsonschema:"nom du fichier"`
	Place    string `json:"place,omitempty" jsonschema:"« article 5 », « clause 5.2 », « page 3 » ou un intitulé ; sinon tout le document, après son plan"`
	Part     int    `json:"part,omitempty" jsonschema:"pour lire un long passage partie par partie"`
}

const (
	passagesPerSearch = 6
	// partSize is in bytes: about a thousand tokens.
	partSize = 3000
	// mostRead bounds what one reading puts in the ledger.
	mostRead = 12
)

// Tools returns the tools that search and read the documents. Their descriptions, which
// no mask covers, name none.
func (s *Set) Tools() []agent.Tool {
	if s == nil {
		return nil
	}
	return []agent.Tool{
		agent.NewTool(Search, "Cherche dans les documents de l'utilisateur.", s.searchTool),
		agent.NewTool(Read, "Lit un article, une clause ou une page d'un document de l'utilisateur, ou en donne le plan.", s.readTool),
	}
}

func (s *Set) filesNamed(name string) ([]file, error) {
	if name == "" {
		return s.files, nil
	}
	if files := s.called(name); len(files) > 0 {
		return files, nil
	}
	return nil, fault.New(law.ErrNotFound, "aucun document ne s'appelle « %.100s » ; il y a %s", name, french.List(s.Names()))
}

func (s *Set) searchTool(_ context.Context, in SearchInput) (agent.Result, error) {
	files, err := s.filesNamed(in.Document)
	if err != nil {
		return agent.Result{}, err
	}
	return agent.Result{Sources: s.search(in.Query, files, passagesPerSearch)}, nil
}

func (s *Set) readTool(_ context.Context, in ReadInput) (result agent.Result, err error) {
	files, err := s.filesNamed(in.Document)
	if err != nil {
		return result, err
	}
	var passages []*agent.Passage
	for _, f := range files {
		if passages = append(passages, f.find(in.Place)...); in.Place == "" && in.Part <= 1 {
			result.Notes = append(result.Notes, f.plan())
		}
	}
	if len(passages) == 0 {
		return result, errNoPlace(in.Place, files)
	}
	parts := inParts(passages)
	if in.Part == 0 && in.Place != "" {
		for _, p := range passages[:min(len(passages), mostRead)] {
			result.Sources = append(result.Sources, agent.Source{Document: p})
		}
		if len(parts) > 1 {
			result.Notes = append(result.Notes, fmt.Sprintf("Ce passage est long : il se lit en entier en %d parties.", len(parts)))
		}
		return result, nil
	}
	number := min(max(in.Part, 1), len(parts))
	result.Sources = parts[number-1]
	result.Notes = slices.Insert(result.Notes, 0, fmt.Sprintf("Partie %d sur %d.", number, len(parts)))
	return result, nil
}

// errNoPlace does not say that there is no such place: a numbering may have gone unrecognised.
func errNoPlace(place string, files []file) error {
	return fault.New(law.ErrNotFound, "« %.60s » n'a pas été repéré dans %s", place, french.List(namesOf(files)))
}

// find returns the passages at a place as they cite it, or as anyone would, or under a heading.
func (f file) find(where string) (found []*agent.Passage) {
	if found = f.where(func(p *agent.Passage) bool {
		return where == "" || law.Fold(p.Place) == law.Fold(where) && p.Number == ""
	}); len(found) > 0 {
		return found
	}
	if strings.Trim(where, "0123456789.") == "" {
		where = "article " + where
	}
	mentions := mentionsIn(where)
	if len(mentions) == 0 {
		terms := french.Terms(where)
		return f.where(func(p *agent.Passage) bool { return french.Share(terms, french.Terms(strings.Join(p.Path, "\n"))) == 1 })
	}
	for _, p := range mentions[0].places {
		found = append(found, f.at(p)...)
	}
	// "Annexe 1, article 2" narrows.
	if len(mentions) > 1 && mentions[0].places[0].word == annex {
		return file{passages: found}.at(mentions[1].places[0])
	}
	return found
}

// inParts cuts passages, between their paragraphs, into parts that fit a model's turn.
func inParts(passages []*agent.Passage) (parts [][]agent.Source) {
	size := partSize
	for _, p := range passages {
		for line := range strings.Lines(p.Text) {
			if size += len(line); size > partSize || len(parts[len(parts)-1]) == mostRead {
				parts, size = append(parts, nil), len(line)
			}
			part := &parts[len(parts)-1]
			if len(*part) == 0 || (*part)[len(*part)-1].Document != p {
				*part = append(*part, agent.Source{Document: p})
			}
			(*part)[len(*part)-1].Passage += line
		}
	}
	return parts
}

func (f file) plan() string {
	lines := []string{"Plan de " + f.Name + " :"}
	for _, p := range f.passages {
		line := p.Place
		if p.Number != "" && len(p.Path) > 0 {
			line += " : " + wording.ClipWords(p.Path[len(p.Path)-1], 60)
		}
		lines = append(lines, line)
	}
	return strings.Join(slices.Compact(lines), "\n")
}
