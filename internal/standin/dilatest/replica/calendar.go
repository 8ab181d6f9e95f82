package replica

import (
	"math/rand/v2"
	"time"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/law"
)

// A day counts from the start of 1800. Zero stands for no date.
type day int32

const (
	firstYear = 1800
	year      = day(365)

	// fullDate is the day of FullStamp.
	fullDate = "2026-11-08"
	fullDay  = day(82856)
)

func dayOf(date law.Date) day {
	const secondsPerDay = 24 * 60 * 60
	return day((date.Time().Unix() - day(0).time().Unix()) / secondsPerDay) //nolint:gosec // years have four digits
}

func (d day) time() time.Time {
	return time.Date(firstYear, time.January, 1+int(d), 0, 0, 0, 0, time.UTC)
}

// between returns a day from first to last, more often a late one: law changes ever faster.
func between(random *rand.Rand, first, last day) day {
	span := int32(max(last-first, 0)) + 1
	return first + day(max(random.Int32N(span), random.Int32N(span)))
}

// A calendar spells each day, once for tens of millions of uses.
type calendar []string

func newCalendar() calendar {
	days := make(calendar, fullDay+10*year)
	for d := day(1); int(d) < len(days); d++ {
		days[d] = d.time().Format(time.DateOnly)
	}
	return days
}

func inForce(a dilatest.Article) bool {
	return a.From != "" && a.From <= fullDate && (a.To == "" || a.To > fullDate)
}
