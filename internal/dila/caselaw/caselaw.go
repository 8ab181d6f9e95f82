// Package caselaw reads the decisions of DILA's archives: CASS, INCA and CAPP for the
// judicial courts, JADE for the administrative ones, and CONSTIT.
package caselaw

import (
	"cmp"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/juri"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/lenient"
	"github.com/pothier/pothier/law"
)

// Parse reads one file. Its errors match [law.ErrInvalid]. It is safe for concurrent use.
func Parse(xml []byte) (law.Decision, error) {
	doc, err := read(xml)
	if err != nil {
		return law.Decision{}, err
	}
	d := doc.common()
	switch doc.root {
	case "TEXTE_JURI_JUDI":
		doc.addJudicial(&d)
	case "TEXTE_JURI_ADMIN":
		doc.addAdministrative(&d)
	case "TEXTE_JURI_CONSTIT":
		d.Jurisdiction = "constit"
		d.Number = doc.line("NUMERO")
		juri.SetConstitutionalNumber(&d, d.Number, doc.line("NATURE"))
	default:
		return law.Decision{}, fault.New(law.ErrInvalid, "ce n'est pas une décision de justice : l'élément racine est « %.40s »", doc.root)
	}
	if err := check(d); err != nil {
		return law.Decision{}, err
	}
	d.Zones = zonesOf(d)
	d.Summary, d.Themes = doc.summary(), doc.themes()
	if d.Visa = doc.links(); len(d.Visa) == 0 {
		d.Visa = visasOf(d)
	}
	return d, nil
}

// common starts from what the title says, and corrects it with the fields.
func (doc document) common() law.Decision {
	d := juri.FromTitle(doc.line("ID"), doc.line("TITRE"), doc.line("NATURE"), doc.line("SOLUTION"))
	if jurisdiction, location := juri.Court(doc.line("JURIDICTION")); jurisdiction != "" {
		d.Jurisdiction, d.Location = jurisdiction, cmp.Or(location, d.Location)
	}
	d.Jurisdiction = cmp.Or(d.Jurisdiction, doc.line("JURIDICTION"))
	d.Date = cmp.Or(doc.day("DATE_DEC"), lenient.DropSentinel(d.Date))
	d.ECLI = ecliForm().FindString(strings.ToUpper(doc.line("ECLI")))
	d.Text = doc.first("BLOC_TEXTUEL").text
	return d
}

var ecliForm = lazy.Regexp(`^ECLI:[A-Z]{2}:\w+:\d{4}:[\w./]+$`)

// day reads a date. A garbled one is unknown, like a sentinel.
func (doc document) day(name string) law.Date {
	day, _ := law.ParseDate(doc.line(name))
	return lenient.DropSentinel(day)
}

func check(d law.Decision) error {
	switch {
	case d.ID == "":
		return fault.New(law.ErrInvalid, "la décision n'a pas d'identifiant (ID)")
	case d.Date.IsZero():
		return fault.New(law.ErrInvalid, "la décision %.40s n'a pas de date (DATE_DEC)", d.ID)
	case d.Jurisdiction == "":
		return fault.New(law.ErrInvalid, "la décision %.40s ne nomme pas sa juridiction (JURIDICTION)", d.ID)
	default:
		return nil
	}
}
