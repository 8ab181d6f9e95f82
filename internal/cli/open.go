package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
)

type (
	body   = func(context.Context, *pothier.Assistant, []string) error
	runner = func(*cobra.Command, []string) error
)

// withAssistant makes a command's body of a function that needs the assistant.
func (a *app) withAssistant(body body) runner { return a.running(body, false) }

// withAgent also sets up the models and the outside tools.
func (a *app) withAgent(body body) runner { return a.running(body, true) }

func (a *app) running(body body, needsAgent bool) runner {
	return func(cmd *cobra.Command, args []string) error {
		assistant, err := a.open(cmd.Context(), needsAgent)
		if err != nil {
			return err
		}
		defer assistant.Close()
		if a.badAccess != nil && cmd.Name() != "doctor" {
			a.warn([]string{"les clés PISTE sont ignorées : " + a.badAccess.Error() + "."})
		}
		err = body(cmd.Context(), assistant, args)
		if err != nil && cmd.Context().Err() != nil {
			return errors.New("opération interrompue ; la bibliothèque reste dans son dernier état complet")
		}
		return err
	}
}

// open does without the APIs if their settings are wrong: the library still works.
func (a *app) open(ctx context.Context, needsAgent bool) (assistant *pothier.Assistant, err error) {
	if a.offline && a.remote {
		return nil, usageError("--offline et --remote s'excluent")
	}
	if a.home, err = a.resolveHome(); err != nil {
		return nil, err
	}
	s, err := loadSettings(a.home, a.getenv)
	if err != nil {
		return nil, err
	}
	cluster, err := s.OpenSearch.options(a.offline)
	if err != nil {
		return nil, err
	}
	a.onCluster = cluster != nil
	var options []pothier.Option
	if needsAgent {
		if options, err = a.agentOptions(ctx, s); err != nil {
			return nil, err
		}
	}
	if c := a.embeddingConfig(s); a.usesEmbeddings && c.Name != "" {
		options = append(options, pothier.WithEmbeddings(c))
	}
	options = append(options, cluster...)
	options = append(options, pothier.WithClock(a.now), pothier.WithProgress(a.progress.show),
		pothier.WithStarterURL(s.StarterURL), pothier.WithDILAURL(s.DILAURL))
	if a.libraryOnly {
		return pothier.Open(a.home, options...)
	}
	if assistant, a.badAccess = pothier.Open(a.home, append(s.access(), options...)...); a.badAccess == nil {
		return assistant, nil
	}
	return pothier.Open(a.home, options...)
}
