package verify

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// A fact is a day that can decide which law applies: that of a contract, a dismissal or a harm.
type fact struct {
	day    law.Date
	offset int
}

// facts holds the latest fact of each block, by its index, and that of the whole document.
type facts map[int]fact

const wholeDocument = -1

var (
	year      = lazy.Regexp(`(?:19|20)\d\d`)
	datedFact = lazy.Regexp(`\b(?:licenci(?:ee?s?|ement)|conclue?s?|signee?s?|souscrite?s?|accident|sinistre|faits|survenue?s?|commis(?:es?)?|` +
		`decedee?|contrat|bail|vente|pret|cautionnement|rupture)\b[^.;\d]{0,40}\b(?:le|du) (\d{1,2}(?:er)? [a-z]{3,9}\.? \d{4}|\d{1,2}/\d{2}/\d{4})$`)
)

// findFacts leaves out the dates of statutes and decisions. It stops short if ctx ends.
func findFacts(ctx context.Context, doc *document.Document, found []cite.Citation) facts {
	const reach = 90
	latest, text := make(facts), doc.Text
	for done := 0; ctx.Err() == nil; {
		at := year().FindStringIndex(text[done:])
		if at == nil {
			break
		}
		at[0], at[1], done = done+at[0], done+at[1], done+at[1]
		for len(found) > 0 && found[0].Span.End < at[1] {
			found = found[1:]
		}
		if len(found) > 0 && found[0].Span.Start <= at[0] {
			continue
		}
		if match := datedFact().FindStringSubmatch(strings.ReplaceAll(around(text, at[0]-reach, at[1]), "\n", ".")); match != nil {
			if day, err := law.ParseDate(match[1]); err == nil {
				latest.note(blockIndex(doc, at[0]), fact{day, at[0]})
			}
		}
	}
	return latest
}

func (f facts) note(block int, found fact) {
	for _, key := range [...]int{block, wholeDocument} {
		if found.day.After(f[key].day) {
			f[key] = found
		}
	}
}

// warnOfFacts tells of a version that is later than the facts: those of its paragraph, or
// else all those of the document. An old contract alone says little of a recent dismissal.
func (v *verifier) warnOfFacts(m *mention) {
	latest := cmp.Or(v.facts[blockIndex(v.doc, m.Span.Start)], v.facts[wholeDocument])
	if latest.day.IsZero() || strings.Contains(m.article.Title, "procédure") { // procedure follows the law of each step
		return
	}
	if latest.day.Before(m.article.From) {
		m.warn(fmt.Sprintf("Cette rédaction ne s'applique que depuis le %s, et le document date les faits du %s (%s) : vérifiez celle qui les régit.",
			m.article.From.French(), latest.day.French(), v.doc.PlaceOf(latest.offset).French()))
	}
}
