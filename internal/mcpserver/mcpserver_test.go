package mcpserver_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/mcpserver"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func emptyAssistant(t *testing.T, options ...pothier.Option) *pothier.Assistant {
	t.Helper()
	clock := pothier.WithClock(func() time.Time { return time.Date(2026, time.June, 1, 12, 0, 0, 0, time.UTC) })
	assistant, err := pothier.Open(t.TempDir(), append(options, clock)...)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, assistant.Close()) })
	return assistant
}

func sampleAssistant(t *testing.T, options ...pothier.Option) *pothier.Assistant {
	t.Helper()
	assistant := emptyAssistant(t, options...)
	_, err := assistant.Sync(t.Context(), testkit.Sample(t))
	testkit.Must(t, err)
	return assistant
}

// client is the official one, with the steps that it was told of.
type client struct {
	*mcp.ClientSession
	t     *testing.T
	steps chan string
}

func connect(t *testing.T, transport mcp.Transport) client {
	t.Helper()
	steps := make(chan string, 100)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, r *mcp.ProgressNotificationClientRequest) { steps <- r.Params.Message },
	}).Connect(t.Context(), transport, nil)
	testkit.Must(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return client{session, t, steps}
}

func overStreams(t *testing.T, assistant *pothier.Assistant) client {
	t.Helper()
	in, toServer := io.Pipe()
	fromServer, out := io.Pipe()
	go func() { out.CloseWithError(mcpserver.Serve(t.Context(), assistant, mcpserver.Options{}, in, out)) }()
	return connect(t, &mcp.IOTransport{Reader: fromServer, Writer: toServer})
}

func listen(t *testing.T, assistant *pothier.Assistant) string {
	t.Helper()
	server := httptest.NewServer(mcpserver.Handler(assistant, mcpserver.Options{}))
	t.Cleanup(server.Close)
	return server.URL
}

func overHTTP(t *testing.T, assistant *pothier.Assistant) client {
	t.Helper()
	return connect(t, &mcp.StreamableClientTransport{Endpoint: listen(t, assistant)})
}

func onEachTransport(t *testing.T, assistant *pothier.Assistant, test func(*testing.T, client)) {
	t.Helper()
	t.Run("streams", func(t *testing.T) { test(t, overStreams(t, assistant)) })
	t.Run("http", func(t *testing.T) { test(t, overHTTP(t, assistant)) })
}

// call returns a tool's structured result, and its text.
func call[T any](c client, wantError bool, name, arguments string) (result T, text string) {
	c.t.Helper()
	params := &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)}
	params.SetProgressToken(name)
	replied, err := c.CallTool(c.t.Context(), params)
	testkit.Must(c.t, err)
	text = replied.Content[0].(*mcp.TextContent).Text
	if replied.IsError != wantError {
		c.t.Fatalf("%s %.200s: isError is %t: %s", name, arguments, replied.IsError, text)
	}
	encoded, err := json.Marshal(replied.StructuredContent)
	testkit.Must(c.t, errors.Join(err, json.Unmarshal(encoded, &result)))
	return result, text
}

func TestEveryToolOfTheAgentIsListedAndAnswers(t *testing.T) {
	cases := map[string]struct{ arguments, says string }{
		"search_articles":  {`{"query": "vol d'une ruche"}`, "deux ans d'emprisonnement"},
		"search_decisions": {`{"query": "faute d'abstention"}`, `"number":"21-99.005"`},
		"read_article":     {`{"citation": "art. 9200 C. civ.", "at": "12/05/2009"}`, "quatre pour cent"},
		"read_decision":    {`{"citation": "23-99.001"}`, "(argument d'une partie) Le salarié soutient"},
		"cross_references": {`{"text": "C. trav.", "number": "L9101-1"}`, "Toute discrimination"},
		"case_law":         {`{"text": "C. trav.", "number": "L9101-1"}`, `"number":"23-99.001"`},
		"outline":          {`{"text": "C. trav."}`, "Partie législative"},
		"neighbours":       {`{"text": "C. trav.", "number": "L9101-1"}`, "cinq semaines"},
		"cited_by":         {`{"text": "C. trav.", "number": "L9104-1"}`, `"number":"L9101-1"`},
		"history":          {`{"citation": "art. 9200 C. civ."}`, "quatre pour cent"},
		"calculate":        {`{"expression": "1200 * 3 / 4"}`, "900"},
		"today":            {`{}`, "1er juin 2026"},
		"date_interval":    {`{"from": "2026-01-01", "to": "2026-01-31"}`, "30 jours"},
		"deadline":         {`{"regime": "simple", "start": "2026-03-10", "duration": "12 mois"}`, "10 mars 2027"},
		"ask":              {`{"question": "Quelle est la durée du préavis de licenciement ?"}`, "> Le salarié licencié a droit"},
		"verify":           {`{"text": "Vu l'article 9240 du code civil."}`, "C. civ., art. 9240"},
	}
	assistant := sampleAssistant(t)
	onEachTransport(t, assistant, func(t *testing.T, c client) {
		t.Helper()
		listed := 0
		for tool, err := range c.Tools(t.Context(), nil) {
			testkit.Must(t, err)
			listed++
			tc, known := cases[tool.Name]
			if !known || !tool.Annotations.ReadOnlyHint || *tool.Annotations.OpenWorldHint {
				t.Fatalf("unexpected tool: %+v", tool)
			}
			_, text := call[struct{}](c, false, tool.Name, tc.arguments)
			testkit.Says(t, text, tc.says)
		}
		testkit.Equal(t, []int{listed, len(assistant.Tools(nil)) + 2}, []int{len(cases), len(cases)})
	})
}

