// Package juri reads the words in which Légifrance and DILA's archives describe a
// decision, and gives Judilibre's keys for them.
package juri

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

var courtKeys = []struct{ name, key string }{
	{"cour de cassation", "cc"}, {"conseil d'etat", "ce"}, {"conseil constitutionnel", "constit"},
	{"tribunal des conflits", "tc"}, {"cour d'appel", "ca"}, {"cour administrative d'appel", "caa"}, {"caa", "caa"},
	{"tribunal administratif", "ta"}, {"tribunal judiciaire", "tj"}, {"tribunal de commerce", "tcom"},
	{"conseil de prud'hommes", "cph"},
}

var townParticle = lazy.Regexp(`(?i)^(?:de |d['’])`)

// Court returns the keys of a court and of its seat. A seat for which Judilibre has
// no key is the name of its town.
func Court(name string) (jurisdiction, location string) {
	words := strings.Fields(name)
	for _, court := range courtKeys {
		n := strings.Count(court.name, " ") + 1
		if len(words) < n || law.Fold(strings.Join(words[:n], " ")) != court.name {
			continue
		}
		town := townParticle().ReplaceAllString(strings.Join(words[n:], " "), "")
		switch {
		case town == "":
			return court.key, ""
		case court.key == "ca":
			return court.key, appealSeat(town)
		case town == strings.ToUpper(town):
			return court.key, cases.Title(language.French).String(town)
		default:
			return court.key, town
		}
	}
	return "", ""
}

func appealSeat(town string) string {
	switch key := underscored(town); {
	case key == "aix_en_provence":
		return "ca_aix_provence"
	case strings.Contains(key, "denis"):
		return "ca_st_denis_reunion"
	default:
		return "ca_" + key
	}
}

func underscored(name string) string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(law.Fold(name), isSeparator), "_")
}

// Chambers gives Légifrance's name for each of Judilibre's keys.
func Chambers() map[string]string {
	return map[string]string{
		"civ1": "CHAMBRE_CIVILE_1", "civ2": "CHAMBRE_CIVILE_2", "civ3": "CHAMBRE_CIVILE_3",
		"comm": "CHAMBRE_COMMERCIALE", "soc": "CHAMBRE_SOCIALE", "cr": "CHAMBRE_CRIMINELLE",
		"mi": "CHAMBRE_MIXTE", "pl": "ASSEMBLEE_PLENIERE", "creun": "CHAMBRES_REUNIES",
		"ordo": "ORDONNANCE_PREMIER_PRESIDENT",
	}
}

// Chamber returns the key of a chamber of the Cour de cassation, or "".
func Chamber(name string) string {
	name = strings.ToUpper(underscored(name))
	for key, known := range Chambers() {
		if strings.HasPrefix(name, known) {
			return key
		}
	}
	return ""
}

var solutionKeys = []struct{ start, key string }{
	{"cassation", "cassation"}, {"rejet", "rejet"}, {"annulation", "annulation"}, {"avis", "avis"},
	{"decheance", "decheance"}, {"designation", "designation"}, {"irrecevabilite", "irrecevabilite"},
	{"non_lieu", "nonlieu"}, {"qpc_renvoi", "qpc"}, {"qpc", "qpcother"}, {"rabat", "rabat"},
	{"reglement", "reglement"}, {"renvoi", "renvoi"},
}

// Solution returns Judilibre's key for a solution and, where that says less, the
// court's own wording.
func Solution(wording string) (key, detail string) {
	wording = strings.TrimSuffix(wording, ".")
	if wording == "" {
		return "", ""
	}
	name := underscored(wording)
	for _, solution := range solutionKeys {
		if name == solution.start {
			return solution.key, ""
		}
		if strings.HasPrefix(name, solution.start+"_") {
			return solution.key, wording
		}
	}
	return "other", wording
}

var trailingDay = lazy.Regexp(`,? \d{4}-\d\d-\d\d$`)

// Undated drops the day that ends the name of the court under appeal in old decisions.
func Undated(name string) string { return trailingDay().ReplaceAllString(name, "") }
