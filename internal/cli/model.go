package cli

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/llm"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/outside"
	"github.com/pothier/pothier/internal/server"
)

type modelSettings struct {
	BaseURL   string `toml:"base_url"`
	Model     string `toml:"model"`
	APIKey    string `toml:"api_key"`
	TextTools bool   `toml:"text_tools"`
}

// agentOptions returns the models, prompts and outside tools that the settings name.
func (a *app) agentOptions(ctx context.Context, s settings) (options []pothier.Option, err error) {
	main := s.LLM.modelSettings
	main.Model = cmp.Or(a.model, main.Model)
	var models pothier.Models
	for role, chosen := range map[*agent.Model]modelSettings{&models.Writer: main, &models.Planner: s.LLM.Planner, &models.Executor: s.LLM.Executor} {
		if *role, err = a.newModel(chosen, main); err != nil {
			return nil, err
		}
		if a.forClients {
			*role = server.Discreet(*role)
		}
	}
	options = append(options, pothier.WithModels(models))
	if folder := cmp.Or(a.prompts, s.LLM.Prompts); folder != "" {
		options = append(options, pothier.WithPrompts(os.DirFS(folder)))
	}
	hasModel := models != (pothier.Models{})
	if a.offline || a.libraryOnly || a.noOutsideTools || !hasModel && !a.listsTools {
		return options, nil
	}
	tools, err := a.outsideTools(ctx, s)
	return append(options, pothier.WithTools(tools...)), err
}

// newModel returns nil if no model is named.
func (a *app) newModel(m, main modelSettings) (agent.Model, error) {
	if m.Model == "" {
		return nil, nil
	}
	m = a.withServer(m, main)
	return pothier.NewModel(pothier.ModelConfig{BaseURL: m.BaseURL, Name: m.Model, APIKey: m.APIKey, TextTools: m.TextTools})
}

// withServer fills in a model's address and key. A key goes only to the server that it was given for.
func (a *app) withServer(m, main modelSettings) modelSettings {
	if m.BaseURL == "" || m.BaseURL == main.BaseURL {
		m.BaseURL, m.APIKey = main.BaseURL, cmp.Or(m.APIKey, main.APIKey)
	}
	if llm.IsOpenAI(m.BaseURL) {
		m.APIKey = cmp.Or(m.APIKey, a.getenv("OPENAI_API_KEY"))
	}
	return m
}

// outsideTools does without an MCP server that fails: the law does not depend on it.
func (a *app) outsideTools(ctx context.Context, s settings) (tools []agent.Tool, err error) {
	client := loopback.Guard(nil)
	if s.Tools.Wikipedia {
		tools = append(tools, outside.Wikipedia(client, ""))
	}
	if s.Tools.SearXNGURL != "" {
		search, err := outside.WebSearch(client, s.Tools.SearXNGURL)
		if err != nil {
			return nil, err
		}
		tools = append(tools, search)
	}
	for i, server := range s.MCP {
		if slices.ContainsFunc(s.MCP[:i], func(other outside.Server) bool { return other.Name == server.Name }) {
			return nil, usageError("deux serveurs MCP s'appellent « %.40s »", server.Name)
		}
		discovered, session, err := outside.Connect(ctx, client, server)
		if err != nil {
			a.warn([]string{french.Sentence(err.Error()) + " Ses outils ne seront pas proposés."})
			continue
		}
		tools, a.closers = append(tools, discovered...), append(a.closers, session)
	}
	return tools, nil
}
