package caselaw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

func (doc document) summary() string {
	var summaries []string
	for _, field := range doc.fields["ANA"] {
		summaries = append(summaries, field.text)
	}
	return strings.Join(distinct(summaries), "\n")
}

// planNumber is the place of a title in the administrative courts' plan: "19-04-02-01".
var planNumber = lazy.Regexp(`^\d\d[\d-]*(?:,RJ\d)* `)

// themes returns the levels of the titles, as Judilibre does.
func (doc document) themes() []string {
	var themes []string
	for _, field := range doc.fields["SCT"] {
		for level := range strings.SplitSeq(planNumber().ReplaceAllString(field.line(), ""), " - ") {
			themes = append(themes, strings.Trim(level, " .*-"))
		}
	}
	return distinct(themes)
}

// headnoteLabel ties a link to one of several summaries.
var headnoteLabel = lazy.Regexp(`^Sur le numéro \d+ : `)

// links returns the texts applied. DILA cuts a long one in mid-word, and gives the rest
// as the next link or, at times, the one before.
func (doc document) links() []string {
	const cutAt = 255
	fields := doc.fields["LIEN"]
	links := make([]string, len(fields))
	for i, field := range fields {
		links[i] = headnoteLabel().ReplaceAllString(field.raw, "")
	}
	isRest := func(i int) bool {
		if i < 0 || i >= len(links) || links[i] == "" {
			return false
		}
		first, _ := utf8.DecodeRuneInString(links[i])
		return !unicode.IsUpper(first)
	}
	isCut := func(i int) bool {
		length := utf8.RuneCountInString(fields[i].raw)
		return length == cutAt || length == cutAt+1
	}
	var whole []string
	for i := 0; i < len(links); i++ {
		first := i
		for isCut(i) && isRest(i+1) {
			i++
		}
		link := strings.Join(links[first:i+1], "")
		if isCut(i) && first == 1 && isRest(0) {
			link, whole = link+links[0], nil
		}
		whole = append(whole, markup.CleanLine(link))
	}
	return distinct(whole)
}

var (
	judicialVisa       = lazy.Regexp(`^Vu (?:l'|l’|les? |la )((?:articles?|principes?|loi|décret|règlement|convention)\b.*?)[ :;,.]*$`)
	administrativeVisa = lazy.Regexp(`^(?:Vu |- ?)(?:l'|l’|les? |la )((?:[Cc]ode|livre des|Constitution|(?:loi|décret|ordonnance) (?:organique )?n°|directive)[^:]*?)[ ;,.]*$`)
)

// visasOf reads the texts applied in the court's own "Vu".
func visasOf(d law.Decision) []string {
	visa, passages := judicialVisa(), d.Passages(law.ZoneReasons)
	if d.Jurisdiction != "cc" && len(d.Zones) > 0 {
		visa, passages = administrativeVisa(), []string{d.Text[:d.Zones[0].Start]}
	}
	var visas []string
	for _, passage := range passages {
		for line := range strings.SplitSeq(passage, "\n") {
			if parts := visa.FindStringSubmatch(line); parts != nil {
				visas = append(visas, strings.ToUpper(parts[1][:1])+parts[1][1:])
			}
		}
	}
	return distinct(visas)
}

// distinct drops blank and repeated values in place.
func distinct(values []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(values, func(value string) bool {
		repeated := seen[value]
		seen[value] = true
		return repeated
	})
}
