package server

import (
	"context"
	"errors"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/semantic"
)

// An answer says when a model failed, in words meant for whoever set it up: they give its
// address, and what its provider said of the account. A server's clients are told less.

// Discreet returns a model whose failures do not say where it is, or nil for nil.
func Discreet(model agent.Model) agent.Model {
	if model == nil {
		return nil
	}
	return discreetModel{model}
}

type discreetModel struct{ agent.Model }

func (m discreetModel) Complete(ctx context.Context, r agent.Request) (agent.Reply, error) {
	reply, err := m.Model.Complete(ctx, r)
	switch {
	case errors.Is(err, agent.ErrContextOverflow):
		err = fault.New(err, "%v", agent.ErrContextOverflow)
	case err != nil:
		err = fault.New(err, "l'appel au modèle a échoué ; sur le serveur, « pothier ask » en dit la cause")
	}
	return reply, err
}

const embeddingFailure = "La recherche par le sens est indisponible sur ce serveur : elle s'est faite par les mots seuls."

func hideEmbeddingFailure(warnings []string) {
	for i, warning := range warnings {
		if semantic.IsWarning(warning) {
			warnings[i] = embeddingFailure
		}
	}
}

func hideEmbeddingFailureOf(run *agent.Run) {
	for _, warning := range run.Warnings {
		if semantic.IsWarning(warning) {
			run.Text = strings.ReplaceAll(run.Text, warning, embeddingFailure)
		}
	}
	hideEmbeddingFailure(run.Warnings)
	hideEmbeddingFailure(run.Draft.Warnings)
}
