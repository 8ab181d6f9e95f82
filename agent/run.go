package agent

import (
	"encoding/json"
	"errors"

	"github.com/pothier/pothier/law"
)

// Run is the whole record of one question: the answer, the steps that led to it
// and all that was read. It is a plain value, which survives encoding to JSON.
type Run struct {
	Answer
	// Today is the day on which the question was asked, if known.
	Today law.Date `json:"today,omitzero"`
	// Masked is set when personal data was masked, along with MaskedNames.
	Masked      bool     `json:"masked,omitempty"`
	MaskedNames []string `json:"masked_names,omitempty"`
	// Evidence is the ledger, in the order in which sources were first read.
	Evidence []Evidence `json:"evidence"`
	// Thoughts are what models said along the way. None of it is checked.
	Thoughts []Thought `json:"thoughts,omitempty"`
	// Draft is the answer before its checks.
	Draft Draft `json:"draft"`
}

// Thought is a model's plan, reasoning or critique.
type Thought struct {
	Kind EventKind `json:"kind"`
	// After is how many steps had run.
	After int    `json:"after"`
	Text  string `json:"text"`
}

// Step is one goal of the plan. Its calls are independent, and run in parallel.
type Step struct {
	// Goal is a French sentence.
	Goal  string `json:"goal"`
	Calls []Call `json:"calls"`
}

// Call is one use of a tool. The strategy sets Tool and Input, and the executor
// the rest.
type Call struct {
	Tool  string          `json:"tool"`
	Input json.RawMessage `json:"input"`

	Outcome Outcome `json:"outcome,omitempty"`
	// Problem explains, in French, an outcome other than [OutcomeOK].
	Problem  string    `json:"problem,omitempty"`
	Findings []Finding `json:"findings,omitempty"`
	Notes    []string  `json:"notes,omitempty"`
	// Repeated is set when the ledger served it, from an earlier call.
	Repeated bool `json:"repeated,omitempty"`
}

// Finding is a [Source] once it is in the ledger.
type Finding struct {
	Key       string  `json:"key"`
	Citation  string  `json:"citation"`
	Passage   string  `json:"passage,omitempty"`
	Relevance float64 `json:"relevance,omitempty"`
}

// Outcome classes the end of a call. Unknown is not absent: a strategy must not
// read [OutcomeNotCovered] or [OutcomeUnavailable] as [OutcomeNotFound].
type Outcome string

// The outcomes. Most stand for the error of package law of the same name.
const (
	OutcomeOK          Outcome = "ok"
	OutcomeNotFound    Outcome = "not_found"
	OutcomeNotInForce  Outcome = "not_in_force"
	OutcomeNotCovered  Outcome = "not_covered"
	OutcomeUnavailable Outcome = "unavailable"
	OutcomeAmbiguous   Outcome = "ambiguous"
	OutcomeInvalid     Outcome = "invalid"
	OutcomeFailed      Outcome = "failed" // any other error
)

// OutcomeOf classes an error, or nil.
func OutcomeOf(err error) Outcome {
	switch {
	case err == nil:
		return OutcomeOK
	case errors.Is(err, law.ErrUnavailable):
		return OutcomeUnavailable
	case errors.Is(err, law.ErrNotCovered):
		return OutcomeNotCovered
	case errors.Is(err, law.ErrNotInForce):
		return OutcomeNotInForce
	case errors.Is(err, law.ErrNotFound):
		return OutcomeNotFound
	case errors.Is(err, law.ErrAmbiguous):
		return OutcomeAmbiguous
	case errors.Is(err, law.ErrInvalid):
		return OutcomeInvalid
	default:
		return OutcomeFailed
	}
}

// Event is a moment in a run.
type Event struct {
	Kind EventKind
	// Number counts the run's steps from 1.
	Number int
	// Goal is that of the step.
	Goal string
	// Call is set for an action and, with its results, for an observation.
	Call Call
	// Text is set for a thought and a critique.
	Text string
}

// EventKind says what happened. More kinds may be added.
type EventKind string

// The kinds of event.
const (
	EventPlan        EventKind = "plan"        // a step is planned
	EventAction      EventKind = "action"      // a call starts
	EventObservation EventKind = "observation" // a call has ended
	EventThought     EventKind = "thought"     // a model plans or reasons
	EventCritique    EventKind = "critique"    // a model, or the checks, find fault with a draft
)
