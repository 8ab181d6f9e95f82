package note

import (
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

const omission = "[…]"

// decision gives the court's own parts of a decision, and never the moyens.
func (c *composer) decision(d law.Decision) {
	identity := french.Sentence(d.Court()+", "+d.Date.French()) + " " + french.Sentence(d.Standing()) + " " + french.Sentence(d.ECLI)
	if !d.Updated.IsZero() {
		identity += " Mise à jour du " + d.Updated.French() + "."
	}
	c.add(roleCaption, identity)
	c.addSpan(roleLink, link(d.URL()))
	if d.Partial {
		c.add(roleNotice, "La source ne donne qu'un extrait de cette décision.")
	}
	c.part("Sommaire", "", d.Summary)
	if reasons := reasonsOf(d); reasons != "" {
		c.part("Motifs", "Les moyens des parties sont omis. Les motifs peuvent rapporter une thèse, ou la décision attaquée, avant de l'approuver ou de l'écarter.", reasons)
	} else {
		c.add(roleRemark, "Les motifs ne sont pas reproduits : la source ne les distingue pas des arguments des parties. Lisez la décision en entier.")
	}
	c.part("Dispositif", "", strings.Join(d.Passages(law.ZoneRuling), "\n"))
}

func (c *composer) part(heading, caption, text string) {
	if clean(text) != "" {
		c.add(roleCitation, heading)
		c.add(roleCaption, caption)
		start := len(c.blocks)
		c.addWhole(roleSource, text)
		for i, b := range c.blocks[start:] {
			if b.table == nil && rubric().MatchString(law.Fold(b.spans[0].text)) {
				c.blocks[start+i].role = roleRubric
			}
		}
	}
}

var (
	rubric = lazy.Regexp(`^(?:reponse de la cour|(?:recevabilite|bien-fonde) d(?:u|es) moyens?|portee et consequences? de la cassation)$`)
	// A zone marked as reasons sometimes runs on through the next moyen.
	partyStarts = lazy.Regexp(`^(?:enonce|expose) d(?:u|es) moyens?\b|^[«"] ?\d+°/ ?(?:que?|alors|d'une part)\b|` +
		`^[\d. ]*(?:le|les) (?:\w+ )?moyens?(?:, [^,]*,)? critique(?:nt)? l|` +
		`\b(?:fait|font) (?:le meme |encore )?grief (?:a|au|aux) (?:l'|la )?(?:arret|jugement|ordonnance|decision).*, alors\b`)
	courtResumes = lazy.Regexp(`^\W*(?:reponse de la cour|recevabilite d|bien.fonde d|portee et cons|mais attendu|vu l|` +
		`(?:mais |et )?sur (?:le|les|la) .*moyens?\b|\d+ ?\. (?:pour|c'est|selon|aux termes|il resulte|en statuant)\b)`)
)

// reasonsOf returns the lines of the reasons, with a mark wherever words are left out.
func reasonsOf(d law.Decision) string {
	var lines []string
	omit := func() {
		if len(lines) > 0 && lines[len(lines)-1] != omission {
			lines = append(lines, omission)
		}
	}
	for _, passage := range d.Passages(law.ZoneReasons) {
		omit()
		partySpeaks := false
		for line := range strings.Lines(passage) {
			line = clean(line)
			folded := law.Fold(line)
			partySpeaks = partyStarts().MatchString(folded) || partySpeaks && !courtResumes().MatchString(folded)
			if partySpeaks {
				omit()
			} else if line != "" {
				lines = append(lines, line)
			}
		}
	}
	return strings.Join(lines, "\n")
}
