package server

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

func TestLogsAndMetricsHoldNothingOfTheClients(t *testing.T) {
	const canary = "Zorglub"
	crash := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { panic(errors.New(r.URL.RawQuery)) })
	s := start(t, sample(t), Config{Page: blank, MCP: crash})
	s.ok("POST /v1/ask", `{"question": "Zorglub : `+question+`", "mask": ["Zorglub"]}`, acceptStream)
	s.ok("GET /v1/search?query=Zorglub", "", "User-Agent: Zorglub", "Referer: http://localhost/Zorglub", requestIDHeader+": Zorglub")
	s.ok("POST /v1/verify?name=Zorglub.txt", "Zorglub cite l'article 9240 du code civil.", asFile)
	s.do("POST /v1/verify?name=Zorglub.docx", "PK\x03\x04Zorglub", asFile).is(400)
	s.do("GET /v1/article?citation=Zorglub", "").is(400)
	s.do("GET /v1/search?Zorglub=1", "").is(400)
	s.do("GET /Zorglub", "").is(200)
	s.do("GET /v1/Zorglub", "").is(404)
	s.do("Zorglub /v1/search", "").is(405)
	s.do("GET /v1/status", "", "Host: Zorglub").is(403)
	s.do("GET /v1/status", "", "Origin: http://Zorglub").is(403)
	s.raw("Zorglub\r\n\r\n")
	crashed := s.do("POST /mcp?Zorglub", "").fails(500, codeInternal, "!"+canary, "!.go")
	awaitLog(t, s, crashed.header.Get(requestIDHeader))

	metrics := s.ok("GET /metrics", "").body
	testkit.Says(t, strings.ToLower(metrics+s.log.String()), "!"+strings.ToLower(canary), "!prescription", "!l'article")
	testkit.Says(t, metrics, `pothier_http_requests_total{code="internal",route="/mcp",status="500"} 1`,
		`pothier_http_request_duration_seconds_count{route="/v1/ask"} 1`, `pothier_answers_total{outcome="answered"} 1`,
		"pothier_runs_in_flight 0", "go_goroutines")
	testkit.Says(t, s.log.String(), `"method":"GET","route":"/v1/search","status":200`, `"level":"ERROR"`, "log_test.go")
	for line := range strings.Lines(s.log.String()) {
		parse[struct{ Time, Level, Msg string }](t, line)
	}
}

func TestACauseIsLoggedWithoutItsWords(t *testing.T) {
	testkit.Equal(t, causeOf(fmt.Errorf("Zorglub.pdf : %w", errors.New("Zorglub"))), "*fmt.wrapError: *errors.errorString")
	denied := &fs.PathError{Op: "open", Path: "/srv/library", Err: fs.ErrPermission}
	testkit.Equal(t, causeOf(fmt.Errorf("Zorglub : %w", denied)), "open /srv/library: permission denied")
}

func TestADamagedLibraryKeepsItsPathFromClients(t *testing.T) {
	home := t.TempDir()
	writer := openAssistant(t, home)
	_, err := writer.Sync(t.Context(), testkit.Sample(t))
	testkit.Must(t, errors.Join(err, writer.Close()))
	files, err := filepath.Glob(filepath.Join(home, "library", "*.*"))
	testkit.Must(t, err)
	for _, file := range files {
		testkit.Must(t, os.WriteFile(file, []byte(strings.Repeat("abîmé", 1000)), 0o600))
	}
	s := start(t, openAssistant(t, home), Config{})
	s.do("GET /v1/search?query=bail", "").fails(500, codeInternal, "!"+home)
	s.do("GET /readyz", "").fails(503, codeUnavailable, "!"+home)
	awaitLog(t, s, "library unreadable")
}
