package document

import (
	"cmp"
	"context"
	"html"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
)

// Markdown is read line by line, so that each word keeps its line number.
var (
	markdownSign = lazy.Regexp(`(?m)^#{1,6} \S|\[\^[^\]\s]+\]|\]\(https?:|\*\*\pL|(?:^| )[*_]\pL[^*_\n]*[\pL\d.][*_](?:[ ,.]|$)`)
	quoteMarks   = lazy.Regexp(`^\s*(?:> ?)+`)
	headingMarks = lazy.Regexp(`^ {0,3}#{1,6}\s+|\s+#+$`)
	ruleOrFence  = lazy.Regexp("^\\s*(?:[-=*_|: ]{3,}|(?:```|~~~).*|\\[[^^\\]][^\\]]*\\]: +[<h#/]\\S+.*)$")
	noteStart    = lazy.Regexp(`^ {0,3}\[\^([^\]\s]+)\]:`)
	noteCall     = lazy.Regexp(`\[\^([^\]\s]{1,40})\]`)
	linkTarget   = lazy.Regexp(`!?\[([^\[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])|\]\(http[^()\s]*\)`)
	struckOrTag  = lazy.Regexp(`~~[^~]+~~|<!--[^<>]*-->|</?(?:b|i|u|em|strong|span|mark|a|sub|p|div)(?: [^<>]*)?>|\\$`)
	raisedText   = lazy.Regexp(`<sup>[^<>]*</sup>|\^\w{1,4}\^`)
)

func isMarkdown(name, text string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".md" || extension == ".markdown" || markdownSign().MatchString(head(text, 64<<10))
}

// parseMarkdown removes the markup of lines, and sets the notes apart under their labels.
// It stops short if ctx ends.
func parseMarkdown(ctx context.Context, lines []textLine) (body []textLine, notes map[string][]textLine) {
	notes = make(map[string][]textLine)
	label, afterBlank := "", false
	for _, l := range lines {
		if ctx.Err() != nil {
			break
		}
		indented := strings.HasPrefix(l.text, "  ") || strings.HasPrefix(l.text, "\t")
		if match := noteStart().FindStringSubmatch(l.text); match != nil {
			label, l.text = match[1], l.text[len(match[0]):]
		} else if l.text != "" && !indented && (afterBlank || l.text[0] == '#') {
			label = ""
		}
		afterBlank = l.text == ""
		if l.stripBlockMarks(); label != "" {
			notes[label] = append(notes[label], l)
			l = textLine{}
		}
		body = append(body, l)
	}
	return body, notes
}

// callSign holds the place of a call while the markup around it is removed.
const callSign = "\uffff"

func (l *textLine) stripBlockMarks() {
	text := strings.TrimSpace(quoteMarks().ReplaceAllString(l.text, ""))
	switch {
	case ruleOrFence().MatchString(text):
		text = ""
	case strings.HasPrefix(text, "#") && headingMarks().MatchString(text):
		l.kind, text = Heading, headingMarks().ReplaceAllString(text, "")
	case strings.HasPrefix(text, "|"):
		l.kind, text = Row, strings.ReplaceAll(strings.Trim(text, "|"), "|", " | ")
	case strings.HasPrefix(text, "* "), strings.HasPrefix(text, "+ "), strings.HasPrefix(text, "- "):
		l.kind, text = Paragraph, "-"+text[1:]
	}
	if strings.ContainsAny(text, "[]<~^\\") {
		for _, call := range noteCall().FindAllStringSubmatch(text, -1) {
			l.labels = append(l.labels, call[1])
		}
		text = linkTarget().ReplaceAllString(noteCall().ReplaceAllString(text, callSign), "$1")
		text = raisedText().ReplaceAllStringFunc(struckOrTag().ReplaceAllString(text, ""), func(raised string) string {
			return superscript(strings.Trim(strings.TrimSuffix(strings.TrimPrefix(raised, "<sup>"), "</sup>"), "^"))
		})
		text = strings.NewReplacer("<br>", " ", "<br/>", " ", "<br />", " ").Replace(text)
	}
	var plain strings.Builder
	for i, part := range strings.Split(html.UnescapeString(stripEmphasis(text)), callSign) {
		if i > 0 {
			l.callsAt = append(l.callsAt, plain.Len())
		}
		plain.WriteString(part)
	}
	if l.text = plain.String(); l.text == "" && len(l.labels) > 0 {
		l.text = " " // a line of calls alone is not a blank one
	}
}

// starredArticle matches the seam of "R.* 133-1" or "R*133-1", whose star is part of the number.
var starredArticle = lazy.Regexp(`(?:^|[^\pL*])[RD]\.? ?\*?\n\*?\.? ?\d`)

// stripEmphasis removes the marks of emphasis and code, paired or not: a pair may span lines.
func stripEmphasis(text string) string {
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text) && strings.IndexByte("\\`*_{}[]()#+-.!|<>~^'\"", text[i+1]) >= 0:
			i++
			plain.WriteByte(text[i])
		case c != '*' && c != '_' && c != '`', isLiteral(text[:i], c, text[i+1:]):
			plain.WriteByte(c)
		}
	}
	return plain.String()
}

func isLiteral(before string, mark byte, after string) bool {
	if strings.HasSuffix(before, " ") && strings.HasPrefix(after, " ") {
		return true
	}
	if mark == '_' {
		return isWordRune(lastRune(before)) && isWordRune(firstRune(after))
	}
	return mark == '*' && starredArticle().MatchString(tail(before, 6)+"\n"+head(after, 4))
}

// takeNotes returns the notes with some labels, one for each. A note is empty after the first time.
func takeNotes(notes map[string][]textLine, labels []string) []draft {
	var drafts []draft
	for _, label := range labels {
		var note draft
		for _, l := range notes[label] {
			note.lines = append(note.lines, l.line)
		}
		delete(notes, label)
		drafts = append(drafts, aside(Footnote, label, []draft{note})...)
	}
	return drafts
}

func uncalled(notes map[string][]textLine) []string {
	return slices.SortedFunc(maps.Keys(notes), func(a, b string) int {
		return cmp.Compare(notes[a][0].place.Line, notes[b][0].place.Line)
	})
}
