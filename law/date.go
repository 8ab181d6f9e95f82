package law

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Date is a calendar day, with no time or zone. The zero Date is an unknown
// day, and sorts before all others. Dates can be compared with ==.
type Date struct {
	ymd int32 // 20161001
}

var monthNames = [...]string{
	"janvier", "février", "mars", "avril", "mai", "juin",
	"juillet", "août", "septembre", "octobre", "novembre", "décembre",
}

var monthsByName = func() map[string]time.Month {
	months := map[string]time.Month{
		"jan": 1, "janv": 1, "fev": 2, "fevr": 2, "avr": 4, "juil": 7, "juill": 7,
		"sep": 9, "sept": 9, "oct": 10, "nov": 11, "dec": 12,
	}
	for i, name := range monthNames {
		months[Fold(name)] = time.Month(i + 1)
	}
	return months
}()

// NewDate returns the given day, or an error that matches [ErrInvalid] if the
// calendar has no such day.
func NewDate(year int, month time.Month, day int) (Date, error) {
	t := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if year < 1 || year > 9999 || t.Month() != month || t.Day() != day {
		return Date{}, dateError(fmt.Sprintf("date impossible : le %02d/%02d/%04d n'existe pas", day, month, year))
	}
	return DateOf(t), nil
}

// DateOf returns the day on which t falls, in t's own zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date{int32(year*10000 + int(month)*100 + day)} //nolint:gosec // years have four digits
}

// ParseDate reads 2009-05-12, 12/05/2009 (day first, also with dots or hyphens)
// and 12 mai 2009. A two-digit year is refused: law spans several centuries.
// Its errors match [ErrInvalid].
func ParseDate(s string) (Date, error) {
	if t, err := time.Parse(time.DateOnly, s); err == nil && t.Year() > 0 { // most dates, and far quicker
		return DateOf(t), nil
	}
	unreadable := func() (Date, error) {
		return Date{}, dateError(fmt.Sprintf("date illisible : « %.40s » (formes admises : 2009-05-12, 12/05/2009, 12 mai 2009)", s))
	}
	parts := strings.FieldsFunc(Fold(s), isSeparator)
	if len(parts) != 3 {
		return unreadable()
	}
	if len(parts[0]) == 4 {
		parts[0], parts[2] = parts[2], parts[0]
	}
	day, dayErr := strconv.Atoi(strings.TrimSuffix(parts[0], "er"))
	year, yearErr := strconv.Atoi(parts[2])
	month, named := monthsByName[parts[1]]
	if !named {
		number, err := strconv.Atoi(parts[1])
		if err != nil {
			return unreadable()
		}
		month = time.Month(number)
	}
	if dayErr != nil || yearErr != nil || len(parts[2]) != 4 {
		return unreadable()
	}
	return NewDate(year, month, day)
}

// ParseMonth reads a French month, whole or abbreviated, in any case and with
// or without accents.
func ParseMonth(name string) (time.Month, bool) {
	month, ok := monthsByName[strings.TrimSuffix(Fold(name), ".")]
	return month, ok
}

type dateError string

func (e dateError) Error() string { return string(e) }
func (dateError) Unwrap() error   { return ErrInvalid }

// IsZero reports whether the day is unknown.
func (d Date) IsZero() bool { return d.ymd == 0 }

// Year returns the year.
func (d Date) Year() int { return int(d.ymd / 10000) }

// Month returns the month.
func (d Date) Month() time.Month { return time.Month(d.ymd / 100 % 100) }

// Day returns the day of the month.
func (d Date) Day() int { return int(d.ymd % 100) }

// Compare returns -1, 0 or +1 as d is before, on or after other.
func (d Date) Compare(other Date) int { return cmp.Compare(d.ymd, other.ymd) }

// Before reports whether d is earlier than other.
func (d Date) Before(other Date) bool { return d.ymd < other.ymd }

// After reports whether d is later than other.
func (d Date) After(other Date) bool { return d.ymd > other.ymd }

// Time returns the start of the day in UTC.
func (d Date) Time() time.Time {
	if d.IsZero() {
		return time.Time{}
	}
	return time.Date(d.Year(), d.Month(), d.Day(), 0, 0, 0, 0, time.UTC)
}

// AddDays returns the day n days later. An unknown day stays unknown.
func (d Date) AddDays(n int) Date {
	if d.IsZero() {
		return d
	}
	return DateOf(d.Time().AddDate(0, 0, n))
}

// String returns YYYY-MM-DD, or "" for an unknown day.
func (d Date) String() string {
	if d.IsZero() {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// French returns the day in words, as in "1er octobre 2016", or "" for an
// unknown day.
func (d Date) French() string {
	if d.IsZero() {
		return ""
	}
	day := strconv.Itoa(d.Day())
	if day == "1" {
		day = "1er"
	}
	return fmt.Sprintf("%s %s %d", day, monthNames[d.Month()-1], d.Year())
}

// MarshalText writes the form of [Date.String].
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// MarshalJSON writes null for an unknown day.
func (d Date) MarshalJSON() ([]byte, error) {
	if d.IsZero() {
		return []byte("null"), nil
	}
	return []byte(`"` + d.String() + `"`), nil
}

// UnmarshalText reads the forms of [ParseDate], and "" as an unknown day.
func (d *Date) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*d = Date{}
		return nil
	}
	*d, err = ParseDate(string(text))
	return err
}
