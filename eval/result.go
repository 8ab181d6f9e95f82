package eval

import (
	"slices"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/law"
)

// Result is what came of one question.
type Result struct {
	Set string `json:"set"`
	Question
	// Uncovered lists the gold that the library lacks on the question's day.
	Uncovered []string `json:"uncovered,omitempty"`
	// Search and Answer are nil when they were not measured.
	Search *Search `json:"search,omitempty"`
	Answer *Answer `json:"answer,omitempty"`

	trace []chatMessage
}

// Search is the outcome of searching for a question's words.
type Search struct {
	// Rank is the place of the first right hit, or 0.
	Rank int `json:"rank"`
	// Hits are citations, best first.
	Hits    []string `json:"hits"`
	Seconds float64  `json:"seconds"`
	// Error is set when the search failed, which counts as a miss.
	Error string `json:"error,omitempty"`
}

// Answer is the outcome of asking a question.
type Answer struct {
	Text      string   `json:"text"`
	Abstained bool     `json:"abstained"`
	At        law.Date `json:"at"`
	// Rank is the place of the first right citation, or 0.
	Rank      int     `json:"rank"`
	Citations []Check `json:"citations"`
	// Missing lists the expected phrases that the answer lacks.
	Missing []string `json:"missing,omitempty"`
	// WrongDate is set when At is not the day that the question means.
	WrongDate bool `json:"wrong_date,omitempty"`
	// Fallback is set when a model was called, but the built-in planner answered.
	Fallback bool        `json:"fallback,omitempty"`
	Usage    agent.Usage `json:"usage"`
	Seconds  float64     `json:"seconds"`
	// Error is set when no answer came, which counts as a miss.
	Error string `json:"error,omitempty"`
}

// Check is a citation, once its source has been read again.
type Check struct {
	Citation string     `json:"citation"`
	Status   law.Status `json:"status"`
}

func (c Check) isUnverified() bool { return c.Status != law.StatusOK }
func (c Check) isFaulty() bool     { return c.Status.Faulty() }

// failure returns why the search or the answer did not come, or "".
func (r Result) failure() string {
	switch {
	case r.Search != nil && r.Search.Error != "":
		return r.Search.Error
	case r.Answer != nil:
		return r.Answer.Error
	default:
		return ""
	}
}

// isOutOfReach is true when no right source is there to be found.
func (r Result) isOutOfReach() bool {
	found := r.Search != nil && r.Search.Rank > 0 || r.Answer != nil && r.Answer.Rank > 0
	return !found && r.hasGold() && !slices.ContainsFunc(r.targets(), func(t target) bool { return !slices.Contains(r.Uncovered, t.label) })
}
