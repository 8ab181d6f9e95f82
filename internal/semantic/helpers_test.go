package semantic

import (
	"context"
	"testing"

	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// topics ties words that the sample lacks to some of its articles.
var topics = llmtest.Topics("apiculteur ruche", "pigeons colombier", "usure moratoire", "sourcilleux concordants", "noces mariage")

// spy is a model that keeps what it is sent.
type spy struct {
	texts []string
	// failFrom, unless 0, is the number of texts from which calls fail.
	failFrom int
}

func (s *spy) model() Model {
	return Model{Name: "petit", Embed: func(_ context.Context, texts []string) (vectors [][]float32, _ error) {
		if s.failFrom != 0 && len(s.texts) >= s.failFrom {
			return nil, law.ErrUnavailable
		}
		s.texts = append(s.texts, texts...)
		for _, text := range texts {
			vectors = append(vectors, topics(text))
		}
		return vectors, nil
	}}
}

func add(t *testing.T, x *Index, articles []law.Article) int {
	t.Helper()
	sent, err := x.Add(t.Context(), articles, func(int, int) {})
	testkit.Must(t, err)
	return sent
}

func wantLen(t *testing.T, x *Index, want int) {
	t.Helper()
	got, err := x.Len()
	testkit.Must(t, err)
	testkit.Equal(t, got, want)
}
