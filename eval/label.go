package eval

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pothier/pothier/internal/figure"
	"github.com/pothier/pothier/law"
)

// means reports whether a day is the one that the question means. Where the question only
// gives a month or a year, the label had to pick a day in it, and any other is as good.
func (q Question) means(day law.Date) bool {
	label, read := figure.Find(q.At.French()), figure.Find(day.French())
	stated := slices.DeleteFunc(figure.Find(q.Text), func(f figure.Figure) bool { return !f.IsDate() || !f.Among(label) })
	return day == q.At || len(stated) > 0 && day.Year() == q.At.Year() &&
		!slices.ContainsFunc(stated, func(f figure.Figure) bool { return !f.Among(read) })
}

// missingFrom returns the expected phrases that an answer lacks. A phrase that is only a
// figure may be spelt another way: "5 ans" for "cinq ans".
func (q Question) missingFrom(answer string) (missing []string) {
	for _, phrase := range q.Expect {
		figures := figure.Find(phrase)
		isFigure := len(figures) == 1 && plain(figures[0].Words) == plain(phrase)
		if !holdsPhrase(answer, phrase) && (!isFigure || !figures[0].Among(figure.Find(answer))) {
			missing = append(missing, phrase)
		}
	}
	return missing
}

// plain sets aside case, accents, spacing and the kind of apostrophe or hyphen.
func plain(text string) string { return strings.Join(strings.Fields(law.Fold(text)), " ") }

// holdsPhrase wants whole words: "dix jours" is not in "soixante-dix jours", nor "5 %"
// in "5,5 %".
func holdsPhrase(text, phrase string) bool {
	text, phrase = plain(text), plain(phrase)
	joins := func(r rune) bool { return r == '-' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	for from := 0; from < len(text); from++ {
		offset := strings.Index(text[from:], phrase)
		if offset < 0 {
			break
		}
		from += offset
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		after, _ := utf8.DecodeRuneInString(text[from+len(phrase):])
		if !joins(before) && !joins(after) && !splitsDecimal(text, from-1) && !splitsDecimal(text, from+len(phrase)) {
			return true
		}
	}
	return false
}

// splitsDecimal is true if the byte at i is the comma of a number.
func splitsDecimal(text string, i int) bool {
	isDigit := func(i int) bool { return 0 <= i && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	return isDigit(i-1) && isDigit(i+1) && text[i] == ','
}
