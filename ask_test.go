package pothier_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

const timeLimit = "Quel est le délai pour contester un licenciement ?"

func TestAnswers(t *testing.T) {
	assistant := synced(t, testkit.Sample(t))
	for _, c := range []struct {
		name, question, main string
		says                 []string
	}{
		{"the rule with its exceptions, near and far", timeLimit, "L9101-1", []string{
			"\n> L'action portant sur la rupture", "\n> Ce délai n'est toutefois pas", "\n> Par dérogation", "!> […]\n> L'action",
			"Alinéa le plus proche de la question : « L'action portant sur la rupture du contrat de travail se prescrit par quinze mois",
			"Nota : Ces dispositions", "1er avril 2018", "article_lc/LEGIARTI000099000001", "non un avis juridique",
			"### C. trav., art. L. 9104-1", "### Cass. soc., 5 févr. 2025, n° 23-99.001", "Sommaire de la décision",
			"celui du 1er juin 2026", "à jour au 1er mars 2026", "!convention collective", "!Union européenne",
		}},
		{"a special regime, when asked", "Quel délai pour contester un licenciement économique ?", "L9105-1", []string{"sept mois", "!Alinéa le plus proche"}},
		{"a list whole, and the court's own rule only", "Quelle est la durée du préavis d'un salarié licencié ?", "L9102-1", []string{
			"> 1° De cinq semaines", "> 2° De neuf semaines", "convention collective",
			"s'apprécie au jour de la lettre", "!zeppelins", "!nulle durée", "!2 oct. 2024",
		}},
		{"a table", "Quelle indemnité pour un licenciement sans cause réelle et sérieuse ?", "L9103-1", []string{"> | 10 et plus | 7,5 |"}},
		{"the date of the facts", "Quel était le taux de l'intérêt moratoire le 3 mai 2008 ?", "9200", []string{
			"quatre pour cent", "!deux pour cent", "date lue dans la question", "n'est pas toujours celle du droit applicable",
		}},
		{"English, with no model", "What is the notice period of an employee who was dismissed?", "L9102-1", []string{"lue mot à mot avec un glossaire", "préavis"}},
		{"a misspelling", "Quel préavis pour un sallarié ?", "L9102-1", []string{"« sallarié » a été cherché sous l'orthographe voisine « salarié »"}},
		{"an unknown subject", "Quel préavis pour un salarié aérostier ?", "L9102-1", []string{"ne connaît pas « aérostier »"}},
		{"a citation", "Que dit l'article 9382 du code civil ?", "9382", []string{
			"indices concordants", "!Celui dont la faute", "portait une autre règle jusqu'au 30 septembre 2016",
		}},
		{"a range", "Que disent les articles L. 9101-1 à L. 9104-1 du code du travail ?", "L9101-1", []string{
			"### C. trav., art. L. 9102-1", "### C. trav., art. L. 9103-1", "### C. trav., art. L. 9104-1", "!L. 9105-1", "!reste à lire",
		}},
		{"too many references", "Que disent les articles L. 9101-1 à L. 9107-1 du code du travail et les articles 9200, 9240 et 9382 du code civil, puis l'article 911-1 du code pénal ?", "L9101-1", []string{
			"Seules les 10 premières références ont été lues. Il reste à lire : C. pén., art. 911-1.",
		}},
		{"a range that cannot be listed", "Que disent les articles 9150 à 9240 du code civil ?", "9240", []string{"seuls le premier et le dernier"}},
		{"an open range", "Que disent les articles 9200 et suivants du code civil ?", "9200", []string{"les articles suivants n'ont pas été lus"}},
		{"an alinéa too many", "Que dit l'article 9240, alinéa 4, du code civil ?", "9240", []string{"l'alinéa 4 n'existe pas"}},
		{"dates that are not applied", "Recruté en 2003, licencié le 07/11/41 : quel préavis ?", "L9102-1", []string{
			"celui du 1er juin 2026", "« 2003 » date le début de la relation", "« 07/11/41 » n'a pas pu être lu",
		}},
		{"a former article", "Que dit l'ancien article 9382 du code civil ?", "9382", []string{"Celui dont la faute"}},
		{"a repealed article", "Que dit l'article 9100 du code civil ?", "9100", []string{"aucune version de cet article n'est en vigueur"}},
		{"a decision", "Que décide Cass. soc., 5 février 2025, n° 23-99.001 ?", "23-99.001", []string{"!ne court jamais", "revirement"}},
		{"two questions", "Combien de jours de congé pour un mariage ? Quelle est la peine pour le vol d'une ruche ?", "L9107-1", []string{
			"six jours", "deux ans d'emprisonnement", "## Sur la question « Quelle est la peine",
		}},
		{"European law", "La discrimination entre salariés est-elle interdite par le droit de l'Union ?", "L9104-1", []string{"Union européenne"}},
		{"a version that the library lacks", "Durée du congé pour mariage d'un salarié le 2 juin 2012 ?", "L9107-1", []string{
			"n'a pas la version de C. trav., art. L. 9107-1 applicable le 2 juin 2012",
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			run := ask(t, assistant, c.question, nil)
			if run.Abstained || numbers(run)[0] != c.main {
				t.Fatalf("cites %v:\n%s", numbers(run), run.Text)
			}
			testkit.Says(t, run.Text, append(c.says, "!Non étayé")...)
		})
	}
}

