package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pothier/pothier/internal/testkit"
)

func TestADrainLetsARunFinish(t *testing.T) {
	model := newHeldModel()
	s := start(t, sample(t, withModel(model)), Config{})
	var pending sync.WaitGroup
	pending.Go(func() { testkit.Says(t, s.ok("POST /v1/ask", askQuestion).body, "L9101-1") })
	<-model.called
	pending.Go(s.stop)
	awaitLog(t, s, "draining")
	probe := httptest.NewRecorder()
	s.ServeHTTP(probe, s.request(t.Context(), "GET /readyz", ""))
	testkit.Equal(t, parse[problem](t, probe.Body.String()).Code, codeDraining)
	close(model.freed)
	pending.Wait()
}

func TestADrainEndsARunThatGoesOn(t *testing.T) {
	model := newHeldModel()
	s := start(t, sample(t, withModel(model)), Config{Limits: Limits{Drain: time.Millisecond}})
	go func() { <-model.called; s.stop() }()
	got := s.do("POST /v1/ask", askQuestion).fails(503, codeDraining)
	testkit.Equal(t, got.header.Get("Retry-After"), "1")
}

func TestServeSpeaksTLS(t *testing.T) {
	issuer := httptest.NewUnstartedServer(blank) // for its certificate, and a client that trusts it
	issuer.EnableHTTP2 = true
	issuer.StartTLS()
	defer issuer.Close()
	s := startWith(t, sample(t), Config{}, &issuer.TLS.Certificates[0])
	s.do("GET /Zorglub", "").is(http.StatusBadRequest)
	plain := s.url
	s.url, s.client = strings.Replace(s.url, "http", "https", 1), issuer.Client()
	_, names := eventsOf(t, s.ok("POST /v1/ask", askQuestion, acceptStream, "Origin: "+s.url).body)
	testkit.Says(t, names, "plan", "answer")
	s.do("GET /v1/status", "", "Origin: "+plain).fails(403, codeForbidden)
	awaitLog(t, s, "TLS handshake error")
	testkit.Says(t, s.log.String(), "!Zorglub")
}
