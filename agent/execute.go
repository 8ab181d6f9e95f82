package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

type request struct {
	tool, input string
	at          law.Date
}

// pending is what a tool returned, once done is closed.
type pending struct {
	done   chan struct{}
	result Result
	err    error
}

// Execute runs independent steps, all their calls at once, and returns them with their
// results. These enter the ledger in the order of the calls, so that a run does not
// depend on timing. If the budget allows only the first steps or calls, it returns
// those, and [ErrBudget].
func (s *Session) Execute(ctx context.Context, steps ...Step) ([]Step, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	steps, cut := s.affordable(steps)
	first := len(s.run.Steps)
	for i, step := range steps {
		s.observe(Event{Kind: EventPlan, Number: first + i + 1, Goal: step.Goal})
	}
	var running []*pending
	for i, step := range steps {
		for j := range step.Calls {
			call := &step.Calls[j]
			s.observe(Event{Kind: EventAction, Number: first + i + 1, Goal: step.Goal, Call: *call})
			running = append(running, s.start(ctx, call))
		}
	}
	for i, step := range steps {
		for j := range step.Calls {
			s.finish(ctx, &step.Calls[j], running[0])
			running = running[1:]
			s.observe(Event{Kind: EventObservation, Number: first + i + 1, Goal: step.Goal, Call: step.Calls[j]})
		}
	}
	s.run.Steps = append(s.run.Steps, steps...)
	if cut {
		s.MarkPartial()
		return steps, ErrBudget
	}
	return steps, context.Cause(ctx)
}

// affordable returns copies of the steps and calls that the budget allows.
func (s *Session) affordable(steps []Step) (kept []Step, cut bool) {
	left := s.Left()
	for _, step := range steps {
		if len(kept) >= left.Steps || left.Calls <= 0 {
			return kept, true
		}
		cut = len(step.Calls) > left.Calls
		step.Calls = slices.Clone(step.Calls[:min(len(step.Calls), left.Calls)])
		for i := range step.Calls {
			step.Calls[i].Input = canonical(step.Calls[i].Input)
		}
		kept, left.Calls = append(kept, step), left.Calls-len(step.Calls)
	}
	return kept, cut
}

// canonical spells equal inputs alike, and keeps what is not JSON as a string, so that
// the run can still be encoded.
func canonical(input json.RawMessage) json.RawMessage {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(input))
	decoder.UseNumber()
	if !json.Valid(input) || decoder.Decode(&value) != nil {
		value = string(input)
	}
	encoded, _ := json.Marshal(value) // it was decoded from JSON
	return encoded
}

func (s *Session) start(ctx context.Context, call *Call) *pending {
	s.run.Usage.ToolCalls++
	key := request{call.Tool, string(call.Input), s.run.At}
	if call.Repeated = s.started[key] != nil; call.Repeated {
		return s.started[key]
	}
	p := &pending{done: make(chan struct{})}
	s.started[key] = p
	i := slices.IndexFunc(s.agent.tools, func(t Tool) bool { return t.Name == call.Tool })
	if i < 0 {
		p.err = fault.New(law.ErrInvalid, "outil inconnu : %.70q", call.Tool)
		close(p.done)
		return p
	}
	tool, input := s.agent.tools[i], call.Input
	s.run.Usage.Cost += tool.Cost
	go func() {
		defer close(p.done)
		// On this goroutine no caller could recover, and a server would die of one tool.
		defer func() {
			if cause := recover(); cause != nil {
				p.result, p.err = Result{}, fmt.Errorf("l'outil %s a échoué : %v", tool.Name, cause)
			}
		}()
		p.result, p.err = tool.Call(context.WithValue(ctx, dateKey{}, key.at), input)
	}()
	return p
}

// finish does not wait past the end of ctx for a tool that ignores it.
func (s *Session) finish(ctx context.Context, call *Call, p *pending) {
	var result Result
	var err error
	select {
	case <-p.done:
	case <-ctx.Done():
	}
	select {
	case <-p.done:
		result, err = p.result, p.err
	default:
		err = ctx.Err()
	}
	if err != nil && errors.Is(context.Cause(ctx), ErrBudget) {
		err = fault.New(law.ErrUnavailable, "le temps imparti s'est écoulé avant la réponse de %.70s", call.Tool)
	}
	call.Outcome, call.Findings, call.Notes = OutcomeOf(err), s.run.record(result.Sources), result.Notes
	if err != nil {
		call.Problem = err.Error()
	}
}
