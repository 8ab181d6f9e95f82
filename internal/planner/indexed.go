package planner

import (
	"math"
	"slices"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/notion"
)

// indexed reports whether the subject index shows a question to be about one of the best
// hits. Its lay names hold everyday words, so a word or two in common show nothing.
func indexed(question string, hits []source) bool {
	terms := slices.Compact(slices.Sorted(slices.Values(french.Terms(question))))
	// A story is mostly incidental detail, so its words are counted and not their share.
	enough := 5
	if asksForARule(question) {
		enough = 3
	}
	var analyzer french.Analyzer
	for _, hit := range hits[:min(len(hits), leadingHits)] {
		for _, n := range notion.Of(*hit.Article) {
			var inEntry []string
			for _, name := range n.Names {
				inEntry = append(inEntry, analyzer.Terms(name)...)
			}
			share := french.Share(terms, inEntry)
			namesIt := french.Share(analyzer.Terms(n.Names[0]), terms) == 1
			if namesIt && share >= 0.5 || share >= 0.75 && len(terms) > 2 || int(math.Round(share*float64(len(terms)))) >= enough && hit.relevance >= 0.3 {
				return true
			}
		}
	}
	return false
}

// asksForARule reports whether a question asks what may or must be.
func asksForARule(question string) bool {
	return french.HasWord(question, "peut", "peux", "puis", "peuvent", "pouvait", "doit", "dois", "doivent", "devait",
		"cas", "obtenir", "conditions", "oblige", "obligee", "client", "cliente", "risque")
}
