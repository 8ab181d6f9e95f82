package document

import (
	"cmp"
	"strconv"
	"strings"
)

// odtCounter reads a list style into Word's terms.
func odtCounter(style *node) *counter {
	formats := map[string]string{"": "none", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
	c := new(counter)
	for _, level := range style.children {
		depth := min(number(level.attr("level"), 0), listDepth+1)
		var numbers []string
		for shown := max(depth-number(level.attr("display-levels"), 1), 0); 0 <= shown && shown < depth; shown++ {
			numbers = append(numbers, "%"+strconv.Itoa(shown+1))
		}
		format := formats[level.attr("num-format")]
		if level.name == "list-level-style-bullet" {
			format = "bullet"
		}
		c.define(depth-1, listLevel{
			start: number(level.attr("start-value"), 1), format: format,
			pattern: level.attr("num-prefix") + strings.Join(numbers, ".") + level.attr("num-suffix"),
		})
	}
	return c
}

func (r odtReader) list(f *odtFlow, n *node) {
	outer := f.list
	f.list = cmp.Or(r.lists[n.attr("style-name")], outer, new(counter))
	if f.depth == 0 && n.attr("continue-numbering") != "true" && n.attr("continue-list") == "" {
		clear(f.list.past[:])
	}
	f.depth++
	for _, item := range n.children {
		if start := item.attr("start-value"); start != "" {
			f.list.restart(f.depth-1, number(start, 1))
		}
		// An item that only holds a deeper list has no number.
		if item.name == "list-item" && (item.child("p") != nil || item.child("h") != nil) {
			f.label = f.list.next(f.depth - 1)
		}
		r.walkChildren(f, item, look{})
	}
	f.list = outer
	f.depth--
}
