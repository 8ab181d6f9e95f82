// Package strategy drives a run with a language model.
//
// Every strategy starts from what the built-in planner finds, which is also the answer
// if the model fails. Each is then a few lines that combine the same parts: plan,
// investigate, write and criticise. All end with one round of repairs.
package strategy

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/attachment"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/planner"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

// Names lists the strategies, the default first.
var Names = []string{"plan", "react", "reflect", "reflexion", "debate"}

var recipes = map[string]func(*work, context.Context) (note, error){
	"plan": (*work).planned, "react": (*work).reactive, "reflect": (*work).reflective, "reflexion": (*work).reflexive, "debate": (*work).debated,
}

// Strategy is an [agent.Strategy] for one run.
type Strategy struct {
	// Name is one of [Names], or "" for the default.
	Name string
	// Planner also criticises, and Executor also translates. With no model at all, the
	// built-in planner answers.
	Planner, Executor, Writer agent.Model
	Prompts                   *Prompts

	Sources remote.Fallback
	// SearchesLocally is set if no query to the sources can leave this computer.
	SearchesLocally bool
	// Documents are the user's, and may be nil.
	Documents *attachment.Set
	Request   planner.Request
	// Conversation is the runs that the question follows, oldest first. Recalled are
	// those that the tool "recall" gives.
	Conversation, Recalled []*agent.Run
}

// Wrap replaces each model by what a function makes of it.
func (s *Strategy) Wrap(wrap func(agent.Model) agent.Model) {
	if s.Writer != nil {
		s.Planner, s.Executor, s.Writer = wrap(s.Planner), wrap(s.Executor), wrap(s.Writer)
	}
}

// CheckName returns an error that lists the strategies, if name is none of them.
func CheckName(name string) error {
	if name != "" && name != planner.Name && recipes[name] == nil {
		return fault.New(law.ErrInvalid, "stratégie inconnue : « %.40s » (choisissez %s ou %s)", name, strings.Join(Names, ", "), planner.Name)
	}
	return nil
}

// Research implements [agent.Strategy].
func (s *Strategy) Research(ctx context.Context, session *agent.Session) (agent.Draft, error) {
	w := newWork(s, session)
	request, modelErr := w.restate(ctx)
	w.inquiry = s.Documents.Ask(w.question, request.Question, s.SearchesLocally)
	w.inquiry.Research(ctx, session)
	request.Question = w.inquiry.OfLaw(request.Question)
	// With the time up, the library must still be looked at, to say what it holds.
	builtin, err := planner.New(context.WithoutCancel(ctx), s.Sources, request)
	if err != nil {
		return agent.Draft{}, err
	}
	extracts, err := builtin.Research(ctx, session)
	if err != nil {
		return agent.Draft{}, err
	}
	extracts = w.inquiry.Beside(session.Run(), extracts)
	if s.Writer == nil || request.Question.Foreign == question.ForeignLaw {
		return extracts, nil
	}
	if modelErr == nil {
		w.prefer(extracts)
		var draft agent.Draft
		if draft, modelErr = w.compose(ctx, builtin); modelErr == nil {
			return draft, nil
		}
	}
	extracts.Warnings = append([]string{wording.Say("note: failed", modelErr)}, extracts.Warnings...)
	return extracts, nil
}

func (w *work) compose(ctx context.Context, builtin *planner.Planner) (agent.Draft, error) {
	name := cmp.Or(w.Name, Names[0])
	w.recall(ctx)
	n, err := recipes[name](w, ctx)
	if err != nil {
		return agent.Draft{}, err
	}
	n = w.repair(ctx, n)
	supported := n.supported(w.session.Run())
	if !n.usable(w.session.Run()) {
		return agent.Draft{}, errors.New("trop peu de ses affirmations sont étayées par les sources")
	}
	if n.abstains && w.inquiry.Answers() {
		return agent.Draft{}, errors.New("selon lui, les sources ne permettent pas de répondre")
	}
	frame, lead, language := builtin.Frame(w.session.Run(), attachment.OfLaw(w.session.Run(), supported)), "note: lead", ""
	if n.abstains {
		lead, frame.Claims = "note: abstains", nil
	}
	if w.english {
		language = ", in English"
	}
	draft := agent.Draft{
		Strategy: name, English: w.english, Abstained: n.abstains, Lead: wording.Phrase(lead + language),
		Sections: append(n.sections, agent.Section{Title: "Sources", Claims: frame.Claims}),
		Warnings: append(w.warnings, frame.Warnings...), Basis: frame.Basis,
	}
	return w.inquiry.AroundNote(w.session.Run(), draft, supported), nil
}
