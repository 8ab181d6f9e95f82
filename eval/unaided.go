package eval

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"text/template"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
	"github.com/pothier/pothier/prompts/fr"
)

// Unaided returns a [Subject.Ask] in which a model answers from memory, to show what the
// tools bring. The citations are those found in its words, which nothing has checked: such
// a run is for scoring, not for showing to a lawyer.
func Unaided(model agent.Model, today law.Date, budget agent.Budget) func(context.Context, string) (*agent.Run, error) {
	return func(ctx context.Context, question string) (*agent.Run, error) {
		memory := &fromMemory{model: model}
		// An agent with no tools still keeps the budget, and counts the tokens.
		asker, err := agent.New(memory, nil, &agent.Options{Budget: budget, Today: today})
		if err != nil {
			return nil, err
		}
		run, err := asker.Ask(ctx, question, today)
		if err != nil {
			return nil, err
		}
		if memory.reply == "" {
			return nil, errors.New("le modèle de langage a rendu une réponse vide")
		}
		run.Text, run.Citations = memory.reply, citationsIn(memory.reply)
		run.At, run.Abstained = cmp.Or(dayIn(memory.reply), today), abstention().MatchString(memory.reply)
		return run, nil
	}
}

type fromMemory struct {
	model agent.Model
	reply string
}

var unaidedPrompt = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(fr.FS, "unaided.tmpl")) })

func (m *fromMemory) Research(ctx context.Context, s *agent.Session) (agent.Draft, error) {
	// As much as a writer gets, since a model's private reasoning counts as reply.
	const longestReply = 6000
	var instructions strings.Builder
	if err := unaidedPrompt().Execute(&instructions, s.Run().Today.French()); err != nil {
		return agent.Draft{}, err
	}
	reply, err := s.Complete(ctx, m.model, agent.Request{
		Instructions: instructions.String(), Messages: []agent.Message{{Role: agent.RoleUser, Text: s.Run().Question}}, MaxTokens: longestReply,
	})
	m.reply = strings.TrimSpace(strings.ReplaceAll(reply.Text, "*", "")) // emphasis would hide a code's name
	return agent.Draft{Strategy: "no-tools"}, err
}

var (
	abstention = lazy.Regexp(`(?m)^\W*(?:ABSTENTION\b|(?i:abstention)[\s\p{Zs}]*(?:[:.]|$))`)
	dateLine   = lazy.Regexp(`(?im)^\W*date du droit appliqu\S*[\s\p{Zs}]*:(.*)`)
)

func dayIn(reply string) (day law.Date) {
	if line := dateLine().FindStringSubmatch(reply); line != nil {
		day, _ = law.ParseDate(strings.TrimSuffix(strings.TrimSpace(line[1]), ".")) // unreadable is as good as unsaid
	}
	return day
}
