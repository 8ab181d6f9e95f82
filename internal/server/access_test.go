package server

import (
	"errors"
	"net/http"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
)

var blank = http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})

func TestOnlyLoopbackDoesWithoutAToken(t *testing.T) {
	for _, addr := range []string{"127.0.0.1:8080", "127.8.9.1:0", "[::1]:80", "localhost:8080", "LOCALHOST:1"} {
		testkit.Must(t, Access{}.Check(addr))
	}
	for _, addr := range []string{":8080", "0.0.0.0:8080", "[::]:8080", "192.0.2.1:80", "droit.example:80", "localhost.example:80", "0:80"} {
		testkit.Says(t, refusal(t, Access{}, addr), "POTHIER_SERVE_TOKEN")
		testkit.Must(t, Access{Token: token}.Check(addr))
	}
}

func TestMalformedAccessIsRefused(t *testing.T) {
	for _, addr := range []string{"", "8080", "localhost", "localhost:http", "localhost:99999", "http://localhost:80"} {
		testkit.Says(t, refusal(t, Access{}, addr), "adresse d'écoute incorrecte")
	}
	const addr = "localhost:80"
	testkit.Says(t, refusal(t, Access{Token: "trop-court"}, addr), "au moins 16", "!trop-court")
	testkit.Says(t, refusal(t, Access{Token: token + "\n" + token}, addr), "une ligne", "!"+token)
	for _, host := range []string{"", "*", "*.example", "https://droit.example", "a.example,b.example"} {
		testkit.Says(t, refusal(t, Access{Hosts: []string{host}}, addr), "nom d'hôte incorrect")
	}
	for _, origin := range []string{"", "*", "null", "droit.example", "https://*.example", "https://droit.example/page", "https://a@droit.example", "file://x"} {
		testkit.Says(t, refusal(t, Access{Origins: []string{origin}}, addr), "origine incorrecte")
	}
}

func refusal(t *testing.T, access Access, addr string) string {
	t.Helper()
	err := access.Check(addr)
	if !errors.Is(err, pothier.ErrInvalid) {
		t.Fatalf("%+v on %q: got %v, want it refused", access, addr, err)
	}
	return err.Error()
}

func TestTheTokenIsAskedOfAllButProbesAndThePage(t *testing.T) {
	s := start(t, sample(t), Config{Access: Access{Token: token}, Page: blank, MCP: blank})
	for path, route := range s.routes {
		if route.class != probe {
			got := s.do("POST "+path, "{}").fails(401, codeUnauthorized)
			testkit.Says(t, got.header.Get("WWW-Authenticate"), "Bearer")
		}
	}
	for _, path := range []string{"/", "/assets/app.js", "/healthz", "/readyz", "/openapi.json"} {
		s.do("GET "+path, "").is(http.StatusOK)
	}
	for _, wrong := range []string{"Bearer", "Bearer " + token[1:], "Bearer " + token + "x", "Basic " + token, token} {
		s.do("GET /v1/status", "", "Authorization: "+wrong).fails(401, codeUnauthorized, "!"+token)
	}
	s.do("GET /v1/status?access_token="+token, "").fails(401, codeUnauthorized)
	s.ok("GET /v1/status", "", "Authorization: bearer "+token)
	s.do("POST /mcp", "{}", "Authorization: Bearer "+token).is(http.StatusOK)
}

func TestTheHostIsChecked(t *testing.T) {
	assistant := sample(t)
	s := start(t, assistant, Config{Access: Access{Hosts: []string{"Droit.Example"}}, Page: blank, MCP: blank})
	for _, host := range []string{"localhost", "localhost:1", "LocalHost.:1", "127.0.0.1", "[::1]:1", "[::1]", "droit.example:8443"} {
		s.ok("GET /v1/status", "", "Host: "+host)
	}
	for _, host := range []string{"autre.example", "localhost.autre.example", "127.0.0.1.autre.example", "a.droit.example", "0.0.0.0:1", "192.0.2.1"} {
		for _, line := range []string{"GET /v1/status", "GET /", "POST /mcp", "GET /healthz"} {
			s.do(line, "", "Host: "+host, "X-Forwarded-Host: localhost").fails(403, codeForbidden, "--allow-host")
		}
	}
	shared := start(t, assistant, Config{Access: Access{Token: token}})
	shared.ok("GET /readyz", "", "Host: 192.0.2.1:8080")
	shared.do("GET /readyz", "", "Host: autre.example").fails(403, codeForbidden)
}

func TestOtherSitesCannotCall(t *testing.T) {
	s := start(t, sample(t), Config{Page: blank, MCP: blank})
	s.ok("POST /v1/status", "", "Origin: "+s.url)
	s.ok("POST /v1/status", "", "Origin: https://proxy.example", "Sec-Fetch-Site: same-origin")
	for _, origin := range []string{"https://autre.example", "null", "http://127.0.0.1:1", s.url + ".autre.example"} {
		for _, line := range []string{"POST /v1/ask", "GET /v1/status", "POST /mcp", "OPTIONS /v1/ask", "GET /metrics"} {
			got := s.do(line, "", "Origin: "+origin, "Access-Control-Request-Method: POST").fails(403, codeForbidden, "--allow-origin")
			testkit.Equal(t, got.header.Get("Access-Control-Allow-Origin"), "")
		}
	}
	s.do("GET /v1/status", "", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: image").fails(403, codeForbidden)
	for _, link := range []string{"/", "/v1/status"} {
		s.do("GET "+link, "", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document").is(http.StatusOK)
	}
}

func TestAnAllowedSiteCanCall(t *testing.T) {
	const origin = "https://intranet.example"
	s := start(t, sample(t), Config{Access: Access{Token: token, Origins: []string{"https://Intranet.example:443/"}}})
	preflight := s.do("OPTIONS /v1/ask", "", "Origin: "+origin, "Access-Control-Request-Method: POST", "Access-Control-Request-Headers: authorization")
	testkit.Equal(t, preflight.header.Get("Access-Control-Allow-Headers"), "authorization")
	for _, got := range []response{
		preflight.is(http.StatusNoContent),
		s.do("GET /v1/status", "", "Origin: "+origin).fails(401, codeUnauthorized),
		s.ok("GET /v1/status", "", "Origin: "+origin, "Sec-Fetch-Site: cross-site", "Authorization: Bearer "+token),
	} {
		testkit.Equal(t, got.header.Get("Access-Control-Allow-Origin"), origin)
	}
	s.do("GET /v1/status", "", "Origin: http://intranet.example").fails(403, codeForbidden)
}
