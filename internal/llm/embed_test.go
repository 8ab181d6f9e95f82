package llm_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pothier/pothier/internal/llm"
	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestEmbedKeepsTheOrderOfTexts(t *testing.T) {
	t.Parallel()
	server := llmtest.StartEmbeddings(t, func(text string) []float32 { return []float32{float32(len(text))} })
	vectors, err := newClient(t, llm.Config{BaseURL: server.URL}).Embed(t.Context(), []string{"a", "bb", "ccc"})
	testkit.Must(t, err)
	testkit.Equal(t, vectors, [][]float32{{1}, {2}, {3}})
	_, keys := server.Take()
	testkit.Equal(t, keys, []string{key})
}

func TestEmbedFailures(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		status   int
		body     string
		kind     error
		says     string
		attempts int32
	}{
		"overloaded":     {503, "", law.ErrUnavailable, "en difficulté", 4},
		"key quoted":     {400, "bad " + key, law.ErrInvalid, "[clé]", 1},
		"web page":       {200, "<html>", law.ErrUnavailable, "illisible", 1},
		"too few":        {200, `{"data":[{"embedding":[1]}]}`, law.ErrUnavailable, "illisible", 1},
		"empty vectors":  {200, `{"data":[{},{}]}`, law.ErrUnavailable, "illisible", 1},
		"uneven vectors": {200, `{"data":[{"embedding":[1]},{"embedding":[1,2]}]}`, law.ErrUnavailable, "illisible", 1},
		"not numbers":    {200, `{"data":[{"embedding":"AA=="},{"embedding":"AA=="}]}`, law.ErrUnavailable, "illisible", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var attempts atomic.Int32
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				attempts.Add(1)
				w.WriteHeader(test.status)
				_, _ = io.WriteString(w, test.body)
			}))
			defer server.Close()
			_, err := newClient(t, llm.Config{BaseURL: server.URL}).Embed(t.Context(), []string{"a", "b"})
			if !errors.Is(err, test.kind) || strings.Contains(err.Error(), key) {
				t.Fatalf("got %v, want %v without the key", err, test.kind)
			}
			testkit.Says(t, err.Error(), test.says)
			testkit.Equal(t, attempts.Load(), test.attempts)
		})
	}
}
