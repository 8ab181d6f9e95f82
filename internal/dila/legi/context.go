package legi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pothier/pothier/law"
)

// context is the titles of an article's text and of each heading above it, at all dates.
type context struct {
	text   []title
	levels [][]title
}

type title struct {
	short, full string
	law.Period
}

func (c *context) read(s *scanner, element string) {
	switch {
	case element == "TM":
		c.levels = append(c.levels, nil)
	case element == "TITRE_TXT":
		t := title{short: s.attribute("c_titre_court"), Period: s.period()}
		t.full = s.text()
		c.text = append(c.text, t)
	case len(c.levels) > 0:
		t, level := title{Period: s.period()}, &c.levels[len(c.levels)-1]
		t.full = s.text()
		*level = append(*level, t)
	}
}

// titles returns the text's latest title, and the headings of a day. A statute's subject, which
// its short title lacks, is the outermost heading.
func (c *context) titles(textID string, day law.Date) (text string, path []string) {
	var latest title
	if len(c.text) > 0 {
		latest = slices.MaxFunc(c.text, func(a, b title) int { return a.From.Compare(b.From) })
	}
	switch code, listed := law.CodeByID(textID); {
	case listed:
		text = code.Title
	case strings.HasPrefix(latest.full, "Code "): // the short title of a code has tails: "…, CGI."
		text = strings.TrimSuffix(latest.full, ".")
	default:
		if text = cmp.Or(latest.short, latest.full, "Texte "+textID); len(latest.full) > len(text)+len("n° ") {
			path = append(path, latest.full)
		}
	}
	for _, level := range c.levels {
		if heading := titleOn(level, day); heading != "" {
			path = append(path, heading)
		}
	}
	return text, path
}

// titleOn returns the title of a day, else the last before it, else the first.
func titleOn(titles []title, day law.Date) string {
	fit := func(t title) (rank int, order int64) {
		switch start := t.From.Time().Unix(); {
		case t.Contains(day):
			return 2, start
		case !t.FromUnfixed && !t.From.After(day):
			return 1, start
		default:
			return 0, -start
		}
	}
	if len(titles) == 0 {
		return ""
	}
	return slices.MaxFunc(titles, func(a, b title) int {
		rankA, orderA := fit(a)
		rankB, orderB := fit(b)
		return cmp.Or(cmp.Compare(rankA, rankB), cmp.Compare(orderA, orderB))
	}).full
}

// end returns the day on which the text ended, if it has.
func (c *context) end() (end law.Date) {
	for _, t := range c.text {
		switch {
		case t.Period == law.Period{}: // the Journal officiel's
		case t.To.IsZero():
			return law.Date{}
		case t.To.After(end):
			end = t.To
		}
	}
	return end
}
