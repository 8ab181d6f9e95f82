// Package server is the HTTP API: a thin front over package pothier, with the JSON of the
// command line. It keeps nothing between requests, so any replica can answer any of them.
package server

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
)

// Config sets up a [Server]. Its zero value is safe on loopback.
type Config struct {
	// Page, if set, is served for every GET outside the API.
	Page http.Handler
	// MCP, if set, is served at /mcp, behind the guards and limits of a run.
	MCP http.Handler
	// Logger is never given a question, a citation or a document. By default nothing is logged.
	Logger *slog.Logger

	// Reach and Budget are the operator's: no request can change them.
	Reach  pothier.Reach
	Budget agent.Budget
	// Strategy is that of the questions that name none.
	Strategy string

	Access Access
	Limits Limits
}

// Server is an [http.Handler]. The limits on slow clients need [Server.Serve].
type Server struct {
	assistant *pothier.Assistant
	config    Config
	routes    map[string]route
	clients   *clients
	runs      slots
	lookups   slots
	metrics   *metrics
	draining  atomic.Bool
	// readyAt is when the library was last found fit.
	readyAt atomic.Pointer[time.Time]
}

// New returns the server of an assistant, which the caller closes after it.
func New(assistant *pothier.Assistant, config Config) *Server {
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	config.Budget.Time = cmp.Or(config.Budget.Time, 10*time.Minute)
	config.Limits = config.Limits.withDefaults()
	s := &Server{assistant: assistant, config: config, metrics: newMetrics()}
	s.clients = newClients(config.Limits.Rate)
	s.runs, s.lookups = make(slots, config.Limits.Runs), make(slots, maxLookups())
	s.routes = s.routeTable()
	return s
}

// ServeHTTP answers a request, and accounts for it.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route := s.routeOf(r)
	reply := &reply{ResponseWriter: w}
	reply.Header().Set("X-Content-Type-Options", "nosniff")
	start := s.begin(reply)
	defer s.account(reply, r, route, start)
	defer reply.survive()
	if err := s.answer(reply, r, route); err != nil {
		reply.fail(err)
	}
}

// answer applies the guards, cheapest first, then the route.
func (s *Server) answer(w *reply, r *http.Request, route route) error {
	if err := s.config.Access.checkHost(r.Host); err != nil {
		return err
	}
	if route.class != asset {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
	}
	if route.class == lookup || route.class == run {
		if answered, err := s.admit(w, r); answered || err != nil {
			return err
		}
	}
	if !route.allows(r.Method) {
		w.Header().Set("Allow", strings.Join(route.methods, ", "))
		return refuse(codeMethodNotAllowed, "cette adresse s'appelle par %s", strings.Join(route.methods, " ou "))
	}
	if err := limitBody(w, r, min(route.maxBody, s.config.Limits.Body)); err != nil {
		return err
	}
	limit := s.config.Limits.Time
	if route.class == run {
		if err := s.runs.takeSoon(r.Context()); err != nil {
			return err
		}
		s.metrics.runs.Add(1)
		defer func() { s.metrics.runs.Add(-1); s.runs.release() }()
		limit = s.runTime()
	}
	ctx, cancel := context.WithTimeout(r.Context(), limit)
	defer cancel()
	err := route.handle(w, r.WithContext(ctx))
	if err != nil && ctx.Err() != nil && !isRefusal(err) {
		return context.Cause(ctx)
	}
	return err
}

// admit checks who is calling. The rate comes before the token, which it keeps from being guessed.
func (s *Server) admit(w *reply, r *http.Request) (answered bool, _ error) {
	if err := s.config.Access.checkOrigin(w.Header(), r); err != nil {
		return false, err
	}
	if !s.clients.allow(r.RemoteAddr, time.Now()) {
		return false, refuse(codeRateLimited, "plus de %d demandes par seconde : réessayez dans un instant", s.config.Limits.Rate)
	}
	if isPreflight(r) {
		answerPreflight(w, r)
		return true, nil
	}
	return false, s.config.Access.checkToken(r)
}

// runTime outlasts the budget, so that a run which spends it still gives its partial answer.
func (s *Server) runTime() time.Duration { return s.config.Budget.Time + s.config.Limits.Time }

func (r route) allows(method string) bool {
	if method == http.MethodHead {
		method = http.MethodGet
	}
	return r.methods == nil || slices.Contains(r.methods, method)
}
