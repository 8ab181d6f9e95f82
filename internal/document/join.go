package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lazy"
)

// Halves of compounds that keep their hyphen at the end of a line.
const (
	firstHalves  = " après arrière avant celle celles celui ceux demi dix dommages elle elles eux là lui non peut procès quasi quatre saint sainte sous vice vingt "
	secondHalves = " après ci delà dessous dessus elle elles il ils intérêts là même mêmes verbal verbaux "
	innerHalves  = " à de en et la le les sur t " // as in "Aix-en-Provence"
)

// vocabulary tells a compound from a cut word by how the rest of the document spells it.
type vocabulary struct {
	drafts []draft
	words  map[string]bool // made on first use
}

func (v *vocabulary) has(word string) bool {
	if v.words == nil {
		v.words = make(map[string]bool)
		for _, d := range v.drafts {
			for _, l := range d.lines {
				v.learn(l.text)
			}
		}
	}
	return v.words[word]
}

func (v *vocabulary) learn(text string) {
	for compound := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r != '-' && !unicode.IsLetter(r) }) {
		previous := ""
		for word := range strings.SplitSeq(compound, "-") {
			v.words[word] = true
			if previous != "" {
				v.words[previous+"-"+word] = true
			}
			previous = word
		}
	}
}

// cutNumber matches the seam, marked by a line break, of a docket or article number.
var cutNumber = lazy.Regexp(`\d-\d\d\.\n\d{3}\b|\d/\n\d|\d\n-\d`)

func cutsNumber(text, next string) bool {
	return !unicode.IsLetter(lastRune(text)) && cutNumber().MatchString(tail(text, 8)+"\n"+head(next, 8))
}

// joinable returns a line as it must be written for the next to follow at once.
func (v *vocabulary) joinable(text, next string) string {
	stem, soft := strings.CutSuffix(text, softHyphen)
	if !soft {
		stem = strings.TrimSuffix(text, "-")
	}
	last, first := lastRune(stem), firstRune(next)
	switch {
	case stem == text:
		elided := (last == '\'' || last == '’') && unicode.IsLetter(first)
		if elided || cutsNumber(text, next) {
			return text
		}
		return text + " "
	case stem == "" || last == ' ': // a dash
		return stem + "- "
	case !unicode.IsLetter(last) || !unicode.IsLetter(first), !soft && v.isCompound(stem, next):
		return stem + "-"
	default:
		return stem
	}
}

func (v *vocabulary) isCompound(before, after string) bool {
	left := strings.ToLower(before[len(strings.TrimRightFunc(before, unicode.IsLetter)):])
	rest := strings.TrimLeftFunc(after, unicode.IsLetter)
	right := strings.ToLower(after[:len(after)-len(rest)])
	among := func(list, word string) bool { return strings.Contains(list, " "+word+" ") }
	switch {
	case v.has(left + "-" + right):
		return true
	case v.has(left + right):
		return false
	default:
		return unicode.IsUpper(firstRune(after)) || among(secondHalves, right) ||
			among(firstHalves, left) || among(innerHalves, right) && strings.HasPrefix(rest, "-")
	}
}

var (
	listItem = lazy.Regexp(`^(?:[-–—•*·▪◦●] |\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\) |\d{1,3}(?:°|\.) |[IVX]{1,5}(?:\.| [-–—]) )`)
	openEnd  = lazy.Regexp(`(?:[,(«'’\x{ad}]|\S-|(?:^| )(?:de|du|des|la|le|les|et|ou|à|au|aux|en|par|sur|dans|que|n°|M\.|Mme|Me))$`)
)

// endsSentence reports whether a line ends as a sentence, or an item of a list, may.
func endsSentence(text string) bool {
	return strings.ContainsRune(".!?:;…", lastRune(strings.TrimRight(text, " \u00a0»”\")"+raisedDigits)))
}

// runsOn reports whether the words alone show that next carries on the sentence of a line.
func runsOn(text, next string) bool {
	if listItem().MatchString(head(next, 12)) {
		return !endsSentence(text) && cutsCitation(text, next)
	}
	return unicode.IsLower(firstRune(next)) && !endsSentence(text) || stopsShort(text, next)
}

// stopsShort reports whether a line ends on a word that needs another, or within a citation.
func stopsShort(text, next string) bool {
	return openEnd().MatchString(tail(text, 8)) || cutsNumber(text, next) || cutsCitation(text, next)
}

// cutsCitation reports whether a citation would span the two lines.
func cutsCitation(text, next string) bool {
	const reach = 100
	text = tail(text, reach)
	both := text + " " + head(next, reach)
	if !strings.ContainsAny(both, "0123456789") {
		return false
	}
	for _, c := range cite.Find(both) {
		if c.Span.Start < len(text) && c.Span.End > len(text) {
			return true
		}
	}
	return false
}

func head(text string, size int) string { return text[:min(len(text), size)] }
func tail(text string, size int) string { return text[max(len(text)-size, 0):] }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
