package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/server"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/internal/web"
)

// markup must come out as it went in, wherever a user, a document, a model or a source puts it.
const markup = `<img src=x onerror=alert(1)><b>gras</b>`

// site is the real server on loopback, over the fictional law, on 1 June 2026.
type site struct {
	empty bool
	// records are lines of law to install beside the sample.
	records []string
	token   string
	// writer, if set, plays a model that has to write a note.
	writer func(llmtest.Request) llmtest.Reply
	// calls are those that the model makes before it writes.
	calls []llmtest.Call
	// before, if set, sees each request first, and reports whether it answered it.
	before func(http.ResponseWriter, *http.Request) bool
}

func (s site) open(t *testing.T) *tab {
	t.Helper()
	options := []pothier.Option{pothier.WithClock(func() time.Time { return time.Date(2026, time.June, 1, 12, 0, 0, 0, time.UTC) })}
	if s.writer != nil {
		model, err := pothier.NewModel(pothier.ModelConfig{BaseURL: llmtest.Start(t, s.playModel).URL, Name: "scripted"})
		testkit.Must(t, err)
		options = append(options, pothier.WithModels(pothier.Models{Writer: model}))
	}
	assistant, err := pothier.Open(t.TempDir(), options...)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, assistant.Close()) })
	s.install(t, assistant)

	handler := server.New(assistant, server.Config{Page: web.Handler(), Access: server.Access{Token: s.token}, Limits: server.Limits{Rate: 1000}})
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.before == nil || !s.before(w, r) {
			handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() {
		listener.CloseClientConnections()
		listener.Close()
	})
	return openTab(t, listener.URL)
}

func (s site) install(t *testing.T, assistant *pothier.Assistant) {
	t.Helper()
	if s.empty {
		return
	}
	_, err := assistant.Sync(t.Context(), testkit.Sample(t))
	testkit.Must(t, err)
	if len(s.records) > 0 {
		_, err = assistant.Sync(t.Context(), writeFile(t, "more.jsonl", strings.Join(s.records, "\n")))
		testkit.Must(t, err)
	}
}

// citing matches "{L. 9101-1}", which a writer puts for the key of the source that has those
// words on its first two lines.
var citing = regexp.MustCompile(`\{[^{}]+\}`)

func (s site) playModel(r llmtest.Request) llmtest.Reply {
	switch {
	case strings.Contains(r.System, "Tu es le planificateur"):
		return llmtest.Reply{Text: `{"steps": [{"question": "Par quel délai l'action se prescrit-elle ?"}]}`}
	case strings.Contains(r.System, "Tu es l'exécutant") && len(s.calls) > 0 && len(r.Messages) == 1:
		return llmtest.Reply{Calls: s.calls}
	case !strings.Contains(r.System, "Tu rédiges"):
		return llmtest.Reply{Text: "Rien de plus."}
	}
	reply := s.writer(r)
	reply.Text = citing.ReplaceAllStringFunc(reply.Text, func(name string) string {
		shown := regexp.MustCompile(`(?m)^(\[S\d+\]) .*\n?.*` + regexp.QuoteMeta(strings.Trim(name, "{}")))
		for _, message := range r.Messages {
			if match := shown.FindStringSubmatch(message.Text); match != nil {
				return match[1]
			}
		}
		return "[S0]"
	})
	return reply
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (t *tab) ask(question string) {
	t.Helper()
	t.write("#ask-text", question)
	t.click("#ask-form button", "Demander")
}

func (t *tab) wantNoMarkup() {
	t.Helper()
	testkit.Equal(t, t.eval(`document.querySelectorAll("img, body script, b:not(.counts b), a:not([href^='#'], [href^='https://'])").length`), "0")
}
