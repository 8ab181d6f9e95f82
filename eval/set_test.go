package eval

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func readSet(t *testing.T, file, text string) *Set {
	t.Helper()
	set, err := ReadSet(file, strings.NewReader(text))
	testkit.Must(t, err)
	return set
}

func refused(t *testing.T, text string, says ...string) {
	t.Helper()
	_, err := ReadSet("jeu", strings.NewReader(text))
	if !errors.Is(err, law.ErrInvalid) {
		t.Fatalf("%.80q: got %v", text, err)
	}
	testkit.Says(t, err.Error(), says...)
}

func TestJSONLines(t *testing.T) {
	got := readSet(t, "jeux/cabinet.jsonl", "\ufeff"+`{"id": 7, "question": " Quel préavis ? ", "gold": [{"code": "C. trav.", "from": "L1-9", "to": "L1-10"}], "at": "2019-05-12", "expect": ["cinq", ""], "line": "x", "topic": {}}`+"\r\n\r\n"+
		`{"id": "b", "question": "Et la lettre ?", "gold": [], "decisions": [{"number": "23-99.001"}], "at": null}
{"question": "Sans étiquette"}
{"question": "Une mayonnaise ?", "abstain": true}`)
	testkit.Equal(t, got, &Set{
		Name: "cabinet",
		Questions: []Question{
			{ID: "7", Line: 1, Text: "Quel préavis ?", Gold: []Gold{{Code: "C. trav.", From: "L1-9", To: "L1-10"}}, At: testkit.Day("2019-05-12"), Expect: []string{"cinq"}},
			{ID: "b", Line: 3, Text: "Et la lettre ?", Decisions: []Decision{{Number: "23-99.001"}}},
			{Line: 5, Text: "Une mayonnaise ?", Abstain: true},
		},
		Warnings: []string{"jeux/cabinet.jsonl, ligne 4 : « Sans étiquette » est laissé de côté, faute de référence ou de réponse attendue."},
	})
}

func TestAFaultyLineIsNamed(t *testing.T) {
	for line, says := range map[string]string{
		`{"text": "Vu l'article 9240.", "citations": []}`:                           "jeu de questions",
		`{"question": "Q", "abstain": tru`:                                          "JSON mal formé",
		`{"question": "Q", "expect": "cinq"}`:                                       "« expect »",
		`{"question": "Q", "at": "2019-02-30"}`:                                     "30/02/2019",
		`{"question": "Q", "gold": [{"articles": ["1"]}]}`:                          "« code »",
		`{"question": "Q", "gold": [{"code": "C. civ.", "from": "1"}]}`:             "« to »",
		`{"question": "Q", "gold": [{"code": "C. civ.", "from": "10", "to": "9"}]}`: "vient après",
		`{"question": "Q", "decisions": [{}]}`:                                      "« number »",
		`{"question": "Q", "abstain": true, "expect": ["cinq"]}`:                    "à la fois",
	} {
		refused(t, `{"question": "Q", "abstain": true}`+"\n"+line, "jeu : ligne 2 : ", says)
	}
	refused(t, " \n", "aucune question")
	refused(t, `{"question": "Q"}`, "aucune question", "ligne 1")
	refused(t, strings.Repeat(" ", maxSetSize+1), "64 Mio")
}

func TestTheStarterSetIsSound(t *testing.T) {
	text, err := os.ReadFile(testkit.Path(t, "testdata/questions/starter.jsonl"))
	testkit.Must(t, err)
	set := readSet(t, "starter.jsonl", string(text))
	testkit.Equal(t, set.Warnings, nil)
	testkit.Equal(t, strings.Count(string(text), `"source": "model-labelled"`), len(set.Questions))
	for _, q := range set.Questions {
		for _, g := range q.Gold {
			if len(law.CodesNamed(g.Code)) != 1 {
				t.Errorf("%s: no code is named %q", q.ID, g.Code)
			}
		}
	}
}
