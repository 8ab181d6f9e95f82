package library

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/english"
	"github.com/pothier/pothier/internal/french"
)

const (
	// A story's missing words are its incidental details. Those of a short query are its subject.
	shortQuery   = 7
	fairCoverage = 0.75
)

// Readings says, in French, how a search departed from the words typed. The hits must have
// been asked with their explanations.
func Readings(query string, hits []index.Hit) (readings []string) {
	if keywords := english.Gloss(query); keywords != query {
		readings = append(readings, fmt.Sprintf("La recherche, en anglais, a été lue mot à mot avec un glossaire : « %s ».", keywords))
	}
	respelt, unknown := make(map[string]string), []string(nil)
	for _, hit := range slices.Backward(hits) {
		if hit.Explanation == nil {
			continue
		}
		for typed, meant := range hit.Explanation.Respelt {
			if respelt[typed] == "" || !strings.HasSuffix(meant, "…") { // a whole word, if any hit has one
				respelt[typed] = meant
			}
		}
		if len(hit.Explanation.Unknown) > 0 {
			unknown = hit.Explanation.Unknown
		}
	}
	switch {
	case len(hits) == 0 || hits[0].Explanation == nil || len(french.Terms(query)) > shortQuery:
	case len(unknown) > 0:
		readings = append(readings, fmt.Sprintf("La bibliothèque ne connaît pas « %s » : les résultats ne tiennent qu'aux autres mots, "+
			"et peuvent être hors sujet.", strings.Join(unknown, " », « ")))
	case hits[0].Coverage < fairCoverage && len(hits[0].Explanation.Missing) > 0:
		readings = append(readings, fmt.Sprintf("Le premier résultat ne contient pas « %s », et peut être hors sujet.",
			strings.Join(hits[0].Explanation.Missing, " », « ")))
	}
	for _, typed := range slices.Sorted(maps.Keys(respelt)) {
		readings = append(readings, fmt.Sprintf("« %s » a été cherché sous l'orthographe voisine « %s ».", typed, respelt[typed]))
	}
	return readings
}
