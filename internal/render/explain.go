package render

import (
	"math"
	"strings"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
)

const explanationNotice = "L'index des matières, rédigé par un modèle de langage, guide la recherche : il n'a aucune valeur juridique. " +
	"Un résultat sans score est cité par la recherche elle-même, ou vient d'un service en ligne."

func (p *page) explanation(margin string, e *index.Explanation) {
	if e == nil {
		return
	}
	p.hanging(bold, margin, margin, "Score : "+french.Decimal("%.2f", e.Score))
	for _, signal := range e.Signals {
		if math.Abs(signal.Points) >= 0.005 {
			p.hanging(faint, margin+french.Decimal("%+7.2f  ", signal.Points), margin+strings.Repeat(" ", 9), signal.Label)
		}
	}
	for _, detail := range []struct{ label, text string }{
		{"Mots trouvés (ou leurs synonymes)", strings.Join(e.Found, ", ")},
		{"Mots absents", strings.Join(e.Missing, ", ")},
		{"Entrée de l'index des matières", e.Notion},
	} {
		if detail.text != "" {
			p.hanging(faint, margin, margin+"  ", detail.label+" : "+detail.text)
		}
	}
}