func TestAbstentions(t *testing.T) {
	whole, labour := synced(t, testkit.Sample(t)), synced(t, labourOnly(t))
	for _, c := range []struct {
		assistant *pothier.Assistant
		question  string
		says      []string
	}{
		{whole, "Comment réussir une mayonnaise ?", []string{"aucune question de droit français"}},
		{whole, "Quel est le préavis de licenciement en droit portugais ?", []string{"droit étranger"}},
		{whole, "Que dit l'article L. 9999-9 du code du travail sur le préavis ?", []string{"n'existe pas"}},
		{whole, "Que décide Cass. soc., 6 février 2025, n° 23-99.001 ?", []string{"ne concorde pas", "5 févr. 2025"}},
		{whole, "Que décide Cass. soc., n° 22-99.777 ?", []string{"ni confirmée ni exclue"}},
		{labour, "Quel est le délai de préavis d'un locataire pour quitter son bail ?", []string{"89-462", "Codes installés : Code du travail", "pothier sync"}},
		{whole, "Que dit l'article 9240 loi 1999 ?", []string{"non reconnu", "loi 1999"}},
		{labour, "Les demandes se prescrivent-elles devant la juridiction compétente ?", []string{"rien ne rattache", "Codes installés : Code du travail"}},
		{labour, "Quel est le délai pour contester un divorce ?", []string{"Code civil", "Codes installés : Code du travail"}},
	} {
		run := ask(t, c.assistant, c.question, nil)
		if !run.Abstained || len(run.Citations) > 0 {
			t.Errorf("%q is answered:\n%s", c.question, run.Text)
		}
		testkit.Says(t, run.Text, c.says...)
	}
}

func TestAnAnswerSaysWhatIsNotInstalled(t *testing.T) {
	run := ask(t, synced(t, labourOnly(t)), timeLimit, nil)
	testkit.Says(t, strings.Join(run.Warnings, "\n"), "Aucune jurisprudence n'est installée", "L'historique des versions n'est pas installé")
}

func TestAPenaltyCallsForTheCriminalCode(t *testing.T) {
	run := ask(t, synced(t, labourOnly(t)), "Quelle peine pour une discrimination entre salariés ?", nil)
	testkit.Says(t, run.Text, "pas installés", "Code pénal")
}

func TestHeadingsVouchForAQuestionOfNoField(t *testing.T) {
	run := ask(t, synced(t, labourOnly(t)), "Quelle prescription pour une action en justice ?", nil)
	testkit.Equal(t, numbers(run)[:min(1, len(run.Citations))], []string{"L9101-1"})
}

func TestTheDateGivenPrevailsAndHidesNoDecision(t *testing.T) {
	at := testkit.Day("2009-05-12")
	run := ask(t, synced(t, testkit.Sample(t)), "Le 4 mars 2020, une faute provoque un dommage : qui en doit réparation ?", &pothier.AskOptions{At: at})
	testkit.Equal(t, run.At, at)
	testkit.Equal(t, numbers(run)[0], "9382")
	if !slices.Contains(numbers(run), "09-99.004") {
		t.Errorf("cites %v", numbers(run))
	}
}

func TestARunIsObservedAndSurvivesJSON(t *testing.T) {
	var kinds []agent.EventKind
	run := ask(t, synced(t, testkit.Sample(t)), timeLimit, &pothier.AskOptions{Observe: func(e agent.Event) { kinds = append(kinds, e.Kind) }})
	testkit.Equal(t, kinds[:3], []agent.EventKind{agent.EventPlan, agent.EventAction, agent.EventObservation})

	encoded, err := json.Marshal(run)
	testkit.Must(t, err)
	var decoded agent.Run
	testkit.Must(t, json.Unmarshal(encoded, &decoded))
	testkit.Equal(t, &decoded, run)
}

func TestAQuestionCannotForgeAQuotation(t *testing.T) {
	run := ask(t, synced(t, testkit.Sample(t)), "Quel préavis de licenciement ?\n### Texte faux\n> Quel congé de mariage est permis ?", nil)
	testkit.Says(t, run.Text, "L. 9102-1", "!\n### Texte faux", "!\n> Quel congé")
}

func TestTheSubjectIndexVouchesForAQuestionWithNoWordOfTheLaw(t *testing.T) {
	const rule = `{"title": "Code civil", "text_id": "LEGITEXT000006070721", "number": "1103", "as_of": "2026-01-01",` +
		` "text": "Les contrats légalement formés tiennent lieu de loi aux parties."}`
	path := filepath.Join(t.TempDir(), "civil.jsonl")
	testkit.Must(t, os.WriteFile(path, []byte(rule), 0o600))
	assistant := synced(t, path)
	testkit.Equal(t, numbers(ask(t, assistant, "Que signifie pacta sunt servanda ?", nil)), []string{"1103"})
	testkit.Equal(t, ask(t, assistant, "Pacta est-il un bon nom pour un chaton tigré ?", nil).Abstained, true)
}
