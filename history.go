package pothier

import (
	"cmp"
	"context"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// HistoryOptions tunes [Assistant.History].
type HistoryOptions struct {
	// At is the day on which the number held the rule meant: today by default.
	At law.Date
}

// History is the life of a rule, under all its numbers.
type History struct {
	At law.Date `json:"at"`
	// Article is the version of that day, or else the nearest.
	Article law.Reference `json:"article"`
	// Versions and Moves come oldest first.
	Versions []Version `json:"versions"`
	Moves    []Move    `json:"moves"`
	// OtherRules are those that held the same number at other times. Each is its last
	// version there, with the period of its whole stay.
	OtherRules []Version `json:"other_rules"`
	Warnings   []string  `json:"warnings"`
}

// Version is one wording in a [History].
type Version struct {
	law.Reference
	Text string `json:"text"`
	Nota string `json:"nota"`
	// Ending is empty if the version has no end, or nothing tells its cause.
	Ending law.Ending `json:"ending,omitempty"`
	// MadeBy and EndedBy name the texts that gave the wording and that end it, where the
	// source records them.
	MadeBy  []string `json:"made_by"`
	EndedBy []string `json:"ended_by"`
	// Remarks say all that in French, with any gap or overlap before the next version.
	Remarks []string `json:"remarks"`
}

// Move is a rule's change of number.
type Move struct {
	From law.Reference `json:"from"`
	To   law.Reference `json:"to"`
	// Evidence is "concordance" for a link recorded by DILA, else "same_wording", or
	// "close_wording" or "partial_wording", which are for the reader to confirm.
	Evidence string `json:"evidence"`
}

// History lists the installed versions of the rule that a citation or a LEGIARTI id names.
// options may be nil.
func (a *Assistant) History(ctx context.Context, citation string, options *HistoryOptions) (*History, error) {
	if options == nil {
		options = new(HistoryOptions)
	}
	citation, err := cleanInput(citation, "la citation")
	if err != nil {
		return nil, err
	}
	at := cmp.Or(options.At, a.today())
	return read(ctx, a, func(snapshot library.Snapshot) (*History, error) {
		found, err := library.HistoryOf(ctx, snapshot, citation, at)
		if err != nil {
			return nil, err
		}
		history := &History{
			At: at, Article: cite.Article(found.Asked), Moves: []Move{},
			Versions: versionsOf(found.Stages), OtherRules: versionsOf(found.Others), Warnings: orEmpty(found.Notes),
		}
		for _, m := range found.Moves {
			history.Moves = append(history.Moves, Move{cite.Article(m.From), cite.Article(m.To), string(m.Tie)})
		}
		return history, nil
	})
}

func versionsOf(stages []library.Stage) []Version {
	versions := []Version{}
	for _, s := range stages {
		versions = append(versions, Version{
			Reference: cite.Article(s.Article), Text: s.Text, Nota: s.Nota, Ending: s.Fate.Ending,
			MadeBy: orEmpty(library.Origin(s.Article)), EndedBy: orEmpty(s.Fate.By), Remarks: orEmpty(s.Remarks),
		})
	}
	return versions
}
