package dila

import (
	"encoding/json"
	"fmt"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

const cursorFormat = 1

// cursor is how far the library has followed a base. It is stored with the law that it describes.
type cursor struct {
	Format int   `json:"format"`
	Base   Base  `json:"base"`
	Scope  scope `json:"scope"`
	// Full is the last full archive applied, and Last the last of any kind.
	Full archive `json:"full,omitzero"`
	Last archive `json:"last,omitzero"`
	// Dailies, Gaps and Unreadable count from Full.
	Dailies    int   `json:"dailies,omitempty"`
	Gaps       []gap `json:"gaps,omitempty"`
	Unreadable int   `json:"unreadable,omitempty"`
}

// gap is two archives between which others were probably published, and not applied.
type gap struct {
	After  law.Date `json:"after"`
	Before law.Date `json:"before"`
}

func decodeCursor(stored string) (c cursor, err error) {
	if stored == "" {
		return c, nil
	}
	if err := json.Unmarshal([]byte(stored), &c); err != nil {
		return c, fmt.Errorf("l'état de la copie de la DILA est illisible (%w)", err)
	}
	if c.Format > cursorFormat {
		return c, fault.NewerFormat(c.Format)
	}
	return c, nil
}

func (c cursor) encode() string {
	c.Format = cursorFormat
	encoded, _ := json.Marshal(c) // it holds nothing that can fail
	return string(encoded)
}

// steps returns, of some archives in order, those that bring the cursor to a scope and up to
// date. The first is a full archive if there is a new one, or if the scope grows.
func (c cursor) steps(available []archive, wanted scope) ([]archive, error) {
	start, after := -1, c.Last.Stamp
	for i, a := range available {
		if a.full {
			start = i
		}
	}
	// Starting again must not take the library back in time.
	canRestart := start >= 0 && (c.Full.Stamp == "" || available[len(available)-1].Stamp >= c.Last.Stamp)
	grows := c.Last.Stamp != "" && !c.Scope.covers(wanted)
	var steps []archive
	switch {
	case canRestart && (grows || available[start].Stamp > c.Full.Stamp):
		steps, after = []archive{available[start]}, available[start].Stamp
	case grows:
		return nil, fault.New(law.ErrInvalid, "pour ajouter des textes à ceux qui sont installés, il faut une archive complète et "+
			"les archives quotidiennes qui la suivent, au moins jusqu'au %s", c.Last.day().French())
	}
	for _, a := range available {
		if !a.full && a.Stamp > after {
			steps, after = append(steps, a), a.Stamp
		}
	}
	return steps, nil
}

// skipped returns how many of the listed dailies, at least, were passed over by giving later ones as files.
func (c cursor) skipped(listed []archive) int {
	due := 0
	for _, a := range listed {
		if !a.full && a.Stamp > c.Full.Stamp && a.Stamp <= c.Last.Stamp {
			due++
		}
	}
	return due - c.Dailies
}

// patience returns how many days may part a daily from the last archive applied, with none
// thought to be missing. Nothing but their dates tells.
func (c cursor) patience(next archive) int {
	switch usual := next.base.longestSilence(); {
	case next.chained:
		return 3 * usual
	case next.address != "" && c.Dailies > 0: // the last one applied is no longer listed
		return usual / 3
	default:
		return usual
	}
}

// after returns the cursor once an archive is applied.
func (c cursor) after(a archive, unreadable int) cursor {
	switch last := c.Last.day(); {
	case a.full:
		c = cursor{Base: c.Base, Scope: c.Scope, Full: a}
	case !last.IsZero() && a.day().After(last.AddDays(c.patience(a))):
		c.Gaps = append(c.Gaps, gap{last, a.day()})
		fallthrough
	default:
		c.Dailies++
	}
	c.Last, c.Unreadable = a, c.Unreadable+unreadable
	return c
}
