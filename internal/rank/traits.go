package rank

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/notion"
	"github.com/pothier/pothier/law"
)

// Traits is a set of facts about a document that bear on its rank whatever its
// words. The bits from firstScope up are the scopes of scopes.txt, in order.
type Traits uint64

const (
	regulatory Traits = 1 << iota
	ministerial
	uncodified
	annex
	amending
	principal
	landmark
	unpublished
	unreasoned
	reported
	sectionBench
	solemn
	firstScope
	numTraits = iota - 1
)

var roleTraits = map[notion.Role]Traits{notion.Main: principal, notion.Landmark: principal | landmark}

func articleTraits(a law.Article) Traits {
	var traits Traits
	switch prefix, _, _ := strings.Cut(law.NumberKey(a.Number), "-"); prefix {
	case "r", "d":
		traits |= regulatory
	case "a":
		traits |= ministerial
	case "annexe", "tableau", "etat":
		traits |= annex
	}
	if _, isCode := law.CodeByID(a.TextID); !isCode {
		traits |= uncodified
	}
	if link.Amends(a) {
		traits |= amending
	}
	return traits
}

func decisionTraits(d law.Decision) Traits {
	var traits Traits
	if !d.Published() {
		traits |= unpublished
	}
	if d.Formation == "frr" || d.Type == "ordonnance" {
		traits |= unreasoned
	}
	if slices.ContainsFunc(d.Publication, func(key string) bool { return key == "r" || key == "l" || key == "c" }) {
		traits |= reported
	}
	switch {
	case d.Formation == "fp" || d.Formation == "fm" || d.Chamber == "pl" || d.Chamber == "mi":
		traits |= solemn
	case d.Formation == "fs":
		traits |= sectionBench
	}
	return traits
}

//go:embed scopes.txt
var scopeList string

// scopeLexicons find the special regimes that headings announce, and those that
// a question asks about.
var scopeLexicons = sync.OnceValues(func() (inHeadings, inQuestions *french.Lexicon[Traits]) {
	inHeadings, inQuestions = new(french.Lexicon[Traits]), new(french.Lexicon[Traits])
	scope := firstScope
	for headings, cues := range french.Entries(scopeList) {
		for _, phrase := range french.Phrases(headings) {
			inHeadings.Add(phrase, scope)
			inQuestions.Add(phrase, scope)
		}
		for _, phrase := range french.Phrases(cues) {
			inQuestions.Add(phrase, scope)
		}
		scope <<= 1
	}
	return inHeadings, inQuestions
})

func scopesIn(headings ...[]string) Traits {
	inHeadings, _ := scopeLexicons()
	return union(inHeadings, headings...)
}

func scopesAsked(question []string) Traits {
	_, inQuestions := scopeLexicons()
	return union(inQuestions, question)
}

func union(lexicon *french.Lexicon[Traits], texts ...[]string) Traits {
	var traits Traits
	for _, terms := range texts {
		for _, match := range lexicon.Find(terms) {
			traits |= match.Value
		}
	}
	return traits
}
