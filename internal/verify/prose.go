package verify

import (
	"cmp"
	"fmt"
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
	// courtActs leaves its verb no object, to which a date could belong instead.
	courtActs = `(?:cour de cassation|haute (?:cour|juridiction)|` + chamberName + `) (?:l'a|a|s'est)` +
		`(?: (?:\w+ment|deja|encore|ainsi|[ad]e? nouveau))? \w+(?: (?:en ce sens|sur ce point|[ad]e? nouveau|(?:cette|la) (?:solution|regle|question)))?`
)

// These read folded text.
var (
	pourvoi = lazy.Regexp(`\b\d{2}-\d{2}\.?\d{3}\b`)
	// roughDate gives the word before the year, which may be a month, and the year.
	roughDate = lazy.Regexp(`^\D*?(?:[123]\D+?)?(?:([a-z]+)\.? )?((?:19|20)\d\d)[, (]+(?:n|pourvoi)`)
	// someCivilChamber is "Civ." with no rank.
	someCivilChamber = lazy.Regexp(`^(?:cass\.?,? )?civ\.?,? \d`)

	chamberBefore = lazy.Regexp(chamberName + `(?: de la cour de cassation)?,?(?: (?:l')?a(?: [a-z]+){1,2},?)? (?:dans|par) (?:un |son |une |sa |l')(?:arret |decision )?$`)
	chamberAfter  = lazy.Regexp(`^\)?,? (?:la |l')` + chamberName + `(?: de la cour de cassation)? (?:a |s'est |juge|retient|decide|rappelle)`)
	chamberRules  = lazy.Regexp(`\b(?:la |l')` + chamberName + `(?: de la cour de cassation)? (?:(?:l')?a |s'est |juge|retient|decide|rappelle|considere|admet)`)
	rulingDate    = lazy.Regexp(`\barret(?: [\w-]+){0,4},? (?:du|le) ` + fullDate +
		`|\b(?:juge|statue|decide|rappele|admis|tranche),? le ` + fullDate +
		`|^le ` + fullDate + `, (?:la cour de cassation|(?:la |l')` + chamberName + `)`)
	// dateThenNumber ends "la Cour de cassation l'a confirmé le 3 mai 2024 (", whatever came before.
	dateThenNumber = lazy.Regexp(courtActs + `,? le ` + fullDate + ` ?[(,]$`)
	// anotherRuling shows that a sentence speaks of two decisions.
	anotherRuling = lazy.Regexp(`\b(?:contr(?:e|a|airement)\b|revir|revien|reven[au]|abandon|confirm|` +
		`depuis|apres|avant|deja|puis|comme|comp\b|rappr|voir|v\.|aussi|meme sens|suivi)`)
	// underReview shows that it speaks of the judges below, and opensWithCourt that it starts with the Court's own ruling.
	underReview    = lazy.Regexp(`\b(?:appel|attaque|casse|cassant|censur)`)
	opensWithCourt = lazy.Regexp(`^(?:par|dans) (?:une? |son |sa )?(?:arret|decision)(?: [a-z]+){1,3} ` + fullDate +
		`, (?:la cour de cassation|(?:la |l')` + chamberName + `)`)
)

// withProse completes the citations of decisions with what their sentences say of them. In
// "Par un arrêt du 3 mai 2024, la chambre sociale juge que… (n° 22-10.001)", the two are one.
func withProse(doc *document.Document, found []cite.Citation) []cite.Citation {
	completed := make([]cite.Citation, 0, len(found))
	since := 0 // the end of the last decision that has a number
	for _, c := range found {
		if last := len(completed) - 1; last >= 0 && isGloss(doc, completed[last], c) {
			numbered := &completed[last]
			numbered.Date, numbered.Chamber, numbered.Span.End, since = c.Date, c.Chamber, c.Span.End, c.Span.End
			if strings.HasPrefix(doc.Text[since:], ")") {
				numbered.Span.End++
			}
			continue
		}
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

// isGloss reports whether c only gives the bench and the date of the bare pourvoi before it:
// "pourvoi n° 22-10.001 (Cass. soc., 3 mai 2024)".
func isGloss(doc *document.Document, numbered, c cite.Citation) bool {
	const longestGap = 4
	return numbered.Jurisdiction == cassation && numbered.Number != "" && numbered.Date.IsZero() && numbered.Chamber == "" &&
		c.Jurisdiction == cassation && c.Number == "" && c.ECLI == "" &&
		c.Span.Start-numbered.Span.End <= longestGap && strings.TrimSpace(around(doc.Text, numbered.Span.End, c.Span.Start)) == "("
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
	if !c.Date.IsZero() {
		return earlier
	}
	if match := dateThenNumber().FindStringSubmatch(lead); match != nil {
		c.Date, _ = law.ParseDate(match[2])
		if match[1] != "" {
			c.Chamber = cmp.Or(c.Chamber, chamberIn(match))
		}
		return earlier
	}
	if start < since || strings.Contains(lead, ";") || anotherRuling().MatchString(lead) ||
		underReview().MatchString(lead) && !opensWithCourt().MatchString(lead) {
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

// warnOfOtherDate tells of a date that the sentence of an undated pourvoi may give as its decision's.
// The facts are older than the pourvoi, or else the decision recalls them.
func (v *verifier) warnOfOtherDate(m *mention) {
	if !m.Date.IsZero() || !pourvoi().MatchString(m.Number) {
		return
	}
	d, sentence := m.decision, around(v.doc.Text, sentenceStart(v.doc, m.Span.Start), sentenceEndAfter(v.doc, m.Span.End))
	if len(pourvoi().FindAllString(sentence, 2)) > 1 || underReview().MatchString(sentence) {
		return
	}
	var other law.Date
	for _, written := range frenchDate().FindAllString(sentence, -1) {
		day, err := law.ParseDate(written)
		if day == d.Date {
			return
		}
		if err == nil && couldRuleOn(m.Number, day) && !strings.Contains(law.Fold(d.Text), law.Fold(day.French())) {
			other = day
		}
	}
	if !other.IsZero() {
		m.warn(fmt.Sprintf("La phrase porte la date du %s ; cette décision est du %s.", other.French(), d.Date.French()))
	}
}

// sentenceEndAfter returns where the sentence that holds an offset ends, or as far on as is worth reading.
func sentenceEndAfter(doc *document.Document, offset int) int {
	const longest = 200
	end := max(min(blockAt(doc, offset-1).End, offset+longest), offset)
	if stop := fullStop().FindStringIndex(doc.Text[offset-1 : end]); stop != nil {
		return offset - 1 + stop[1]
	}
	return end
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
