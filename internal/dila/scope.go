package dila

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/dila/legi"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// scope is the part of a base that is wanted. It only ever grows.
type scope struct {
	All   bool     `json:"all,omitempty"`
	Codes bool     `json:"codes,omitempty"`
	Texts []string `json:"texts,omitempty"`
}

// scopeNamed returns the scope of one code, or of one text given by its id.
func scopeNamed(name string) (scope, error) {
	codes := law.CodesNamed(name)
	id := strings.ToUpper(strings.TrimSpace(name))
	switch {
	case len(codes) == 1:
		return scope{Texts: []string{codes[0].ID}}, nil
	case len(codes) > 1:
		return scope{}, fault.New(law.ErrInvalid, "« %.80s » désigne plusieurs codes : « %s » ou « %s » ?", name, codes[0].Title, codes[1].Title)
	case len(id) == idLength && indexOfID(id, "TEXT") == 0:
		return scope{Texts: []string{legi.TextID(id)}}, nil
	default:
		return scope{}, library.UnknownCode(name)
	}
}

func (s scope) isZero() bool { return !s.All && !s.Codes && len(s.Texts) == 0 }

func (s scope) admits(p path) bool {
	return s.All || s.Codes && p.isCode() || slices.Contains(s.Texts, p.textID)
}

func (s scope) covers(other scope) bool {
	if s.All || other.All {
		return s.All
	}
	return (s.Codes || !other.Codes) && !slices.ContainsFunc(other.Texts, func(id string) bool {
		_, isCode := law.CodeByID(id)
		return !slices.Contains(s.Texts, id) && (!s.Codes || !isCode)
	})
}

func (s scope) union(other scope) scope {
	if s.covers(other) {
		return s
	}
	if other.covers(s) {
		return other
	}
	texts := slices.Concat(s.Texts, other.Texts)
	slices.Sort(texts)
	return scope{Codes: s.Codes || other.Codes, Texts: slices.Compact(texts)}
}

// describe names in French what the scope holds of a base.
func (s scope) describe(b Base) string {
	if b != LEGI {
		return caseLawNames[b]
	}
	if s.All {
		return "codes, lois et règlements"
	}
	var names []string
	if s.Codes {
		names = append(names, "tous les codes")
	}
	for _, id := range s.Texts {
		if code, isCode := law.CodeByID(id); !isCode {
			names = append(names, id)
		} else if !s.Codes {
			names = append(names, code.Title)
		}
	}
	return strings.Join(names, ", ")
}
