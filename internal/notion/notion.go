// Package notion is the subject index: the notions of French law under their lay and
// professional names, each tied to the articles that govern it. It is model-labelled.
// It guides search, and is never shown as law.
//
// Numbers get reused, so an entry is not tied to a number but to the wording that it
// was written for. pins.txt holds a signature of that wording for each article.
package notion

//go:generate go run ./pin ../../../shared/corpus pins.txt

import (
	"embed"
	"slices"
	"sync"

	"github.com/pothier/pothier/law"
)

// Notion is an entry of the index, as it bears on one article.
type Notion struct {
	// Names start with the professional one.
	Names []string
	Role  Role
}

// Role says how closely an article is tied to a notion.
type Role int

// The roles, loosest first.
const (
	InSection Role = iota // the article is in a range that deals with the notion
	Named                 // the entry names it, after another
	Main                  // the entry names it first
	Landmark              // practitioners cite it every day
)

var (
	//go:embed data
	dataFiles embed.FS
	//go:embed pins.txt
	pinList string
)

// Of returns the notions that a version of an article governs.
func Of(a law.Article) []Notion { return builtIn().of(a) }

var builtIn = sync.OnceValue(func() subjectIndex { return newIndex(blocksIn(dataFiles), pinList) })

// subjectIndex gives the pinned articles of each text by their number's key. A text's
// entries are read when first needed, since most libraries hold few of the texts.
type subjectIndex map[string]func() map[string][]*pin

func newIndex(entries map[string][]block, pins string) subjectIndex {
	index := make(subjectIndex)
	for _, b := range blocksOf("pins.txt", pins) {
		index[b.textID] = sync.OnceValue(func() map[string][]*pin {
			pinned, _ := tie(entries[b.textID], readPins(b)) // a test checks that every target is pinned
			return pinned
		})
	}
	return index
}

func (x subjectIndex) of(a law.Article) (notions []Notion) {
	load, known := x[a.TextID]
	if !known {
		return nil
	}
	pins := load()[law.NumberKey(a.Number)]
	if len(pins) == 0 {
		return nil
	}
	wording := signatureOf(a.Text)
	for _, p := range pins {
		if p.signature.resembles(wording) {
			notions = append(notions, p.notions...)
		}
	}
	slices.SortStableFunc(notions, func(a, b Notion) int { return int(b.Role - a.Role) })
	return notions
}
