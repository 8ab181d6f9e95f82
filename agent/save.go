package agent

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

const (
	// Format 2 adds the passages of documents. A run with none is still written in
	// format 1, which earlier releases read.
	firstFormat, savedFormat = 1, 2

	maxSavedSize = 128 << 20
)

type saved struct {
	Format int  `json:"pothier_run"`
	Run    *Run `json:"run"`
}

// Save writes the run in a form that every later version of [Load] reads.
func (r *Run) Save(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if slices.ContainsFunc(r.Evidence, func(e Evidence) bool { return e.Document != nil }) {
		return encoder.Encode(saved{savedFormat, r})
	}
	return encoder.Encode(saved{firstFormat, r})
}

// Load reads a run that [Run.Save] wrote, of at most 128 MiB. See [Replay] to check it.
func Load(r io.Reader) (*Run, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxSavedSize+1))
	if err != nil {
		return nil, fault.System(err)
	}
	if len(raw) > maxSavedSize {
		return nil, fault.New(law.ErrInvalid, "une recherche enregistrée ne peut pas dépasser 128 Mio")
	}
	var s saved
	err = json.NewDecoder(strings.NewReader(french.Decode(raw))).Decode(&s)
	switch {
	case s.Format > savedFormat:
		return nil, fault.NewerFormat(s.Format)
	case err != nil:
		return nil, fmt.Errorf("la recherche enregistrée est tronquée ou illisible (%w)", err)
	case s.Format == 0 || s.Run == nil:
		return nil, fault.New(law.ErrInvalid, "ce n'est pas une recherche enregistrée par « pothier ask --save »")
	default:
		return s.Run, nil
	}
}
