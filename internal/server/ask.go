package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/law"
)

type askRequest struct {
	Question string   `json:"question" doc:"In French, of 10,000 characters at most."`
	At       law.Date `json:"at,omitzero" doc:"The day whose law applies: by default that of the facts in the question, or else today."`
	Strategy string   `json:"strategy,omitempty" doc:"builtin or, if the server has a model, plan, react, reflect, reflexion or debate."`
	IDCC     string   `json:"idcc,omitempty" doc:"The number of a collective agreement to read too, if the server has PISTE keys."`
	Mask     []string `json:"mask,omitempty" doc:"Names to hide from models and remote services, along with e-mail addresses and phone, IBAN and social security numbers."`
	Run      bool     `json:"run,omitempty" doc:"Add the saved run to the answer, for /v1/note."`
}

type askResult struct {
	agent.Answer
	Run json.RawMessage `json:"run,omitempty"`
}

// planEvent announces a step.
type planEvent struct {
	Number int    `json:"number"`
	Goal   string `json:"goal"`
}

// stepEvent is a call that has ended, or else a model's thought or critique.
type stepEvent struct {
	Kind   agent.EventKind `json:"kind"`
	Number int             `json:"number,omitempty"`
	Goal   string          `json:"goal,omitempty"`
	*agent.Call
	Text string `json:"text,omitempty"`
}

func (s *Server) ask(w *reply, r *http.Request) error {
	request, err := decode[askRequest](r)
	if err != nil {
		return err
	}
	if !wantsStream(r) {
		result, err := s.research(r.Context(), request, nil)
		if err != nil {
			return err
		}
		return sendJSON(w, result)
	}
	events := openStream(w)
	defer events.close()
	result, err := s.research(r.Context(), request, func(event agent.Event) { relay(events, event) })
	if err != nil {
		return err
	}
	return sendEvent(events, "answer", result)
}

func (s *Server) research(ctx context.Context, r askRequest, observe func(agent.Event)) (askResult, error) {
	run, err := s.assistant.Ask(ctx, r.Question, &pothier.AskOptions{
		At: r.At, IDCC: r.IDCC, Strategy: cmp.Or(r.Strategy, s.config.Strategy), MaskNames: r.Mask,
		Reach: s.config.Reach, Budget: s.config.Budget, Observe: observe,
	})
	if err != nil {
		return askResult{}, err
	}
	s.metrics.countAnswer(run.Answer)
	hideEmbeddingFailureOf(run)
	var saved bytes.Buffer
	if r.Run {
		err = run.Save(&saved)
	}
	return askResult{run.Answer, saved.Bytes()}, err
}

// relay drops an event that cannot be encoded: the answer holds the same call, and will fail.
func relay(events *stream, event agent.Event) {
	switch event.Kind {
	case agent.EventPlan:
		_ = sendEvent(events, "plan", planEvent{event.Number, event.Goal})
	case agent.EventObservation:
		_ = sendEvent(events, "step", stepEvent{Kind: event.Kind, Number: event.Number, Goal: event.Goal, Call: &event.Call})
	case agent.EventThought, agent.EventCritique:
		_ = sendEvent(events, "step", stepEvent{Kind: event.Kind, Text: event.Text})
	default:
	}
}
