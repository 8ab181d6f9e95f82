package eval

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// verify reads a citation's source again, and trusts neither the run's ledger nor its
// checks. It returns the library's reference where it has one, else the answer's.
func (s Subject) verify(ctx context.Context, run *agent.Run, c agent.Citation) (law.Reference, law.Status, error) {
	source, err := s.Read(ctx, cmp.Or(c.ID, c.Citation), c.Kind, dayWithin(c.Period, run.At))
	status := law.StatusOK
	switch {
	case err != nil:
		status, err = statusOf(err, c.Kind)
		return c.Reference, status, err
	case c.Period != law.Period{} && c.Period != source.Period:
		status = law.StatusMismatch
	case slices.ContainsFunc(append([]string{c.Quote}, c.MoreQuotes...), func(quote string) bool { return !isVerbatim(quote, source.Text) }):
		status = law.StatusMisquoted
	case !source.Contains(run.At) && !admitsAnotherDay(run, c):
		status = law.StatusNotInForce
	}
	return source.Reference, status, nil
}

// statusOf classes a look-up that gave nothing, and passes on any other error.
func statusOf(err error, kind law.Kind) (law.Status, error) {
	switch {
	case errors.Is(err, law.ErrNotInForce):
		return law.StatusNotInForce, nil
	case errors.Is(err, law.ErrNotFound) && kind == law.KindDecision:
		return law.StatusMismatch, nil // its number is known, under another chamber or date
	case errors.Is(err, law.ErrNotFound):
		return law.StatusNotFound, nil
	case errors.Is(err, law.ErrNotCovered), errors.Is(err, law.ErrAmbiguous), errors.Is(err, law.ErrInvalid):
		return law.StatusNotCovered, nil
	default:
		return "", err
	}
}

func dayWithin(p law.Period, preferred law.Date) law.Date {
	if p.Contains(preferred) {
		return preferred
	}
	return cmp.Or(p.From, p.To.AddDays(-1))
}

var omission = lazy.Regexp(`[\[(]\.\.\.[\])]|\.\.\.`)

// isVerbatim allows marked omissions, and a full stop that closes a cut sentence.
func isVerbatim(quote, source string) bool {
	rest := plain(source)
	for _, part := range omission().Split(plain(quote), -1) {
		var found bool
		if _, rest, found = strings.Cut(rest, strings.Trim(part, " .")); !found {
			return false
		}
	}
	return true
}

var paragraphBreak = lazy.Regexp(`\n(?:\n|- )`)

// admitsAnotherDay is true if the citation says "ancien", or if a paragraph sets it against
// the run's day. Giving its period is not enough: every citation has one.
func admitsAnotherDay(run *agent.Run, c agent.Citation) bool {
	if parsed, err := cite.Parse(c.Citation); err == nil && parsed[0].Former {
		return true
	}
	return slices.ContainsFunc(paragraphBreak().Split(run.Text, -1), func(paragraph string) bool {
		return holdsPhrase(paragraph, c.Citation) && holdsPhrase(paragraph, run.At.French())
	})
}
