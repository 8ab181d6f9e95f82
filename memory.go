package pothier

import (
	"context"
	"slices"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/dossier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/semantic"
	"github.com/pothier/pothier/internal/wording"
)

// turnsRemembered is how far back a conversation goes.
const turnsRemembered = 4

// memory is a strategy that also says what its dossier already held.
type memory struct {
	agent.Strategy
	conversation, filed []*agent.Run
	warnings            []string
	masked              bool
	maskedNames         []string
	// fused, unless nil, knows whether the searches had to go by words alone.
	fused *semantic.Reader
}

func (a *Assistant) remember(question string, options AskOptions) (m memory, err error) {
	m.conversation = options.Conversation[max(len(options.Conversation)-turnsRemembered, 0):]
	if options.Dossier != "" {
		if err := a.shelf.Prepare(options.Dossier); err != nil {
			return m, err
		}
		m.filed, m.warnings, err = a.shelf.Runs(options.Dossier)
	}
	m.masked, m.maskedNames = options.Mask || len(options.MaskNames) > 0, slices.Clone(options.MaskNames)
	for _, run := range slices.Concat(m.filed, options.Conversation) {
		m.masked, m.maskedNames = m.masked || run.Masked, append(m.maskedNames, run.MaskedNames...)
	}
	slices.Sort(m.maskedNames)
	m.maskedNames = slices.Compact(m.maskedNames)
	m.filed = dossier.Relevant(slices.DeleteFunc(m.filed, func(filed *agent.Run) bool {
		return slices.ContainsFunc(m.conversation, func(run *agent.Run) bool { return run.Question == filed.Question && run.At == filed.At })
	}), question)
	return m, err
}

func (m memory) recalled() []*agent.Run { return slices.Concat(m.filed, m.conversation) }

func (m memory) Research(ctx context.Context, s *agent.Session) (agent.Draft, error) {
	draft, err := m.Strategy.Research(ctx, s)
	draft.Warnings = slices.Concat(draft.Warnings, m.warnings, m.fused.Warnings())
	for _, run := range m.filed {
		brief := run.Answer
		brief.Question = wording.Clip(brief.Question, 200)
		draft.Basis = append(draft.Basis, wording.Say("earlier", brief))
	}
	return draft, err
}

// keep files a run. If it cannot, the answer still goes to the user, and says so.
func (a *Assistant) keep(run *agent.Run, name string) *agent.Run {
	if name == "" {
		return run
	}
	if err := a.shelf.Add(name, run, a.now()); err != nil {
		run.Draft.Warnings = append(run.Draft.Warnings, french.Sentence("cette réponse n'a pas été conservée : "+err.Error()))
		return agent.Replay(run, nil)
	}
	return run
}
