package strategy

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/attachment"
	"github.com/pothier/pothier/internal/tools"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

const maxCallsPerTurn = 6

// thread is an executor's conversation on one goal.
type thread struct {
	goal string
	// at, if set, replaces the run's date in the thread's calls.
	at         law.Date
	turns      []turn
	conclusion string
}

// turn is what the model said and called, with the results. One with no call is a
// conclusion that was sent back.
type turn struct {
	text    string
	calls   []agent.ToolCall
	results []agent.Call
}

// investigate advances threads together, by thought, action and observation, until
// none calls a tool.
func (w *work) investigate(ctx context.Context, maxTurns int, threads ...*thread) error {
	ctx, cancel := w.researching(ctx)
	defer cancel()
	defer func() { w.finished = append(w.finished, threads...) }()
	for active := slices.Clone(threads); len(active) > 0 && w.mayResearch(ctx); {
		replies := make([]agent.Reply, len(active))
		group, thinking := errgroup.WithContext(ctx)
		for i, t := range active {
			group.Go(func() (err error) {
				replies[i], err = w.complete(thinking, "executor", w.Executor, func(room int) (agent.Request, error) { return w.conversation(t, room) })
				return err
			})
		}
		err := group.Wait()
		if err == nil {
			active, err = w.act(ctx, active, replies, maxTurns)
		}
		if err != nil {
			return w.endsResearch(err)
		}
	}
	return nil
}

// act runs what the threads called, and returns those that go on.
func (w *work) act(ctx context.Context, threads []*thread, replies []agent.Reply, maxTurns int) (active []*thread, err error) {
	var steps []agent.Step
	var acting []*thread
	for i, t := range threads {
		reply := replies[i]
		text := wording.Clip(strings.TrimSpace(reply.Text), 2000)
		if text != "" {
			w.session.Notify(agent.EventThought, text)
		}
		switch {
		case len(reply.Calls) == 0 && t.gaveUpTooSoon():
			t.turns, active = append(t.turns, turn{text: cmp.Or(text, "…")}), append(active, t)
		case len(reply.Calls) == 0:
			t.conclusion = text
		case len(t.turns) >= maxTurns:
			w.session.MarkPartial()
		default:
			calls := reply.Calls[:min(len(reply.Calls), maxCallsPerTurn)]
			t.turns, acting = append(t.turns, turn{text: text, calls: calls}), append(acting, t)
			steps = append(steps, agent.Step{Goal: t.goal, Calls: w.dated(calls, t.at)})
		}
	}
	if len(steps) == 0 {
		return active, nil
	}
	steps, err = w.session.Execute(ctx, steps...)
	for i, step := range steps {
		t := acting[i]
		if t.turns[len(t.turns)-1].results = step.Calls; !t.loops() {
			active = append(active, t)
		}
	}
	return active, err
}

// gaveUpTooSoon is true after a single search that found nothing.
func (t *thread) gaveUpTooSoon() bool {
	return len(t.turns) == 1 && !slices.ContainsFunc(t.turns[0].results, func(c agent.Call) bool { return !isEmptySearch(c) })
}

func isEmptySearch(c agent.Call) bool {
	return strings.Contains(c.Tool, "search") && c.Outcome == agent.OutcomeOK && len(c.Findings) == 0
}

// loops is true once two turns in a row have only repeated calls.
func (t *thread) loops() bool {
	isNew := func(c agent.Call) bool { return !c.Repeated }
	n := len(t.turns)
	return n >= 2 && !slices.ContainsFunc(t.turns[n-1].results, isNew) && !slices.ContainsFunc(t.turns[n-2].results, isNew)
}

// dated gives a step's date to the calls that take one and name none.
func (w *work) dated(calls []agent.ToolCall, at law.Date) (dated []agent.Call) {
	available := w.session.Tools()
	for _, c := range calls {
		input := json.RawMessage(cmp.Or(strings.TrimSpace(c.Arguments), "{}"))
		var arguments map[string]json.RawMessage
		takesDate := slices.ContainsFunc(available, func(t agent.Tool) bool { return t.Name == c.Name && hasDateInput(t) })
		if takesDate && !at.IsZero() && json.Unmarshal(input, &arguments) == nil && arguments != nil && arguments["at"] == nil {
			arguments["at"], _ = at.MarshalJSON()
			input, _ = json.Marshal(arguments) // it was decoded from JSON
		}
		dated = append(dated, agent.Call{Tool: wording.Clip(c.Name, 70), Input: input})
	}
	return dated
}

func hasDateInput(t agent.Tool) bool {
	var schema struct{ Properties struct{ At json.RawMessage } }
	return json.Unmarshal(t.Schema, &schema) == nil && schema.Properties.At != nil
}

// tools returns the tools to offer, with their cost. A small window gets only the main ones.
func (w *work) tools(room int) (offered []agent.Tool) {
	main := []string{tools.SearchArticles, tools.ReadArticle, tools.SearchDecisions, attachment.Search, attachment.Read, "calculate", "deadline"}
	for _, t := range w.session.Tools() {
		if room >= rooms[1] || slices.Contains(main, t.Name) {
			t.Description = Describe(t)
			offered = append(offered, t)
		}
	}
	return offered
}

// Describe returns what a model is told of a tool.
func Describe(t agent.Tool) string { return fmt.Sprintf("%s (coût : %d)", t.Description, t.Cost) }

// conversation writes a thread out. The latest results get the most room.
func (w *work) conversation(t *thread, room int) (agent.Request, error) {
	request, err := w.request("executor", view{Goal: t.goal, Evidence: w.evidence(room/4, glimpsed), Findings: w.findings(room / 4)})
	if err != nil {
		return request, err
	}
	request.Tools = w.tools(room)
	for i, turn := range t.turns {
		share := room / 6 / len(t.turns)
		if i == len(t.turns)-1 {
			share = room / 2
		}
		request.Messages = append(request.Messages, agent.Message{Role: agent.RoleModel, Text: wording.Clip(turn.text, share), Calls: turn.calls})
		if len(turn.calls) == 0 {
			request.Messages = append(request.Messages, agent.Message{Role: agent.RoleUser, Text: w.advice("empty search")})
		}
		for j, result := range turn.results {
			request.Messages = append(request.Messages, agent.Message{
				Role: agent.RoleTool, CallID: turn.calls[j].ID, Text: w.observation(result, share/len(turn.results)),
			})
		}
	}
	return request, nil
}

// advice returns a short prompt. A faulty override costs only the advice.
func (w *work) advice(name string) string {
	text, _ := w.Prompts.render(name, w.view(view{}))
	return cmp.Or(text, "…")
}
