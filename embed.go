package pothier

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/llm"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/semantic"
	"github.com/pothier/pothier/law"
)

// EmbeddingConfig names a model of embeddings on a server that speaks OpenAI's protocol.
type EmbeddingConfig struct {
	// BaseURL is OpenAI's by default.
	BaseURL string
	Name    string
	APIKey  string `json:"-"`
	// QueryPrefix and PassagePrefix go before a query and an article, for a model that was
	// trained so: "query: " and "passage: " for E5.
	QueryPrefix, PassagePrefix string
	HTTPClient                 *http.Client `json:"-"`
}

// Format implements [fmt.Formatter], so that no verb shows the key.
func (c EmbeddingConfig) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "pothier.EmbeddingConfig(%s)", c.Name)
}

// WithEmbeddings has searches go by meaning as well as by words, among the articles that
// [Assistant.Embed] has prepared. Queries, and so questions, are then sent to the model; in an
// [Offline] call, only if it runs on this computer. If it fails, a search goes by words
// alone, with a warning.
func WithEmbeddings(c EmbeddingConfig) Option {
	return func(a *Assistant) { a.embedding = &c }
}

// EmbedReport says what [Assistant.Embed] did.
type EmbedReport struct {
	// Articles counts those in force in the texts chosen.
	Articles int `json:"articles"`
	// Sent counts the wordings that the model embedded. The others had a vector already.
	Sent int `json:"sent"`
}

var errNoEmbeddings = fault.New(ErrInvalid, "aucun modèle de plongement n'est indiqué : nommez-en un avec --embedding-model ou POTHIER_EMBEDDING_MODEL")

// Embed computes a vector for each article in force today in some codes or statutes, or in
// all if none is named. It needs [WithEmbeddings]. Vectors are kept in the home by model and
// wording, so a later call sends only what is new, or what an error left undone. Other calls
// go on meanwhile, but a second Embed with that model returns [ErrBusy].
func (a *Assistant) Embed(ctx context.Context, codes ...string) (*EmbedReport, error) {
	if a.vectors == nil {
		return nil, errNoEmbeddings
	}
	// Read first: a snapshot held for hours would pin the library's old files.
	articles, err := read(ctx, a, func(snapshot library.Snapshot) ([]law.Article, error) {
		return inForce(ctx, snapshot, codes, a.today())
	})
	if err != nil {
		return nil, err
	}
	if err := a.enter(ctx); err != nil {
		return nil, err
	}
	defer a.calls.Done()
	sent, err := a.vectors.Add(ctx, articles, func(done, total int) { a.stage("Calcul des vecteurs", done, total) })
	if err != nil {
		return nil, err
	}
	return &EmbedReport{Articles: len(articles), Sent: sent}, nil
}

func inForce(ctx context.Context, snapshot library.Snapshot, codes []string, day law.Date) (articles []law.Article, err error) {
	texts, err := textsNamed(ctx, snapshot, codes)
	if err != nil {
		return nil, err
	}
	for _, text := range texts {
		for article, err := range snapshot.Articles(ctx, text.ID) {
			if err != nil {
				return nil, err
			}
			if article.Contains(day) && strings.TrimSpace(article.Text) != "" {
				articles = append(articles, article)
			}
		}
	}
	return articles, nil
}

// textsNamed returns each text that the names mean once, or all if there is no name.
func textsNamed(ctx context.Context, r library.Reader, names []string) (texts []index.Text, err error) {
	if len(names) == 0 {
		contents, err := r.Contents(ctx)
		return contents.Texts, err
	}
	for _, name := range names {
		text, err := library.Text(ctx, r, name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts, nil
}

func (a *Assistant) connectEmbeddings(home string) error {
	c := a.embedding
	if c == nil {
		return nil
	}
	client, err := llm.New(llm.Config{BaseURL: c.BaseURL, Model: c.Name, APIKey: c.APIKey, HTTPClient: loopback.Guard(c.HTTPClient)})
	if err != nil {
		return fmt.Errorf("modèle de plongement : %w", err)
	}
	a.vectors = semantic.New(home, semantic.Model{Name: c.Name, QueryPrefix: c.QueryPrefix, PassagePrefix: c.PassagePrefix, Embed: client.Embed})
	return nil
}

// addMeaning has the library searched by meaning too, or returns nil if no model is named.
func (a *Assistant) addMeaning(sources *remote.Fallback, hide func(query string) string) *semantic.Reader {
	if a.vectors == nil {
		return nil
	}
	fused := a.vectors.Over(sources.Library, hide)
	sources.Library = fused
	return fused
}
