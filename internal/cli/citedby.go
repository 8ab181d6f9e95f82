package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) citedByCommand() *cobra.Command {
	var options pothier.CitedByOptions
	cmd := &cobra.Command{
		Use:   "cited-by CITATION",
		Short: "Lister les articles et les décisions qui citent un article",
		Long: `Liste, parmi ce qui est installé, les articles en vigueur à une date qui renvoient
à un article, puis les décisions qui le citent, les publiées d'abord. Les décisions
suivent la règle, non le numéro : celles de l'ancien article 1382 du code civil
figurent sous l'article 1240. La date n'en écarte aucune.`,
		Example: `  pothier cited-by "C. trav., art. L. 1235-3"
  pothier cited-by "art. 1240 C. civ." --kind decision --limit 50`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			citation, err := a.text(args)
			if err != nil {
				return err
			}
			result, err := assistant.CitedBy(ctx, citation, &options)
			if err != nil {
				return err
			}
			return emit(a, result, render.Style.CitedBy, result.Warnings)
		}),
	}
	addDateFlag(cmd, &options.At, "aujourd'hui")
	addKindFlag(cmd, &options.Kind, "les deux")
	cmd.Flags().Var(limitFlag{&options.Limit}, "limit", "nombre maximal d'articles, et de décisions (sinon 20)")
	must(cmd.RegisterFlagCompletionFunc("limit", cobra.NoFileCompletions))
	return cmd
}
