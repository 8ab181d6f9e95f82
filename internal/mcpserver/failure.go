package mcpserver

import (
	"context"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
)

// reporting makes a result of a tool's error, so that the model reads it, and of a panic,
// which on the SDK's goroutine would end the process.
func (f *front) reporting(handler mcp.ToolHandler) mcp.ToolHandler {
	return func(ctx context.Context, r *mcp.CallToolRequest) (result *mcp.CallToolResult, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("l'outil %s a échoué : %v", r.Params.Name, cause)
			}
			if err != nil && ctx.Err() == nil {
				result, err = f.toolReply(&pothier.ToolResult{
					Outcome: agent.OutcomeOf(err), Problem: err.Error(), Sources: []pothier.ToolSource{}, Notes: []string{},
				})
			}
		}()
		return handler(ctx, r)
	}
}

func (f *front) toolReply(result *pothier.ToolResult) (*mcp.CallToolResult, error) {
	if result.Outcome == agent.OutcomeFailed && !f.ownUser {
		result.Problem = "erreur interne du serveur"
	}
	replied, err := reply(result, "")
	if err == nil {
		replied.IsError = result.Outcome != agent.OutcomeOK
	}
	return replied, err
}
