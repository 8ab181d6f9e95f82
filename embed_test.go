package pothier_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
)

// embedded returns a home that holds the sample and its vectors, and the server that made them.
func embedded(t *testing.T) (home string, config pothier.EmbeddingConfig, server *llmtest.Embeddings) {
	t.Helper()
	home, server = t.TempDir(), llmtest.StartEmbeddings(t, llmtest.Topics("apiculteur ruche"))
	config = pothier.EmbeddingConfig{BaseURL: server.URL, Name: "petit", QueryPrefix: "query: ", PassagePrefix: "passage: "}
	assistant := open(t, home, pothier.WithEmbeddings(config))
	_, err := assistant.Sync(t.Context(), testkit.Sample(t))
	testkit.Must(t, err)
	_, err = assistant.Embed(t.Context())
	testkit.Must(t, err)
	return home, config, server
}

func TestEmbedThenSearch(t *testing.T) {
	t.Parallel()
	home, config, server := embedded(t)
	texts, _ := server.Take()
	if slices.ContainsFunc(texts, func(text string) bool {
		return !strings.HasPrefix(text, "passage: ") || strings.Contains(text, "colombier") // repealed
	}) {
		t.Errorf("sent %q", texts)
	}
	assistant := open(t, home, pothier.WithEmbeddings(config))
	report, err := assistant.Embed(t.Context(), "C. pén.", "Code pénal")
	testkit.Must(t, err)
	testkit.Equal(t, *report, pothier.EmbedReport{Articles: 1})

	result, err := assistant.Search(t.Context(), "apiculteur", &pothier.SearchOptions{Reach: pothier.Offline})
	testkit.Must(t, err)
	testkit.Equal(t, result.Hits[0].Number, "911-1")
	testkit.Equal(t, result.Warnings, []string{})
	texts, _ = server.Take()
	testkit.Equal(t, texts, []string{"query: apiculteur"})
}

func TestEmbedRefusals(t *testing.T) {
	t.Parallel()
	_, err := open(t, t.TempDir()).Embed(t.Context())
	wantError(t, err, pothier.ErrInvalid, "POTHIER_EMBEDDING_MODEL")
	_, err = pothier.Open(t.TempDir(), pothier.WithEmbeddings(pothier.EmbeddingConfig{Name: "petit"}))
	wantError(t, err, pothier.ErrInvalid, "plongement", "clé")
	testkit.Equal(t, fmt.Sprintf("%#v", pothier.EmbeddingConfig{Name: "petit", APIKey: "secret"}), "pothier.EmbeddingConfig(petit)")
}

// forbidden is a transport that connects to nothing, and fails the test if it is asked to.
type forbidden struct{ t *testing.T }

func (f forbidden) RoundTrip(r *http.Request) (*http.Response, error) {
	f.t.Errorf("a request left for %s", r.URL)
	return nil, pothier.ErrInvalid
}

func TestOfflineKeepsQueriesFromRemoteEmbeddings(t *testing.T) {
	t.Parallel()
	home, config, _ := embedded(t)
	config.BaseURL, config.HTTPClient = "https://embeddings.invalid/v1", &http.Client{Transport: forbidden{t}}
	assistant := open(t, home, pothier.WithEmbeddings(config))

	result, err := assistant.Search(t.Context(), "ruche", &pothier.SearchOptions{Reach: pothier.Offline})
	testkit.Must(t, err)
	testkit.Equal(t, result.Hits[0].Number, "911-1")
	run := ask(t, assistant, "Quel est le délai pour contester un licenciement ?", &pothier.AskOptions{Reach: pothier.Offline})
	for _, warnings := range [][]string{result.Warnings, run.Warnings} {
		testkit.Says(t, strings.Join(warnings, " "), "--offline", "mots seuls")
	}
}

func TestMaskCoversEmbeddings(t *testing.T) {
	t.Parallel()
	home, config, server := embedded(t)
	// A model's calls reach the library's tools with the names restored.
	chat := llmtest.Start(t, llmtest.InTurn(
		llmtest.Reply{Calls: []llmtest.Call{{Name: "search_articles", Arguments: `{"query":"noces de [PERSONNE_1]"}`}}},
		llmtest.Reply{Text: "Fini."},
	))
	model, err := pothier.NewModel(pothier.ModelConfig{BaseURL: chat.URL, Name: "petit"})
	testkit.Must(t, err)
	assistant := open(t, home, pothier.WithEmbeddings(config), pothier.WithModels(pothier.Models{Writer: model}))
	ask(t, assistant, "Anne Durand (anne@exemple.fr) peut-elle contester son licenciement ?", &pothier.AskOptions{Strategy: "react", MaskNames: []string{"Anne Durand"}})

	texts, _ := server.Take()
	sent := strings.ToLower(strings.Join(texts, "\n"))
	testkit.Says(t, sent, "contester son licenciement", "query: noces")
	if strings.Contains(sent, "durand") || strings.Contains(sent, "exemple.fr") {
		t.Errorf("a secret was sent:\n%s", sent)
	}
}

// lingering is a transport that cancels the call that uses it, and is slow to notice.
type lingering struct {
	cancel func()
	over   atomic.Bool
}

func (l *lingering) RoundTrip(*http.Request) (*http.Response, error) {
	l.cancel()
	time.Sleep(50 * time.Millisecond)
	l.over.Store(true)
	return nil, context.Canceled
}

func TestACancelledCallKeepsTheLibraryUntilItsToolsEnd(t *testing.T) {
	t.Parallel()
	home, config, _ := embedded(t)
	for name, call := range map[string]func(context.Context, *pothier.Assistant) error{
		"Ask": func(ctx context.Context, a *pothier.Assistant) error {
			_, err := a.Ask(ctx, "Quelle est la peine pour le vol d'une ruche ?", nil)
			return err
		},
		"CallTool": func(ctx context.Context, a *pothier.Assistant) error {
			_, err := a.CallTool(ctx, "search_articles", []byte(`{"query": "apiculteur"}`), nil)
			return err
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		search := &lingering{cancel: cancel}
		config.HTTPClient = &http.Client{Transport: search}
		wantError(t, call(ctx, open(t, home, pothier.WithEmbeddings(config))), context.Canceled)
		if !search.over.Load() {
			t.Errorf("%s gave the library back under a search", name)
		}
	}
}
