package server

import (
	_ "embed"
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
	handle  handler
}

//go:embed openapi.json
var openAPI string

func (s *Server) routeTable() map[string]route {
	get, post := []string{http.MethodGet}, []string{http.MethodPost}
	both := []string{http.MethodGet, http.MethodPost}
	routes := []route{
		{"/v1/ask", run, post, s.ask},
		{"/v1/note", run, post, s.note},
		{"/v1/verify", run, post, s.verify},
		{"/v1/search", lookup, both, serveJSON(s.search)},
		{"/v1/article", lookup, both, serveJSON(s.article)},
		{"/v1/history", lookup, both, serveJSON(s.history)},
		{"/v1/diff", lookup, both, serveJSON(s.diff)},
		{"/v1/decision", lookup, both, serveJSON(s.decision)},
		{"/v1/toc", lookup, both, serveJSON(s.toc)},
		{"/v1/cited-by", lookup, both, serveJSON(s.citedBy)},
		{"/v1/status", lookup, both, serveJSON(s.status)},
		{"/metrics", lookup, get, s.metrics.serve},
		{"/healthz", probe, get, serveHealth},
		{"/readyz", probe, get, s.serveReadiness},
		{"/openapi.json", probe, get, serveOpenAPI},
	}
	if s.config.MCP != nil {
		routes = append(routes, route{"/mcp", run, nil, mount(s.config.MCP)})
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
		return route{"page", asset, nil, mount(s.config.Page)}
	}
	return route{"unknown", lookup, nil, func(*reply, *http.Request) error {
		return refuse(codeNoRoute, "adresse inconnue : /openapi.json décrit celles de ce serveur")
	}}
}

func mount(h http.Handler) handler {
	return func(w *reply, r *http.Request) error {
		h.ServeHTTP(w, r)
		return nil
	}
}

func serveOpenAPI(w *reply, _ *http.Request) error {
	w.send(http.StatusOK, jsonType, []byte(openAPI))
	return nil
}
