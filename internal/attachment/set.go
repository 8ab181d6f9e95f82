// Package attachment lets a run use the user's own documents: it cuts them into passages
// along their structure, searches and reads them, and sets them beside the law in an answer.
package attachment

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/rank"
)

// Set is the documents of a run. It is safe for concurrent use, and the nil value has none.
type Set struct {
	files      []file
	passages   []*agent.Passage
	collection *rank.Collection
}

type file struct {
	*document.Document
	passages []*agent.Passage
	// terms are those of its name and title, by which a question may call it.
	terms []string
}

// New returns the set of some documents, which have distinct names, or nil if there are none.
func New(documents []*document.Document) *Set {
	if len(documents) == 0 {
		return nil
	}
	s := new(Set)
	for _, d := range documents {
		f := file{d, cut(d), french.Terms(d.Name + "\n" + titleOf(d))}
		s.files, s.passages = append(s.files, f), append(s.passages, f.passages...)
	}
	texts := make([]rank.Text, len(s.passages))
	for i, p := range s.passages {
		texts[i] = textOf(p)
	}
	s.collection = rank.NewCollection(texts)
	return s
}

func textOf(p *agent.Passage) rank.Text {
	return rank.Text{Headings: strings.Join(p.Path, "\n"), Passages: strings.Split(p.Text, "\n")}
}

// Names returns the names of the documents.
func (s *Set) Names() (names []string) {
	if s == nil {
		return nil
	}
	return namesOf(s.files)
}

func namesOf(files []file) (names []string) {
	for _, f := range files {
		names = append(names, f.Name)
	}
	return names
}

const (
	// argumentStanding puts what was judged before what a party claimed, in the same words.
	argumentStanding = 0.5
	// coverStanding is that of the title and the parties above a first article. They hold the
	// words that any question on the document has.
	coverStanding = 0.3
)

func (s *Set) isCover(i int) bool {
	p := s.passages[i]
	return p.Number == "" && (i == 0 || s.passages[i-1].Document != p.Document) &&
		i+1 < len(s.passages) && s.passages[i+1].Document == p.Document && s.passages[i+1].Number != ""
}

// search returns the passages of some files that best answer a query.
func (s *Set) search(query string, files []file, limit int) (sources []agent.Source) {
	names, asksForClaims := namesOf(files), aboutClaims(query)
	standing := func(i int) float64 {
		switch p := s.passages[i]; {
		case !slices.Contains(names, p.Document):
			return 0
		case p.Argument != asksForClaims:
			return argumentStanding
		case s.isCover(i):
			return coverStanding
		default:
			return 1
		}
	}
	for _, m := range s.collection.Search(rank.ArticleQuery(query), limit, standing) {
		sources = append(sources, agent.Source{Document: s.passages[m.Index], Passage: m.Passage, Relevance: m.Coverage})
	}
	return sources
}

func aboutClaims(query string) bool {
	return french.HasWord(query, "soutient", "soutenait", "soutiennent", "pretend", "pretendait", "pretentions", "argument", "arguments",
		"demandait", "reclame", "reclamait", "sollicite", "sollicitait", "invoque", "invoquait")
}
