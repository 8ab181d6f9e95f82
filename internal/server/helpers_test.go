package server

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

const (
	question    = "Quel est le délai de prescription de l'action sur la rupture du contrat de travail ?"
	askQuestion = `{"question": "` + question + `"}`
	token       = "un-jeton-assez-long"
)

// strictContract is the served document, except that a key that it does not list is an error.
var strictContract = sync.OnceValues(func() (*openapi3.T, error) {
	for _, mediaType := range []string{streamType, "text/markdown", "text/html", noteTypes[pothier.NoteDOCX]} {
		openapi3filter.RegisterBodyDecoder(mediaType, openapi3filter.FileBodyDecoder)
	}
	document, err := openapi3.NewLoader().LoadFromData([]byte(openAPI))
	if err == nil {
		for _, schema := range document.Components.Schemas {
			schema.Value.WithoutAdditionalProperties()
		}
	}
	return document, err
})

func contract(t *testing.T) *openapi3.T {
	t.Helper()
	document, err := strictContract()
	testkit.Must(t, err)
	return document
}

func openAssistant(t *testing.T, home string, options ...pothier.Option) *pothier.Assistant {
	t.Helper()
	clock := pothier.WithClock(func() time.Time { return time.Date(2026, time.June, 1, 12, 0, 0, 0, time.UTC) })
	assistant, err := pothier.Open(home, append(options, clock)...)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, assistant.Close()) })
	return assistant
}

func sample(t *testing.T, options ...pothier.Option) *pothier.Assistant {
	t.Helper()
	assistant := openAssistant(t, t.TempDir(), options...)
	_, err := assistant.Sync(t.Context(), testkit.Sample(t))
	testkit.Must(t, err)
	return assistant
}

// running is a server on loopback, and its client.
type running struct {
	*Server
	t      *testing.T
	url    string
	client *http.Client
	log    *syncBuffer
	// stop drains the server, and waits for it.
	stop func()
}

func start(t *testing.T, assistant *pothier.Assistant, config Config) *running {
	t.Helper()
	return startWith(t, assistant, config, nil)
}

func startWith(t *testing.T, assistant *pothier.Assistant, config Config, certificate *tls.Certificate) *running {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	s := &running{t: t, url: "http://" + listener.Addr().String(), client: &http.Client{Transport: new(http.Transport)}, log: new(syncBuffer)}
	config.Logger = slog.New(slog.NewJSONHandler(s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.Server = New(assistant, config)
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	served := make(chan error, 1)
	go func() { served <- s.Serve(ctx, listener, certificate) }()
	s.stop = sync.OnceFunc(func() {
		s.client.CloseIdleConnections()
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.stop)
	return s
}

type syncBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// request takes a line such as "POST /v1/ask", and headers such as "Host: localhost".
func (s *running) request(ctx context.Context, line, body string, headers ...string) *http.Request {
	s.t.Helper()
	method, target, _ := strings.Cut(line, " ")
	r, err := http.NewRequestWithContext(ctx, method, s.url+target, strings.NewReader(body))
	testkit.Must(s.t, err)
	if body != "" {
		r.Header.Set("Content-Type", jsonType)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	return r
}

type response struct {
	t      *testing.T
	line   string
	status int
	header http.Header
	body   string
}

// do holds the reply to the contract, whatever was sent.
func (s *running) do(line, body string, headers ...string) response {
	s.t.Helper()
	return s.send(s.request(s.t.Context(), line, body, headers...))
}

func (s *running) send(r *http.Request) response {
	s.t.Helper()
	received, err := s.client.Do(r)
	testkit.Must(s.t, err)
	defer received.Body.Close()
	body, err := io.ReadAll(received.Body)
	testkit.Must(s.t, err)
	got := response{s.t, r.Method + " " + r.URL.RequestURI(), received.StatusCode, received.Header, string(body)}
	if input := s.operationOf(r); input != nil {
		got.conforms(openapi3filter.ValidateResponse(r.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: input, Status: got.status, Header: got.header, Body: io.NopCloser(bytes.NewReader(body)),
		}))
	}
	return got
}

// ok holds the request to the contract too, and wants it to succeed.
func (s *running) ok(line, body string, headers ...string) response {
	s.t.Helper()
	got := s.do(line, body, headers...).is(http.StatusOK)
	input := s.operationOf(s.request(s.t.Context(), line, body, headers...))
	if input == nil {
		s.t.Fatalf("%s is not in openapi.json", line)
	}
	got.conforms(openapi3filter.ValidateRequest(s.t.Context(), input))
	for name := range input.Request.URL.Query() {
		if input.Route.Operation.Parameters.GetByInAndName("query", name) == nil {
			s.t.Errorf("%s: %s is not in openapi.json", line, name)
		}
	}
	return got
}

func (s *running) operationOf(r *http.Request) *openapi3filter.RequestValidationInput {
	document := contract(s.t)
	item := document.Paths.Value(r.URL.Path)
	if item == nil || item.Operations()[r.Method] == nil {
		return nil
	}
	return &openapi3filter.RequestValidationInput{
		Request: r,
		Route:   &routers.Route{Spec: document, Path: r.URL.Path, PathItem: item, Method: r.Method, Operation: item.GetOperation(r.Method)},
		Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc},
	}
}

func (r response) conforms(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Errorf("%.80s breaks the contract: %.600s", r.line, err)
	}
}

func (r response) is(status int) response {
	r.t.Helper()
	if r.status != status {
		r.t.Errorf("%.80s: status %d, want %d: %.300s", r.line, r.status, status, r.body)
	}
	return r
}

// fails wants a problem, whose detail is held to some phrases as by [testkit.Says].
func (r response) fails(status int, want code, phrases ...string) response {
	r.t.Helper()
	p := parse[problem](r.t, r.is(status).body)
	if p.Code != want || p.Status != status || p.Title == "" || r.header.Get("Content-Type") != problemType {
		r.t.Errorf("%.80s: got %s %.300s, want the problem %s", r.line, r.header.Get("Content-Type"), r.body, want)
	}
	testkit.Says(r.t, p.Detail, phrases...)
	return r
}

func parse[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.300q", err, text)
	}
	return value
}

// modelFunc is a model whose every turn is a function's.
type modelFunc func(context.Context, agent.Request) (agent.Reply, error)

func (f modelFunc) Complete(ctx context.Context, r agent.Request) (agent.Reply, error) {
	return f(ctx, r)
}

func withModel(model agent.Model) pothier.Option {
	return pothier.WithModels(pothier.Models{Writer: model})
}

// heldModel keeps a run waiting until it is freed, or its context ends.
type heldModel struct{ called, freed, canceled chan struct{} }

func newHeldModel() heldModel {
	return heldModel{make(chan struct{}, 100), make(chan struct{}), make(chan struct{}, 100)}
}

func (m heldModel) Complete(ctx context.Context, _ agent.Request) (agent.Reply, error) {
	m.called <- struct{}{}
	select {
	case <-m.freed:
		return agent.Reply{}, pothier.ErrUnavailable // and the built-in planner answers
	case <-ctx.Done():
		m.canceled <- struct{}{}
		return agent.Reply{}, ctx.Err()
	}
}

// awaitLog waits for a line that the server writes after it has answered.
func awaitLog(t *testing.T, s *running, phrase string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !strings.Contains(s.log.String(), phrase); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the log never says %q:\n%s", phrase, s.log)
		}
	}
}
