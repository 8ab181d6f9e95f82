package rank

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/pothier/pothier/law"
)

// signal is one measure of a candidate. A score is the sum of the signals, each times
// its weight, so that every rank can be explained.
type signal int

const (
	byWords signal = iota
	byCoverage
	byOrder
	byVerbatim
	byWholeName
	bySectionWholeName
	unindexed
	byRepetition
	bySection
	byText
	byArticlesApplied
	byLength
	citedByArticles
	citedByDecisions
	undated
	governing
	named
	askedScope
	unaskedScope
	firstTrait // one for each trait below firstScope, in their order
	numSignals = firstTrait + numTraits
)

type signals [numSignals]float64

func (s *signals) dot(weights *signals) (sum float64) {
	for i, value := range s {
		sum += value * weights[i]
	}
	return sum
}

// signalNames holds each signal's name in weights.txt and in JSON, and its French label.
var signalNames = [numSignals]struct{ name, label string }{
	{"words", "mots de la recherche"},
	{"coverage", "part des mots trouvés"},
	{"order", "mots dans le même ordre"},
	{"verbatim", "passage repris mot pour mot"},
	{"whole_name", "entrée d'index retrouvée en entier"},
	{"section_whole_name", "entrée d'index retrouvée en entier, pour sa section"},
	{"unindexed", "trouvé sans l'aide de l'index des matières"},
	{"repetition", "entrée d'index déjà représentée plus haut"},
	{"section", "articles voisins"},
	{"text", "autres résultats du même texte ou de la même chambre"},
	{"articles_applied", "applique un article qui répond"},
	{"length", "longueur"},
	{"cited_by_articles", "cité par d'autres articles"},
	{"cited_by_decisions", "appliqué par des décisions"},
	{"undated", "existence à cette date non établie"},
	{"governing", "texte qui régit la matière"},
	{"named", "texte nommé dans la recherche"},
	{"asked_scope", "régime spécial visé par la recherche"},
	{"unasked_scope", "régime spécial étranger à la recherche"},

	{"regulatory", "partie réglementaire"},
	{"ministerial", "arrêté"},
	{"uncodified", "texte non codifié"},
	{"annex", "annexe"},
	{"amending", "article modificatif"},
	{"principal", "article principal d'une entrée d'index"},
	{"landmark", "article d'usage courant"},
	{"unpublished", "décision inédite"},
	{"unreasoned", "décision non spécialement motivée ou ordonnance"},
	{"reported", "signalée au Rapport, par une Lettre ou un communiqué"},
	{"section_bench", "formation de section"},
	{"solemn", "formation plénière ou mixte"},
}

//go:embed weights.txt
var weightList string

// weightsByKind reads lines of "KIND SIGNAL WEIGHT". A signal with no line has no weight.
var weightsByKind = sync.OnceValue(func() map[law.Kind]*signals {
	weights := map[law.Kind]*signals{law.KindArticle: {}, law.KindDecision: {}}
	for line := range strings.Lines(weightList) {
		fields := strings.Fields(line)
		if len(fields) < 3 || fields[0] == "#" {
			continue
		}
		for s, names := range signalNames {
			if fields[1] == names.name {
				weights[law.Kind(fields[0])][s], _ = strconv.ParseFloat(fields[2], 64) // a test reads every line
			}
		}
	}
	return weights
})
