package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// A fact is a day that can decide which law applies: that of a contract, a dismissal or a harm.
type fact struct {
	day    law.Date
	offset int
}

var (
	year      = lazy.Regexp(`(?:19|20)\d\d`)
	datedFact = lazy.Regexp(`\b(?:licenci(?:ee?s?|ement)|conclue?s?|signee?s?|souscrite?s?|accident|sinistre|faits|survenue?s?|commis(?:es?)?|` +
		`decedee?|contrat|bail|vente|pret|cautionnement|rupture)\b[^.;\d]{0,40}\b(?:le|du) (\d{1,2}(?:er)? [a-z]{3,9}\.? \d{4}|\d{1,2}/\d{2}/\d{4})$`)
)

// findFacts returns the facts of a text, in order. The dates of statutes and decisions are none.
func findFacts(text string, found []cite.Citation) (facts []fact) {
	const reach = 90
	for _, at := range year().FindAllStringIndex(text, -1) {
		for len(found) > 0 && found[0].Span.End < at[1] {
			found = found[1:]
		}
		if len(found) > 0 && found[0].Span.Start <= at[0] {
			continue
		}
		if match := datedFact().FindStringSubmatch(strings.ReplaceAll(around(text, at[0]-reach, at[1]), "\n", ".")); match != nil {
			if day, err := law.ParseDate(match[1]); err == nil {
				facts = append(facts, fact{day, at[0]})
			}
		}
	}
	return facts
}

// warnOfFacts tells of a version that is later than the facts: those of its paragraph, or
// else all those of the document. An old contract alone says little of a recent dismissal.
func (v *verifier) warnOfFacts(m *mention) {
	block := blockAt(v.doc, m.Span.Start)
	byOffset := func(f fact, offset int) int { return f.offset - offset }
	first, _ := slices.BinarySearchFunc(v.facts, block.Start, byOffset)
	last, _ := slices.BinarySearchFunc(v.facts, block.End, byOffset)
	facts := v.facts[first:last]
	if len(facts) == 0 {
		facts = v.facts
	}
	if len(facts) == 0 || strings.Contains(m.article.Title, "procédure") { // procedure follows the law of each step
		return
	}
	latest := slices.MaxFunc(facts, func(a, b fact) int { return a.day.Compare(b.day) })
	if latest.day.Before(m.article.From) {
		m.warn(fmt.Sprintf("Cette rédaction ne s'applique que depuis le %s, et le document date les faits du %s (%s) : vérifiez celle qui les régit.",
			m.article.From.French(), latest.day.French(), v.doc.PlaceOf(latest.offset).French()))
	}
}
