package dila

import (
	"strings"

	"github.com/pothier/pothier/internal/dila/legi"
	"github.com/pothier/pothier/law"
)

// An id is four letters for its base, four for its kind, and twelve digits.
const idLength = 20

// path is a file or a folder in a base. It is the same whether an archive or a deletion list
// writes it, and whichever slashes they leave out.
type path struct {
	// folder is a text's, or a court's for decisions.
	folder string
	// name is the file's id, or "" for a whole folder.
	name   string
	textID string
}

// parsePath reports false for what the library has no use for: the ELI index, and a text's
// description, since each of its articles has its titles.
func parsePath(b Base, raw string) (p path, ok bool) {
	raw = strings.TrimSuffix(withoutStamp(raw), ".xml")
	first := indexOfID(raw, "TEXT")
	if first < 0 || strings.Contains(raw, "/eli/") {
		return p, false
	}
	id, rest := raw[first:first+idLength], raw[first+idLength:]
	if b != LEGI {
		folder := squeezed(raw[:first])
		return path{folder: folder[:max(0, strings.LastIndex(folder, id[:8]))], name: id}, rest == ""
	}
	if strings.Contains(rest, "version") || len(rest) > 1 && len(rest) < idLength {
		return p, false
	}
	p = path{folder: squeezed(raw[:first]) + id, textID: legi.TextID(id)}
	if len(rest) >= idLength {
		p.name = rest[len(rest)-idLength:]
	}
	return p, true
}

// isStray reports an article that is in no text's folder, as it would be if DILA changed its layout.
func isStray(name string) bool {
	return indexOfID(name, "TEXT") < 0 && indexOfID(name, "ARTI") >= 0 && !strings.Contains(name, "/eli/")
}

func squeezed(s string) string { return strings.ReplaceAll(s, "/", "") }

// withoutStamp drops the folder in which a daily wraps everything.
func withoutStamp(name string) string {
	name = strings.TrimPrefix(name, "./")
	if folder, rest, _ := strings.Cut(name, "/"); isStamp(folder) {
		return rest
	}
	return name
}

// indexOfID returns where the first id of a kind starts, or -1.
func indexOfID(s, kind string) int {
	for from := 0; ; {
		i := strings.Index(s[from:], kind)
		if i < 0 {
			return -1
		}
		start, digits := from+i-4, from+i+len(kind)
		if start >= 0 && start+idLength <= len(s) && isDigits(s[digits:start+idLength]) {
			return start
		}
		from = digits
	}
}

func isDigits(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

func (p path) isCode() bool {
	_, listed := law.CodeByID(p.textID)
	return listed || strings.Contains(p.folder, "vigueurcode_")
}
