package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/outside"
	"github.com/pothier/pothier/law"
	"github.com/pothier/pothier/piste"
)

const (
	configName    = "config.toml"
	configVersion = 1
	maxConfigSize = 1 << 20
)

// settings is the config file, with the environment laid over it.
type settings struct {
	// Version is that of the file's format. It may be left out.
	Version    int    `toml:"version"`
	StarterURL string `toml:"starter_url"`
	DILAURL    string `toml:"dila_url"`
	PISTE      struct {
		ClientID      string  `toml:"client_id"`
		ClientSecret  string  `toml:"client_secret"`
		KeyID         string  `toml:"key_id"`
		Sandbox       bool    `toml:"sandbox"`
		Rate          float64 `toml:"rate"`
		LegifranceURL string  `toml:"legifrance_url"`
		JudilibreURL  string  `toml:"judilibre_url"`
		TokenURL      string  `toml:"token_url"`
	} `toml:"piste"`
	LLM struct {
		modelSettings
		Planner  modelSettings `toml:"planner"`
		Executor modelSettings `toml:"executor"`
		Prompts  string        `toml:"prompts"`
	} `toml:"llm"`
	Embedding  embeddingSettings  `toml:"embedding"`
	OpenSearch openSearchSettings `toml:"opensearch"`
	Tools      struct {
		Wikipedia  bool   `toml:"wikipedia"`
		SearXNGURL string `toml:"searxng_url"`
	} `toml:"tools"`
	MCP []outside.Server `toml:"mcp"`
}

func loadSettings(home string, getenv func(string) string) (s settings, err error) {
	path := filepath.Join(home, configName)
	if err := s.read(path); err != nil {
		return s, fmt.Errorf("%s : %w", path, err)
	}
	if url := getenv("POTHIER_LLM_BASE_URL"); url != "" && url != s.LLM.BaseURL {
		s.LLM.APIKey = "" // the file's key is for the file's server
	}
	if cmp.Or(getenv("POTHIER_EMBEDDING_BASE_URL"), s.Embedding.BaseURL, getenv("POTHIER_LLM_BASE_URL"), s.LLM.BaseURL) != cmp.Or(s.Embedding.BaseURL, s.LLM.BaseURL) {
		s.Embedding.APIKey = "" // likewise
	}
	// Not trimmed: a prefix usually ends in a space.
	s.Embedding.QueryPrefix = cmp.Or(getenv("POTHIER_EMBEDDING_QUERY_PREFIX"), s.Embedding.QueryPrefix)
	s.Embedding.PassagePrefix = cmp.Or(getenv("POTHIER_EMBEDDING_PASSAGE_PREFIX"), s.Embedding.PassagePrefix)
	for name, value := range map[string]*string{
		"POTHIER_EMBEDDING_BASE_URL": &s.Embedding.BaseURL,
		"POTHIER_EMBEDDING_MODEL":    &s.Embedding.Model,
		"POTHIER_EMBEDDING_API_KEY":  &s.Embedding.APIKey,
		"POTHIER_LLM_BASE_URL":       &s.LLM.BaseURL,
		"POTHIER_LLM_MODEL":          &s.LLM.Model,
		"POTHIER_LLM_API_KEY":        &s.LLM.APIKey,
		"POTHIER_LLM_PLANNER_MODEL":  &s.LLM.Planner.Model,
		"POTHIER_LLM_EXECUTOR_MODEL": &s.LLM.Executor.Model,
		"POTHIER_PROMPTS":            &s.LLM.Prompts,
		"POTHIER_SEARXNG_URL":        &s.Tools.SearXNGURL,
		"POTHIER_STARTER_URL":        &s.StarterURL,
		"POTHIER_DILA_URL":           &s.DILAURL,
		"PISTE_CLIENT_ID":            &s.PISTE.ClientID,
		"PISTE_CLIENT_SECRET":        &s.PISTE.ClientSecret,
		"PISTE_KEY_ID":               &s.PISTE.KeyID,
		"POTHIER_LEGIFRANCE_URL":     &s.PISTE.LegifranceURL,
		"POTHIER_JUDILIBRE_URL":      &s.PISTE.JudilibreURL,
		"POTHIER_PISTE_TOKEN_URL":    &s.PISTE.TokenURL,
	} {
		*value = strings.TrimSpace(cmp.Or(getenv(name), *value))
	}
	for name, setting := range map[string]*bool{
		"PISTE_SANDBOX": &s.PISTE.Sandbox, "POTHIER_LLM_TEXT_TOOLS": &s.LLM.TextTools, "POTHIER_WIKIPEDIA": &s.Tools.Wikipedia,
	} {
		switch value := strings.TrimSpace(getenv(name)); law.Fold(value) {
		case "":
		case "1", "true", "yes", "oui", "on":
			*setting = true
		case "0", "false", "no", "non", "off":
			*setting = false
		default:
			return s, usageError("%s vaut « %.20s » : écrivez 1 ou 0", name, value)
		}
	}
	if value := strings.TrimSpace(getenv("PISTE_RATE")); value != "" {
		if s.PISTE.Rate, err = strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64); err != nil {
			return s, usageError("PISTE_RATE vaut « %.20s » : écrivez un nombre d'appels par seconde", value)
		}
	}
	err = s.OpenSearch.overlay(getenv)
	return s, err
}

// read never repeats a value in its errors: it may be a secret.
func (s *settings) read(path string) error {
	if info, err := os.Stat(filepath.Dir(path)); err == nil && !info.IsDir() {
		return nil // Open says what is wrong with such a home
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fault.System(err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxConfigSize+1))
	if err != nil {
		return fault.System(err)
	}
	if len(raw) > maxConfigSize {
		return usageError("le fichier dépasse 1 Mo")
	}
	meta, err := toml.Decode(french.Decode(raw), s)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return usageError(`ligne %d : syntaxe incorrecte ; un réglage s'écrit nom = "valeur", entre guillemets droits, et une seule fois`, syntax.Position.Line)
	}
	switch {
	case s.Version > configVersion:
		return fault.NewerFormat(s.Version)
	case err != nil:
		return usageError("un réglage n'a pas le bon type : sandbox, text_tools et wikipedia valent true ou false, rate, shards, replicas et version sont des nombres, et un texte est entre guillemets")
	case len(meta.Undecoded()) > 0:
		return usageError("réglage inconnu : « %.40s » (voir « pothier doctor --help »)", meta.Undecoded()[0])
	default:
		return nil
	}
}

// access returns the option that opens the APIs, or none if there is no key.
func (s *settings) access() []pothier.Option {
	p := s.PISTE
	if p.ClientID+p.ClientSecret+p.KeyID == "" {
		return nil
	}
	return []pothier.Option{pothier.WithPISTE(pothier.PISTE{
		Config:        piste.Config{ClientID: p.ClientID, ClientSecret: p.ClientSecret, KeyID: p.KeyID, Sandbox: p.Sandbox, Rate: p.Rate, TokenURL: p.TokenURL},
		LegifranceURL: p.LegifranceURL, JudilibreURL: p.JudilibreURL,
	})}
}
