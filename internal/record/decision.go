// Package record reads and writes Judilibre's record of a decision, which is both
// what its API sends and a line of the corpus format.
package record

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/lenient"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

// Decision is a decision under Judilibre's keys, for encoding/json.
type Decision struct {
	ID           lenient.Label               `json:"id"`
	Jurisdiction lenient.Label               `json:"jurisdiction"`
	Chamber      lenient.Label               `json:"chamber,omitempty"`
	Formation    lenient.Label               `json:"formation,omitempty"`
	Location     lenient.Label               `json:"location,omitempty"`
	Number       mainNumber                  `json:"number"`
	Numbers      lenient.List[lenient.Label] `json:"numbers,omitempty"`
	ECLI         lenient.Label               `json:"ecli,omitempty"`
	Date         lenient.Label               `json:"decision_date"`
	Updated      lenient.Label               `json:"update_date,omitempty"`
	Type         lenient.Label               `json:"type,omitempty"`
	Solution     lenient.Label               `json:"solution,omitempty"`
	SolutionAlt  lenient.Label               `json:"solution_alt,omitempty"`
	Publication  lenient.List[lenient.Label] `json:"publication"`
	Summary      string                      `json:"summary,omitempty"`
	Themes       lenient.List[lenient.Label] `json:"themes"`
	Visa         lenient.List[visa]          `json:"visa"`
	Partial      bool                        `json:"partial"`
	Text         string                      `json:"text"`
	Zones        zoneTable                   `json:"zones,omitempty"`
	Contested    contestedLink               `json:"contested,omitzero"`
	// TitlesAndSummaries is only a fallback, so its shape must not fail the record.
	TitlesAndSummaries json.RawMessage `json:"titlesAndSummaries,omitempty"`
}

// mainNumber is a number that the Court's own samples give as a list.
type mainNumber lenient.Label

func (n *mainNumber) UnmarshalJSON(value []byte) error {
	var numbers lenient.List[lenient.Label]
	err := numbers.UnmarshalJSON(value)
	if len(numbers) > 0 {
		*n = mainNumber(numbers[0])
	}
	return err
}

// New returns the record of a decision.
func New(d law.Decision) Decision {
	return Decision{
		ID:           lenient.Label(d.ID),
		Jurisdiction: lenient.Label(d.Jurisdiction),
		Chamber:      lenient.Label(d.Chamber),
		Formation:    lenient.Label(d.Formation),
		Location:     lenient.Label(d.Location),
		Number:       mainNumber(d.Number),
		Numbers:      lenient.Labels(d.Numbers),
		ECLI:         lenient.Label(d.ECLI),
		Date:         lenient.Label(d.Date.String()),
		Updated:      lenient.Label(d.Updated.String()),
		Type:         lenient.Label(d.Type),
		Solution:     lenient.Label(d.Solution),
		SolutionAlt:  lenient.Label(d.SolutionDetail),
		Publication:  lenient.Labels(d.Publication),
		Summary:      d.Summary,
		Themes:       lenient.Labels(d.Themes),
		Visa:         toVisas(d.Visa),
		Partial:      d.Partial,
		Text:         d.Text,
		Zones:        newZoneTable(d.Text, d.Zones),
		Contested:    newContestedLink(d.Contested),
	}
}

// Law returns the decision, with its text cleaned and its zones in bytes. A date
// that cannot be read is an error, and is left unknown in the result.
func (r Decision) Law() (law.Decision, error) {
	date, dateErr := lenient.ParseDate("decision_date", r.Date)
	updated, updatedErr := lenient.ParseDate("update_date", r.Updated)
	text, zones := r.Zones.cleanWith(r.Text)
	decision := law.Decision{
		ID:             r.ID.Clean(),
		Jurisdiction:   r.Jurisdiction.Key(),
		Chamber:        r.Chamber.Key(),
		Formation:      r.Formation.Key(),
		Location:       r.Location.Key(),
		Number:         lenient.Label(r.Number).Clean(),
		Numbers:        distinct(lenient.Strings(r.Numbers, lenient.Label.Clean)),
		ECLI:           r.ECLI.Clean(),
		Date:           lenient.DropSentinel(date),
		Type:           r.Type.Key(),
		Solution:       r.Solution.Key(),
		SolutionDetail: r.SolutionAlt.Clean(),
		Publication:    lenient.Strings(r.Publication, lenient.Label.Key),
		Summary:        strings.TrimSpace(markup.Clean(r.Summary)),
		Themes:         lenient.Strings(r.Themes, lenient.Label.Clean),
		Visa:           plainVisas(r.Visa),
		Text:           text,
		Zones:          zones,
		Partial:        r.Partial,
		Contested:      r.Contested.contested(),
		Updated:        lenient.DropSentinel(updated),
	}
	if decision.Number == "" && len(decision.Numbers) > 0 {
		decision.Number = decision.Numbers[0]
	}
	summary, themes := summarize(r.Headnotes())
	decision.Summary = cmp.Or(decision.Summary, summary)
	if len(decision.Themes) == 0 {
		decision.Themes = themes
	}
	return decision, cmp.Or(dateErr, updatedErr)
}

// distinct drops repeated values in place, and keeps the order.
func distinct(values []string) []string {
	seen := make(map[string]bool, len(values))
	return slices.DeleteFunc(values, func(value string) bool {
		repeated := seen[value]
		seen[value] = true
		return repeated
	})
}

// Check says what a decision lacks to be stored. Some old ones have no number, and of
// others DILA has only a summary.
func Check(d law.Decision) error {
	switch {
	case d.Date.IsZero():
		return lenient.MissingKey("decision_date")
	case d.ID == "":
		return lenient.MissingKey("id")
	case d.Jurisdiction == "":
		return lenient.MissingKey("jurisdiction")
	case strings.TrimSpace(d.Text) == "" && !IsOfDILA(d):
		return lenient.MissingKey("text")
	default:
		return nil
	}
}

// IsOfDILA reports whether a decision has one of DILA's ids.
func IsOfDILA(d law.Decision) bool {
	return strings.HasPrefix(d.ID, "JURITEXT") || strings.HasPrefix(d.ID, "CETATEXT") || strings.HasPrefix(d.ID, "CONSTEXT")
}
