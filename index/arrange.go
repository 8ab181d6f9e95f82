package index

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// A table of contents is stored as a first line, then a mark and a name a line.
const (
	rootLine, sectionLine  = "root\n", "section\n"
	lastingMark, endedMark = '+', '-'
)

func encodeChildren(children []Child, root bool) []byte {
	table := []byte(sectionLine)
	if root {
		table = []byte(rootLine)
	}
	for _, c := range children {
		mark := byte(lastingMark)
		if c.Ended {
			mark = endedMark
		}
		table = append(append(append(table, mark), strings.ReplaceAll(c.Name, "\n", "")...), '\n')
	}
	return table
}

// arrange puts a text's versions, given by the names of their files, in the reading order of
// its tables of contents. It reports whether it has nine in ten of the files that they list.
//
// Each version of a section has a table of its own. Today's give the order, and what only
// older ones list goes after its neighbour of the time.
func arrange(tables map[string][]byte, versions map[string]store.Version) (ordered []store.Version, whole bool) {
	a := arrangement{tables: tables, versions: versions, next: make(map[string]string, len(versions)), missing: make(map[string]bool)}
	roots := slices.DeleteFunc(slices.Sorted(maps.Keys(tables)), func(name string) bool {
		return !bytes.HasPrefix(tables[name], []byte(rootLine))
	})
	for _, a.withEnded = range []bool{false, true} {
		a.visited = make(map[string]bool)
		for _, root := range slices.Backward(roots) {
			a.last = ""
			a.visit(root, 0)
		}
	}
	whole = len(roots) > 0 && 9*len(a.missing) <= len(tables)+len(versions)
	a.placeOrphans()
	placed := make(map[store.Row]bool, len(versions))
	for name := a.next[""]; name != ""; name = a.next[name] {
		if v := versions[name]; !placed[v.Row] {
			ordered, placed[v.Row] = append(ordered, v), true
		}
	}
	return ordered, whole
}

type arrangement struct {
	tables   map[string][]byte
	versions map[string]store.Version
	// next links the names that are placed, from "" to "".
	next             map[string]string
	last             string
	withEnded        bool
	visited, missing map[string]bool
}

func (a *arrangement) visit(table string, depth int) {
	const deepest = 64
	if a.visited[table] || depth > deepest {
		return
	}
	a.visited[table] = true
	_, children, _ := strings.Cut(string(a.tables[table]), "\n")
	for line := range strings.Lines(children) {
		name := strings.TrimSuffix(line[1:], "\n")
		_, isArticle := a.versions[name]
		switch _, isTable := a.tables[name]; {
		case isArticle:
			a.place(name)
		case !isTable:
			a.missing[name] = true
		case line[0] == lastingMark || a.withEnded:
			a.visit(name, depth+1)
		}
	}
}

// place puts a name after the last one met, unless it has its place.
func (a *arrangement) place(name string) {
	if _, placed := a.next[name]; !placed {
		a.next[name], a.next[a.last] = a.next[a.last], name
	}
	a.last = name
}

// placeOrphans puts what no table lists after the other versions of its article, or else at
// the end, by number.
func (a *arrangement) placeOrphans() {
	var orphans []string
	for name := range a.versions {
		if _, placed := a.next[name]; !placed {
			orphans = append(orphans, name)
		}
	}
	if len(orphans) == 0 {
		return
	}
	slices.SortFunc(orphans, func(x, y string) int {
		v, w := a.versions[x], a.versions[y]
		if v.Key != w.Key {
			return law.CompareNumbers(v.Key, w.Key)
		}
		return cmp.Or(v.From.Compare(w.From), strings.Compare(x, y))
	})
	lastOf, end := make(map[string]string), ""
	for name := a.next[""]; name != ""; name = a.next[name] {
		lastOf[a.versions[name].Key], end = name, name
	}
	for _, name := range orphans {
		key := a.versions[name].Key
		if a.last = lastOf[key]; a.last == "" {
			a.last = end
		}
		if a.last == end {
			end = name
		}
		a.place(name)
		lastOf[key] = name
	}
}
