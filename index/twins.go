package index

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// isArchived reports whether an id is one of DILA's judicial archives. Judilibre has the same
// decisions under other ids. Its copy prevails: it has the court's own zones and corrections.
func isArchived(id string) bool { return strings.HasPrefix(id, "JURITEXT") }

// twinsOf returns the copies of a decision that the library holds from the other publisher.
func (u *Update) twinsOf(ctx context.Context, d law.Decision) ([]store.Decision, error) {
	namesakes, err := u.store.Namesakes(ctx, d, !isArchived(d.ID))
	return slices.DeleteFunc(namesakes, func(other store.Decision) bool {
		change := u.decisions[other.ID]
		return change != nil && change.held().Row != other.Row || !areTwins(d, other.Decision)
	}), err
}

// areTwins tells whether two namesakes are one decision. A pourvoi can have two on one day,
// which only their ECLI or their words tell apart. In doubt both are kept.
func areTwins(a, b law.Decision) bool {
	if a.ECLI != "" && b.ECLI != "" {
		return strings.EqualFold(a.ECLI, b.ECLI)
	}
	return a.Jurisdiction == b.Jurisdiction && a.Location == b.Location &&
		(a.Jurisdiction != "cc" || agree(a.Chamber, b.Chamber) && agree(a.Solution, b.Solution)) &&
		readAlike(a.Text, b.Text)
}

func agree(a, b string) bool { return a == b || a == "" || b == "" || a == "other" || b == "other" }

// readAlike reports whether most pairs of words of the shorter text are in the other. The
// publishers hide names differently, and one may give only an extract.
func readAlike(a, b string) bool {
	const leastShared = 0.7
	inA, inB := wordPairs(a), wordPairs(b)
	shared := 0
	for pair := range inA {
		if inB[pair] {
			shared++
		}
	}
	return float64(shared) >= leastShared*float64(min(len(inA), len(inB)))
}

func wordPairs(text string) map[[2]string]bool {
	pairs, previous := make(map[[2]string]bool), ""
	for word := range french.Words(text) {
		pairs[[2]string{previous, word}], previous = true, word
	}
	return pairs
}

// yieldToTwin reports whether one of DILA's copies must stay out of the library, because
// Judilibre's is there or was withdrawn.
func (u *Update) yieldToTwin(ctx context.Context, d *decisionUpdate, decision law.Decision) (bool, error) {
	twins, err := u.twinsOf(ctx, decision)
	if err != nil {
		return false, err
	}
	if len(twins) > 0 {
		return true, cmp.Or(u.dropTwin(ctx, d), u.addAlias(ctx, twins[0].Row, decision.ID))
	}
	marks := withdrawalMarks(decision, false)
	if decision.ECLI == "" {
		marks = append(marks, withdrawalMarks(decision, true)...)
	}
	if barred, err := u.store.AnyWithdrawn(ctx, marks); err != nil || !barred {
		return false, err
	}
	return true, u.dropTwin(ctx, d)
}

// displaceTwins sets DILA's copies of a decision aside for Judilibre's, which is in a row,
// or in none if it was withdrawn.
func (u *Update) displaceTwins(ctx context.Context, decision law.Decision, row store.Row) error {
	twins, err := u.twinsOf(ctx, decision)
	if err != nil {
		return err
	}
	for _, twin := range twins {
		d, err := u.decision(ctx, twin.ID)
		if err != nil {
			return err
		}
		if err := cmp.Or(u.dropTwin(ctx, d), u.addAlias(ctx, row, twin.ID)); err != nil {
			return err
		}
	}
	return nil
}

func (u *Update) dropTwin(ctx context.Context, d *decisionUpdate) error {
	d.fate = setAside
	u.followed = u.followed || d.installed.Row != 0
	return u.dropChosen(ctx, d)
}

func (u *Update) addAlias(ctx context.Context, row store.Row, id string) error {
	known, err := u.store.Aliases(ctx, row)
	if err != nil || row == 0 || slices.Contains(known, id) {
		return err
	}
	u.followed = true
	return u.store.AddAlias(ctx, row, id)
}

// barTwins keeps DILA's copies of a withdrawn decision out of the library.
func (u *Update) barTwins(ctx context.Context, d law.Decision, day law.Date) error {
	for _, mark := range withdrawalMarks(d, d.ECLI != "") {
		if err := u.store.AddWithdrawal(ctx, mark, day); err != nil {
			return err
		}
	}
	return u.displaceTwins(ctx, d, 0)
}

// withdrawalMarks returns the keys that stand for a withdrawn decision, whose words are not
// kept. Those of its case say whether it had an ECLI: a copy with another is then another decision.
func withdrawalMarks(d law.Decision, hadECLI bool) []string {
	var marks []string
	if d.ECLI != "" {
		marks = append(marks, strings.ToUpper(d.ECLI))
	}
	for _, number := range slices.Concat([]string{d.Number}, d.Numbers) {
		if key := law.DocketKey(number); key != "" {
			mark := strings.Join([]string{d.Jurisdiction, d.Location, d.Date.String(), key}, "|")
			if hadECLI {
				mark += "|ECLI"
			}
			marks = append(marks, mark)
		}
	}
	return marks
}
