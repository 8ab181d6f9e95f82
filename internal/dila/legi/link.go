package legi

import (
	"strings"

	"github.com/pothier/pothier/internal/lenient"
	"github.com/pothier/pothier/law"
)

// One event has two spellings: "amended by" is MODIFIE in a link that arrives at the article,
// and MODIFICATION in one that starts there. The other way round they mean "amends", which
// is not kept. Nor is "cited by", which the library works out from "cites".
var (
	arriving = map[string]law.Relation{
		"CREE": law.CreatedBy, "MODIFIE": law.AmendedBy, "CODIFIE": law.CodifiedBy, "TRANSFERE": law.MovedBy, "DEPLACE": law.MovedBy,
		"ABROGE": law.EndedBy, "PERIME": law.EndedBy, "ANNULE": law.EndedBy, "DISJOINT": law.EndedBy,
		"CONCORDE": law.Concordance, "CONCORDANCE": law.Concordance,
	}
	starting = map[string]law.Relation{
		"CREATION": law.CreatedBy, "MODIFICATION": law.AmendedBy, "CODIFICATION": law.CodifiedBy, "TRANSFERT": law.MovedBy, "DEPLACEMENT": law.MovedBy,
		"ABROGATION": law.EndedBy, "PEREMPTION": law.EndedBy, "ANNULATION": law.EndedBy, "DISJONCTION": law.EndedBy,
		"CONCORDE": law.Concordance, "CONCORDANCE": law.Concordance, "CITATION": law.Cites,
	}
)

func readLink(s *scanner) (l law.Link, kept bool) {
	relations := starting
	if string(s.raw("sens")) == "cible" {
		relations = arriving
	}
	l.Relation = relations[string(s.raw("typelien"))]
	if strings.HasPrefix(string(s.raw("typelien")), "TRANSFER") && string(s.raw("naturetexte")) == "CODE" {
		l.Relation = law.Concordance // a code does not move an article: it receives it
	}
	if l.Relation == "" {
		return l, false
	}
	l.TextID, l.Number = TextID(s.attribute("cidtexte")), law.CompactNumber(s.attribute("num"))
	if l.Relation == law.Cites { // the most numerous: an id would soon be outdated, and a label adds nothing
		return l, l.TextID != "" && l.Number != ""
	}
	signed, _ := law.ParseDate(string(s.raw("datesignatexte"))) // often empty
	l.ID, l.Date = s.attribute("id"), lenient.DropSentinel(signed)
	l.Label = withoutState(s.text())
	return l, l.Label != "" || l.TextID != ""
}

var stateMarks = strings.NewReplacer(
	" ()", "", " (V)", "", " (M)", "", " (Ab)", "", " (AbD)", "", " (VD)", "", " (VT)", "", " (MMN)", "", " (T)", "", " (P)", "", " (An)", "", " (D)", "")

// withoutState drops the mark that gives the other end's state, which was true once.
func withoutState(label string) string { return stateMarks.Replace(label) }
