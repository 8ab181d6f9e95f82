package eval

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestRunsAreComparedQuestionByQuestion(t *testing.T) {
	moved := numbered("autre", 9)
	slices.Reverse(moved.Questions)
	saved, err := json.Marshal(mustRun(t, ranking(0, 0, 0, 0, 0, 0, 1, 1, 1), &Options{Name: "avant"}, moved))
	testkit.Must(t, err)
	before, err := ReadReport(bytes.NewReader(saved))
	testkit.Must(t, err)

	after := mustRun(t, ranking(1, 1, 1, 1, 1, 1, 1, 2), nil, numbered("a", 8))
	testkit.Must(t, after.Compare(before))
	c := after.Comparisons[0]
	first, tenth := c.Measures["hit@1"], c.Measures["hit@10"]
	testkit.Equal(t, []float64{tenth.This, tenth.Other, tenth.Gap.Value}, []float64{1, 0.25, 0.75})
	testkit.Equal(t, []int{c.Questions, first.Wins, first.Losses, len(c.Changes)}, []int{8, 6, 1, 7})
	testkit.Equal(t, []string{first.Verdict(), tenth.Verdict()}, []string{"non concluant (p = 0,125)", "meilleur (p = 0,031)"})
	testkit.Equal(t, c.Changes[6], Change{Set: "a", Line: 8, Question: "8", Lost: []string{"hit@1", "mrr"}})
	testkit.Says(t, strings.Join(after.Warnings, ""), "« avant »", "1 question")

	if err := after.Compare(mustRun(t, answering(nil), nil, numbered("a", 8))); !errors.Is(err, law.ErrInvalid) {
		t.Errorf("with no measure in common: got %v", err)
	}
}

func TestLessIsAWinWhereLowerIsBetter(t *testing.T) {
	report := mustRun(t, answering(nil), nil, numbered("a", 1))
	costly := answering(map[string]agent.Answer{"1": {Abstained: true, Usage: agent.Usage{ToolCalls: 3}}})
	testkit.Must(t, report.Compare(mustRun(t, costly, nil, numbered("a", 1))))
	testkit.Equal(t, report.Comparisons[0].Measures["tool_calls"].Wins, 1)
	testkit.Equal(t, report.Comparisons[0].Changes[0].Won, []string{"abstention_wrong"})
}

func TestOnlyAWholeReportIsRead(t *testing.T) {
	for text, says := range map[string]string{`{"pothier_eval": 1, "na`: "rapport entier", `{"hits": []}`: "rapport entier", `{"pothier_eval": 2, "name": 3}`: "plus récente"} {
		if _, err := ReadReport(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestThePageShowsEachMissAndEscapesIt(t *testing.T) {
	const markup = `<script src="x">`
	set := numbered(markup, 2)
	set.Questions[0].Text, set.Questions[1].Text = "1 réussie", "2 "+markup
	subject := ranking(1, 0)
	subject.Ask = answering(map[string]agent.Answer{
		"1 réussie":   {Citations: []agent.Citation{{Reference: civil("9240")}}},
		"2 " + markup: {Text: markup, Citations: []agent.Citation{{Reference: civil("9100"), Quote: "inventé"}}},
	}).Ask
	options := &Options{Name: markup, Settings: map[string]string{markup: markup}}
	report := mustRun(t, subject, options, set, &Set{Name: "b", Questions: set.Questions[:1]})
	testkit.Must(t, report.Compare(mustRun(t, ranking(1, 3), options, set)))
	var page strings.Builder
	testkit.Must(t, report.WriteHTML(&page))
	testkit.Says(t, page.String(), `lang="fr"`, "<svg", `width="50.0%"`, "2 &lt;script", "C. civ., art. 9382", "extrait inexact",
		"absent des dix premiers", "Perte&nbsp;: Rang réciproque moyen", "!<script", "!réussie", "!ZgotmplZ", "!://")
}

func TestMeasuresAreWrittenInFrench(t *testing.T) {
	testkit.Equal(t, []string{
		Measure{unit: share}.Format(-0.125), Measure{unit: share}.Format(-1e-9), Measure{unit: score}.Format(0.5),
		Measure{unit: count}.Format(12345.6), Measure{unit: seconds}.Format(0.048), Measure{unit: seconds}.Format(2.5),
	}, []string{"−12,5\u00a0%", "0,0\u00a0%", "0,500", "12 346", "48\u00a0ms", "2,5\u00a0s"})
}
