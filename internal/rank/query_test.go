package rank

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestWordListsHaveNoDeadPhrase(t *testing.T) {
	for name, list := range map[string]string{"thesaurus": thesaurusList, "scopes": scopeList} {
		for left, right := range french.Entries(list) {
			for _, phrase := range slices.Concat(french.Phrases(left), french.Phrases(right)) {
				if len(french.Terms(phrase)) == 0 || strings.Contains(phrase, "=") {
					t.Errorf("%s: %q can never match", name, phrase)
				}
			}
		}
	}
}

func TestScopesFitInTraits(t *testing.T) {
	free := 64 - bits.TrailingZeros64(uint64(firstScope))
	for range french.Entries(scopeList) {
		free--
	}
	if free < 0 {
		t.Errorf("%d scopes too many", -free)
	}
}

func TestANotionIsFoundAcrossAShortGap(t *testing.T) {
	want := french.Terms("délai pour agir")
	for question, found := range map[string]bool{
		"Quel est le délai pour agir ?":                                 true,
		"Sous quel délai l'acheteur doit-il agir ?":                     true,
		"Le délai du notaire, du géomètre, du maire ou du juge et agir": false,
	} {
		got := slices.ContainsFunc(sensesOf(french.Terms(question)), func(s sense) bool { return slices.Equal(s.terms, want) })
		if got != found {
			t.Errorf("%q: found is %t", question, got)
		}
	}
}

func firstTokens(q Query) (all []string) {
	for _, clause := range q.Clauses {
		all = append(all, clause.Alternatives[0].Tokens...)
	}
	return all
}

func TestQuestionsThatReadAlike(t *testing.T) {
	for typed, meant := range map[string]string{
		"Jusqu’à quand puis-je agir ?":         "délai pour agir",
		`+ruche -"abeille"~ /miel*/ (essaim):`: "ruche abeille miel essaim",
		"fin de C.D.D. d'usage":                "fin de CDD d'usage",
		"solder son CET":                       "solder son compte épargne-temps",
		"QUE VAUT CE CONTRAT":                  "que vaut ce contrat",
		"pre\u0301a\u00advis L1235\u20113":     "préavis L. 1235-3",
	} {
		testkit.Equal(t, firstTokens(ArticleQuery(typed)), firstTokens(ArticleQuery(meant)))
	}
}

// vocabulary gives the number of holders of the tokens of some phrases.
type vocabulary map[string]int

func (v vocabulary) holders(tokens []string) (holders []int) {
	for _, token := range tokens {
		holders = append(holders, v.holdersOf(token))
	}
	return holders
}

func (v vocabulary) holdersOf(token string) (holders int) {
	for phrase, n := range v {
		if terms := french.Terms(phrase); slices.Contains(terms, token) || slices.Contains(pairs(terms), token) {
			holders += n
		}
	}
	return holders
}

func TestMisspellings(t *testing.T) {
	v := vocabulary{"licenciement": 90, "hypothèque": 20, "escroquerie": 9, "ruche": 9, "rucher abandonné": 5, "marin": 50, "coquille": 1, "roche": 4, "concurrence": 90, "concurence": 1, "lapin": 50, "lipide": 9, "divers": 3000, "divorce": 9, "diverse": 3000}
	for typed, meant := range map[string]string{
		"licensiement":       "licenciement",
		"licenciemnt":        "licenciement",
		"lisensiement":       "licenciement",
		"liecnciement":       "licenciement",
		"hipoteque":          "hypothèque",
		"escrocrie":          "escroquerie",
		"rucherabandonné":    "rucher abandonné",
		"roche":              "roche",       // it exists
		"concurence":         "concurrence", // the source has that slip too
		"divorse":            "divorce",
		"Qui ? Licensiement": "licenciement",
		"lapidation":         "lapidation",   // d is nowhere near n, and few documents hold "lipide"
		"malin":              "malin",        // too short for any letter to be changed
		"coquile":            "coquile",      // the only holder may be the one that is wrong
		"ruche de Marrin":    "ruche Marrin", // a name
	} {
		testkit.Equal(t, firstTokens(NewQuery(law.KindArticle, typed, v.holders)), firstTokens(ArticleQuery(meant)))
	}
}

func TestALongQuestionIsBounded(t *testing.T) {
	var words []string
	for i := range 5000 {
		words = append(words, french.Number(i))
	}
	if n := len(ArticleQuery(strings.Join(words, " x ")).Clauses); n > 3*maxTerms {
		t.Errorf("%d clauses", n)
	}
}
