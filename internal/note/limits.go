package note

import (
	"bytes"
	"encoding/json"
	"time"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// The limits, which docs/note.md states. A saved run may come from anyone.
const (
	maxSources, maxParts = 2000, 1000
	maxQuotes            = 100
	// maxBytes and maxLines bound the draft, with each source as often as it is cited. A cell is a line.
	maxBytes, maxLines = 16 << 20, 200_000
	maxChecking        = 10 * time.Second
)

func tooLarge() error {
	return fault.New(law.ErrInvalid, "cette recherche est trop volumineuse pour être mise en note")
}

// admit refuses a run that would take too much time or memory.
func admit(run *agent.Run) error {
	parts := partsOf(run.Draft)
	if len(run.Evidence) > maxSources || len(parts) > maxParts {
		return tooLarge()
	}
	var total bulk
	total.add(run.Question)
	total.add(run.Draft)
	for _, e := range run.Evidence {
		if d := e.Decision; d != nil && zoned(*d) > 2*len(d.Text) {
			return tooLarge()
		}
	}
	for _, part := range parts {
		for _, key := range keysOf(part) {
			source, _ := run.Lookup(key)
			if total.add(source); total.isExcessive() {
				return tooLarge()
			}
		}
	}
	if total.isExcessive() {
		return tooLarge()
	}
	// The agent bounds the checks of one part, but not those of them all.
	deadline := time.Now().Add(maxChecking)
	for _, part := range parts {
		if len(part.Claims) > 0 && len(part.Claims[0].Quotes) > maxQuotes {
			return tooLarge()
		}
		if checked(run, part); time.Now().After(deadline) {
			return tooLarge()
		}
	}
	return nil
}

// partsOf returns a section for each statement and each claim.
func partsOf(draft agent.Draft) (parts []agent.Section) {
	for _, section := range draft.Sections {
		for i := range section.Statements[:min(len(section.Statements), maxParts+1)] {
			parts = append(parts, agent.Section{Statements: section.Statements[i : i+1]})
		}
		for i := range section.Claims[:min(len(section.Claims), maxParts+1)] {
			parts = append(parts, agent.Section{Claims: section.Claims[i : i+1]})
		}
	}
	return parts
}

func keysOf(part agent.Section) []string {
	if len(part.Claims) > 0 {
		return []string{part.Claims[0].Key}
	}
	return part.Statements[0].Keys
}

// zoned returns the length of a decision's zones, which may overlap.
func zoned(d law.Decision) (length int) {
	for _, zone := range d.Zones {
		length += max(min(zone.End, len(d.Text))-max(zone.Start, 0), 0)
	}
	return length
}

// bulk measures values by their JSON, so that no field is forgotten.
type bulk struct{ bytes, lines int }

func (b *bulk) add(value any) {
	encoded, _ := json.Marshal(value) // they are plain data
	b.bytes += len(encoded)
	for _, mark := range []string{`\n`, `","`, "|"} {
		b.lines += bytes.Count(encoded, []byte(mark))
	}
}

func (b *bulk) isExcessive() bool { return b.bytes > maxBytes || b.lines > maxLines }
