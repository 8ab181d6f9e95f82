package watch

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Remove stops watching the article that a citation names. It reads the list alone, since
// the library may have lost the article.
func (l *List) Remove(citation string) (Entry, error) {
	fitting := l.where(func(e Entry) bool { return law.Fold(e.citation()) == law.Fold(citation) })
	if len(fitting) == 0 {
		typed, err := library.ParseArticle(citation)
		if err != nil {
			return Entry{}, err
		}
		fitting = l.where(func(e Entry) bool { return e.answersTo(typed) })
	}
	switch len(fitting) {
	case 0:
		return Entry{}, fault.New(law.ErrNotFound, "« %.80s » n'est pas dans la liste de veille (voir « pothier watch list »)", citation)
	case 1:
		removed := l.Entries[fitting[0]]
		l.Entries = slices.Delete(l.Entries, fitting[0], fitting[0]+1)
		return removed, nil
	default:
		var names []string
		for _, i := range fitting {
			names = append(names, l.Entries[i].citation())
		}
		return Entry{}, fault.New(law.ErrAmbiguous, "« %.80s » désigne plusieurs articles suivis ; précisez lequel : %s", citation, strings.Join(names, " ; "))
	}
}

func (l *List) where(fits func(Entry) bool) (indexes []int) {
	for i, e := range l.Entries {
		if fits(e) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (e Entry) citation() string { return cite.Article(e.Article()).Citation }

func (e Entry) answersTo(typed library.Typed) bool {
	if typed.ID != "" {
		return slices.ContainsFunc(e.Seen.live(), func(v law.Article) bool { return v.ID == typed.ID })
	}
	c := typed.Citation
	if !slices.ContainsFunc([]string{"", "L", "R", "D"}, func(letter string) bool { return law.NumberKey(letter+c.Number) == law.NumberKey(e.Number) }) {
		return false
	}
	names := link.Names(e.TextID, e.Title)
	return c.Text.Nature == "" || slices.Contains(names, link.Name(c.Text)) || c.Text.Number == "" && slices.Contains(names, link.DateName(c.Text)) ||
		slices.ContainsFunc(law.CodesNamed(c.Text.Name), func(code law.Code) bool { return code.ID == e.TextID }) ||
		law.Fold(c.Text.Name) == law.Fold(e.Title)
}
