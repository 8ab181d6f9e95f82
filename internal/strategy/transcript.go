package strategy

import (
	"fmt"
	"strings"

	"github.com/pothier/pothier/agent"
)

// Transcript writes some steps of a finished run as the conversation of an executor that had
// the whole question, took only those steps, and concluded with the evidence under keys. A
// model trained on it sees the prompts and the results as it will in a run.
func Transcript(run *agent.Run, steps []agent.Step, keys []string) (agent.Request, error) {
	var standard *Prompts
	request, err := standard.request("executor", view{
		Question: run.Question, Goal: run.Question, Date: run.At.French(), Today: run.Today.French(),
		Budget: budgetInWords(turnsPerQuestion, turnsPerQuestion*maxCallsPerTurn),
	})
	if err != nil {
		return request, err
	}
	for _, step := range steps {
		turn := agent.Message{Role: agent.RoleModel}
		if step.Goal != run.Question {
			turn.Text = step.Goal
		}
		var observations []agent.Message
		for i, c := range step.Calls {
			id := fmt.Sprintf("call%05d", len(request.Messages)+i) // Mistral wants nine letters or digits
			turn.Calls = append(turn.Calls, agent.ToolCall{ID: id, Name: c.Tool, Arguments: string(c.Input)})
			observations = append(observations, agent.Message{Role: agent.RoleTool, CallID: id, Text: results(run, c, rooms[0]/2)})
		}
		request.Messages = append(append(request.Messages, turn), observations...)
	}
	var relied []string
	for _, key := range keys {
		evidence, _ := run.Lookup(key)
		relied = append(relied, evidence.Name()+" ["+key+"]")
	}
	conclusion := agent.Message{Role: agent.RoleModel, Text: "Sources retenues : " + strings.Join(relied, " ; ") + "."}
	request.Messages = append(request.Messages, conclusion)
	return request, nil
}
