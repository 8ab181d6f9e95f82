package question

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// Date is a date read in a question.
type Date struct {
	Day law.Date
	// Words is the date as it was written.
	Words string
	// Exact is unset when Day stands for a month or a year, as its middle.
	Exact bool
}

var datePattern = sync.OnceValue(func() *regexp.Regexp {
	const space, year = `[\s\p{Z}]+`, `(?:1[89]|2[01])\d\d`
	return regexp.MustCompile(`(?i)\b(?:` +
		`(?P<figures>` + year + `-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]` + year + `)` +
		`|(?:(?:(?P<day>\d\d?)(?:er|st|nd|rd|th)?` + space + `)?(?P<month>\p{L}[\p{L}\p{M}]{2,9})\.?` + space + `)?(?P<year>` + year + `))\b`)
})

// pointsBack matches a closing question that asks for the law of a date given before it, be
// it that of a birth.
var pointsBack = lazy.Regexp(`(?i)[.!]\s[^.!]*(ai(en)?t(-ils?|-elles?|-on)?\s(alors\s[^q]|alors\s*\?|à l['’]époque)|d['’]alors)[^.!]*$`)

// readDates fills in the question's dates, and returns the text without them.
func (q *Question) readDates(text string, today law.Date) (rest string, err error) {
	mentions, err := mentionsIn(text, today)
	if err != nil {
		return "", err
	}
	var kept strings.Builder
	roles := make(map[Date]role)
	position := 0
	for _, m := range mentions {
		if m.start < position || m.isBackground(text, len(mentions) == 1) {
			continue
		}
		if m.first.IsZero() {
			q.UnclearDates = append(q.UnclearDates, text[m.start:m.end])
			continue
		}
		r := roleOf(text[position:m.start], text[m.end:])
		date, ok := m.dateOfFacts(text, today)
		if !ok || m.relative && !r.admitsRelative(date.Day, today) {
			continue
		}
		if r == start {
			q.StartDates = append(q.StartDates, date.Words)
		} else {
			q.Dates, roles[date] = append(q.Dates, date), max(r, roles[date])
		}
		kept.WriteString(text[position:m.start])
		position = m.end
	}
	slices.SortStableFunc(q.Dates, func(a, b Date) int { return cmp.Or(cmp.Compare(roles[b], roles[a]), b.Day.Compare(a.Day)) })
	return kept.String() + text[position:], nil
}

// mention is a day, a month or a year at text[start:end]. Its days are zero if it is unclear.
type mention struct {
	start, end  int
	first, last law.Date
	// relative is set for "hier" and the like.
	relative bool
}

// mentionsIn returns what may be dates, in order.
func mentionsIn(text string, today law.Date) ([]mention, error) {
	mentions := slices.Concat(shortMentions(text, today), relativeMentions(text, today))
	for _, match := range datePattern().FindAllStringSubmatchIndex(text, -1) {
		m, err := readMention(text, match)
		if err != nil {
			return nil, err
		}
		mentions = append(mentions, m)
	}
	slices.SortStableFunc(mentions, func(a, b mention) int { return cmp.Compare(a.start, b.start) })
	return mentions, nil
}

func readMention(text string, match []int) (m mention, err error) {
	group := func(name string) (string, int) {
		i := 2 * datePattern().SubexpIndex(name)
		if match[i] < 0 {
			return "", 0
		}
		return text[match[i]:match[i+1]], match[i]
	}
	m = mention{start: match[0], end: match[1]}
	if figures, _ := group("figures"); figures != "" {
		m.first, err = law.ParseDate(figures)
		m.last = m.first
		return m, err
	}
	dayText, _ := group("day")
	monthText, _ := group("month")
	yearText, yearAt := group("year")
	year, _ := strconv.Atoi(yearText) // the pattern admits only digits
	day, _ := strconv.Atoi(dayText)
	switch month := monthNamed(monthText); {
	case month == 0:
		m.start, m.first, m.last = yearAt, firstOf(year, time.January), firstOf(year+1, time.January).AddDays(-1)
	case dayText == "":
		m.first, m.last = firstOf(year, month), firstOf(year, month+1).AddDays(-1)
	default:
		m.first, err = law.NewDate(year, month, day)
		m.last = m.first
	}
	return m, err
}

func firstOf(year int, month time.Month) law.Date {
	return law.DateOf(time.Date(year, month, 1, 0, 0, 0, 0, time.UTC))
}

func monthNamed(name string) time.Month {
	month, _ := law.ParseMonth(name)
	for english := time.January; english <= time.December; english++ {
		if strings.EqualFold(name, english.String()) {
			return english
		}
	}
	return month
}

var (
	yearIntroducers = strings.Fields("en de d courant fin debut ete printemps automne hiver annee avant pour in of")
	// What lasts, or lies far back, does not date the legal question.
	notOfTheFacts = strings.Fields("depuis since loi lois ordonnance decret reforme code article articles arret construit construite")
	births        = strings.Fields("ne nee nes nees naissance born")
	units         = strings.Fields("euro euros eur € francs dollars salaries heures jours km kilometres m metres habitants personnes parts actions")
)

// lastTwoWords returns the words before a mention, or "" for those that it lacks.
func (m mention) lastTwoWords(text string) []string {
	before := slices.AppendSeq([]string{"", ""}, french.Words(text[max(0, m.start-40):m.start]))
	return before[len(before)-2:]
}

func (m mention) isBackground(text string, alone bool) bool {
	return slices.ContainsFunc(m.lastTwoWords(text), func(word string) bool {
		if slices.Contains(births, word) {
			return !alone || !pointsBack().MatchString(text)
		}
		return slices.Contains(notOfTheFacts, word)
	})
}

// dateOfFacts returns the day that a mention stands for, unless the words around it show that it is no date.
func (m mention) dateOfFacts(text string, today law.Date) (Date, bool) {
	if m.relative {
		return Date{Day: m.first, Words: text[m.start:m.end]}, true
	}
	last2 := m.lastTwoWords(text)
	previous := last2[1]
	isYear := m.first.Month() != m.last.Month()
	if isYear && (!slices.Contains(yearIntroducers, previous) || isQuantity(text[m.end:]) || previous != "en" && m.first.After(today.AddDays(366))) {
		return Date{}, false
	}
	date := Date{Words: text[m.start:m.end], Exact: m.first == m.last}
	switch {
	case slices.Contains(last2, "avant") || previous == "before":
		date.Day, date.Words, date.Exact = m.first.AddDays(-1), "avant "+date.Words, false
	case date.Exact:
		date.Day = m.first
	case !today.Before(m.first) && !today.After(m.last):
		date.Day = today
	case isYear:
		date.Day = firstOf(m.first.Year(), time.July)
	default:
		date.Day = m.first.AddDays(14)
	}
	return date, true
}

// isQuantity reports whether what follows four figures shows that they are no year.
func isQuantity(after string) bool {
	after = law.Fold(after[:min(len(after), 24)])
	if len(after) > 1 && strings.ContainsRune("-,./", rune(after[0])) && '0' <= after[1] && after[1] <= '9' {
		return true
	}
	next := cmp.Or(strings.Fields(after)...)
	return slices.Contains(units, strings.TrimRight(next, ".,;:?!)2"))
}
