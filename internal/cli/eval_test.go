package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sashabaranov/go-openai"

	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
)

const (
	noticeSheet = "Question;Références;Date;Attendu\nQuelle est la durée du préavis du salarié licencié le 12 mai 2019 ?;C. trav., art. L. 9102-1;12/05/2019;5 semaines\n"
	wholeSheet  = noticeSheet + `Quel est le délai pour contester un licenciement ?;Cass. soc., n° 23-99.001
Comment réussir une mayonnaise ?;abstention
Qui paie l'avarie commune ?;C. transp., art. L. 9001-1
`
)

// scored restates the JSON of a report.
type scored struct {
	Format   int `json:"pothier_eval"`
	Name     string
	Settings map[string]string
	Overall  struct {
		Measures map[string]struct {
			Value float64
			N     int
		}
	}
	Comparisons []struct {
		Against  string
		Measures map[string]struct{ Wins, Losses int }
	}
	Results []struct {
		Answer struct {
			Citations []struct{ Citation, Status string }
		}
	}
}

func (r scored) figures(keys ...string) (figures []string) {
	for _, key := range keys {
		figures = append(figures, fmt.Sprintf("%.2f/%d", r.Overall.Measures[key].Value, r.Overall.Measures[key].N))
	}
	return figures
}

func saved(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	testkit.Must(t, err)
	return string(content)
}

func TestEvalReadsOnlyTheLibrary(t *testing.T) {
	gateway := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was called", r.URL) }))
	defer gateway.Close()
	s := sampleShell(t, "PISTE_CLIENT_ID=id", "PISTE_CLIENT_SECRET=secret",
		"POTHIER_PISTE_TOKEN_URL="+gateway.URL, "POTHIER_LEGIFRANCE_URL="+gateway.URL, "POTHIER_JUDILIBRE_URL="+gateway.URL)
	set, page := saved(t, "cabinet.csv", wholeSheet), saved(t, "rapport.html", "")

	report := asJSON[scored](s, "eval", set)
	testkit.Equal(t, fmt.Sprint(report.Format, report.Name), "1builtin")
	testkit.Equal(t, report.figures("hit@10", "gold_cited", "expect_met", "date_right", "abstention_right", "citations_verified"),
		[]string{"0.67/3", "0.67/3", "1.00/1", "1.00/1", "1.00/1", "1.00/2"})
	testkit.Equal(t, asJSON[scored](s, "eval", set, "--only", "answers").figures("hit@10", "gold_cited"), []string{"0.00/0", "0.67/3"})

	out := s.run(exitDone, "eval", set, "--only", "retrieval", "--html", page)
	testkit.Says(t, out.stdout, "cabinet : 4 questions", "66,7\u00a0%", "Par code", "!gold_cited")
	testkit.Says(t, out.stderr, "Questions : 0 sur 4", "aucune des sources attendues", "ligne 5")
	testkit.Says(t, contentOf(t, page), "avarie commune", "hors de la bibliothèque")
}

func TestAVersionOfAnotherDayIsOwnedUpTo(t *testing.T) {
	s := sampleShell(t)
	s.stdin = `{"question": "Que disait l'article 9100 du code civil ?", "gold": [{"code": "C. civ.", "articles": ["9100"]}]}`
	testkit.Equal(t, asJSON[scored](s, "eval", "-").figures("citations_verified"), []string{"1.00/1"})
}

func TestEvalThresholds(t *testing.T) {
	s := sampleShell(t)
	report := saved(t, "a.json", s.run(exitDone, "eval", saved(t, "cabinet.csv", wholeSheet), "--only", "retrieval", "--json", "--min", "hit@10=0,6").stdout)
	out := s.run(exitFailed, "eval", "--load", report, "--min", "cabinet:hit@10=70%", "--min", "hit@5=0.1", "--max", "abstention_wrong=0.5")
	testkit.Says(t, out.stdout, "66,7")
	testkit.Says(t, out.stderr, "cabinet, hit@10 : 66,7\u00a0%, pour un minimum de 70,0\u00a0%", "abstention_wrong : aucune question", "!hit@5")
}

