package legifrance

import (
	"github.com/pothier/pothier/internal/juri"
	"github.com/pothier/pothier/law"
)

// decision reads a hit's title, since it has no field for its court, date or number.
func (h Hit) decision() law.Decision { return juri.FromTitle(h.ID, h.Title, h.Nature, h.Solution) }

// chambers gives Légifrance's name for each of Judilibre's keys.
var chambers = juri.Chambers()
