package caselaw

import (
	"strings"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// unsure is the kind of a passage whose speaker cannot be told. It gets no zone.
const unsure law.ZoneKind = ""

// A style says who speaks in each line of a decision, read in order up to its ruling.
type style func(line string) law.ZoneKind

var (
	annexHeading = lazy.Regexp(`\AMOYENS? ANNEX[EÉ]`)
	annexOpening = lazy.Regexp(`^Moyens? (?:produits?|annexés?) `)
	// A ruling is in capitals, unlike "Par ces motifs de pur droit, l'arrêt est justifié".
	judicialRuling       = lazy.Regexp(`^(?:PAR CES MOTIFS|Par ces motifs ?(?:[,:;]?$|:|, (?:la Cour ?[,:]|et sans|sans qu))|EN CONS[EÉ]QUENCE|REJETTE |CASSE ET ANNULE|D[EÉ]CLARE )`)
	administrativeRuling = lazy.Regexp(`(?i)^(?:le conseil constitutionnel )?(?:d ?[eé] ?c ?i ?d ?e|o ?r ?d ?o ?n ?n ?e|rend l'avis suivant)[ :-]*(?:$|article)`)
)

// zonesOf infers the zones from the set phrases of the courts that have some. A cour
// d'appel has none that can be trusted.
func zonesOf(d law.Decision) []law.Zone {
	switch d.Jurisdiction {
	case "cc":
		return cassationZones(d.Text)
	case "ce", "caa", "ta", "tc", "constit":
		return split(d.Text, considerants(), administrativeRuling().MatchString)
	default:
		return nil
	}
}

func cassationZones(text string) []law.Zone {
	end := annexStart(text)
	body, speaker := text[:end], attendus()
	if strings.Contains(body, "\nRéponse de la Cour") || strings.Contains(body, "\nFaits et procédure\n") || strings.Contains(body, "\n1. ") && !strings.Contains(body, "\nAttendu") {
		speaker = headings()
	}
	zones := split(body, speaker, judicialRuling().MatchString)
	if end < len(text) {
		zones = append(zones, law.Zone{Kind: law.ZoneAnnexes, Start: end, End: len(text)})
	}
	return zones
}

// annexStart returns where the parties' pleadings start, which is often in mid-line.
func annexStart(text string) int {
	offset := 0
	for line := range strings.Lines(text) {
		if at := strings.Index(line, "MOYEN"); at >= 0 && annexHeading().MatchString(line[at:]) {
			return offset + at
		}
		if annexOpening().MatchString(line) {
			return offset
		}
		offset += len(line)
	}
	return len(text)
}

// split returns the zones of a text, or none unless it has both reasons and a ruling:
// without them it is not laid out as the style supposes.
func split(text string, speaker style, opensRuling func(line string) bool) []law.Zone {
	var zones []law.Zone
	offset, reasoned := 0, false
	for line := range strings.Lines(text) {
		start := offset
		offset += len(line)
		line = strings.TrimSpace(line)
		if reasoned && opensRuling(line) {
			return append(zones, law.Zone{Kind: law.ZoneRuling, Start: start, End: len(text)})
		}
		kind := speaker(law.Fold(line))
		reasoned = reasoned || kind == law.ZoneReasons
		if last := len(zones) - 1; last >= 0 && zones[last].Kind == kind && zones[last].End == start {
			zones[last].End = offset
		} else if kind != unsure {
			zones = append(zones, law.Zone{Kind: kind, Start: start, End: offset})
		}
	}
	return nil
}