func TestEvalRefusesBeforeItRuns(t *testing.T) {
	s, set := sampleShell(t), saved(t, "cabinet.csv", noticeSheet)
	for args, says := range map[string]string{
		"--only tout":                          "partie inconnue",
		"--min hit@3=0.5":                      "hit@1, hit@5",
		"--min tokens=5":                       "pas une mesure de cette option",
		"--min hit@1=70":                       "entre 0 et 1",
		"--max tokens=NaN":                     "un nombre",
		"--min autre:mrr=0.5":                  "jeu inconnu",
		"--strategy no-tools":                  "demande un modèle",
		"--strategy devin":                     "no-tools",
		"--load a.json":                        "--load",
		"--only retrieval --export-traces a.j": "--export-traces",
	} {
		testkit.Says(t, s.run(exitUsage, append([]string{"eval", set}, strings.Fields(args)...)...).stderr, says, "!Questions :")
	}
	testkit.Says(t, s.run(exitUsage, "eval").stderr, "fichier de questions")
	testkit.Says(t, s.run(exitUsage, "eval", set, "--html", set).stderr, "sert déjà")
	fresh := filepath.Join(t.TempDir(), "nouveau")
	testkit.Says(t, s.run(exitUsage, "eval", set, "--html", fresh, "--journal", fresh).stderr, "sert déjà")
	testkit.Says(t, s.run(exitUsage, "eval", set, "--html", fresh, "--export-traces", fresh).stderr, "sert déjà")
	testkit.Says(t, s.run(exitUsage, "eval", set, "--html", filepath.Join(fresh, "a.html")).stderr, "introuvable", "!Questions :")
	testkit.Says(t, s.run(exitUsage, "eval", set, "--against", set).stderr, "pas un rapport")
	testkit.Says(t, s.run(exitUsage, "eval", testkit.Sample(t)).stderr, "sample.jsonl : ligne 1")
	testkit.Says(t, s.run(exitFailed, "eval", "absent.csv").stderr, "introuvable")
	testkit.Says(t, newShell(t).run(exitFailed, "eval", set).stderr, "pothier sync")
}

func TestAModelWithNoToolsIsCheckedAndCompared(t *testing.T) {
	s, _ := modelShell(t)
	set := saved(t, "cabinet.csv", noticeSheet)
	withTools := saved(t, "outils.json", s.run(exitDone, "eval", set, "--strategy", "react", "--json").stdout)

	server := llmtest.Start(t, llmtest.InTurn(llmtest.Reply{Text: `**Date du droit appliqué :** 12/05/2019
Le préavis est d'un mois (article L. 9101-1 du code du travail).
- Article L. 9101-1 du code du travail : « se prescrivent par quatre ans »
- Ancien article 9100 du code civil ; article 9240 du code civil : « Tout fait, au sens de l'article 12 du code pénal »
- Article 9100 du code civil
- Article 9999 du code civil
- Cass. crim., 5 février 2025, n° 23-99.001
- Cass. soc., 6 mars 2001, n° 99-99.999`}))
	s.env["POTHIER_LLM_BASE_URL"] = server.URL
	report := asJSON[scored](s, "eval", set, "--strategy", "no-tools", "--against", withTools)
	var statuses []string
	for _, c := range report.Results[0].Answer.Citations {
		statuses = append(statuses, c.Status)
	}
	testkit.Equal(t, statuses, []string{"ok", "ok", "misquoted", "not_in_force", "not_found", "mismatch", "not_covered"})
	testkit.Equal(t, report.figures("gold_cited", "date_right", "tool_calls"), []string{"0.00/1", "1.00/1", "0.00/1"})
	testkit.Equal(t, report.Name+" / "+report.Comparisons[0].Against, "no-tools, grand / react, grand")
	testkit.Equal(t, report.Comparisons[0].Measures["gold_cited"].Losses, 1)
	testkit.Equal(t, server.Requests()[0].Tools, nil)
	testkit.Says(t, server.Requests()[0].System, "de mémoire", "1er juin 2026")
}

