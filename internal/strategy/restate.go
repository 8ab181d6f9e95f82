package strategy

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/attachment"
	"github.com/pothier/pothier/internal/english"
	"github.com/pothier/pothier/internal/figure"
	"github.com/pothier/pothier/internal/planner"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/tools"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

const maxReread = 5

// restate returns the request in French and standing alone: a question in English is
// translated, and a follow-up completed from the conversation.
func (w *work) restate(ctx context.Context) (planner.Request, error) {
	request := w.Request
	if w.english = english.Is(w.question); w.Executor == nil || !w.english && len(w.Conversation) == 0 {
		return request, nil
	}
	ctx, cancel := w.researching(ctx)
	defer cancel()
	var earlier []string
	for _, run := range w.Conversation {
		earlier = append(earlier, run.Question)
	}
	type restatement struct {
		Question string `json:"question"`
	}
	restated, err := decide[restatement](ctx, w, "translator", w.Executor, []string{"question"}, func(room int) view {
		return view{Findings: inert(wording.Clip(strings.Join(earlier, "\n"), room))}
	})
	if err != nil && !errors.Is(err, errNotJSON) {
		return request, w.endsResearch(err)
	}
	// A date that the model made up would select the wrong law.
	given := figure.Find(strings.Join(append(earlier, w.question), "\n"))
	text := wording.Clip(strings.TrimSpace(restated.Question), 2000)
	invents := slices.ContainsFunc(figure.Find(text), func(f figure.Figure) bool { return f.IsDate() && !f.Among(given) })
	if read, err := question.Read(text, request.Today); err == nil && text != "" && !invents {
		w.question, request.Question = text, read
		w.session.Notify(agent.EventThought, text)
	}
	return request, nil
}

// recall brings in earlier runs, and reads again what they cited.
func (w *work) recall(ctx context.Context) {
	if len(w.Recalled) == 0 {
		return
	}
	var readings []agent.Call
	for _, run := range slices.Backward(w.Recalled) {
		for _, c := range run.Citations[:min(len(run.Citations), 2)] {
			if c.Kind != law.KindDocument || slices.Contains(w.Documents.Names(), c.Document) {
				readings = append(readings, rereading(c))
			}
		}
	}
	steps := []agent.Step{{Goal: wording.Phrase("recall"), Calls: []agent.Call{{Tool: tools.Recall, Input: json.RawMessage("{}")}}}}
	if len(readings) > 0 {
		steps = append(steps, agent.Step{Goal: wording.Phrase("reread"), Calls: readings[:min(len(readings), maxReread)]})
	}
	_, _ = w.session.Execute(ctx, steps...) // a spent budget is on record, and ends what follows
}

func rereading(c agent.Citation) agent.Call {
	// The other readings may fall back to the APIs, which must never see a document's name.
	if c.Kind == law.KindDocument {
		return attachment.Call(attachment.Read, attachment.ReadInput{Document: c.Document, Place: cmp.Or(c.Place, "page "+strconv.Itoa(c.Page))})
	}
	tool, name := tools.ReadArticle, c.Citation
	if c.Kind == law.KindDecision {
		tool = tools.ReadDecision
	}
	if c.Kind == law.KindDecision || strings.HasPrefix(c.ID, "KALI") {
		name = c.ID
	}
	input, _ := json.Marshal(tools.ReadInput{Citation: name}) // a string always encodes
	return agent.Call{Tool: tool, Input: input}
}
