package agent

import "slices"

// Replay tells observe, which may be nil, of a run's events again, and returns the
// run with its answer written afresh from its draft and evidence. It calls no model
// and no tool. Every check is made again, so an answer that was edited since does
// not come back.
func Replay(run *Run, observe func(Event)) *Run {
	if observe != nil {
		for _, event := range run.events() {
			observe(event)
		}
	}
	again := *run
	again.Evidence = slices.Clone(run.Evidence)
	for i, e := range again.Evidence {
		again.Evidence[i] = evidenceOf(e.Key, Source{Article: e.Article, Decision: e.Decision, Document: e.Document, Memo: e.Memo})
	}
	again.Evidence = slices.DeleteFunc(again.Evidence, func(e Evidence) bool { return e.Key == "" })
	again.conclude()
	return &again
}

func (r *Run) events() (events []Event) {
	thoughts := r.Thoughts
	for i := range len(r.Steps) + 1 {
		for len(thoughts) > 0 && thoughts[0].After <= i {
			events, thoughts = append(events, Event{Kind: thoughts[0].Kind, Text: thoughts[0].Text}), thoughts[1:]
		}
		if i == len(r.Steps) {
			break
		}
		event := Event{Kind: EventPlan, Number: i + 1, Goal: r.Steps[i].Goal}
		events = append(events, event)
		for _, event.Kind = range []EventKind{EventAction, EventObservation} {
			for _, event.Call = range r.Steps[i].Calls {
				events = append(events, event)
			}
		}
	}
	return events
}
