package eval

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/pothier/pothier/internal/testkit"
)

const sheet = `Questions du cabinet, décembre|||
|||
N°|Question posée|Références attendues|Date des faits|Attendu|Abstention|Remarque
1|"Quel préavis ; et, s'il vous plaît, pour qui ?"|"C. trav., art. L. 9102-1
Cass. soc., n° 23-99.001"|12/05/2019 00:00|"cinq semaines; œuvre"|non|vu
||||||

2|Une mayonnaise ?||||VRAI|
`

func TestASheetReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := []Question{
		{
			ID: "1", Line: 4, Text: "Quel préavis ; et, s'il vous plaît, pour qui ?", At: testkit.Day("2019-05-12"), Expect: []string{"cinq semaines", "œuvre"},
			Gold: []Gold{{Code: "Code du travail", Articles: []string{"L9102-1"}}}, Decisions: []Decision{{Number: "23-99.001"}},
		},
		{ID: "2", Line: 8, Text: "Une mayonnaise ?", Abstain: true},
	}
	for _, separator := range []string{";", ",", "\t"} {
		for _, e := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
			saved, err := e.NewEncoder().String(strings.NewReplacer("|", separator, "\n", "\r\n").Replace(sheet))
			testkit.Must(t, err)
			testkit.Equal(t, readSet(t, "a.csv", saved), &Set{Name: "a", Questions: want})
		}
	}
	want[0].Line, want[1].Line = 5, 9
	testkit.Equal(t, readSet(t, "a.csv", "sep=|\n"+sheet).Questions, want)
}

func TestOtherLayouts(t *testing.T) {
	want := []Gold{{Code: "Code civil", Articles: []string{"9240"}}}
	for _, text := range []string{
		"Expected references,Question\nart. 9240 C. civ.,Qui répare ?",
		"Question;Code;N° d'article\nQui répare ?;Code civil;9240\nQuestion;Code;N° d'article",
		"Question;Texte\nQui \"répare\" ?;9240 c civ",
		"Votre question;Les articles\nQui répare ?;9240 c civ",
		"Qui répare ?;article 9240 du code civil",
	} {
		set := readSet(t, "a.csv", text)
		testkit.Equal(t, set.Questions[len(set.Questions)-1].Gold, want)
		testkit.Equal(t, set.Warnings, nil)
	}
}

func TestAReferenceIsReadOrReported(t *testing.T) {
	const civil = "C. civ., art. 9240"
	for cell, c := range map[string]struct{ gold, warning string }{
		"articles 9240 et 9382 du code civil":                     {gold: civil + " | C. civ., art. 9382"},
		"C. civ., art. 9240 ; 9382":                               {gold: civil + " | C. civ., art. 9382"},
		"L9101-1 ; L. 9102-1 C. trav.":                            {gold: "C. trav., art. L. 9101-1 | C. trav., art. L. 9102-1"},
		"art. 9240 C. civ., art. L9101-1 C. trav.":                {gold: civil + " | C. trav., art. L. 9101-1"},
		"C. trav., art. L. 9101-1 à L. 9104-1":                    {gold: "C. trav., art. L. 9101-1 à L. 9104-1"},
		"art. 901 de la loi n° 89-462; 23-99.001":                 {gold: "L. n° 89-462, art. 901 | décision n° 23-99.001"},
		civil + " et s.":                                          {civil, "seul le premier article compte"},
		civil + "; voir le mémento":                               {civil, "« voir le mémento » n'est pas prise en compte : citation non reconnue ("},
		civil + " et fiche 12":                                    {civil, "fiche 12"},
		civil + "; Cass. soc., 5 février 2025":                    {civil, "numéro de la décision"},
		civil + "; Code du travail":                               {civil, "numéro de l'article"},
		civil + "; 12; C. pén., art. 911-1; art. 13":              {gold: civil + " | C. civ., art. 12 | C. pén., art. 911-1 | C. pén., art. 13"},
		"12; 9240 C. civ.; 911-1 C. pén.":                         {gold: "C. civ., art. 12 | " + civil + " | C. pén., art. 911-1"},
		"Code civil\nart. 9240\nCode pénal\nart. 911-1":           {gold: civil + " | C. pén., art. 911-1"},
		"9240 C. civ.; art. 12; 911-1 C. pén.":                    {civil + " | C. pén., art. 911-1", "nom du code"},
		civil + "; articles L9104-1 à L9101-1 du code du travail": {civil, "n'est pas prise en compte"},
	} {
		set := readSet(t, "a.csv", "Question;Références\nQ;\""+cell+"\"")
		var labels []string
		for _, target := range set.Questions[0].targets() {
			labels = append(labels, target.label)
		}
		testkit.Equal(t, strings.Join(labels, " | "), c.gold)
		if c.warning == "" {
			testkit.Equal(t, set.Warnings, nil)
		} else {
			testkit.Says(t, strings.Join(set.Warnings, "\n"), "a.csv, ligne 2 : ", c.warning)
		}
	}
}

