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
	withdrawn         bool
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
	fed = fed || slices.Contains([]string{"cass", "inca", "capp", "jade", "constit"}, source)
	d, err := u.decision(ctx, decision.ID)
	if err != nil {
		return err
	}
	withdrawal, err := u.store.Withdrawal(ctx, decision.ID)
	if err != nil || !d.yieldsTo(decision, fed, withdrawal) {
		return err
	}
	if err := u.dropChosen(ctx, d); err != nil {
		return err
	}
	d.withdrawn = false
	if d.chosen, err = u.store.AddDecision(ctx, decision, source, d.installed); err != nil || !fed {
		return err
	}
	d.chosen.Fed = true
	if d.chosen.Row != d.installed.Row {
		return nil
	}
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
	case !withdrawal.IsZero() && (d.withdrawn || held.Row == 0):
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
	d.withdrawn = true
	return cmp.Or(u.dropChosen(ctx, d), u.store.AddWithdrawal(ctx, id, day))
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
		var err error
		switch {
		case d.withdrawn && d.installed.Row == 0:
		case d.withdrawn:
			report.Decisions.Withdrawn++
			err = u.store.RemoveDecision(ctx, d.installed)
		case d.chosen.Row == 0:
			report.Decisions.Older++
		case d.chosen.Row == d.installed.Row:
			report.Decisions.Unchanged++
		case d.installed.Row == 0:
			report.Decisions.Added++
		default:
			report.Decisions.Replaced++
			err = u.store.RemoveDecision(ctx, d.installed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// RemoveDecision removes a decision whose file a source has dropped, if the copy held is
// that source's. Unlike a withdrawal it leaves no trace: any source may add it again.
func (u *Update) RemoveDecision(ctx context.Context, source, id string) error {
	d, err := u.decision(ctx, id)
	if err != nil {
		return u.library.explain(err)
	}
	giver, err := u.store.DecisionSource(ctx, cmp.Or(d.chosen, d.installed))
	if err != nil || giver != source {
		return u.library.explain(err)
	}
	d.withdrawn = true
	return u.library.explain(u.dropChosen(ctx, d))
}
