package law

import (
	"slices"
	"strings"
	"sync"
)

// Code is one of the French codes, in force or repealed.
type Code struct {
	// ID is the code's LEGITEXT id.
	ID    string
	Title string
	// Abbreviation is the usual one in citations, or "" if there is none.
	Abbreviation string
	Repealed     bool

	formerID string // the id that the code had before it was renamed
	aliases  []string
}

// Names returns the title, the abbreviation and the other names in use.
func (c Code) Names() []string {
	names := []string{c.Title}
	if c.Abbreviation != "" {
		names = append(names, c.Abbreviation)
	}
	return append(names, c.aliases...)
}

// Codes returns all the codes.
func Codes() []Code { return slices.Clone(codeTable) }

// CodeByID returns the code that has, or once had, this LEGITEXT id.
func CodeByID(id string) (Code, bool) {
	code, ok := codesByID()[id]
	return code, ok
}

var codesByID = sync.OnceValue(func() map[string]Code {
	byID := make(map[string]Code, len(codeTable))
	for _, code := range codeTable {
		byID[code.ID], byID[code.formerID] = code, code
	}
	delete(byID, "")
	return byID
})

// CodesNamed returns the codes that bear a name, whatever its case, accents and
// punctuation, with or without its leading "code du". An abbreviation can stand
// for several: CPCE does.
func CodesNamed(name string) []Code {
	if code, ok := CodeByID(strings.ToUpper(strings.TrimSpace(name))); ok {
		return []Code{code}
	}
	return slices.Clone(codesByName()[nameKey(name)])
}

var codesByName = sync.OnceValue(func() map[string][]Code {
	byName := make(map[string][]Code)
	for _, code := range codeTable {
		for _, name := range code.Names() {
			key := nameKey(name)
			if !slices.ContainsFunc(byName[key], func(c Code) bool { return c.ID == code.ID }) {
				byName[key] = append(byName[key], code)
			}
		}
	}
	return byName
})

// nameKey keeps the words that tell one code from another, run together so
// that "C.P.C." meets "CPC".
func nameKey(name string) string {
	words := strings.FieldsFunc(Fold(name), isSeparator)
	if !slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 }) {
		return strings.Join(words, "")
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"code", "de", "du", "des", "d", "la", "le", "l", "et"}, word)
	})
	return strings.Join(words, "")
}

// NearestCode returns the code whose name is closest to a misspelt or partial
// one, if any is close.
func NearestCode(name string) (Code, bool) {
	key := nameKey(name)
	if len(key) < 3 || len(key) > 200 {
		return Code{}, false
	}
	var nearest Code
	least := len(key)/3 + 1
	for _, code := range codeTable {
		for _, known := range code.Names() {
			known = nameKey(known)
			distance := editDistance(key, known)
			if len(key) > 4 && strings.Contains(known, key) {
				distance = min(distance, 1)
			}
			if distance < least {
				nearest, least = code, distance
			}
		}
	}
	return nearest, nearest.ID != ""
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			substitution := diagonal
			if a[i] != b[j] {
				substitution++
			}
			diagonal = row[j+1]
			row[j+1] = min(substitution, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
