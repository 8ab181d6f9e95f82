package planner

import (
	"math"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/notion"
)

// indexed reports whether the subject index shows a question to be about one of the best
// hits. Its lay names hold everyday words, so a word or two in common show nothing.
func indexed(question string, hits []source) bool {
	const half, most, leastRelevance = 0.5, 0.75, 0.3
	terms := slices.Compact(slices.Sorted(slices.Values(french.Terms(question))))
	// A story is mostly incidental detail, so its words are counted and not their share.
	enoughWords := 5.0
	if soundsLegal(question) {
		enoughWords = 3
	}
	var analyzer french.Analyzer
	for _, hit := range hits[:min(len(hits), leadingHits)] {
		for _, n := range notion.Of(*hit.Article) {
			share := french.Share(terms, analyzer.Terms(strings.Join(n.Names, "\n")))
			namesIt := share >= half && french.Share(analyzer.Terms(n.Names[0]), terms) == 1
			restatesIt := share >= most && len(terms) > 2
			tellsIt := math.Round(share*float64(len(terms))) >= enoughWords && hit.relevance >= leastRelevance
			if namesIt || restatesIt || tellsIt {
				return true
			}
		}
	}
	return false
}

// soundsLegal reports whether a question asks what may, must or could happen, or speaks of a client.
func soundsLegal(question string) bool {
	return french.HasWord(question, "peut", "peux", "puis", "peuvent", "pouvait", "doit", "dois", "doivent", "devait",
		"cas", "obtenir", "conditions", "oblige", "obligee", "client", "cliente", "risque")
}
