package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) browseCommands() []*cobra.Command {
	return []*cobra.Command{a.searchCommand(), a.tocCommand(), a.citedByCommand(), a.watchCommand()}
}

func (a *app) searchCommand() *cobra.Command {
	var options pothier.SearchOptions
	cmd := &cobra.Command{
		Use:   "search MOTS",
		Short: "Chercher des articles ou des décisions",
		Long: `Cherche les articles en vigueur à une date, ou les décisions, qui correspondent
le mieux à des mots. Le langage courant, les sigles et les fautes de frappe sont
compris. Un article cité vient en tête, puis ceux du code que la recherche nomme.
Aucun signe n'est un opérateur de recherche.`,
		Example: `  pothier search "indemnité de licenciement" --code "C. trav."
  pothier search "clause de non-concurrence" --kind decision --limit 5`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			query, err := a.text(args)
			if err != nil {
				return err
			}
			options.Reach = a.reach()
			result, err := assistant.Search(ctx, query, &options)
			if err != nil {
				return err
			}
			return emit(a, result, render.Style.Hits, result.Warnings)
		}),
	}
	addDateFlag(cmd, &options.At, "aujourd'hui")
	a.addReachFlags(cmd)
	addKindFlag(cmd, &options.Kind, "article")
	addCodeFlag(cmd, &options.Code)
	a.useEmbeddings(cmd)
	cmd.Flags().Var(limitFlag{&options.Limit}, "limit", "nombre maximal de résultats (sinon 10)")
	cmd.Flags().BoolVar(&options.Explain, "explain", false, "dire pourquoi chaque résultat est à son rang")
	return cmd
}
