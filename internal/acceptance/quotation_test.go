package acceptance

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// The subject index favours well-known articles. It must not bury the others.
func TestAPassageFindsTheArticleThatItComesFrom(t *testing.T) {
	const words, oneIn = 14, 400
	u, random := referenceUser(t), rand.New(rand.NewPCG(1, 2))
	path := filepath.Join(t.TempDir(), "passages.jsonl")
	file, err := os.Create(path)
	testkit.Must(t, err)
	for record, err := range corpus.Read(t.Context(), testkit.Shared(t, "corpus"), corpus.Options{}) {
		testkit.Must(t, err)
		a := record.Article
		if a == nil || !a.Contains(testkit.Day(corpusDay)) || random.IntN(oneIn) > 0 {
			continue
		}
		// Passages with figures are mostly references, which many articles share.
		text := strings.Fields(a.Text)
		start := random.IntN(max(1, len(text)-words))
		passage := strings.Join(text[start:min(len(text), start+words)], " ")
		if _, isCode := law.CodeByID(a.TextID); isCode && len(text) >= words && !strings.ContainsAny(passage, "0123456789") {
			testkit.Must(t, json.NewEncoder(file).Encode(eval.Question{Text: passage, Gold: []eval.Gold{{Code: a.Title, Articles: []string{a.Number}}}}))
		}
	}
	testkit.Must(t, file.Close())
	t.Log(u.run(0, "eval", path, "--only", "retrieval", "--today", corpusDay, "--min", "hit@1=70%", "--min", "hit@10=90%").stdout)
}
