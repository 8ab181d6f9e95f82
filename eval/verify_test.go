package eval

import (
	"context"
	"errors"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestCitationsAreCheckedAgainstTheLibrary(t *testing.T) {
	ended := civil("9382")
	ended.Period = law.Period{From: testkit.Day("1804-03-21"), To: testkit.Day("2016-10-01")}
	subject := Subject{Read: func(_ context.Context, _ string, _ law.Kind, at law.Date) (Source, error) {
		if !ended.Contains(at) {
			return Source{}, law.ErrNotInForce
		}
		return Source{ended, "Celui dont la faute provoque un dommage\nen doit réparation."}, nil
	}}
	misdated := ended
	misdated.To = law.Date{}
	const caveat = "### C. civ., art. 9382\nCette version n'est pas celle du 1er juin 2026."
	then := testkit.Day("2010-01-01")
	for name, c := range map[string]struct {
		citation agent.Citation
		at       law.Date
		text     string
		want     law.Status
	}{
		"verbatim":           {agent.Citation{Reference: ended, Quote: "un dommage en doit réparation"}, then, "", law.StatusOK},
		"cut":                {agent.Citation{Reference: ended, Quote: "Celui […] provoque un dommage."}, then, "", law.StatusOK},
		"out of order":       {agent.Citation{Reference: ended, Quote: "un dommage […] la faute"}, then, "", law.StatusMisquoted},
		"second quote":       {agent.Citation{Reference: ended, Quote: "la faute", MoreQuotes: []string{"un tort"}}, then, "", law.StatusMisquoted},
		"wrong period":       {agent.Citation{Reference: misdated}, then, "", law.StatusMismatch},
		"ended, said":        {agent.Citation{Reference: ended}, today, caveat, law.StatusOK},
		"ended, unsaid":      {agent.Citation{Reference: ended}, today, "### C. civ., art. 9382\n\n- Droit du 1er juin 2026.", law.StatusNotInForce},
		"said of another":    {agent.Citation{Reference: ended}, today, "- C. civ., art. 9382-1 : pas celle du 1er juin 2026.", law.StatusNotInForce},
		"no period, ended":   {agent.Citation{Reference: civil("9382")}, today, "", law.StatusNotInForce},
		"no period, of then": {agent.Citation{Reference: civil("9382")}, then, "", law.StatusOK},
	} {
		_, got, err := subject.verify(t.Context(), &agent.Run{Answer: agent.Answer{At: c.at, Text: c.text}}, c.citation)
		if got != c.want || err != nil {
			t.Errorf("%s: got %s, %v, want %s", name, got, err, c.want)
		}
	}
}

func TestABrokenLibraryEndsTheRun(t *testing.T) {
	subject, broken := ranking(1), errors.New("disque illisible")
	subject.Read = func(context.Context, string, law.Kind, law.Date) (Source, error) { return Source{}, broken }
	if _, err := Run(t.Context(), subject, []*Set{numbered("a", 1)}, nil); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
