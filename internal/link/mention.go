package link

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/law"
)

// Mention returns the citation by which an article refers to another: one that names it if
// there is one, else a range. There is none when only the source records the link.
func Mention(by, cited law.Article) (mention cite.Citation, found bool) {
	names := Names(cited.TextID, cited.Title)
	for _, c := range cite.Find(by.Text) {
		name := by.TextID
		if c.Text.Nature != "" && c.Text.Nature != cite.NatureSelf {
			name = Name(c.Text)
		}
		if c.Kind != cite.KindArticle || c.Former || !slices.Contains(names, name) || !(Link{Number: c.Number, Through: c.Through}).Reaches(cited.Number) {
			continue
		}
		if c.Through == "" {
			return c, true
		}
		if !found {
			mention, found = c, true
		}
	}
	return mention, found
}

// Around returns a span of a text among its neighbouring words in the same alinéa, with "…"
// where more of them are left out.
func Around(text string, span cite.Span) string {
	const eachSide = 10
	start := strings.LastIndex(text[:span.Start], "\n") + 1
	rest, _, _ := strings.Cut(text[span.End:], "\n")
	before, after := strings.SplitAfter(text[start:span.Start], " "), strings.Split(rest, " ")
	if len(before) > eachSide+1 {
		before = append([]string{"…"}, before[len(before)-eachSide-1:]...)
	}
	if len(after) > eachSide+1 {
		after = after[:eachSide+1]
		after[eachSide] += "…"
	}
	return strings.Join(before, "") + text[span.Start:span.End] + strings.Join(after, " ")
}
