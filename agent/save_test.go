package agent_test

import (
	"os"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

// The file stands for the runs and dossiers that users have: never edit it.
func TestARunOfFormat1OpensWhole(t *testing.T) {
	saved, err := os.ReadFile("testdata/format1.json")
	testkit.Must(t, err)
	for _, content := range []string{string(saved), "\ufeff" + strings.ReplaceAll(string(saved), "\n", "\r\n")} {
		run, err := agent.Load(strings.NewReader(content))
		testkit.Must(t, err)
		testkit.Equal(t, agent.Replay(run, nil), run)
		testkit.Equal(t, []int{len(run.Evidence), len(run.Steps), len(run.Citations), run.Usage.ToolCalls}, []int{8, 1, 1, 1})
	}
}

func TestReplayChecksAgain(t *testing.T) {
	var saved strings.Builder
	testkit.Must(t, stating(t, statement(agent.NatureLaw, "S1", "Le puits se cure en 12 mois.")).Save(&saved))
	edited, err := agent.Load(strings.NewReader(strings.NewReplacer("en 12 mois", "en 13 mois", "https://www.legifrance", "https://faux").Replace(saved.String())))
	testkit.Must(t, err)
	var events []agent.EventKind
	again := agent.Replay(edited, func(e agent.Event) { events = append(events, e.Kind) })
	testkit.Says(t, again.Text+again.Evidence[0].Reference.URL, "Non étayé", "!faux")
	testkit.Equal(t, events, []agent.EventKind{agent.EventPlan, agent.EventAction, agent.EventObservation})
}

func TestLoadNamesTheCause(t *testing.T) {
	for content, says := range map[string]string{
		`{"pothier_run": 3, "run": []}`: "mettez Pothier à jour", `{"pothier_run": 1, "run": {"que`: "tronquée", `{"question": "?"}`: "ask --save", "": "tronquée",
	} {
		if _, err := agent.Load(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

// Nor this one.
func TestARunOfFormat2OpensWhole(t *testing.T) {
	saved, err := os.Open("testdata/format2.json")
	testkit.Must(t, err)
	defer saved.Close()
	run, err := agent.Load(saved)
	testkit.Must(t, err)
	testkit.Equal(t, agent.Replay(run, nil), run)
	testkit.Equal(t, run.Citations[0].Citation, "Votre document : bail.txt, article 2")
}
