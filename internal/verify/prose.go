package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

const (
	chamberName = `((?:(?:premiere|deuxieme|troisieme|[123]\w{1,3}) )?chambre (?:civile|sociale|commerciale|criminelle|mixte)|assemblee pleniere)`
	fullDate    = `(\d{1,2}(?:er)? \pL{3,9}\.? \d{4}|\d{1,2}/\d{2}/\d{4})`
)

// These read folded text.
var (
	pourvoi          = lazy.Regexp(`\b\d{2}-\d{2}\.?\d{3}\b`)
	yearBeforeNumber = lazy.Regexp(`^\D*(?:[123]\D+)?((?:19|20)\d\d)[, (]+(?:n|pourvoi)`)

	chamberBefore = lazy.Regexp(chamberName + `(?: de la cour de cassation)?,?(?: (?:l')?a(?: [a-z]+){1,2},?)? (?:dans|par) (?:un |son |une |sa |l')(?:arret |decision )?$`)
	chamberAfter  = lazy.Regexp(`^\)?,? (?:la |l')` + chamberName + `(?: de la cour de cassation)? (?:a |s'est |juge|retient|decide|rappelle)`)
	chamberRules  = lazy.Regexp(`\b(?:la |l')` + chamberName + `(?: de la cour de cassation)? (?:(?:l')?a |s'est |juge|retient|decide|rappelle|considere|admet)`)
	rulingDate    = lazy.Regexp(`\barret(?: [\w-]+){0,4},? (?:du|le) ` + fullDate +
		`|\b(?:juge|statue|decide|rappele|admis|tranche),? le ` + fullDate +
		`|^le ` + fullDate + `, (?:la cour de cassation|(?:la |l')` + chamberName + `)`)
	// anotherRuling shows that a sentence speaks of two decisions, or of the one under review.
	anotherRuling = lazy.Regexp(`\b(?:appel|attaque|casse|cassant|censur|contr(?:e|a|airement)\b|revir|revien|reven[au]|abandon|confirm|` +
		`depuis|apres|avant|deja|puis|comme|comp\b|rappr|voir|v\.|aussi|meme sens|suivi)`)
)

// withProse completes the citations of decisions with what their sentences say of them. In
// "Par un arrêt du 3 mai 2024, la chambre sociale juge que… (n° 22-10.001)", the two are one.
func withProse(doc *document.Document, found []cite.Citation) []cite.Citation {
	completed := make([]cite.Citation, 0, len(found))
	since := 0 // the end of the last decision that has a number
	for _, c := range found {
		if c.Kind == cite.KindDecision && c.Number == "" { // under a court that gives no such number
			c.Number = pourvoi().FindString(around(doc.Text, c.Span.Start, c.Span.End))
		}
		if c.Kind == cite.KindDecision && c.Number != "" {
			if c.Jurisdiction == cassation {
				completed = complete(doc, &c, completed, since)
			}
			since = c.Span.End
		}
		completed = append(completed, c)
	}
	return completed
}

// complete returns the earlier citations, less the one that c takes in.
func complete(doc *document.Document, c *cite.Citation, earlier []cite.Citation, since int) []cite.Citation {
	const near = 120
	if c.Chamber == "" {
		c.Chamber = cmp.Or(chamberIn(chamberBefore().FindStringSubmatch(around(doc.Text, c.Span.Start-near, c.Span.Start))),
			chamberIn(chamberAfter().FindStringSubmatch(around(doc.Text, c.Span.End, c.Span.End+near))))
	}
	start := sentenceStart(doc, c.Span.Start)
	lead := strings.TrimSpace(around(doc.Text, start, c.Span.Start))
	if !c.Date.IsZero() || start < since || strings.Contains(lead, ";") || anotherRuling().MatchString(lead) {
		return earlier
	}
	var decisions []int
	for i := len(earlier) - 1; i >= 0 && earlier[i].Span.End > start; i-- {
		if earlier[i].Kind == cite.KindDecision {
			decisions = append(decisions, i)
		}
	}
	switch dates := rulingDate().FindAllStringSubmatch(lead, 2); {
	case len(decisions) > 1, len(dates) > 1:
	case len(decisions) == 1:
		i := decisions[0]
		if first := earlier[i]; first.Jurisdiction == cassation && first.ECLI == "" && (c.Chamber == "" || c.Chamber == first.Chamber) {
			c.Date, c.Chamber = first.Date, first.Chamber
			return slices.Delete(earlier, i, i+1)
		}
	default:
		if len(dates) == 1 {
			c.Date, _ = law.ParseDate(cmp.Or(dates[0][1:4]...))
		}
		if benches := chamberRules().FindAllStringSubmatch(lead, 2); c.Chamber == "" && len(benches) == 1 {
			c.Chamber = chamberIn(benches[0])
		}
	}
	return earlier
}

// sentenceStart returns where the sentence that holds an offset starts, or as far back as is worth reading.
func sentenceStart(doc *document.Document, offset int) int {
	const longest = 400
	start := max(blockAt(doc, offset).Start, offset-longest)
	if stops := fullStop().FindAllStringIndex(doc.Text[start:offset], -1); len(stops) > 0 {
		start += stops[len(stops)-1][1]
	}
	return start
}

// fullStop leaves out the short words, whose dot may be that of an abbreviation.
var fullStop = lazy.Regexp(`(?:\pL{5}|[\d)»])[.!?]\s+`)

// chamberIn returns the key of the chamber that a match of chamberName holds, if any.
func chamberIn(match []string) string {
	if match == nil {
		return ""
	}
	if parsed, err := cite.Parse(match[1] + ", n° 00-00.000"); err == nil {
		return parsed[0].Chamber
	}
	return ""
}
