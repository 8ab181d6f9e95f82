package agent

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/law"
)

// Passage is a part of one of the user's own documents. It is quoted and checked like
// any source, and always cited as the user's: nothing vouches for what it says.
type Passage struct {
	// Document is the name that the user gave to the file.
	Document string `json:"document"`
	// Place is in French: "article 33", "clause 5.2", "considérant 12". It is "" where
	// the document has only pages.
	Place string `json:"place,omitempty"`
	// Number is that of the article, clause or recital.
	Number string `json:"number,omitempty"`
	// Title is the document's opening words.
	Title string `json:"title,omitempty"`
	// Path holds the headings above the passage, outermost first.
	Path []string `json:"path,omitempty"`
	// Text has one paragraph on each line.
	Text string `json:"text"`
	// Pages is empty for a format that has none.
	Pages []PageStart `json:"pages,omitempty"`
	// Argument is set where a judgment reports what a party claims.
	Argument bool `json:"argument,omitempty"`
}

// PageStart says that a passage's text is on a page from an offset, in bytes.
type PageStart struct {
	Offset int `json:"offset"`
	Page   int `json:"page"`
}

// pageAt returns 0 if there are no pages.
func (p *Passage) pageAt(offset int) (page int) {
	for _, start := range p.Pages {
		if start.Offset <= offset {
			page = start.Page
		}
	}
	return page
}

// pagesOf returns the pages on which some quotes, in the text's order, start and end.
func (p *Passage) pagesOf(quotes ...string) (first, last int) {
	if len(quotes) == 0 {
		return 0, 0
	}
	final := quotes[len(quotes)-1]
	return p.pageAt(strings.Index(p.Text, quotes[0])), p.pageAt(strings.Index(p.Text, final) + len(final) - 1)
}

func pagesInWords(first, last int) string {
	switch {
	case first == 0:
		return ""
	case last <= first:
		return fmt.Sprintf("page %d", first)
	case last == first+1:
		return fmt.Sprintf("pages %d et %d", first, last)
	default:
		return fmt.Sprintf("pages %d à %d", first, last)
	}
}

func (p *Passage) reference() law.Reference {
	parts := withoutBlanks(p.Document, p.Place, pagesInWords(p.pagesOf(p.Text)))
	return law.Reference{
		Kind: law.KindDocument, Number: p.Number, Citation: "Votre document : " + strings.Join(parts, ", "),
		Document: p.Document, Place: p.Place,
	}
}

// description gives the passage's heading, and where in it the quotes are.
func (p *Passage) description(quotes []string) string {
	var sentences []string
	if n := len(p.Path); n > 0 && !strings.Contains(p.Place, p.Path[n-1]) {
		sentences = append(sentences, "Intitulé : « "+p.Path[n-1]+" ».")
	}
	if pages := pagesInWords(p.pagesOf(quotes...)); pages != "" && pages != pagesInWords(p.pagesOf(p.Text)) {
		sentences = append(sentences, "L'extrait est "+pages+".")
	}
	if p.Argument {
		sentences = append(sentences, "Ce passage rapporte ce que soutiennent les parties, non ce qui est jugé.")
	}
	return strings.Join(sentences, " ")
}

func withoutBlanks(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
