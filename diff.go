package pothier

import (
	"context"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/redline"
	"github.com/pothier/pothier/law"
)

// DiffOptions tunes [Assistant.Diff].
type DiffOptions struct {
	// From is by default the eve of the last change before To, which is by default today.
	From, To law.Date
	// At, if set, is the day on which the number held the rule meant. It matters only for a
	// number that went from one rule to another.
	At law.Date
}

// Diff is what changed in a rule between two days.
type Diff struct {
	From law.Date `json:"from"`
	To   law.Date `json:"to"`
	// Before or After is nil if the rule is not in force on its day.
	Before *law.Reference `json:"before"`
	After  *law.Reference `json:"after"`
	// MadeBy names the texts that gave After its wording, if it is another version than Before.
	MadeBy []string `json:"made_by"`
	// Changed and NotaChanged disregard spacing, and the shapes of apostrophes and hyphens.
	Changed     bool       `json:"changed"`
	NotaChanged bool       `json:"nota_changed"`
	Edits       []law.Edit `json:"edits"`
	NotaEdits   []law.Edit `json:"nota_edits"`
	Warnings    []string   `json:"warnings"`
}

// Diff compares, word by word, the wordings that a rule had on two days, even under two
// numbers. It fails with [law.ErrNotCovered] if the library lacks either. options may be nil.
func (a *Assistant) Diff(ctx context.Context, citation string, options *DiffOptions) (*Diff, error) {
	if options == nil {
		options = new(DiffOptions)
	}
	citation, err := cleanInput(citation, "la citation")
	if err != nil {
		return nil, err
	}
	days := library.Days{From: options.From, To: options.To, At: options.At, Today: a.today()}
	return read(ctx, a, func(snapshot library.Snapshot) (*Diff, error) {
		pair, err := library.PairOf(ctx, snapshot, citation, days)
		if err != nil {
			return nil, err
		}
		diff := &Diff{From: pair.From, To: pair.To, MadeBy: []string{}, Warnings: orEmpty(pair.Notes)}
		var before, after law.Article
		if pair.Before != nil {
			before, diff.Before = *pair.Before, new(cite.Article(*pair.Before))
		}
		if pair.After != nil {
			after, diff.After = *pair.After, new(cite.Article(*pair.After))
		}
		if !library.SameVersion(before, after) {
			diff.MadeBy = orEmpty(library.Origin(after))
		}
		diff.Edits, diff.Changed = compare(before.Text, after.Text)
		diff.NotaEdits, diff.NotaChanged = compare(before.Nota, after.Nota)
		return diff, nil
	})
}

func compare(before, after string) (edits []law.Edit, changed bool) {
	edits = redline.Compare(before, after)
	return orEmpty(edits), slices.ContainsFunc(edits, func(e law.Edit) bool { return e.Op != law.Kept })
}
