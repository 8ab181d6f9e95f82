package verify

import (
	"slices"

	"github.com/pothier/pothier/law"
)

// Outcome is how much of the reader's attention a citation needs, the most urgent first.
type Outcome int

// The outcomes.
const (
	Faulty Outcome = iota
	Warned
	Unchecked
	Sound
)

// OutcomeOf classes a checked citation.
func OutcomeOf(c law.Check) Outcome {
	switch {
	case c.Status.Faulty():
		return Faulty
	case c.Status == law.StatusNotCovered:
		return Unchecked
	case len(c.Warnings) > 0:
		return Warned
	default:
		return Sound
	}
}

// Having returns the citations that have an outcome.
func Having(checks []law.Check, o Outcome) []law.Check {
	return slices.DeleteFunc(slices.Clone(checks), func(c law.Check) bool { return OutcomeOf(c) != o })
}

// Sign tells outcomes apart without colour.
func (o Outcome) Sign() string { return [...]string{"✗", "!", "?", "✓"}[o] }

// French names the outcome of n citations.
func (o Outcome) French(n int) string {
	if n > 1 {
		return [...]string{"fautives", "à relire", "invérifiables ici", "vérifiées"}[o]
	}
	return [...]string{"fautive", "à relire", "invérifiable ici", "vérifiée"}[o]
}
