package server

import (
	"bytes"
	_ "embed"
	"io"
	"math"
	"net/http"
	"strings"
)

// class says which guards and limits a route is under.
type class int

const (
	lookup class = iota // needs the token, and counts in the client's rate
	run                 // also takes one of the few places for long work
	probe               // tells nothing of the law or its users, and is open to all
	asset               // a file of the page, which must load to ask for the token
)

type handler = func(*reply, *http.Request) error

type route struct {
	// name is all that logs and metrics know of the address.
	name  string
	class class
	// methods is nil to take any.
	methods []string
	// maxBody applies if it is below [Limits.Body].
	maxBody int64
	handle  handler
}

//go:embed openapi.json
var openAPI string

func (s *Server) routeTable() map[string]route {
	get, post := []string{http.MethodGet}, []string{http.MethodPost}
	both := []string{http.MethodGet, http.MethodPost}
	routes := []route{
		{"/v1/ask", run, post, maxFields, s.ask},
		{"/v1/note", run, post, maxRun, s.note},
		{"/v1/verify", run, post, math.MaxInt64, s.verify},
		{"/v1/search", lookup, both, maxFields, serveJSON(s, s.search)},
		{"/v1/article", lookup, both, maxFields, serveJSON(s, s.article)},
		{"/v1/history", lookup, both, maxFields, serveJSON(s, s.history)},
		{"/v1/diff", lookup, both, maxFields, serveJSON(s, s.diff)},
		{"/v1/decision", lookup, both, maxFields, serveJSON(s, s.decision)},
		{"/v1/toc", lookup, both, maxFields, serveJSON(s, s.toc)},
		{"/v1/cited-by", lookup, both, maxFields, serveJSON(s, s.citedBy)},
		{"/v1/status", lookup, both, maxFields, serveJSON(s, s.status)},
		{"/metrics", lookup, get, maxFields, s.metrics.serve},
		{"/healthz", probe, get, maxFields, serveHealth},
		{"/readyz", probe, get, maxFields, s.serveReadiness},
		{"/openapi.json", probe, get, maxFields, serveOpenAPI},
	}
	if s.config.MCP != nil {
		routes = append(routes, route{"/mcp", run, nil, math.MaxInt64, mount(s.config.MCP)})
	}
	table := make(map[string]route)
	for _, r := range routes {
		table[r.name] = r
	}
	return table
}

func (s *Server) routeOf(r *http.Request) route {
	if known, ok := s.routes[r.URL.Path]; ok {
		return known
	}
	path := r.URL.Path + "/"
	inAPI := strings.HasPrefix(path, "/v1/") || strings.HasPrefix(path, "/mcp/")
	if s.config.Page != nil && !inAPI && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
		return route{"page", asset, nil, maxFields, mount(s.config.Page)}
	}
	return route{"unknown", lookup, nil, math.MaxInt64, func(*reply, *http.Request) error {
		return refuse(codeNoRoute, "adresse inconnue : /openapi.json décrit celles de ce serveur")
	}}
}

// mount reads the body first, so that one too large or too slow is refused as on any route.
func mount(h http.Handler) handler {
	return func(w *reply, r *http.Request) error {
		body, err := readAll(r.Body)
		if err != nil {
			return err
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		h.ServeHTTP(w, r)
		return nil
	}
}

func serveOpenAPI(w *reply, _ *http.Request) error {
	w.send(http.StatusOK, jsonType, []byte(openAPI))
	return nil
}
