package pothier

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/toolinput"
	"github.com/pothier/pothier/internal/tools"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

// The most characters given of a source that was asked for, and of one in a list.
const (
	longestRead   = 30_000
	longestListed = 3_000
)

// CallToolOptions tunes [Assistant.CallTool].
type CallToolOptions struct {
	Reach Reach
}

// ToolResult is what one call of a tool gave.
type ToolResult struct {
	// At is the day whose law was read: the input's "at", or else today.
	At      law.Date      `json:"at"`
	Outcome agent.Outcome `json:"outcome"`
	// Problem explains, in French, an outcome other than "ok". Sources may then hold
	// the nearest version.
	Problem string `json:"problem,omitempty"`
	// Sources come best first.
	Sources []ToolSource `json:"sources"`
	// Notes are French: an outline, a calculation, or what the tool assumed.
	Notes []string `json:"notes"`
}

// ToolSource is an article or a decision that a tool read.
type ToolSource struct {
	law.Reference
	// Topic is an article's innermost headings.
	Topic string `json:"topic,omitempty"`
	// Text is the source, or the part that the call is about. In a decision, each line
	// of a party's argument says that it is one.
	Text string `json:"text"`
	// Extract is set when the source has more than Text.
	Extract bool `json:"extract,omitempty"`
	// Nota is the editor's note on an article.
	Nota string `json:"nota,omitempty"`
	// Warning says in French that the version may not be that of the day, or is due to end.
	Warning string `json:"warning,omitempty"`
}

// CallTool calls one of [Assistant.Tools] outside any run, for an agent of your own. As in a
// run, a tool's failure is an outcome, not an error. options may be nil.
func (a *Assistant) CallTool(ctx context.Context, name string, input json.RawMessage, options *CallToolOptions) (*ToolResult, error) {
	if options == nil {
		options = new(CallToolOptions)
	}
	if len(input) == 0 {
		input = json.RawMessage("{}")
	}
	if _, err := cleanInput(string(input), "la liste des arguments"); err != nil {
		return nil, err
	}
	asked := AskOptions{Reach: options.Reach}
	named := func(t agent.Tool) bool { return t.Name == name }
	listed := a.Tools(&asked)
	i := slices.IndexFunc(listed, named)
	if i < 0 {
		return nil, fault.New(ErrInvalid, "outil inconnu : « %.70s »", name)
	}
	if missing := toolinput.Missing(listed[i].Schema, input); missing != "" {
		return nil, fault.New(ErrInvalid, "il manque l'argument « %s » de %s", missing, name)
	}
	var dated struct {
		At law.Date `json:"at"`
	}
	_ = json.Unmarshal(input, &dated) // the tool says what is wrong with its input

	call := func(sources remote.Fallback) (*ToolResult, error) {
		fused := a.addMeaning(&sources, nil)
		legal, recall := lendTools(sources)
		defer recall()
		caller, err := agent.New(oneCall{Tool: name, Input: input}, a.toolsFor(legal, asked, nil, nil), nil)
		if err != nil {
			return nil, err
		}
		run, err := caller.Ask(ctx, "", cmp.Or(dated.At, a.today()))
		if err != nil {
			return nil, err
		}
		return toolResultOf(run, fused.Warnings()), nil
	}
	if options.Reach == Offline {
		ctx = loopback.Only(ctx)
	}
	if !slices.ContainsFunc(tools.All(remote.Fallback{APIs: a.apis}), named) {
		return withoutLaw(ctx, a, remote.Fallback{}, call)
	}
	if listed[i].Remote || name == tools.ReadArticle || name == tools.ReadDecision {
		return research(ctx, a, options.Reach, name != tools.ReadArticle, call)
	}
	// No API stands in for the other tools, so an empty library must be an error.
	return read(ctx, a, func(snapshot library.Snapshot) (*ToolResult, error) { return call(remote.Fallback{Library: snapshot}) })
}

// oneCall is the strategy that makes one call, and drafts nothing.
type oneCall agent.Call

func (c oneCall) Research(ctx context.Context, s *agent.Session) (agent.Draft, error) {
	_, err := s.Execute(ctx, agent.Step{Calls: []agent.Call{agent.Call(c)}})
	return agent.Draft{}, err
}

func toolResultOf(run *agent.Run, warnings []string) *ToolResult {
	call := run.Steps[0].Calls[0]
	result := &ToolResult{
		At: run.At, Outcome: call.Outcome, Problem: call.Problem,
		Sources: []ToolSource{}, Notes: orEmpty(append(call.Notes, warnings...)),
	}
	for _, finding := range call.Findings {
		evidence, _ := run.Lookup(finding.Key)
		if evidence.Memo != nil {
			result.Notes = append(result.Notes, evidence.Memo.Text)
		} else {
			result.Sources = append(result.Sources, toolSourceOf(evidence, finding.Passage, call.Tool, run.At))
		}
	}
	return result
}

func toolSourceOf(e agent.Evidence, passage, tool string, at law.Date) ToolSource {
	source := ToolSource{Reference: e.Reference}
	var whole string
	switch {
	case e.Article != nil:
		whole, source.Topic = e.Article.Text, french.Topic(e.Article.Path)
		source.Nota, source.Warning = e.Article.Nota, library.DateCaveat(*e.Article, at)
	case e.Decision != nil:
		whole = tools.Labelled(*e.Decision)
	case e.Document != nil:
		whole = e.Document.Text
	}
	switch {
	case tool == tools.ReadArticle || tool == tools.ReadDecision:
		source.Text = cmp.Or(passage, wording.ClipWords(whole, longestRead))
	case e.Decision == nil:
		source.Text = cmp.Or(passage, wording.ClipWords(whole, longestListed))
	default:
		// A decision's opening is not its rule.
		if holdings := holding.All(*e.Decision); len(holdings) > 0 {
			source.Text = cmp.Or(passage, holdings[0].Text)
		}
	}
	source.Extract = source.Text != whole
	return source
}
