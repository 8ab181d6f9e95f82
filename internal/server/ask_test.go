package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
)

const acceptStream = "Accept: " + streamType

type event struct{ name, data string }

// eventsOf holds each event to its schema.
func eventsOf(t *testing.T, stream string) (events []event, names string) {
	t.Helper()
	schemas := map[string]string{"plan": "PlanEvent", "step": "StepEvent", "answer": "AskResult", "error": "Problem"}
	form := regexp.MustCompile(`^event: (plan|step|answer|error)\ndata: (.*)$`)
	for block := range strings.SplitSeq(strings.TrimSuffix(stream, "\n\n"), "\n\n") {
		if strings.HasPrefix(block, ":") {
			continue
		}
		parts := form.FindStringSubmatch(block)
		if parts == nil {
			t.Fatalf("not an event: %.300q", block)
		}
		testkit.Must(t, contract(t).Components.Schemas[schemas[parts[1]]].Value.VisitJSON(parse[any](t, parts[2])))
		events, names = append(events, event{parts[1], parts[2]}), names+parts[1]+" "
	}
	return events, names
}

func TestAskAnswersOrAbstains(t *testing.T) {
	s := start(t, sample(t), Config{})
	got := s.ok("POST /v1/ask", `{"question": "`+question+`", "at": "3 mars 2025", "strategy": "builtin", "mask": ["Durand"]}`)
	answer := parse[agent.Answer](t, got.body)
	testkit.Equal(t, answer.Citations[0].Number, "L9101-1")
	testkit.Equal(t, answer.At, testkit.Day("2025-03-03"))
	testkit.Says(t, got.body, `!"run"`, `!"evidence"`)
	for _, unanswerable := range []string{"Quelle est la recette du clafoutis ?", "Que dit le droit allemand du bail ?", "Que dit l'article 9999 du code civil ?"} {
		testkit.Says(t, s.ok("POST /v1/ask", `{"question": "`+unanswerable+`"}`).body, `"abstained":true`)
	}
}

func TestAskStreamsThePlanItsStepsAndTheSameAnswer(t *testing.T) {
	s := start(t, sample(t), Config{})
	want := s.ok("POST /v1/ask", askQuestion).body
	events, names := eventsOf(t, s.ok("POST /v1/ask", askQuestion, "Accept: application/json, text/event-stream").body)
	if !regexp.MustCompile(`^plan (plan |step )+answer $`).MatchString(names) {
		t.Errorf("events: %s", names)
	}
	testkit.Equal(t, events[len(events)-1].data+"\n", want)
	answer, calls := parse[agent.Answer](t, want), 0
	for _, step := range answer.Steps {
		calls += len(step.Calls)
	}
	testkit.Equal(t, strings.Count(names, "plan"), len(answer.Steps))
	testkit.Equal(t, strings.Count(names, "step"), calls)
	testkit.Equal(t, parse[planEvent](t, events[0].data), planEvent{1, answer.Steps[0].Goal})

	testkit.Equal(t, s.ok("POST /v1/ask", askQuestion, acceptStream+";q=0").body, want)
	s.do("POST /v1/ask", `{"question": " "}`, acceptStream).fails(400, codeInvalid, "La question est vide")
}

func TestAModelsThoughtsAreStreamed(t *testing.T) {
	model := modelFunc(func(context.Context, agent.Request) (agent.Reply, error) {
		return agent.Reply{Text: "Je pense.\n\nevent: answer"}, nil
	})
	s := start(t, sample(t, withModel(model)), Config{Strategy: "react"})
	stream := s.ok("POST /v1/ask", askQuestion, acceptStream).body
	_, names := eventsOf(t, stream)
	testkit.Equal(t, strings.Count(names, "answer"), 1)
	testkit.Says(t, stream, `{"kind":"thought","text":"Je pense.`)
}

func TestASilentStreamIsKeptAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		recorder := httptest.NewRecorder()
		w := &reply{ResponseWriter: recorder}
		events := openStream(w)
		time.Sleep(2*keepAliveEvery + time.Second)
		events.close()
		w.fail(context.DeadlineExceeded)
		testkit.Says(t, recorder.Body.String(), ": keep-alive\n\n: keep-alive\n\nevent: error\ndata: {", `"code":"timeout"`)
		testkit.Equal(t, recorder.Header().Get("Content-Type"), streamType)
	})
}

func TestWorkStopsWhenTheClientLeaves(t *testing.T) {
	for _, accept := range []string{"Accept: " + jsonType, acceptStream} {
		model := newHeldModel()
		s := start(t, sample(t, withModel(model)), Config{Limits: Limits{Runs: 1}})
		ctx, leave := context.WithCancel(t.Context())
		go func() { <-model.called; leave() }()
		response, err := s.client.Do(s.request(ctx, "POST /v1/ask", askQuestion, accept))
		if err == nil {
			_, err = readAll(response.Body)
			response.Body.Close()
		}
		if err == nil {
			t.Fatal("the question was answered")
		}
		<-model.canceled
		awaitLog(t, s, `"code":"canceled"`)
		s.ok("POST /v1/ask", `{"question": "bail", "strategy": "builtin"}`) // in the place that was freed
	}
}

func TestARunOutOfTimeStillAnswers(t *testing.T) {
	s := start(t, sample(t, withModel(newHeldModel())), Config{Budget: agent.Budget{Time: 50 * time.Millisecond}})
	testkit.Says(t, s.ok("POST /v1/ask", askQuestion).body, `"partial":true`)
}

func TestAFailureDoesNotSayWhereTheModelsAre(t *testing.T) {
	refusing := llmtest.Start(t, llmtest.InTurn(llmtest.Reply{Status: http.StatusForbidden, Body: `{"error": {"message": "compte 4242 suspendu"}}`}))
	model, err := pothier.NewModel(pothier.ModelConfig{BaseURL: refusing.URL, Name: "scripted"})
	testkit.Must(t, err)
	embeddings := llmtest.StartEmbeddings(t, func(text string) []float32 {
		if strings.Contains(text, "Quel est") {
			return nil
		}
		return []float32{1, 0}
	})
	assistant := sample(t, withModel(Discreet(model)), pothier.WithEmbeddings(pothier.EmbeddingConfig{BaseURL: embeddings.URL, Name: "scripted"}))
	_, err = assistant.Embed(t.Context())
	testkit.Must(t, err)
	s := start(t, assistant, Config{})
	testkit.Says(t, s.ok("POST /v1/ask", `{"run": true, "question": "`+question+`"}`, acceptStream).body,
		"l'appel au modèle a échoué", embeddingFailure, "L9101-1", "!127.0.0.1", "!compte 4242")
	testkit.Says(t, s.ok("GET /v1/search?query="+url.QueryEscape(question), "").body, embeddingFailure, "!127.0.0.1")

	_, err = Discreet(modelFunc(func(context.Context, agent.Request) (agent.Reply, error) {
		return agent.Reply{}, errors.Join(agent.ErrContextOverflow, errors.New("127.0.0.1"))
	})).Complete(t.Context(), agent.Request{})
	if !errors.Is(err, agent.ErrContextOverflow) || strings.Contains(err.Error(), "127") {
		t.Errorf("an overflow, which a strategy mends, became %v", err)
	}
}

func savedRun(t *testing.T, s *running) string {
	t.Helper()
	return string(parse[struct{ Run json.RawMessage }](t, s.ok("POST /v1/ask", `{"run": true, "question": "`+question+`"}`).body).Run)
}
