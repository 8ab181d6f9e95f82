package agent

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/toolinput"
	"github.com/pothier/pothier/law"
)

// Tool is something that a strategy can call. [NewTool] makes one of a typed function.
type Tool struct {
	// Name has up to 64 ASCII letters, digits, hyphens and underscores.
	Name string `json:"name"`
	// Description tells a model, in French, what the tool is for.
	Description string `json:"description"`
	// Schema is the JSON Schema of the input.
	Schema json.RawMessage `json:"schema"`
	// Cost tells a model what to prefer: 1 for a local look-up, about 5 for a remote one.
	Cost int `json:"cost"`
	// Remote marks a tool whose input may leave the computer. An offline run does
	// without it, and a masked run masks its input.
	Remote bool `json:"remote"`
	// Call must be safe for concurrent use. Its error does not end the run: the
	// strategy sees it, classed by the error of package law that it matches.
	Call func(ctx context.Context, input json.RawMessage) (Result, error) `json:"-"`
}

// NewTool makes a local tool, of cost 1, whose input is decoded from JSON. The schema
// comes from In, a struct: a field is required unless it has omitempty or omitzero, and
// a "jsonschema" tag describes it. NewTool panics if In has no form in JSON.
func NewTool[In any](name, description string, call func(context.Context, In) (Result, error)) Tool {
	return Tool{Name: name, Description: description, Schema: toolinput.Schema[In](), Cost: 1,
		Call: func(ctx context.Context, input json.RawMessage) (Result, error) {
			in, err := toolinput.Decode[In](name, input)
			if err != nil {
				return Result{}, err
			}
			return call(ctx, in)
		},
	}
}

var toolName = lazy.Regexp(`^[\w-]+$`)

func (t Tool) validate() error {
	const longestName = 64
	if !toolName().MatchString(t.Name) || len(t.Name) > longestName {
		return fmt.Errorf("nom d'outil incorrect : %q", t.Name)
	}
	if t.Call == nil {
		return fmt.Errorf("l'outil %s n'a pas de fonction", t.Name)
	}
	return nil
}

type dateKey struct{}

// RunDate returns, to a tool, the day whose law its run applies.
func RunDate(ctx context.Context) law.Date {
	day, _ := ctx.Value(dateKey{}).(law.Date)
	return day
}

// Result is what a tool read.
type Result struct {
	// Sources come best first.
	Sources []Source
	// Notes, in French, say what the tool assumed or could not do.
	Notes []string
}

// Source is something that a tool read. One of Article, Decision, Document and Memo is set.
type Source struct {
	Article  *law.Article
	Decision *law.Decision
	Document *Passage
	Memo     *Memo
	// Passage is the part that bears on the call, if the tool can tell.
	Passage string
	// Relevance, from 0 to 1, is how much of a search's query the source covers.
	Relevance float64
}

// Memo is evidence that is not law.
type Memo struct {
	Kind  MemoKind `json:"kind"`
	Title string   `json:"title"`
	Text  string   `json:"text"`
	// Inputs lists, for a calculation, the figures and dates that it was given. It
	// supports a statement only if they come from the question or from other evidence.
	Inputs string `json:"inputs,omitempty"`
}

// MemoKind says what a [Memo] may support.
type MemoKind string

// The kinds of memo. Any other kind counts as background.
const (
	MemoCalculation MemoKind = "calculation" // supports its figures; its first line is the result
	MemoFact        MemoKind = "fact"        // the user's word on the facts
	MemoBackground  MemoKind = "background"  // guides the research, and supports nothing
)
