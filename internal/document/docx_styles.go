package document

import (
	"cmp"
	"strconv"
	"strings"
)

// wordStyle holds what a style, a paragraph or a run says of its text; "" is for what it inherits.
type wordStyle struct {
	parent, vanish, position, outline, list, level string
}

type wordStyles map[string]wordStyle

func readWordStyles(part *node) wordStyles {
	styles := make(wordStyles)
	for id, element := range index(part.all("style"), "styleId") {
		style := readWordStyle(element)
		if name := strings.ToLower(element.child("name").attr("val")); strings.HasPrefix(name, "heading ") || name == "title" {
			style.outline = cmp.Or(style.outline, "0")
		}
		styles[id] = style
	}
	return styles
}

func readWordStyle(n *node) wordStyle {
	paragraph, run := n.child("pPr"), n.child("rPr")
	style := wordStyle{
		parent:   n.child("basedOn").attr("val"),
		position: run.child("vertAlign").attr("val"),
		outline:  paragraph.child("outlineLvl").attr("val"),
		list:     paragraph.child("numPr", "numId").attr("val"),
		level:    paragraph.child("numPr", "ilvl").attr("val"),
	}
	if vanish := run.child("vanish"); vanish != nil {
		style.vanish = cmp.Or(vanish.attr("val"), "true")
	}
	return style
}

func (s wordStyles) resolve(id string) wordStyle {
	var style wordStyle
	for depth := 0; id != "" && depth < maxInheritance; depth++ {
		style, id = s[id].with(style), s[id].parent
	}
	return style
}

// with returns s as another style overrides it.
func (s wordStyle) with(o wordStyle) wordStyle {
	return wordStyle{
		vanish: cmp.Or(o.vanish, s.vanish), position: cmp.Or(o.position, s.position), outline: cmp.Or(o.outline, s.outline),
		list: cmp.Or(o.list, s.list), level: cmp.Or(o.level, s.level),
	}
}

func (s wordStyle) look(outer look) look {
	if s.vanish != "" {
		outer.hidden = isOn(s.vanish)
	}
	if s.position != "" {
		outer.raised = s.position == "superscript"
	}
	return outer
}

// isHeading reads the outline level, of which 9 is body text.
func (s wordStyle) isHeading() bool { return s.outline != "" && s.outline != "9" }

func isOn(value string) bool { return value != "0" && value != "false" && value != "off" }

// wordLists writes automatic numbers, since the "Article 5" of a contract is seldom typed.
type wordLists map[string]*wordList

type wordList struct {
	*counter
	// restarts holds the numbers at which levels start again, when this list is first used.
	restarts map[int]int
}

func readWordLists(part *node) wordLists {
	counters := make(map[string]*counter)
	for id, definition := range index(part.all("abstractNum"), "abstractNumId") {
		counters[id] = new(counter)
		for _, level := range definition.all("lvl") {
			counters[id].define(number(level.attr("ilvl"), 0), listLevel{
				start: number(level.child("start").attr("val"), 1), format: level.child("numFmt").attr("val"), pattern: level.child("lvlText").attr("val"),
			})
		}
	}
	lists := make(wordLists)
	for id, use := range index(part.all("num"), "numId") {
		list := &wordList{counters[use.child("abstractNumId").attr("val")], make(map[int]int)}
		for _, override := range use.all("lvlOverride") {
			if start := override.child("startOverride"); start != nil {
				list.restarts[number(override.attr("ilvl"), 0)] = number(start.attr("val"), 1)
			}
		}
		if list.counter != nil {
			lists[id] = list
		}
	}
	return lists
}

// next counts an item of a list, and returns its label.
func (w wordLists) next(id, level string) string {
	list, depth := w[id], number(level, 0)
	if list == nil {
		return ""
	}
	if start, ok := list.restarts[depth]; ok {
		delete(list.restarts, depth)
		list.restart(depth, start)
	}
	return list.next(depth)
}

func number(text string, otherwise int) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return otherwise
}
