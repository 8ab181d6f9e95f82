package document

import (
	"strconv"
	"strings"
)

const listDepth, longestLabel = 9, 100

// counter numbers the items of a list with several levels.
type counter struct {
	levels [listDepth]listLevel
	// past holds how far each level is beyond its start, plus one.
	past [listDepth]int
}

// listLevel has Word's terms. In its pattern, %1 stands for the number of the outermost level.
type listLevel struct {
	start           int
	format, pattern string
}

func (c *counter) define(depth int, level listLevel) {
	if 0 <= depth && depth < listDepth && len(level.pattern) < longestLabel {
		c.levels[depth] = level
	}
}

func (c *counter) restart(depth, start int) {
	if 0 <= depth && depth < listDepth {
		c.past[depth] = start - c.levels[depth].start
	}
}

// next counts an item and returns its label.
func (c *counter) next(depth int) string {
	if depth < 0 || depth >= listDepth {
		return ""
	}
	c.past[depth]++
	clear(c.past[depth+1:])
	if c.levels[depth].format == "bullet" {
		return "-"
	}
	label := c.levels[depth].pattern
	for i, level := range c.levels {
		n := level.start + c.past[i] - 1
		if i != depth {
			n = max(n, level.start)
		}
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(i+1), numeral(n, level.format))
	}
	return strings.ToValidUTF8(head(label, longestLabel), "")
}

func numeral(n int, format string) string {
	switch {
	case format == "none":
		return ""
	case format == "lowerLetter" && 0 < n && n <= 26:
		return "abcdefghijklmnopqrstuvwxyz"[n-1 : n]
	case format == "lowerRoman" && 0 < n && n < 100:
		return [...]string{"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"}[n/10] +
			[...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}[n%10]
	case format == "upperLetter":
		return strings.ToUpper(numeral(n, "lowerLetter"))
	case format == "upperRoman":
		return strings.ToUpper(numeral(n, "lowerRoman"))
	default:
		return strconv.Itoa(n)
	}
}
