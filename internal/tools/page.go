package tools

import (
	"fmt"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/law"
)

// pageSize is about a thousand tokens.
const pageSize = 3000

// paged gives one page of a source's text as its passage, unless page is 0.
func paged(source agent.Source, text string, page int, notes []string) agent.Result {
	if page != 0 {
		var position string
		source.Passage, position = pageOf(text, page)
		notes = append(notes, position)
	}
	return agent.Result{Sources: []agent.Source{source}, Notes: notes}
}

// pageOf cuts between lines where it can, and says in French which page it gives.
func pageOf(text string, number int) (page, position string) {
	var pages []string
	for len(text) > pageSize {
		cut := strings.LastIndex(text[:pageSize], "\n")
		if cut < pageSize/2 {
			cut = strings.LastIndex(text[:pageSize], " ")
		}
		if cut <= 0 {
			cut = len(strings.ToValidUTF8(text[:pageSize], ""))
		}
		pages, text = append(pages, text[:cut]), strings.TrimSpace(text[cut:])
	}
	pages = append(pages, text)
	number = min(max(number, 1), len(pages))
	return pages[number-1], fmt.Sprintf("Page %d sur %d.", number, len(pages))
}

// Labelled returns a decision's text, with a party's words marked line by line, so
// that no page can show them without their mark.
func Labelled(d law.Decision) string {
	var text strings.Builder
	offset := 0
	for line := range strings.Lines(d.Text) {
		for _, zone := range d.Zones {
			if zone.Start <= offset && offset < zone.End && (zone.Kind == law.ZoneArguments || zone.Kind == law.ZoneAnnexes) && strings.TrimSpace(line) != "" {
				text.WriteString("(argument d'une partie) ")
			}
		}
		text.WriteString(line)
		offset += len(line)
	}
	return text.String()
}