func TestAskAndVerifyGiveTheJSONOfTheCommandLine(t *testing.T) {
	assistant := sampleAssistant(t)
	const question = "Quel est le taux de l'intérêt moratoire ?"
	run, err := assistant.Ask(t.Context(), question, &pothier.AskOptions{At: testkit.Day("2009-05-12")})
	testkit.Must(t, err)
	onEachTransport(t, assistant, func(t *testing.T, c client) {
		t.Helper()
		answer, text := call[agent.Answer](c, false, "ask", `{"question": "`+question+`", "at": "2009-05-12"}`)
		testkit.Equal(t, answer.Citations, run.Citations)
		testkit.Equal(t, []string{text, <-c.steps}, []string{run.Text, run.Steps[0].Goal})
		testkit.Says(t, text, "quatre pour cent")

		checked, text := call[struct{ Citations []law.Check }](c, false, "verify", `{"text": "Vu les articles 9240 et 9999 du code civil."}`)
		testkit.Equal(t, []law.Status{checked.Citations[0].Status, checked.Citations[1].Status}, []law.Status{"ok", "not_found"})
		testkit.Says(t, text, "9999")
	})
}

func TestAFailureIsAResultThatTellsUnknownFromAbsent(t *testing.T) {
	onEachTransport(t, sampleAssistant(t), func(t *testing.T, c client) {
		t.Helper()
		for _, tc := range []struct {
			tool, arguments string
			want            agent.Outcome
			says            string
		}{
			{"read_article", `{"citation": "art. 9999 C. civ."}`, agent.OutcomeNotFound, "9999"},
			{"read_article", `{"citation": "art. 9100 C. civ."}`, agent.OutcomeNotInForce, "n'est pas celle qui s'applique"},
			{"read_article", `{"citation": "art. L. 110-1 C. com."}`, agent.OutcomeNotCovered, "commerce"},
			{"read_article", `{"citation": "art. 9240 C. civ.", "at": "demain"}`, agent.OutcomeInvalid, "date illisible"},
			{"search_articles", `{"query": "` + strings.Repeat("é", pothier.MaxInput) + `"}`, agent.OutcomeInvalid, "trop longue"},
			{"search_articles", `{}`, agent.OutcomeInvalid, "query"},
			{"ask", `{"question": " "}`, agent.OutcomeInvalid, "vide"},
			{"ask", `{"question": "Quel préavis ?", "doc": "contrat.docx"}`, agent.OutcomeInvalid, "doc"},
		} {
			result, text := call[pothier.ToolResult](c, true, tc.tool, tc.arguments)
			testkit.Equal(t, result.Outcome, tc.want)
			testkit.Says(t, text, tc.says)
		}
	})
}

func TestAnEmptyLibraryIsNotTakenForSilentLaw(t *testing.T) {
	c := overStreams(t, emptyAssistant(t))
	result, text := call[pothier.ToolResult](c, true, "search_articles", `{"query": "préavis"}`)
	testkit.Equal(t, result.Outcome, agent.OutcomeNotCovered)
	testkit.Says(t, text, "pothier sync")
	_, text = call[pothier.ToolResult](c, false, "today", `{}`)
	testkit.Says(t, text, "1er juin 2026")
}

func TestOnlyTheLocalUserIsToldTheCauseOfAnInternalFailure(t *testing.T) {
	assistant := emptyAssistant(t, pothier.WithTools(agent.NewTool("broken", "Échoue.", func(context.Context, struct{}) (agent.Result, error) {
		panic("/srv/secret")
	})))
	_, text := call[struct{}](overStreams(t, assistant), true, "broken", `{}`)
	testkit.Says(t, text, "/srv/secret")
	_, text = call[struct{}](overHTTP(t, assistant), true, "broken", `{}`)
	testkit.Says(t, text, "erreur interne", "!secret")
}

func TestACallEndsWhenAnOlderClientLeaves(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	ended := make(chan struct{})
	assistant := emptyAssistant(t, pothier.WithTools(agent.NewTool("wait", "Attend.", func(ctx context.Context, _ struct{}) (agent.Result, error) {
		defer close(ended)
		leave()
		<-ctx.Done()
		return agent.Result{}, ctx.Err()
	})))
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, listen(t, assistant),
		strings.NewReader(`{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "wait"}}`))
	testkit.Must(t, err)
	r.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "Mcp-Protocol-Version": {"2025-06-18"}}
	if response, err := http.DefaultClient.Do(r); err == nil {
		testkit.Must(t, response.Body.Close())
		testkit.Equal(t, response.StatusCode, http.StatusOK)
	}
	<-ended
}
