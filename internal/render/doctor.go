package render

import (
	"cmp"

	"github.com/pothier/pothier"
)

var (
	subjectNames = map[string]string{
		"library": "Bibliothèque", "keys": "Clés PISTE", "legifrance": "Légifrance", "judilibre": "Judilibre", "model": "Modèle",
		"embeddings": "Recherche par le sens",
	}
	verdictMarks = map[pothier.Verdict]string{
		pothier.VerdictOK: "[ok]        ", pothier.VerdictAbsent: "[absent]    ",
		pothier.VerdictWarning: "[attention] ", pothier.VerdictFailed: "[échec]     ",
	}
)

// Checks lays out a diagnosis.
func (s Style) Checks(checks []pothier.Check) string {
	const margin = "            "
	p := page{Style: s}
	for _, c := range checks {
		ink := plain
		if c.Verdict == pothier.VerdictWarning || c.Verdict == pothier.VerdictFailed {
			ink = caution
		}
		p.hanging(ink, verdictMarks[c.Verdict], margin, cmp.Or(subjectNames[c.Subject], c.Subject)+" : "+c.Finding)
		p.hanging(plain, margin, margin, c.Advice)
	}
	return p.String()
}
