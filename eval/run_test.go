package eval

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestRetrievalMeasures(t *testing.T) {
	var progress []int
	report := mustRun(t, ranking(1, 5, 10, 11, 0), &Options{Parallel: 3, Progress: func(done, _ int) { progress = append(progress, done) }},
		numbered("a", 5), numbered("b", 1))
	testkit.Equal(t, figures(report.Sets[0]), map[string]string{"hit@1": "0.2/5", "hit@5": "0.4/5", "hit@10": "0.6/5", "mrr": "0.26/5"})
	testkit.Equal(t, figures(report.Overall)["hit@1"], "0.333/6")
	testkit.Equal(t, report.Codes[0].Name, "Code civil")
	testkit.Equal(t, progress, []int{0, 1, 2, 3, 4, 5, 6})
}

func TestASearchIsGivenTheKindAndTheDayOfTheLabels(t *testing.T) {
	var got string
	subject := Subject{Read: readAnything, Search: func(_ context.Context, _ string, kind law.Kind, at law.Date) ([]law.Reference, error) {
		got += string(kind) + " " + at.String()
		return nil, nil
	}}
	mustRun(t, subject, nil, &Set{Questions: []Question{{Decisions: []Decision{{ID: "a"}}, At: today}, {Abstain: true}}})
	testkit.Equal(t, got, "decision 2026-06-01")
}

func TestAnswerMeasures(t *testing.T) {
	set := numbered("a", 3)
	set.Questions[0].Expect, set.Questions[0].At = []string{"cinq ans"}, today
	set.Questions[1].Expect, set.Questions[1].At = []string{"cinq ans"}, today
	set.Questions = append(set.Questions, Question{Text: "4", Abstain: true})
	right, other, unknown := agent.Citation{Reference: civil("9240")}, agent.Citation{Reference: civil("9382")}, agent.Citation{Reference: article("Code pénal", "1")}
	report := mustRun(t, answering(map[string]agent.Answer{
		"1": {Text: "C'est 5 ans.", At: today, Citations: []agent.Citation{right}, Usage: agent.Usage{ToolCalls: 8, InputTokens: 30, OutputTokens: 10}},
		"2": {Text: "Pas de réponse sur « cinq ans ».", Abstained: true, Citations: []agent.Citation{right}},
		"3": {Citations: []agent.Citation{other, right, unknown}},
		"4": {Abstained: true},
	}), nil, set)
	testkit.Equal(t, figures(report.Overall), map[string]string{
		"gold_cited": "0.667/3", "gold_first": "0.333/3", "citation_mrr": "0.5/3", "expect_met": "0.5/2", "date_right": "0.5/2",
		"citations_verified": "0.667/3", "citations_faulty": "0/3", "abstention_right": "1/1", "abstention_wrong": "0.333/3",
		"tool_calls": "2/4", "tokens": "10/4",
	})
}

func TestAnAnswerThatCitesNothingIsNotVerified(t *testing.T) {
	report := mustRun(t, answering(map[string]agent.Answer{
		"1": {Citations: []agent.Citation{{Reference: civil("9240")}}}, "2": {Text: "Oui."}, "3": {Abstained: true},
	}), nil, numbered("a", 3))
	testkit.Equal(t, figures(report.Overall)["citations_verified"], "0.5/2")
}

func TestGoldThatTheLibraryLacksIsReported(t *testing.T) {
	set := numbered("a", 3)
	penal := Gold{Code: "Code pénal", From: "911-1", To: "911-9"}
	set.Questions[0].Gold, set.Questions[1].Gold = []Gold{penal}, append(set.Questions[1].Gold, penal)
	report := mustRun(t, ranking(0, 0, 0), nil, set)
	testkit.Equal(t, len(report.Warnings), 2)
	testkit.Says(t, report.Warnings[0], "aucune des sources", "ligne 1 (C. pén., art. 911-1 à 911-9).")
	testkit.Says(t, report.Warnings[1], "une partie", "ligne 2")
}

func TestAFailureIsAMissUntilThereAreTooMany(t *testing.T) {
	broken := Subject{Read: readAnything, Ask: func(context.Context, string) (*agent.Run, error) { return nil, errors.New("panne") }}
	report := mustRun(t, broken, nil, numbered("a", mostFailures-1))
	testkit.Equal(t, report.Failures, 4)
	testkit.Equal(t, figures(report.Overall), map[string]string{"gold_cited": "0/4", "gold_first": "0/4", "citation_mrr": "0/4", "citations_verified": "0/4"})
	testkit.Says(t, strings.Join(report.Warnings, ""), "4 questions", "ligne 1 (panne)")

	if _, err := Run(t.Context(), broken, []*Set{numbered("a", 100)}, nil); err == nil || !strings.Contains(err.Error(), "de suite : panne") {
		t.Errorf("got %v", err)
	}
}

func TestRunRefusesWhatItCannotMeasure(t *testing.T) {
	_, noRead := Run(t.Context(), Subject{Search: ranking().Search}, nil, nil)
	_, sameName := Run(t.Context(), ranking(1), []*Set{numbered("a", 1), numbered("a", 1)}, nil)
	_, noGold := Run(t.Context(), ranking(), []*Set{{Questions: []Question{{Abstain: true}}}}, nil)
	if !errors.Is(noRead, law.ErrInvalid) || !errors.Is(sameName, law.ErrInvalid) || !errors.Is(noGold, law.ErrInvalid) {
		t.Errorf("got %v, %v, and %v", noRead, sameName, noGold)
	}
}
