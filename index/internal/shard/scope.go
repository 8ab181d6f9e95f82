package shard

import (
	"math"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// Day is a date as a number that orders like it, and 0 when unknown.
type Day uint32

// never starts and ends the versions that apply on no day.
const never Day = 9999_12_31

// DayOf returns the Day of a date.
func DayOf(d law.Date) Day {
	return Day(d.Year()*10000 + int(d.Month())*100 + d.Day()) //nolint:gosec // years have four digits
}

// Span is the days from From to the eve of To, or with no end if To is 0.
type Span struct{ From, To Day }

// Contains is [law.Period.Contains].
func (s Span) Contains(day Day) bool { return s.From <= day && (s.To == 0 || day < s.To) }

// Nearest adds to a version's days those for which its text cannot tell a better one: the
// days before, if the text has no history, and those after, if its copy stops first.
func (s Span) Nearest(text store.Text) Span {
	asOf := DayOf(text.AsOf)
	if !text.History && s.From <= asOf {
		s.From = 0
	}
	if asOf != 0 && s.To > asOf {
		s.To = 0
	}
	return s
}

// Scope names the documents whose statistics weigh a search's words: all decisions, or the
// articles of a day.
type Scope struct {
	Kind law.Kind
	At   Day
	// Nearest goes by [Span.Nearest].
	Nearest bool
}

var (
	// AllDecisions is the scope of any search for decisions.
	AllDecisions = Scope{Kind: law.KindDecision}
	// LastingArticles are those with no known end.
	LastingArticles = Scope{Kind: law.KindArticle, At: math.MaxUint32}
)

// Filter selects, within a scope, what a search may return. The zero value admits all.
type Filter struct {
	// TextIDs, if any, keeps the articles of those texts, or the decisions that cite them.
	TextIDs []string
	// Rows, unless nil, keeps those rows.
	Rows []store.Row
}
