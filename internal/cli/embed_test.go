package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
)

func TestEmbed(t *testing.T) {
	t.Parallel()
	server := llmtest.StartEmbeddings(t, llmtest.Topics("apiculteur ruche"))
	s := sampleShell(t, "POTHIER_LLM_BASE_URL="+server.URL)
	testkit.Says(t, s.run(exitUsage, "embed").stderr, "--embedding-model")
	testkit.Says(t, s.run(exitDone, "embed", "--embedding-model", "petit", "--code", "C. pén.", "--code", "C. civ.").stdout, "4 articles en vigueur ; 4 vecteurs calculés.")

	s.env["POTHIER_EMBEDDING_MODEL"] = "autre"
	testkit.Says(t, s.run(exitDone, "doctor").stdout, "Recherche par le sens", "pothier embed")
	testkit.Says(t, s.run(exitDone, "search", "ruche").stderr, "pothier embed", "mots seuls")
	s.stdin = `{"question": "apiculteur", "gold": [{"code": "Code pénal", "articles": ["911-1"]}]}`
	s.run(exitFailed, "eval", "-", "--only", "retrieval")

	s.env["POTHIER_EMBEDDING_MODEL"] = "petit"
	report := asJSON[pothier.EmbedReport](s, "embed")
	testkit.Says(t, s.run(exitDone, "search", "apiculteur", "--explain").stdout, "911-1", "proximité de sens")
	testkit.Says(t, s.run(exitDone, "doctor").stdout, "vecteurs conservés")
	measured := asJSON[eval.Report](s, "eval", "-", "--only", "retrieval", "--min", "hit@1=100%")
	testkit.Says(t, measured.Settings["embeddings"], "petit", fmt.Sprint(report.Articles, " vecteurs"))
}

func TestOtherCommandsIgnoreEmbeddings(t *testing.T) {
	t.Parallel()
	s := sampleShell(t, "POTHIER_EMBEDDING_MODEL=petit", "POTHIER_EMBEDDING_BASE_URL=nulle part")
	s.run(exitDone, "status")
	testkit.Says(t, s.run(exitUsage, "search", "ruche").stderr, "plongement", "adresse")
}

func TestEmbeddingKeyStaysWithItsServer(t *testing.T) {
	t.Parallel()
	const (
		llm = "[llm]\nbase_url = 'http://llm'\napi_key = 'llm key'\n"
		own = "[embedding]\napi_key = 'own key'\n"
	)
	type env = map[string]string
	for name, test := range map[string]struct {
		file     string
		env      env
		url, key string
	}{
		"the language model's":     {llm, nil, "http://llm", "llm key"},
		"its own key":              {llm + own, nil, "http://llm", "own key"},
		"another server":           {llm, env{"POTHIER_EMBEDDING_BASE_URL": "http://b", "OPENAI_API_KEY": "k"}, "http://b", ""},
		"moved":                    {own + "base_url = 'http://a'", env{"POTHIER_EMBEDDING_BASE_URL": "http://b"}, "http://b", ""},
		"moved with the other":     {llm + own, env{"POTHIER_LLM_BASE_URL": "http://b"}, "http://b", ""},
		"stays as the other moves": {own + "base_url = 'http://a'", env{"POTHIER_LLM_BASE_URL": "http://b"}, "http://a", "own key"},
		"OpenAI":                   {"", env{"OPENAI_API_KEY": "k"}, "", "k"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, a := t.TempDir(), new(app)
			a.getenv = func(name string) string { return test.env[name] }
			testkit.Must(t, os.WriteFile(filepath.Join(home, configName), []byte(test.file), 0o600))
			s, err := loadSettings(home, a.getenv)
			testkit.Must(t, err)
			got := a.embeddingConfig(s)
			testkit.Equal(t, []string{got.BaseURL, got.APIKey}, []string{test.url, test.key})
		})
	}
}
