package cite

import (
	"cmp"
	"strings"
)

// The keys of law.Decision.Jurisdiction.
const (
	cassation            = "cc"
	appeal               = "ca"
	judicial             = "tj"
	commercial           = "tcom"
	labour               = "cph"
	conseilDEtat         = "ce"
	administrativeAppeal = "caa"
	administrative       = "ta"
	constitutional       = "constit"
	conflicts            = "tc"
	courtOfJustice       = "cjue"
	humanRights          = "cedh"
)

var courts = glossary[string]{
	{cassation, []string{"cour de cassation", "cour de cass.", "cour cass.", "c. cass.", "ccass.", "cass."}},
	{appeal, []string{"cour d appel", "ca"}},
	{judicial, []string{"tribunal judiciaire", "tribunal de grande instance", "trib. jud.", "tj", "tgi"}},
	{commercial, []string{"tribunal de commerce", "tribunal des activites economiques", "trib. com.", "t. com.", "tcom", "tae"}},
	{labour, []string{"conseil de prud ' hommes", "conseil des prud ' hommes", "cons. prud ' h.", "cons. prud.", "cph"}},
	{conseilDEtat, []string{"conseil d etat", "cons. d etat", "ce"}},
	{administrativeAppeal, []string{"cour administrative d appel", "caa"}},
	{administrative, []string{"tribunal administratif", "ta"}},
	{constitutional, []string{"conseil constitutionnel", "conseil constitutionel", "cons. const.", "cons. constit.", "c. const."}},
	{conflicts, []string{"tribunal des conflits", "trib. confl.", "t. confl.", "tc"}},
	{courtOfJustice, []string{"cour de justice de l union europeenne", "cour de justice des communautes europeennes", "cjue", "cjce"}},
	{humanRights, []string{"cour europeenne des droits de l homme", "cour edh", "cedh"}},
}

// chambers are those of the Cour de cassation, but for the numbered civil ones.
var chambers = glossary[string]{
	{"soc", []string{"chambre sociale", "ch. sociale", "ch. soc.", "soc."}},
	{"comm", []string{
		"chambre commerciale , financiere et economique", "chambre commerciale financiere et economique",
		"chambre commerciale", "ch. commerciale", "ch. com.", "comm.", "com.",
	}},
	{"cr", []string{"chambre criminelle", "ch. criminelle", "ch. crim.", "crim."}},
	{"pl", []string{"assemblee pleniere", "ass. pleniere", "ass. plen.", "plen."}},
	{"mi", []string{"chambre mixte", "ch. mixte", "ch. mixt."}},
	{"creun", []string{"chambres reunies", "ch. reunies", "ch. reun."}},
}

// chamber reads a chamber of the Cour de cassation. "Civ." with no rank gives "".
func (p *parser) chamber() (string, bool) {
	if key, ok := chambers.read(&p.cursor); ok {
		return key, true
	}
	mark := p.pos
	rank, ranked := p.chamberRank()
	if !p.anyPhrase("chambre civile", "ch. civile", "ch. civ.", "civ.") {
		return "", p.backTo(mark)
	}
	if !ranked {
		rank = p.rankAfterCivil()
	}
	return civilChamber(rank), true
}

func civilChamber(rank int) string {
	if rank < 1 || rank > 3 {
		return ""
	}
	return [...]string{"civ1", "civ2", "civ3"}[rank-1]
}

// chamberRank reads "2e", "2", "2°", "II" or "IIe".
func (p *parser) chamberRank() (int, bool) {
	if rank, ok := p.rank(); ok {
		p.acceptGlued("°")
		return rank, true
	}
	for rank, spellings := range [...]wordList{"i ire iere", "ii iie iieme", "iii iiie iiieme"} {
		if t := p.peek(0); t.text != "" && t.text[0] == 'i' && p.capitalised(t) && p.acceptIn(spellings) {
			return rank + 1, true
		}
	}
	return 0, false
}

