package rank

import (
	"slices"
	"sync"

	"github.com/pothier/pothier/internal/french"
)

// answerForm is what an answer looks like: a figure, then one of some units, such
// as "mois" for a time limit. It is zero when the question expects no figure.
type answerForm struct {
	units []string
	// weight is how much more a passage of that form is worth.
	weight float64
}

var answerForms = sync.OnceValue(func() *french.Lexicon[[]string] {
	var lexicon french.Lexicon[[]string]
	for cues, units := range map[string]string{
		"délai, durée, dure, temps, préavis, prescription, âge, ancienneté, jours, heures, semaines": "heures jours semaines mois ans trimestres",
		"peine, amende, encourt": "ans mois euros",
	} {
		for _, cue := range french.Phrases(cues) {
			lexicon.Add(cue, french.Terms(units))
		}
	}
	return &lexicon
})

func formExpectedBy(question []string) answerForm {
	matches := answerForms().Find(question)
	switch {
	case len(matches) == 0:
		return answerForm{}
	case matches[0].Start == 0: // "Quel délai…", "Combien de temps…": the figure is what is asked
		return answerForm{matches[0].Value, 4}
	default:
		return answerForm{matches[0].Value, 1.5}
	}
}

func (f answerForm) statedIn(terms []string) bool {
	for i := 1; i < len(terms); i++ {
		if '0' <= terms[i-1][0] && terms[i-1][0] <= '9' && slices.Contains(f.units, terms[i]) {
			return true
		}
	}
	return false
}
