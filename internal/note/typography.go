package note

import (
	"regexp"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/markup"
)

// noBreak is the wide no-break space: many fonts lack the narrow one.
const noBreak = "\u00a0"

var (
	// Each match of these holds a space at which a line must not end.
	bound = []func() *regexp.Regexp{
		lazy.Regexp(` [:;!?»%€›—]| \[…\]$|[«§] `),
		lazy.Regexp(`(?:\b(?:[LRDA]\.\*?|[Aa]rt\.|al\.|[Nn]°|[Aa]rticles?|alinéas?|[Aa]nnexe|pages?|paragraphe|clause|point) )+\d`),
		lazy.Regexp(`\b(?:C\.|Cass\.|MM?\.|Mme) [\pL\[]`),
		lazy.Regexp(`\b\d{1,3}(?: \d{3})+\b`),
		lazy.Regexp(`\d(?:er)? (?:janv|févr|mars|avr|mai\b|juin|juill|août|sept|oct|nov|déc|euros?\b)`),
	}
	elision = lazy.Regexp(`\pL'[\pL«]`)
)

// typeset cleans French text, and gives it its no-break spaces and curly apostrophes.
// It swaps characters but adds none, so a quotation keeps its words.
func typeset(text string) string {
	text = clean(text)
	for _, expression := range bound {
		text = expression().ReplaceAllStringFunc(text, func(match string) string { return strings.ReplaceAll(match, " ", noBreak) })
	}
	return elision().ReplaceAllStringFunc(text, func(match string) string { return strings.Replace(match, "'", "’", 1) })
}

// clean returns one line of characters that XML allows.
func clean(text string) string {
	return markup.CleanLine(strings.Map(func(r rune) rune {
		if r == 0xfffe || r == 0xffff {
			return -1
		}
		return r
	}, text))
}