func TestWhatASheetLeavesOutIsSaid(t *testing.T) {
	set := readSet(t, "a.csv", `Question;Références;Réponse;Date de saisie;Notes
Qui répare ?;art. 9240 C. civ.;Celui dont la faute a provoqué le dommage en doit toujours la réparation entière;;voir C. civ., art. 9382;à revoir
Droit du travail
;art. 9382 C. civ.
Et ici ?;à chercher`)
	testkit.Equal(t, len(set.Questions), 1)
	testkit.Says(t, strings.Join(set.Warnings, "\n"),
		"ligne 1 : la colonne « Date de saisie »", "ligne 1 : la colonne « Notes »", "ligne 2 : « à revoir »", "ligne 2 : la réponse attendue",
		"ligne 3 : « Droit du travail »", "ligne 4 : « art. 9382 C. civ. »", "ligne 5 : la référence « à chercher »", "ligne 5 : « Et ici ? »")
}

func TestWhatIsNoSetIsRefused(t *testing.T) {
	refused(t, "PK\x03\x04\x14\x00", "classeur", "CSV")
	refused(t, "\x1f\x8b\x08\x00", "pas un fichier de texte")
	refused(t, "{\n  \"pothier_eval\": 1\n}", "rapport")
	refused(t, "Nom;Prénom\nDurand;Anne", "« Question » et « Références »")
	refused(t, "C. civ., art. 9240\nC. trav., art. L. 9101-1", "pas un jeu de questions")
	refused(t, "Question;Références\n\"Qui répare ?;9240 c civ\nEt ici ?;9382 c civ", "ligne 2", "guillemet")
	refused(t, "Question;Références;Date\nQ;9240 c civ;43597", "ligne 2", "43597")
	refused(t, "Question;Abstention\nQ;peut-être", "ligne 2", "peut-être")
}

func TestEveryCellOfReferencesKeepsItsCode(t *testing.T) {
	want := []Gold{{Code: "Code civil", Articles: []string{"9240"}}, {Code: "Code pénal", Articles: []string{"911-1"}}}
	for _, text := range []string{
		"Question;Code 1;Article 1;Code 2;Article 2\nQ;Code civil;9240;Code pénal;911-1",
		"Question;Article 1;Code 1;Article 2;Code 2\nQ;9240;Code civil;911-1;Code pénal",
		"Question;Article;Code;Textes voisins\nQ;9240;Code civil;911-1 C. pén.",
		"Question;Références\nQ;9240 C. civ.; 911-1 C. pén.",
	} {
		testkit.Equal(t, readSet(t, "a.csv", text), &Set{Name: "a", Questions: []Question{{Text: "Q", Line: 2, Gold: want}}})
	}
}

func TestOnlyTheQuestionIsAsked(t *testing.T) {
	set := readSet(t, "a.csv", "Source de la question;Question;Question reformulée;Réponse attendue\nM. Durand;Qui répare ?;Qui paie ?;art. 9240 C. civ.")
	testkit.Equal(t, set.Questions[0].Text, "Qui répare ?")
	testkit.Says(t, strings.Join(set.Warnings, "\n"), "« Question reformulée » n'est pas lue", "ligne 2 : la réponse attendue", "« Références »")
}
