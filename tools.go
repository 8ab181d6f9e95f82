package pothier

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/attachment"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/tools"
)

// WithTools adds tools for a model to call: see [agent.NewTool].
func WithTools(tools ...agent.Tool) Option {
	return func(a *Assistant) { a.tools = append(a.tools, tools...) }
}

// Tools returns the tools that a model would be given in a run with some options, which
// may be nil. Their Call is nil: see [Assistant.CallTool].
func (a *Assistant) Tools(options *AskOptions) []agent.Tool {
	if options == nil {
		options = new(AskOptions)
	}
	var documents *attachment.Set
	if len(options.Documents) > 0 {
		documents = new(attachment.Set)
	}
	listed := a.toolsFor(tools.All(remote.Fallback{APIs: a.apis}), *options, options.Conversation, documents)
	for i := range listed {
		listed[i].Call = nil
	}
	return listed
}

func (a *Assistant) toolsFor(legal []agent.Tool, options AskOptions, recalled []*agent.Run, documents *attachment.Set) []agent.Tool {
	all := slices.Concat(legal, documents.Tools(), []agent.Tool{tools.Calculator()}, tools.Calendar(a.today), a.tools)
	if options.AskUser != nil {
		all = append(all, tools.AskUser(options.AskUser))
	}
	if len(recalled) > 0 {
		all = append(all, tools.Memory(recalled))
	}
	return slices.DeleteFunc(all, func(t agent.Tool) bool { return t.Remote && options.Reach == Offline })
}

// lendTools returns the tools that read some sources. recall waits for their calls and refuses
// later ones: a run that is cut short abandons its calls, and the library must not close under them.
func lendTools(sources remote.Fallback) (lent []agent.Tool, recall func()) {
	var inUse sync.RWMutex
	lent = tools.All(sources)
	for i, tool := range lent {
		lent[i].Call = func(ctx context.Context, input json.RawMessage) (agent.Result, error) {
			if !inUse.TryRLock() {
				return agent.Result{}, context.Canceled
			}
			defer inUse.RUnlock()
			return tool.Call(ctx, input)
		}
	}
	return lent, inUse.Lock
}
