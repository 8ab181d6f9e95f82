package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/render"
)

type embeddingSettings struct {
	BaseURL       string `toml:"base_url"`
	Model         string `toml:"model"`
	APIKey        string `toml:"api_key"`
	QueryPrefix   string `toml:"query_prefix"`
	PassagePrefix string `toml:"passage_prefix"`
}

func (a *app) embedCommand() *cobra.Command {
	var codes []string
	cmd := &cobra.Command{
		Use:   "embed",
		Short: "Préparer la recherche par le sens (facultatif)",
		Long: `Envoie les articles en vigueur à un modèle de plongement (« embeddings »), et garde
leurs vecteurs. Tant que ce modèle est nommé, search et ask cherchent aussi par le
sens, et lui envoient donc vos recherches et vos questions.

Le modèle se nomme par POTHIER_EMBEDDING_MODEL, POTHIER_EMBEDDING_BASE_URL et
POTHIER_EMBEDDING_API_KEY, ou par model, base_url et api_key dans la section
[embedding] de config.toml. Sans adresse, le serveur est celui du modèle de langage.

Seuls les articles nouveaux ou modifiés sont envoyés : relancez la commande après
une interruption ou une synchronisation. La page docs/embeddings.md donne le gain
mesuré.`,
		Example:           `  pothier embed --code "C. civ." --code "C. trav."`,
		Args:              atMostArgs(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
			report, err := assistant.Embed(ctx, codes...)
			if err != nil {
				return err
			}
			return emit(a, report, func(_ render.Style, r *pothier.EmbedReport) string {
				return fmt.Sprintf("%s en vigueur ; %s.\n", french.Count(r.Articles, "article"), french.Count(r.Sent, "vecteur calculé"))
			}, nil)
		}),
	}
	cmd.Flags().StringArrayVar(&codes, "code", nil, "se limiter à ce `CODE` ou à cette loi ; l'option peut être répétée")
	must(cmd.RegisterFlagCompletionFunc("code", completeCode))
	a.useEmbeddings(cmd)
	return cmd
}

// useEmbeddings has a command use the model of embeddings that its flag or the settings name.
func (a *app) useEmbeddings(cmd *cobra.Command) {
	own := cmd.PreRun
	cmd.PreRun = func(cmd *cobra.Command, args []string) {
		a.usesEmbeddings = true
		if own != nil {
			own(cmd, args)
		}
	}
	cmd.Flags().StringVar(&a.embeddingModel, "embedding-model", "", "`MODÈLE` de plongement, pour chercher par le sens (sinon POTHIER_EMBEDDING_MODEL)")
}

// embeddingConfig has no name if no model is named.
func (a *app) embeddingConfig(s settings) pothier.EmbeddingConfig {
	e := s.Embedding
	server := a.withServer(modelSettings{BaseURL: e.BaseURL, APIKey: e.APIKey}, s.LLM.modelSettings)
	return pothier.EmbeddingConfig{
		BaseURL: server.BaseURL, APIKey: server.APIKey, Name: cmp.Or(a.embeddingModel, e.Model),
		QueryPrefix: e.QueryPrefix, PassagePrefix: e.PassagePrefix,
	}
}
