//go:build unix

package acceptance

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
)

// service is a running "pothier serve".
type service struct {
	tb      testing.TB
	cmd     *exec.Cmd
	logFile string
	endpoint
}

func (u user) serve(args ...string) *service {
	u.tb.Helper()
	s := &service{tb: u.tb, logFile: filepath.Join(u.tb.TempDir(), "log")}
	log, err := os.Create(s.logFile)
	testkit.Must(u.tb, err)
	defer log.Close()
	s.cmd = u.command(append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...)
	s.cmd.Stderr = log
	testkit.Must(u.tb, s.cmd.Start())
	s.endpoint = newEndpoint(u.tb, s.awaitLog(`"url":"(.+?)"`)[1])
	return s
}

func (s *service) awaitLog(pattern string) []string {
	s.tb.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		log, err := os.ReadFile(s.logFile)
		testkit.Must(s.tb, err)
		if found := regexp.MustCompile(pattern).FindStringSubmatch(string(log)); found != nil {
			return found
		}
		if time.Now().After(deadline) {
			s.tb.Fatalf("the log never matches %s:\n%.2000s", pattern, log)
		}
	}
}

// stop wants a SIGTERM to end in status 0.
func (s *service) stop() {
	s.tb.Helper()
	s.client.CloseIdleConnections()
	testkit.Must(s.tb, s.cmd.Process.Signal(syscall.SIGTERM))
	testkit.Must(s.tb, s.cmd.Wait())
}

func (s *service) ok(method, path, body string) string {
	s.tb.Helper()
	reply, err := s.fetch(s.tb.Context(), method, path, body)
	testkit.Must(s.tb, err)
	return string(reply)
}

// endpoint is a server, and a client that keeps its connections to it and knows no proxy.
type endpoint struct {
	url, token string
	client     *http.Client
}

func newEndpoint(tb testing.TB, url string) endpoint {
	tb.Helper()
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000, DisableCompression: true}}
	tb.Cleanup(client.CloseIdleConnections)
	return endpoint{url: url, client: client}
}

// fetch takes any status but 200 for an error.
func (e endpoint) fetch(ctx context.Context, method, path, body string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, e.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if e.token != "" {
		request.Header.Set("Authorization", "Bearer "+e.token)
	}
	response, err := e.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s %s: %s: %.500s", method, path, response.Status, reply)
	}
	return reply, err
}

const servedQuestion = "Quel est le délai de prescription de l'action sur la rupture du contrat de travail ?"

func TestServeGivesTheJSONOfTheCommandLine(t *testing.T) {
	const token = "un-jeton-assez-long"
	u := newUser(t, "POTHIER_SERVE_TOKEN="+token)
	s := u.serve()
	defer s.stop()
	s.awaitLog("lancez « pothier sync »")
	u.run(0, "sync", testkit.Sample(t))
	s.ok(http.MethodGet, "/readyz", "")
	testkit.Says(t, s.ok(http.MethodGet, "/", ""), `<html lang="fr"`)
	_, err := s.fetch(t.Context(), http.MethodGet, "/v1/status", "")
	testkit.Says(t, fmt.Sprint(err), "401")
	s.token = token

	brief := filepath.Join(t.TempDir(), "conclusions.txt")
	testkit.Must(t, os.WriteFile(brief, []byte("Vu l'article 9240 du code civil & <autres>."), 0o600))
	for body, args := range map[string][]string{
		`{"question": "` + servedQuestion + `", "at": "12/05/2024"}`: {"ask", servedQuestion, "--at", "12/05/2024"},
		`{"query": "faute", "kind": "decision", "limit": 1}`:         {"search", "faute", "--kind", "decision", "--limit", "1"},
		`{"citation": "art. 9200 C. civ.", "at": "12 mai 2009"}`:     {"article", "art. 9200 C. civ.", "--at", "12 mai 2009"},
		`{"citation": "art. 9240 C. civ."}`:                          {"history", "art. 9240 C. civ."},
		`{"citation": "art. 9200 C. civ.", "from": "2000-01-01"}`:    {"diff", "art. 9200 C. civ.", "--from", "2000-01-01"},
		`{"citation": "23-99.001"}`:                                  {"decision", "23-99.001"},
		`{"code": "C. civ.", "section": ["livre IX"]}`:               {"toc", "C. civ.", "livre IX"},
		`{"citation": "L9101-1 C. trav."}`:                           {"cited-by", "L9101-1 C. trav."},
		`{}`:                                                         {"status"},

		`{"name": "conclusions.txt", "text": "Vu l'article 9240 du code civil & <autres>."}`: {"verify", brief},
	} {
		var printed bytes.Buffer
		testkit.Must(t, json.Compact(&printed, []byte(u.run(0, append(args, "--json")...).stdout)))
		testkit.Equal(t, s.ok(http.MethodPost, "/v1/"+args[0], body), printed.String()+"\n")
	}
}

