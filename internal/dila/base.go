// Package dila keeps the library current with DILA's open data: a full archive for each base,
// then the daily ones, read from DILA's site or from files.
package dila

import "strings"

// DefaultURL is where DILA publishes its bases.
const DefaultURL = "https://echanges.dila.gouv.fr/OPENDATA"

// Base is one of DILA's databases, by its name in lower case.
type Base string

// LEGI holds the codes, statutes and decrees.
const LEGI Base = "legi"

// caseLawNames says what each base of decisions holds.
var caseLawNames = map[Base]string{
	"cass": "arrêts publiés de la Cour de cassation", "inca": "arrêts inédits de la Cour de cassation",
	"capp": "sélection de décisions des cours d'appel et des tribunaux", "jade": "décisions des juridictions administratives",
	"constit": "décisions du Conseil constitutionnel",
}

// InstalledTexts is the source that stands for whatever is installed of LEGI.
const InstalledTexts = "dila"

// source returns the name under which the library remembers the base. It is not "legi", which
// asks for all of that base.
func (b Base) source() string {
	if b == LEGI {
		return InstalledTexts
	}
	return string(b)
}

// String returns DILA's own name for the base.
func (b Base) String() string { return strings.ToUpper(string(b)) }

// longestSilence is the most days that the base usually goes without an archive.
func (b Base) longestSilence() int {
	if b == LEGI {
		return 3
	}
	return 45 // they come when there are decisions, and courts have holidays
}

func baseNamed(name string) (Base, bool) {
	b := Base(strings.ToLower(name))
	return b, b == LEGI || caseLawNames[b] != ""
}
