package eval

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/strategy"
)

// These are the records of OpenAI's chat fine-tuning, which most trainers read.
type (
	example struct {
		Messages []chatMessage `json:"messages"`
		Tools    []chatTool    `json:"tools"`
	}
	chatMessage struct {
		Role    string     `json:"role"`
		Content string     `json:"content,omitempty"`
		Calls   []chatTool `json:"tool_calls,omitempty"`
		CallID  string     `json:"tool_call_id,omitempty"`
	}
	// chatTool is a tool, or with an ID a call to one.
	chatTool struct {
		ID       string       `json:"id,omitempty"`
		Type     string       `json:"type"`
		Function chatFunction `json:"function"`
	}
	chatFunction struct {
		Name        string          `json:"name"`
		Description string          `json:"description,omitempty"`
		Parameters  json.RawMessage `json:"parameters,omitempty"`
		Arguments   string          `json:"arguments,omitempty"`
	}
)

// WriteTraces writes, as chat fine-tuning JSON Lines, the calls that proved useful: those
// whose evidence was cited in an answer that met the gold, on the right day and with no faulty
// citation. It returns how many conversations it wrote, one for each such answer. A report
// read back from JSON has none.
func (r *Report) WriteTraces(w io.Writer, tools []agent.Tool) (written int, err error) {
	var offered []chatTool
	for _, t := range tools {
		offered = append(offered, chatTool{Type: "function", Function: chatFunction{Name: t.Name, Description: strategy.Describe(t), Parameters: t.Schema}})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, result := range r.Results {
		if len(result.trace) == 0 {
			continue
		}
		if err := encoder.Encode(example{result.trace, offered}); err != nil {
			return written, err
		}
		written++
	}
	return written, nil
}

func traceOf(run *agent.Run) ([]chatMessage, error) {
	keys := citedKeys(run)
	steps := usefulSteps(run, keys)
	if len(steps) == 0 {
		return nil, nil
	}
	conversation, err := strategy.Transcript(run, steps, keys)
	if err != nil {
		return nil, err
	}
	messages := []chatMessage{{Role: "system", Content: conversation.Instructions}}
	for _, m := range conversation.Messages {
		message := chatMessage{Role: string(m.Role), Content: m.Text, CallID: m.CallID}
		if m.Role == agent.RoleModel {
			message.Role = "assistant"
		}
		for _, c := range m.Calls {
			message.Calls = append(message.Calls, chatTool{c.ID, "function", chatFunction{Name: c.Name, Arguments: c.Arguments}})
		}
		messages = append(messages, message)
	}
	return messages, nil
}

// citedKeys returns the keys of the sources cited, then of the calculations relied on.
func citedKeys(run *agent.Run) (keys []string) {
	for _, c := range run.Citations {
		if i := slices.IndexFunc(run.Evidence, func(e agent.Evidence) bool { return e.Reference == c.Reference }); i >= 0 {
			keys = append(keys, run.Evidence[i].Key)
		}
	}
	for _, section := range run.Draft.Sections {
		for _, s := range section.Statements {
			for _, key := range s.Keys {
				if !slices.Contains(keys, key) && len(run.Check(s)) == 0 {
					keys = append(keys, key)
				}
			}
		}
	}
	return keys
}

func usefulSteps(run *agent.Run, keys []string) (steps []agent.Step) {
	for _, step := range run.Steps {
		step.Calls = slices.DeleteFunc(slices.Clone(step.Calls), func(c agent.Call) bool {
			return c.Repeated || !slices.ContainsFunc(c.Findings, func(f agent.Finding) bool { return slices.Contains(keys, f.Key) })
		})
		if len(step.Calls) > 0 {
			steps = append(steps, step)
		}
	}
	return steps
}