// rankAfterCivil returns 0 if no rank follows. The 1 of "Civ. 1 mars 2020" is the day.
func (p *parser) rankAfterCivil() int {
	mark := p.pos
	p.accept(",")
	rank, ok := p.chamberRank()
	if !ok || rank > 3 || p.seesUnit() || p.seesDateInFigures() {
		p.pos = mark
		return 0
	}
	return rank
}

// clippedChambers name a chamber only just after the Court's name.
var clippedChambers = glossary[string]{
	{"soc", []string{"sociale"}}, {"comm", []string{"commerciale"}}, {"cr", []string{"criminelle"}},
	{"pl", []string{"ap", "a. p.", "pleniere"}}, {"mi", []string{"mixte"}},
}

// clippedChamber reads the end of "Cass. mixte", "Cass. civile 1" or "Cass. 1re".
func (p *parser) clippedChamber() (string, bool) {
	if key, ok := clippedChambers.read(&p.cursor); ok {
		return key, true
	}
	mark := p.pos
	// Légifrance writes "Cour de cassation, civile, Chambre sociale".
	if p.accept("civile") {
		if rank := p.rankAfterCivil(); rank > 0 {
			return civilChamber(rank), true
		}
	} else if rank, ok := p.ordinal(); ok && civilChamber(rank) != "" && (p.accept("civile") || p.sees(",")) {
		return civilChamber(rank), true
	}
	return "", p.backTo(mark)
}

func (p *parser) seesDateInFigures() bool {
	return p.sees(".", "-") && !p.peek(0).spaced && !p.peek(1).spaced && p.peek(1).class == classFigures
}

// formation skips what says how a court sat or ruled: "ass.", "QPC", "pôle 4, ch. 1".
func (p *parser) formation() bool {
	if p.anyPhrase(
		"ass.", "assemblee", "sect.", "section", "gde ch.", "gr. ch.", "grande chambre", "gc", "plen.", "qpc", "avis",
		"ord.", "ref.", "en refere", "juge des referes", "statuant au contentieux", "req.", "ch. reunies", "ssr", "chr",
		"fs", "fp", "publie au bulletin", "inedit",
	) {
		return true
	}
	return p.attempt(func() bool {
		if p.acceptShort("pole", "chambre", "ch") {
			_, ok := p.rank()
			return ok && !p.seesUnit()
		}
		if p.skipOrdinal() {
			p.attempt(func() bool { return p.accept("et", "/", "-") && p.skipOrdinal() })
			ok := p.acceptShort("ch", "chambre", "chambres", "sect", "section")
			p.acceptShort("reunies", "civ", "civile")
			if p.peek(0).isLetter() && p.peek(1).text == "," {
				p.next()
			}
			return ok
		}
		_, ok := p.figures(1, 1) // "4-1"
		if !ok || !p.acceptGlued("-") {
			return false
		}
		_, ok = p.figures(1, 2)
		return ok && p.sees(",")
	})
}

var (
	courtAbbreviations = map[string]string{
		cassation: "Cass.", appeal: "CA", judicial: "TJ", commercial: "T. com.", labour: "Cons. prud'h.",
		conseilDEtat: "CE", administrativeAppeal: "CAA", administrative: "TA", constitutional: "Cons. const.",
		conflicts: "T. confl.", courtOfJustice: "CJUE", humanRights: "CEDH",
	}
	chamberAbbreviations = map[string]string{
		"civ1": "1re civ.", "civ2": "2e civ.", "civ3": "3e civ.", "comm": "com.", "soc": "soc.", "cr": "crim.",
		"pl": "ass. plén.", "mi": "ch. mixte", "creun": "ch. réunies",
	}
)

// formatCourt writes "Cass. soc." or "CA Paris".
func formatCourt(c Citation) string {
	detail := c.Town
	if c.Jurisdiction == cassation {
		detail = chamberAbbreviations[c.Chamber]
	}
	return strings.TrimSpace(cmp.Or(courtAbbreviations[c.Jurisdiction], c.Jurisdiction) + " " + detail)
}

func sitsInTowns(jurisdiction string) bool {
	switch jurisdiction {
	case appeal, judicial, commercial, labour, administrativeAppeal, administrative:
		return true
	}
	return false
}
