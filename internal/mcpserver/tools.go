package mcpserver

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/internal/toolinput"
	"github.com/pothier/pothier/law"
)

type askInput struct {
	Question string   `json:"question" jsonschema:"la question, en langage courant"`
	At       law.Date `json:"at,omitzero" jsonschema:"jour dont le droit s'applique, AAAA-MM-JJ ; sinon celui des faits, sinon aujourd'hui"`
}

type verifyInput struct {
	Text string   `json:"text" jsonschema:"le texte dont il faut contrôler les citations"`
	At   law.Date `json:"at,omitzero" jsonschema:"jour où les articles doivent être en vigueur, AAAA-MM-JJ ; sinon aujourd'hui"`
}

func (f *front) addTools(server *mcp.Server) {
	add := func(tool agent.Tool, handler mcp.ToolHandler) {
		server.AddTool(&mcp.Tool{
			Name: tool.Name, Description: tool.Description, InputSchema: tool.Schema,
			Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: &tool.Remote},
		}, f.reporting(handler))
	}
	reachesOut := false
	for _, tool := range f.assistant.Tools(&pothier.AskOptions{Reach: f.Reach}) {
		add(tool, f.callTool)
		reachesOut = reachesOut || tool.Remote
	}
	add(agent.Tool{
		Name: "ask", Schema: toolinput.Schema[askInput](), Remote: reachesOut,
		Description: "Répond à une question de droit français en citant les articles et les décisions, ou dit pourquoi elle reste sans réponse.",
	}, f.ask)
	add(agent.Tool{
		Name: "verify", Schema: toolinput.Schema[verifyInput](), Remote: reachesOut,
		Description: "Contrôle les références d'un texte : chaque article et chaque décision existe-t-il, est-il en vigueur, est-il cité fidèlement ?",
	}, f.verify)
}

func (f *front) callTool(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	result, err := f.assistant.CallTool(ctx, r.Params.Name, r.Params.Arguments, &pothier.CallToolOptions{Reach: f.Reach})
	if err != nil {
		return nil, err
	}
	return f.toolReply(result)
}

func (f *front) ask(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	in, err := toolinput.Decode[askInput](r.Params.Name, r.Params.Arguments)
	if err != nil {
		return nil, err
	}
	options := pothier.AskOptions{At: in.At, Reach: f.Reach}
	if token := r.Params.GetProgressToken(); token != nil {
		options.Observe = func(e agent.Event) {
			if e.Kind == agent.EventPlan {
				// A client that misses a step still wants the answer.
				_ = r.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: token, Progress: float64(e.Number), Message: e.Goal})
			}
		}
	}
	run, err := f.assistant.Ask(ctx, in.Question, &options)
	if err != nil {
		return nil, err
	}
	return reply(run.Answer, run.Text)
}

func (f *front) verify(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	in, err := toolinput.Decode[verifyInput](r.Params.Name, r.Params.Arguments)
	if err != nil {
		return nil, err
	}
	checked, err := f.assistant.Verify(ctx, "texte", strings.NewReader(in.Text), &pothier.VerifyOptions{At: in.At, Reach: f.Reach})
	if err != nil {
		return nil, err
	}
	var plain render.Style
	return reply(checked, plain.Verification(checked)+plain.Warnings(checked.Warnings))
}

// reply gives a result both as JSON and as text, since clients show a model one or the
// other. With no text, the JSON serves for both.
func reply[T any](result T, text string) (*mcp.CallToolResult, error) {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		return nil, err
	}
	if text == "" {
		text = encoded.String()
	}
	return &mcp.CallToolResult{StructuredContent: json.RawMessage(encoded.String()), Content: []mcp.Content{&mcp.TextContent{Text: text}}}, nil
}
