package caselaw

import (
	"cmp"
	"strings"

	"github.com/pothier/pothier/internal/juri"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// pourvoi is a number of the Cour de cassation, which DILA writes without its point.
var pourvoi = lazy.Regexp(`^(\d\d)-?(\d\d)[.-]?(\d{3})$`)

func (doc document) addJudicial(d *law.Decision) {
	var numbers []string
	for _, field := range doc.fields["NUMERO_AFFAIRE"] {
		number := field.line()
		if d.Jurisdiction == "cc" {
			number = pourvoi().ReplaceAllString(number, "$1-$2.$3")
		}
		numbers = append(numbers, number)
	}
	juri.SetNumbers(d, distinct(numbers))
	d.Contested = law.Contested{Court: juri.Undated(doc.line("FORM_DEC_ATT")), Date: doc.day("DATE_DEC_ATT")}
	if d.Jurisdiction != "cc" {
		d.Publication = nil // every title speaks of the Bulletin, which is the Cour de cassation's
		return
	}
	d.Chamber = cmp.Or(juri.Chamber(doc.line("FORMATION")), d.Chamber)
	juri.SetPublication(d, map[string]string{"oui": "b", "non": "n"}[doc.first("PUBLI_BULL").attr("publie")])
	addBench(d)
}

// benchMark is the line that gives a decision's formation and publication: "Arrêt n° 986 FS-B+R".
var benchMark = lazy.Regexp(`(?m)^(?:(?:Arrêt|Avis) n°|N°) [\w .-]+ (F|FS|FP)[-+ ]+([A-Z](?: ?[-+] ?[A-Z])*)$`)

func addBench(d *law.Decision) {
	const headerSize = 2000
	header := d.Text[:min(len(d.Text), headerSize)]
	if mark := benchMark().FindStringSubmatch(header); mark != nil {
		d.Formation = map[string]string{"F": "frh", "FS": "fs", "FP": "fp"}[mark[1]]
		if d.Published() && strings.Contains(mark[2], "R") {
			d.Publication = append(d.Publication, "r")
		}
	}
	if strings.Contains(law.Fold(d.SolutionDetail+"\n"+header), "rejet non specialement motive") {
		d.Formation = "frr"
	}
}

func (doc document) addAdministrative(d *law.Decision) {
	juri.SetNumbers(d, distinct(strings.FieldsFunc(doc.line("NUMERO"), func(r rune) bool { return strings.ContainsRune(" ,;", r) })))
	juri.SetPublication(d, juri.Recueil(doc.line("PUBLI_RECUEIL")))
	d.Formation = doc.line("FORMATION")
	if strings.HasPrefix(d.ECLI, "ECLI:FR:CEORD:") {
		d.Type = "ordonnance"
	}
}
