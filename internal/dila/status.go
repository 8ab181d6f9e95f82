package dila

import (
	"cmp"
	"fmt"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Standing describes a base that the library follows, in French.
type Standing struct {
	// Holds names what is installed of it.
	Holds string
	// Credit is what its licence asks: the source, and the address, name and date of the files.
	Credit   string
	Warnings []string
}

// Describe returns the standing of a mirror.
func Describe(m index.MirrorState) (Standing, error) {
	c, err := decodeCursor(m.Cursor)
	if err != nil {
		return Standing{}, err
	}
	s := Standing{Holds: c.Scope.describe(c.Base), Credit: c.credit(m.AsOf)}
	if len(c.Gaps) > 0 {
		s.Warnings = append(s.Warnings, c.gapWarning())
	}
	if c.Full.Name == "" {
		s.Warnings = append(s.Warnings, c.baselessWarning())
	}
	if c.Unreadable > 0 {
		s.Warnings = append(s.Warnings, fmt.Sprintf("Base %s : %s dans ses archives ; ce qu'ils contenaient manque, ou n'est pas à jour.",
			c.Base, french.Count(c.Unreadable, "fichier illisible")))
	}
	return s, nil
}

// Missed warns, in French, of each mirror that seems to have missed dailies.
func Missed(mirrors []index.MirrorState) (warnings []string, _ error) {
	for _, m := range mirrors {
		c, err := decodeCursor(m.Cursor)
		if err != nil {
			return nil, err
		}
		if len(c.Gaps) > 0 {
			warnings = append(warnings, c.gapWarning())
		}
	}
	return warnings, nil
}

func (c cursor) credit(asOf law.Date) string {
	name := func(a archive) string {
		address := cmp.Or(a.URL, DefaultURL+"/"+c.Base.String()+"/")
		if a.URL == "" {
			address = "fichier local ; la base est publiée sur " + address
		}
		return fmt.Sprintf("%s du %s (%s)", a.Name, cmp.Or(a.day(), asOf).French(), address)
	}
	notice := fmt.Sprintf("Source : DILA, base %s, sous Licence Ouverte 2.0.", c.Base)
	if c.Full.Name != "" {
		notice += " Archive " + name(c.Full) + "."
	}
	if c.Dailies > 0 {
		notice += fmt.Sprintf(" %s, jusqu'à %s.", french.Count(c.Dailies, "archive quotidienne"), name(c.Last))
	}
	if c.Base != LEGI {
		notice += " Il est interdit de chercher à réidentifier les personnes."
	}
	return notice
}

func (c cursor) gapWarning() string {
	const mostNamed = 3
	var spans []string
	for _, g := range c.Gaps[:min(len(c.Gaps), mostNamed)] {
		spans = append(spans, fmt.Sprintf("entre le %s et le %s", g.After.French(), g.Before.French()))
	}
	if len(c.Gaps) > mostNamed {
		spans = append(spans, "à d'autres dates")
	}
	return fmt.Sprintf("Base %s : aucune archive quotidienne n'a été appliquée %s. Des modifications peuvent manquer jusqu'à la prochaine archive complète.",
		c.Base, french.List(spans))
}

func (c cursor) baselessWarning() string {
	command := string(c.Base)
	if c.Base == LEGI {
		command = Codes
	}
	return fmt.Sprintf("Base %s : sans archive complète, la bibliothèque n'en a que des fragments, qui ne sont pas tenus à jour. "+
		"« pothier sync %s » installe cette archive.", c.Base, command)
}
