package cite

import (
	"strconv"
	"time"

	"github.com/pothier/pothier/law"
)

// date reads "6 juill. 1989", "06/07/1989" or "1989-07-06". A day that the
// calendar lacks is taken, noted in p.dateErr and returned as unknown.
func (p *parser) date() (law.Date, bool) {
	year, month, day, ok := p.dayOf(4)
	if !ok {
		return law.Date{}, false
	}
	return p.calendar(year, month, day), true
}

func (p *parser) skipDate() bool {
	_, _, _, ok := p.dayOf(4)
	return ok
}

// dayOf reads a day whose year has so many digits.
func (p *parser) dayOf(digits int) (year int, month time.Month, day int, ok bool) {
	mark := p.pos
	if year, month, day, ok = p.dateInWords(digits); !ok {
		p.pos = mark
		year, month, day, ok = p.dateInFigures(digits)
	}
	return year, month, day, ok || p.backTo(mark)
}

func (p *parser) calendar(year int, month time.Month, day int) law.Date {
	date, err := law.NewDate(year, month, day)
	if p.dateErr == nil {
		p.dateErr = err
	}
	return date
}

func (p *parser) dateInWords(digits int) (year int, month time.Month, day int, ok bool) {
	if day, ok = p.figures(1, 2); ok {
		p.accept("er")
	} else if day = 1; !p.accept("premier") {
		return 0, 0, 0, false
	}
	if p.peek(0).class != classWord {
		return 0, 0, 0, false
	}
	if month, ok = law.ParseMonth(p.next().text); !ok {
		return 0, 0, 0, false
	}
	p.acceptGlued(".")
	year, ok = p.figures(digits, digits)
	return year, month, day, ok
}

func (p *parser) dateInFigures(digits int) (year int, month time.Month, day int, ok bool) {
	if !p.peek(1).is("/", ".", "-") {
		return 0, 0, 0, false
	}
	separator := p.peek(1).text
	field := func(least, most int) (int, bool) {
		if !p.acceptGlued(separator) || p.peek(0).spaced {
			return 0, false
		}
		return p.figures(least, most)
	}
	if year, ok = p.figures(4, 4); ok {
		m, hasMonth := field(2, 2)
		day, ok = field(2, 2)
		return year, time.Month(m), day, ok && hasMonth
	}
	day, hasDay := p.figures(1, 2)
	m, hasMonth := field(1, 2)
	year, ok = field(digits, digits)
	return year, time.Month(m), day, ok && hasDay && hasMonth
}

// figures reads a number of least to most digits.
func (p *parser) figures(least, most int) (int, bool) {
	t := p.peek(0)
	if t.class != classFigures || len(t.text) < least || len(t.text) > most {
		return 0, false
	}
	n, err := strconv.Atoi(p.next().text)
	return n, err == nil
}

var shortMonths = [...]string{
	"janv.", "févr.", "mars", "avr.", "mai", "juin", "juill.", "août", "sept.", "oct.", "nov.", "déc.",
}

// formatDate writes "1er oct. 2016", or "" for an unknown day.
func formatDate(d law.Date) string {
	if d.IsZero() {
		return ""
	}
	return formatRank(d.Day()) + " " + shortMonths[d.Month()-1] + " " + strconv.Itoa(d.Year())
}

// formatRank writes a number as for days and alinéas, where only 1 is ordinal.
func formatRank(n int) string {
	if n == 1 {
		return "1er"
	}
	return strconv.Itoa(n)
}