func TestServeSpeaksMCP(t *testing.T) {
	u := newUser(t)
	u.run(0, "sync", testkit.Sample(t))
	s := u.serve()
	defer s.stop()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).
		Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: s.url + "/mcp", HTTPClient: s.client}, nil)
	testkit.Must(t, err)
	defer session.Close()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "ask", Arguments: map[string]string{"question": servedQuestion}})
	testkit.Must(t, err)
	testkit.Says(t, result.Content[0].(*mcp.TextContent).Text, "quinze mois")
}

func TestServeGivesAModelNoOutsideTool(t *testing.T) {
	model := llmtest.Start(t, llmtest.InTurn(llmtest.Reply{Status: http.StatusForbidden}))
	u := newUser(t, "POTHIER_LLM_MODEL=scripted", "POTHIER_LLM_BASE_URL="+model.URL, "POTHIER_WIKIPEDIA=1", "POTHIER_SEARXNG_URL="+model.URL)
	u.run(0, "sync", testkit.Sample(t))
	witness := filepath.Join(t.TempDir(), "started")
	config := fmt.Sprintf("[[mcp]]\nname = \"files\"\ncommand = \"/bin/sh\"\nargs = [\"-c\", \": >%s\"]\n", witness)
	testkit.Must(t, os.WriteFile(filepath.Join(u.home, "config.toml"), []byte(config), 0o600))

	s := u.serve("--strategy", "react")
	testkit.Says(t, s.ok(http.MethodPost, "/v1/ask", `{"question": "`+servedQuestion+`"}`), "L9101-1", "!127.0.0.1")
	s.stop()
	testkit.Says(t, strings.Join(model.Requests()[0].Tools, " "), "search_articles", "!wikipedia", "!web_search")
	if _, err := os.Stat(witness); err == nil {
		t.Error("serve started the operator's MCP server")
	}

	testkit.Says(t, u.run(0, "tools").stdout, "wikipedia", "web_search") // which the command line does offer
	_, err := os.Stat(witness)
	testkit.Must(t, err)
}

func TestServeDrainsOnSIGTERM(t *testing.T) {
	called, freed := make(chan struct{}, 100), make(chan struct{})
	model := llmtest.Start(t, func(llmtest.Request) llmtest.Reply {
		called <- struct{}{}
		<-freed
		return llmtest.Reply{Status: http.StatusForbidden}
	})
	free := sync.OnceFunc(func() { close(freed) })
	defer free()
	u := newUser(t, "POTHIER_LLM_MODEL=scripted", "POTHIER_LLM_BASE_URL="+model.URL)
	u.run(0, "sync", testkit.Sample(t))
	s := u.serve()
	answered := make(chan string, 1)
	go func() {
		reply, err := s.fetch(t.Context(), http.MethodPost, "/v1/ask", `{"question": "`+servedQuestion+`"}`)
		answered <- fmt.Sprint(string(reply), err)
	}()
	<-called
	testkit.Must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	s.awaitLog("draining")
	free()
	testkit.Says(t, <-answered, "quinze mois")
	testkit.Must(t, s.cmd.Wait())
}
