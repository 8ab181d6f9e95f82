// Package holding finds the words of a decision that may be quoted as its rule.
//
// Most of a decision may not. The moyens are a party's words, and even the
// Court's reasons report those of the judgment that it is about to quash.
package holding

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// Holding is a verbatim statement of a decision's rule.
type Holding struct {
	Text string
	// FromSummary tells the sommaire from a paragraph of the reasons.
	FromSummary bool
}

// All returns the summary if there is one, else the paragraphs in which the Cour
// de cassation states a rule. When in doubt it returns nothing: so for a
// decision without zones, where who speaks cannot be told, and for a "rejet non
// spécialement motivé", which is no authority.
func All(d law.Decision) []Holding {
	if d.Formation == "frr" {
		return nil
	}
	if summary := strings.TrimSpace(d.Summary); summary != "" {
		return []Holding{{Text: summary, FromSummary: true}}
	}
	if d.Jurisdiction != "cc" {
		return nil
	}
	var holdings []Holding
	for _, reasons := range d.Passages(law.ZoneReasons) {
		if rule := ruleOf(reasons); rule != "" {
			holdings = append(holdings, Holding{Text: rule})
		}
	}
	return holdings
}

// ruleOf returns the first paragraph after the heading and the visa, if it
// states a rule. A later one could carry on a report of the judgment under
// review, in the same words: "Selon l'article…, ajoute-t-il".
func ruleOf(reasons string) string {
	afterVisa := false
	for line := range strings.Lines(reasons) {
		paragraph := strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(line), "0123456789."))
		folded := law.Fold(paragraph)
		if paragraph == "" || hasAnyPrefix(folded, preambles) {
			afterVisa = afterVisa || strings.HasPrefix(folded, "vu l")
			continue
		}
		end := "."
		if opening := attendu().FindString(folded); opening != "" && afterVisa {
			folded, end = folded[len(opening):], ";"
		}
		if hasAnyPrefix(folded, ruleOpenings) && strings.HasSuffix(paragraph, end) && !speaksOfTheCase(folded) {
			return paragraph
		}
		return ""
	}
	return ""
}

// attendu opens a paragraph in the style used until 2019, which states the rule after the visa.
var attendu = lazy.Regexp(`^attendu,? (?:que,? |qu')?`)

var (
	preambles    = []string{"reponse de la cour", "vu l", "bien-fonde du moyen", "recevabilite du moyen"}
	ruleOpenings = []string{
		"il resulte d", "il se deduit d", "selon ce", "selon le", "selon l'article", "aux termes d",
		"en application d", "en vertu d", "tout jugement", "tout arret",
	}
	caseMarks = []string{
		"l'arret", "la cour d'appel a", "jugement attaque", "ordonnance attaquee", "decision attaquee",
		"le moyen", "les moyens", "le pourvoi", "les productions", "des productions", "pieces de la procedure",
		"en l'espece", "constatations", "enonciations", "conclusions", "[", " m. ", " mme ",
		"decision specialement motivee", "avis a ete donne",
	}
)

func hasAnyPrefix(s string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

func speaksOfTheCase(paragraph string) bool {
	return slices.ContainsFunc(caseMarks, func(mark string) bool { return strings.Contains(paragraph, mark) })
}
