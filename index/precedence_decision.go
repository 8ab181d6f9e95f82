package index

import (
	"cmp"
	"context"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// decisionUpdate holds the installed copy of a decision, and the best one met since.
type decisionUpdate struct {
	installed, chosen store.DecisionCopy
	fate              fate
}

// fate says why an update leaves no copy of a decision, if it does.
type fate uint8

const (
	kept fate = iota
	withdrawn
	setAside // for its twin
)

// held returns the copy that the library would hold if the update ended now.
func (d *decisionUpdate) held() store.DecisionCopy {
	if d.fate != kept {
		return store.DecisionCopy{}
	}
	return cmp.Or(d.chosen, d.installed)
}

// isArchive reports whether a source is one of DILA's archives of case law. They share their
// ids, and their files have no date: the one read last is the latest.
func isArchive(source string) bool {
	return slices.Contains([]string{"cass", "inca", "capp", "jade", "constit"}, source)
}

func (u *Update) decision(ctx context.Context, id string) (*decisionUpdate, error) {
	if u.decisions[id] == nil {
		installed, err := u.store.InstalledDecision(ctx, id)
		if err != nil {
			return nil, err
		}
		u.decisions[id] = &decisionUpdate{installed: installed}
	}
	return u.decisions[id], nil
}

func (u *Update) addDecision(ctx context.Context, source string, decision law.Decision, fed bool) error {
	fed = fed || isArchive(source)
	d, err := u.decision(ctx, decision.ID)
	if err != nil {
		return err
	}
	withdrawal, err := u.store.Withdrawal(ctx, decision.ID)
	if err != nil {
		return err
	}
	if !d.yieldsTo(decision, fed, withdrawal) {
		if withdrawal.IsZero() || d.held().Row != 0 {
			return nil
		}
		return u.barTwins(ctx, decision, withdrawal) // until now, only its id may have been known
	}
	if !isArchived(decision.ID) {
		if err := u.choose(ctx, d, source, decision, fed); err != nil {
			return err
		}
		return u.displaceTwins(ctx, decision, d.chosen.Row)
	}
	if yielded, err := u.yieldToTwin(ctx, d, decision); err != nil || yielded {
		return err
	}
	return u.choose(ctx, d, source, decision, fed)
}

// choose stores a copy in place of the one held, whose aliases it takes.
func (u *Update) choose(ctx context.Context, d *decisionUpdate, source string, decision law.Decision, fed bool) (err error) {
	var aliases []string
	if held := d.held(); held.Row != 0 {
		aliases, err = u.store.Aliases(ctx, held.Row)
	}
	if err = cmp.Or(err, u.dropChosen(ctx, d)); err != nil {
		return err
	}
	d.fate = kept
	if d.chosen, err = u.store.AddDecision(ctx, decision, source, d.installed); err != nil {
		return err
	}
	for _, alias := range aliases {
		if err := u.addAlias(ctx, d.chosen.Row, alias); err != nil {
			return err
		}
	}
	d.chosen.Fed = d.chosen.Fed || fed
	if !fed || d.chosen.Row != d.installed.Row {
		return nil
	}
	giver, err := u.store.DecisionSource(ctx, d.chosen)
	if err != nil || giver == source {
		return err
	}
	u.followed = true
	return u.store.SetDecisionSource(ctx, d.chosen, source)
}

// yieldsTo reports whether a copy takes the place of the one held. Dates are only days,
// so a file may have been written just before the court's change of the same day.
func (d *decisionUpdate) yieldsTo(decision law.Decision, fed bool, withdrawal law.Date) bool {
	held := cmp.Or(d.chosen, d.installed)
	switch {
	case decision.Updated.Before(withdrawal), decision.Updated.Before(held.Updated):
		return false
	case fed:
		return true
	case !withdrawal.IsZero() && d.held().Row == 0:
		return false
	default:
		return !held.Fed || decision.Updated.After(held.Updated) || held.Holds(decision)
	}
}

func (u *Update) withdrawDecision(ctx context.Context, id string, day law.Date) error {
	d, err := u.decision(ctx, id)
	if err != nil {
		return err
	}
	copies, err := u.store.Decisions(ctx, []store.Row{d.held().Row})
	for _, held := range copies {
		if !isArchived(id) {
			err = cmp.Or(err, u.barTwins(ctx, held.Decision, day))
		}
	}
	d.fate = withdrawn
	return cmp.Or(err, u.dropChosen(ctx, d), u.store.AddWithdrawal(ctx, id, day))
}

// RemoveDecision removes a decision whose file a source has dropped, if the copy held is
// that source's. Unlike a withdrawal it leaves no trace: any source may add it again.
func (u *Update) RemoveDecision(ctx context.Context, source, id string) error {
	d, known := u.decisions[id]
	if !known {
		installed, err := u.store.InstalledDecision(ctx, id)
		if err != nil {
			return u.library.explain(err)
		}
		d = &decisionUpdate{installed: installed}
	}
	giver, err := u.store.DecisionSource(ctx, d.held())
	if err != nil || giver != source {
		return u.library.explain(err)
	}
	d.fate, u.decisions[id] = withdrawn, d
	return u.library.explain(u.dropChosen(ctx, d))
}

func (u *Update) dropChosen(ctx context.Context, d *decisionUpdate) error {
	dropped := d.chosen
	if d.chosen = (store.DecisionCopy{}); dropped.Row == 0 || dropped.Row == d.installed.Row {
		return nil
	}
	return u.store.RemoveDecision(ctx, dropped)
}

func (u *Update) settleDecisions(ctx context.Context, report *Report) error {
	for _, d := range u.decisions {
		switch {
		case d.fate == withdrawn && d.installed.Row == 0:
		case d.fate == withdrawn:
			report.Decisions.Withdrawn++
		case d.chosen.Row == 0:
			report.Decisions.Older++
		case d.chosen.Row == d.installed.Row:
			report.Decisions.Unchanged++
		case d.installed.Row == 0:
			report.Decisions.Added++
		default:
			report.Decisions.Replaced++
		}
		if d.installed.Row == 0 || d.installed.Row == d.held().Row {
			continue
		}
		if err := u.store.RemoveDecision(ctx, d.installed); err != nil {
			return err
		}
	}
	return nil
}
