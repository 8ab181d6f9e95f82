package pothier

import (
	"context"
	"errors"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/attachment"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/mask"
	"github.com/pothier/pothier/internal/planner"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/strategy"
	"github.com/pothier/pothier/law"
)

// AskOptions tunes [Assistant.Ask].
type AskOptions struct {
	// At is the day whose law applies. By default it is the date of the facts in
	// the question, or else today.
	At law.Date
	// IDCC, if set, is the number of a collective agreement to read on Légifrance.
	IDCC  string
	Reach Reach
	// Strategy is "plan", "react", "reflect", "reflexion" or "debate", which need
	// [WithModels], or "builtin". The default is "plan" with a model, else "builtin".
	Strategy string
	Budget   agent.Budget

	// Documents are searched beside the law, and cited as the user's: see [ReadDocument].
	// With them the library may be empty. A model is sent the passages found.
	Documents []*Document
	// Dossier, if set, names where the run is kept. The earlier runs there that bear on
	// the question are brought into it. Documents stay attached to it, each in place of any
	// of the same name, and serve its later questions.
	Dossier string
	// Conversation is the runs that the question follows up, oldest first.
	Conversation []*agent.Run
	// Mask swaps e-mail addresses and phone, IBAN and social security numbers for
	// placeholders in what goes to models and remote tools. MaskNames implies it, and
	// adds names. The answer has them all back. What an earlier run of the dossier or the
	// conversation masked stays masked.
	Mask      bool
	MaskNames []string

	// AskUser, if set, lets a model ask for a missing fact, three times at most.
	AskUser func(ctx context.Context, question string) (string, error)
	// Observe, if set, is told of the plan, the actions and the observations as
	// they happen.
	Observe func(agent.Event)
}

// Ask answers a question: with a model, by a note whose statements are checked against
// their sources; without one, or if it fails, by quoting articles and decisions. When it
// has no sound answer it abstains, which is not an error. options may be nil.
func (a *Assistant) Ask(ctx context.Context, text string, options *AskOptions) (*agent.Run, error) {
	if options == nil {
		options = new(AskOptions)
	}
	text, err := cleanInput(text, "la question")
	if err != nil {
		return nil, err
	}
	m, err := a.remember(text, *options)
	if err != nil {
		return nil, err
	}
	var hiding *mask.Mask
	hide := func(text string) string { return text }
	if m.masked {
		if hiding, err = mask.New(m.maskedNames); err != nil {
			return nil, err
		}
		// No text of law holds a client's name, so it could only spoil a search.
		hide = func(text string) string { return placeholder().ReplaceAllString(hiding.Hide(text), " ") }
	}
	s, err := a.strategyFor(hide(text), *options)
	if err != nil {
		return nil, err
	}
	documents, unread, err := a.documentsFor(*options)
	if err != nil {
		return nil, err
	}
	s.Documents, m.warnings = attachment.New(documents), append(m.warnings, unread...)
	if options.Reach == Offline {
		ctx = loopback.Only(ctx)
	}
	answer := func(sources remote.Fallback) (*agent.Run, error) {
		snapshot, _ := sources.Library.(*index.Snapshot)
		missed, err := missedDailies(ctx, sources.Library)
		if err != nil {
			return nil, err
		}
		m.warnings = append(m.warnings, missed...)
		m.fused = a.addMeaning(&sources, hide)
		s.Sources, s.Conversation, s.Recalled = sources, m.conversation, m.recalled()
		s.SearchesLocally = options.Reach == Offline || sources.APIs == nil && m.fused == nil && (a.cluster == nil || a.cluster.IsLocal())
		m.Strategy = s
		legal, recall := lendTools(sources)
		defer recall()
		available := a.toolsFor(legal, *options, s.Recalled, s.Documents)
		if hiding != nil {
			available = hiding.Tools(available)
			s.Wrap(hiding.Model)
		}
		researcher, err := agent.New(m, available, &agent.Options{Budget: options.Budget, Today: s.Request.Today, Observe: options.Observe})
		if err != nil {
			return nil, err
		}
		run, err := researcher.Ask(ctx, text, s.Request.Today)
		if err != nil {
			return nil, err
		}
		if snapshot != nil && snapshot.Err() != nil {
			return nil, snapshot.Err() // before a dossier keeps the run
		}
		run.Masked, run.MaskedNames = m.masked, m.maskedNames
		return a.keep(run, options.Dossier), nil
	}
	run, err := research(ctx, a, options.Reach, false, answer)
	if errors.Is(err, ErrEmpty) && len(documents) > 0 {
		return withoutLaw(ctx, a, remote.Fallback{}, answer)
	}
	return run, err
}

func (a *Assistant) strategyFor(text string, options AskOptions) (s *strategy.Strategy, err error) {
	s = &strategy.Strategy{Name: options.Strategy, Prompts: a.prompts, Request: planner.Request{At: options.At, Today: a.today()}}
	if err := strategy.CheckName(s.Name); err != nil {
		return nil, err
	}
	switch {
	case s.Name == planner.Name:
	case a.models.Writer != nil:
		s.Planner, s.Executor, s.Writer = a.models.Planner, a.models.Executor, a.models.Writer
	case s.Name != "":
		return nil, fault.New(ErrInvalid, "la stratégie « %s » demande un modèle de langage : nommez-en un avec --model ou POTHIER_LLM_MODEL", s.Name)
	}
	if s.Request.IDCC, err = cleanIDCC(options.IDCC); err != nil {
		return nil, err
	}
	var earlier []string
	for _, run := range options.Conversation {
		earlier = append(earlier, run.Question)
	}
	s.Request.Question, err = question.ReadFollowUp(text, earlier, a.today())
	return s, err
}

var placeholder = lazy.Regexp(`\[[A-Z]+_\d+[A-Z]*\]`)

var idccForm = lazy.Regexp(`^\s*(?:(?i:idcc)?\s*0*([1-9][0-9]{0,4}))?\s*$`)

func cleanIDCC(idcc string) (string, error) {
	parts := idccForm().FindStringSubmatch(idcc)
	if parts == nil {
		return "", fault.New(ErrInvalid, "IDCC mal formé : « %.40s » ; c'est un nombre, comme 1486, qui figure souvent sur le bulletin de paie", idcc)
	}
	return parts[1], nil
}
