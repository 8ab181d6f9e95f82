// Package outline arranges the headings of a text as a tree, and finds the division
// that a reader's words name.
package outline

import (
	"slices"

	"github.com/pothier/pothier/index"
)

// Division is a whole text, or what stands under one of its headings.
type Division struct {
	// Path lists its heading and those above, outermost first.
	Path []string
	// Numbers are the articles that stand directly under the heading.
	Numbers   []string
	Divisions []*Division
	// First, Last and Count cover every article of the division, however deep.
	First, Last string
	Count       int
}

// Of returns the tree of a text's sections. A heading that a misfiled article
// interrupts is one division, and an article whose versions overlap counts once.
func Of(sections []index.Section) *Division {
	root := new(Division)
	for _, s := range sections {
		above := []*Division{root}
		for depth := range s.Path {
			above = append(above, above[depth].child(s.Path[:depth+1]))
		}
		home := above[len(s.Path)]
		for _, number := range s.Numbers {
			if len(home.Numbers) > 0 && home.Numbers[len(home.Numbers)-1] == number {
				continue
			}
			home.Numbers = append(home.Numbers, number)
			for _, d := range above {
				d.count(number)
			}
		}
	}
	return root
}

func (d *Division) child(path []string) *Division {
	for _, child := range slices.Backward(d.Divisions) {
		if child.Heading() == path[len(path)-1] {
			return child
		}
	}
	child := &Division{Path: slices.Clip(path)}
	d.Divisions = append(d.Divisions, child)
	return child
}

func (d *Division) count(number string) {
	if d.Count == 0 {
		d.First = number
	}
	d.Last = number
	d.Count++
}

// Heading is "" for a whole text.
func (d *Division) Heading() string {
	if len(d.Path) == 0 {
		return ""
	}
	return d.Path[len(d.Path)-1]
}

// Holding returns the division in which an article directly stands, or nil.
func (d *Division) Holding(number string) *Division {
	if slices.Contains(d.Numbers, number) {
		return d
	}
	for _, child := range d.Divisions {
		if found := child.Holding(number); found != nil {
			return found
		}
	}
	return nil
}

// Range gives the first and the last article, in French.
func (d *Division) Range() string {
	if d.Count == 1 {
		return d.First
	}
	return d.First + " à " + d.Last
}
