package agent

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

var (
	address = lazy.Regexp(`(?i)\b(?:[\w.+-]+@|[a-z][a-z0-9+]*://|www\.|[a-z0-9-]+(?:\.[a-z0-9-]+)*\.(?:fr|eu|org|net|int|com/))[^\s)»\]]*`)
	// unparsed matches what is left of a reference that package cite does not take for one.
	unparsed = lazy.Regexp(`(?i)\b(?:[a-z]{4}(?:ARTI|TEXT|CONT)\d+|ECLI:\S+|(?:articles?|art\.|sections?|clauses?|considérants?|pourvoi|n°)\s*(?:n°\s*)?[LRDA]?\.?\s?\d[\d./-]*|[LRD]\.?\s?\d+-[\d-]+|\d\d-\d\d\.\d{3})`)
)

// withoutAddresses leaves e-mail addresses, which are no link to a source.
func withoutAddresses(text string) string {
	return address().ReplaceAllStringFunc(text, func(found string) string {
		if strings.Contains(found, "@") && !strings.Contains(found, "/") {
			return found
		}
		return "(adresse retirée)"
	})
}

// references lets through only a reference that is a source cited, or that such a
// source makes itself.
func (c checker) references() (faults []string) {
	if withoutAddresses(c.Text) != c.Text {
		faults = append(faults, "le modèle a écrit lui-même une adresse")
	}
	typed := func(words string) {
		faults = append(faults, fmt.Sprintf("la référence « %.60s » a été écrite par le modèle, et n'est pas celle d'une source citée", words))
	}
	citations := cite.Find(c.ownWords)
	for _, citation := range citations {
		if !slices.ContainsFunc(c.sources, func(e Evidence) bool { return e.bearsOut(citation) }) && !c.merelyNamesACode(citation) {
			typed(c.ownWords[citation.Span.Start:citation.Span.End])
		}
	}
	for _, words := range unparsed().FindAllString(link.Blank(c.ownWords, citations), -1) {
		number := strings.TrimRight(words[max(strings.IndexAny(words, "LRDA0123456789"), 0):], ".")
		if !slices.ContainsFunc(c.sources, func(e Evidence) bool { return e.hasNumber(number) }) {
			typed(words)
		}
	}
	return faults
}

func (e Evidence) hasNumber(number string) bool {
	return law.NumberKey(number) == law.NumberKey(e.Reference.Number) || e.Document != nil && e.Document.isWithin(number)
}

// merelyNamesACode is true of a reservation such as "le code civil n'a pas été consulté".
func (c checker) merelyNamesACode(citation cite.Citation) bool {
	return c.Nature == NatureRemark && citation.Kind == cite.KindText && (citation.Text.ID != "" || citation.Text.Nature == cite.NatureEuropean)
}

func (e Evidence) bearsOut(typed cite.Citation) bool {
	if e.Memo != nil {
		return false
	}
	var own []string
	if e.Article != nil {
		own = link.Names(e.Article.TextID, e.Article.Title)
	}
	known := cite.Find(strings.Join(e.wording(), "\n\n"))
	if e.Document == nil {
		itself, _ := cite.Parse(e.Reference.Citation) // the title of an agreement is no citation
		known = append(known, itself...)
	} else if e.Document.isNamedBy(typed) {
		return true
	}
	if e.Article != nil && law.NumberKey(typed.Number) == law.NumberKey(e.Article.Number) && typed.Alinea > len(e.Article.Alineas()) {
		return false
	}
	return slices.ContainsFunc(known, func(k cite.Citation) bool {
		if typed.Kind == cite.KindDecision {
			return k.Kind == cite.KindDecision && sameDecision(typed, k)
		}
		names := own
		if k.Text.Nature != "" && k.Text.Nature != cite.NatureSelf {
			names = []string{link.Name(k.Text), link.DateName(k.Text), k.Text.Name}
		}
		return k.Kind != cite.KindDecision && sameText(typed.Text, k.Text, names) &&
			(typed.Kind == cite.KindText || law.NumberKey(typed.Number) == law.NumberKey(k.Number) && typed.Through == k.Through)
	})
}

func sameText(typed, known cite.Text, names []string) bool {
	if typed.Nature == "" || typed.Nature == cite.NatureSelf {
		return true
	}
	name := link.Name(typed)
	if name == "" {
		name = typed.Name
	}
	return name != "" && slices.Contains(names, name) && (typed.Date.IsZero() || known.Date.IsZero() || typed.Date == known.Date)
}

func sameDecision(typed, known cite.Citation) bool {
	agree := func(a, b string) bool { return a == "" || a == b }
	return agree(law.DocketKey(typed.Number), law.DocketKey(known.Number)) && agree(typed.Date.String(), known.Date.String()) &&
		agree(typed.Chamber, known.Chamber) && agree(typed.Jurisdiction, known.Jurisdiction) && agree(typed.ECLI, known.ECLI)
}
