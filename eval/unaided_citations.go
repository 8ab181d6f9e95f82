package eval

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

var quotation = lazy.Regexp(`«[^»]*»|“[^”]*”|"[^"]*"`)

// citationsIn returns the sources that a reply cites, each once, with their quotations.
// What a quotation itself cites is not the model's choice.
func citationsIn(reply string) []agent.Citation {
	quotes := quotation().FindAllStringIndex(reply, -1)
	found := cite.Find(quotation().ReplaceAllStringFunc(reply, func(quote string) string { return strings.Repeat(" ", len(quote)) }))
	citations := []agent.Citation{}
	for i, c := range found {
		if c.Kind == cite.KindText {
			continue
		}
		reference := referenceTo(c)
		known := slices.IndexFunc(citations, func(other agent.Citation) bool { return other.Reference == reference })
		if known < 0 {
			known, citations = len(citations), append(citations, agent.Citation{Reference: reference})
		}
		for _, q := range quotes {
			if quotedBy(reply, q[0], q[1], found) == i {
				citations[known].MoreQuotes = append(citations[known].MoreQuotes, strings.Trim(reply[q[0]:q[1]], `«»“”"`))
			}
		}
	}
	return citations
}

// quotedBy returns the index of the citation that a quotation is given for, or -1: the one
// before it on its line, else the one after it there, else the one that it stands under.
func quotedBy(reply string, start, end int, found []cite.Citation) int {
	next := slices.IndexFunc(found, func(c cite.Citation) bool { return c.Span.End > start })
	if next < 0 {
		next = len(found)
	}
	var lead string // from the previous citation
	if next > 0 {
		lead = reply[found[next-1].Span.End:start]
	}
	_, below, onAnotherLine := strings.Cut(lead, "\n")
	switch {
	case next > 0 && !onAnotherLine:
		return next - 1
	case next < len(found) && !strings.Contains(reply[end:max(end, found[next].Span.Start)], "\n"):
		return next
	case next > 0 && !strings.ContainsFunc(below, unicode.IsLetter):
		return next - 1
	default:
		return -1
	}
}

// referenceTo takes a range for its first article: a model must not win by citing a whole code.
func referenceTo(c cite.Citation) law.Reference {
	if c.Kind == cite.KindDecision {
		return law.Reference{Kind: law.KindDecision, Number: c.Number, Citation: c.String()}
	}
	article := cite.Citation{Kind: c.Kind, Text: c.Text, Number: c.Number, Former: c.Former}
	return law.Reference{Kind: law.KindArticle, Number: c.Number, Code: library.Title(c.Text), Citation: article.String()}
}
