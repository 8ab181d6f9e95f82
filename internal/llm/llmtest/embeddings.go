package llmtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Embeddings is a server of embeddings.
type Embeddings struct {
	// URL is the base URL, which ends in /v1.
	URL string

	embed       func(text string) []float32
	mu          sync.Mutex
	texts, keys []string
}

// StartEmbeddings serves a model until the test ends. A text for which embed returns nil
// has its request refused.
func StartEmbeddings(tb testing.TB, embed func(text string) []float32) *Embeddings {
	tb.Helper()
	e := &Embeddings{embed: embed}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/embeddings", e.serve)
	server := httptest.NewServer(mux)
	tb.Cleanup(server.Close)
	e.URL = server.URL + "/v1"
	return e
}

// Topics is a model that knows a few topics, each a list of words that it takes for one.
func Topics(topics ...string) func(text string) []float32 {
	return func(text string) []float32 {
		vector := make([]float32, len(topics)+1)
		vector[len(topics)] = 0.1 // what all texts share
		for i, topic := range topics {
			if slices.ContainsFunc(strings.Fields(topic), func(word string) bool { return strings.Contains(text, word) }) {
				vector[i] = 1
			}
		}
		return vector
	}
}

// Take returns the texts received since it was last called, and the key of each request.
func (e *Embeddings) Take() (texts, keys []string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	texts, keys, e.texts, e.keys = e.texts, e.keys, nil, nil
	return texts, keys
}

func (e *Embeddings) serve(w http.ResponseWriter, r *http.Request) {
	var request struct{ Input []string }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	e.mu.Lock()
	e.texts, e.keys = append(e.texts, request.Input...), append(e.keys, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	e.mu.Unlock()

	type item struct {
		Index     int       `json:"index"`
		Embedding []float32 `json:"embedding"`
	}
	var items []item
	// Backwards, since the protocol promises no order.
	for i, text := range slices.Backward(request.Input) {
		vector := e.embed(text)
		if vector == nil {
			http.Error(w, "refused", http.StatusBadRequest)
			return
		}
		items = append(items, item{i, vector})
	}
	_ = json.NewEncoder(w).Encode(map[string][]item{"data": items}) // the client may have left
}