func TestAModelThatNeverRepliesIsNotScored(t *testing.T) {
	server := llmtest.Start(t, llmtest.InTurn(llmtest.Reply{Status: http.StatusUnauthorized}))
	s := sampleShell(t, "POTHIER_LLM_BASE_URL="+server.URL, "POTHIER_LLM_MODEL=grand")
	testkit.Says(t, s.run(exitFailed, "eval", saved(t, "cabinet.csv", noticeSheet)).stderr, "incomplète", "modèle de langage")
}

func TestTracesKeepOnlyUsefulCallsAndSurviveAResume(t *testing.T) {
	server := llmtest.Start(t, func(r llmtest.Request) llmtest.Reply {
		if len(r.Tools) > 0 && len(r.Messages) == 1 {
			return llmtest.Reply{Calls: []llmtest.Call{
				{Name: "read_article", Arguments: `{"citation": "C. trav., art. L. 9102-1"}`},
				{Name: "read_article", Arguments: `{"citation": "C. pén., art. 911-1"}`},
			}}
		}
		return llmtest.Reply{Text: "La durée du préavis du salarié est de cinq semaines [S1]."}
	})
	s := sampleShell(t, "POTHIER_LLM_BASE_URL="+server.URL, "POTHIER_LLM_MODEL=grand")
	prompts, traces := saved(t, "a.tmpl", `{{define "not json"}}Non.{{end}}`), saved(t, "traces.jsonl", "")
	args := []string{
		"eval", saved(t, "cabinet.csv", noticeSheet+"Quelle est la durée du préavis ?;9240 c civ"),
		"--strategy", "react", "--prompts", filepath.Dir(prompts), "--journal", saved(t, "journal", ""),
	}
	s.run(exitDone, args...)
	requests := len(server.Requests())
	testkit.Says(t, s.run(exitDone, append(args, "--export-traces", traces)...).stderr, "1 conversation écrite")
	testkit.Equal(t, len(server.Requests()), requests)

	var example openai.ChatCompletionRequest
	testkit.Must(t, json.Unmarshal([]byte(contentOf(t, traces)), &example))
	var roles, arguments string
	var calls, results []string
	for _, m := range example.Messages {
		roles += m.Role + " "
		for _, c := range m.ToolCalls {
			calls, arguments = append(calls, c.ID), arguments+c.Function.Name+c.Function.Arguments
		}
		if m.ToolCallID != "" {
			results = append(results, m.ToolCallID)
		}
	}
	testkit.Equal(t, results, calls)
	testkit.Says(t, roles+".", "system user assistant tool", "tool assistant .")
	testkit.Says(t, arguments, `read_article{"citation":"C. trav., art. L. 9102-1"}`, "!911-1")
	testkit.Says(t, fmt.Sprint(example.Tools[0].Function.Parameters), "properties")

	testkit.Must(t, os.WriteFile(prompts, []byte(`{{define "not json"}}Encore non.{{end}}`), 0o600))
	testkit.Says(t, s.run(exitUsage, args...).stderr, "d'autres réglages (prompts")
}

func TestAnAnswerOfTheWrongDayLeavesNoTrace(t *testing.T) {
	s, traces := sampleShell(t), saved(t, "traces.jsonl", "")
	misread := strings.Replace(noticeSheet, "12/05/2019", "12/05/2020", 1)
	testkit.Says(t, s.run(exitDone, "eval", saved(t, "a.csv", noticeSheet), "--export-traces", traces).stderr, "1 conversation")
	testkit.Says(t, s.run(exitDone, "eval", saved(t, "a.csv", misread), "--export-traces", traces, "--min", "gold_cited=1").stderr, "0 conversation")
}
