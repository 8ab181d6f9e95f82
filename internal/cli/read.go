package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) readCommands() []*cobra.Command {
	return []*cobra.Command{a.articleCommand(), a.historyCommand(), a.diffCommand(), a.decisionCommand()}
}

func (a *app) articleCommand() *cobra.Command {
	var options pothier.ArticleOptions
	cmd := &cobra.Command{
		Use:   "article CITATION",
		Short: "Lire un article, dans sa version à une date",
		Long:  "Affiche l'article que désigne une citation ou un identifiant LEGIARTI.",
		Example: `  pothier article "L1235-3 code du travail"
  pothier article "art. 1382 C. civ." --at 2015-06-01`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			citation, err := a.text(args)
			if err != nil {
				return err
			}
			options.Reach = a.reach()
			article, err := assistant.Article(ctx, citation, &options)
			if err != nil {
				return err
			}
			return emit(a, article, render.Style.Article, article.Warnings)
		}),
	}
	addDateFlag(cmd, &options.At, "aujourd'hui")
	a.addReachFlags(cmd)
	return cmd
}

func (a *app) decisionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "decision CITATION",
		Short: "Lire une décision",
		Long: `Affiche la décision que désigne une citation, un numéro de pourvoi ou un ECLI.
La chambre et la date, si elles sont données, doivent concorder avec le numéro.`,
		Example:           `  pothier decision "Cass. soc., 8 juill. 2026, n° 24-19.289"`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			citation, err := a.text(args)
			if err != nil {
				return err
			}
			decision, err := assistant.Decision(ctx, citation, &pothier.DecisionOptions{Reach: a.reach()})
			if err != nil {
				return err
			}
			return emit(a, decision, render.Style.Decision, decision.Warnings)
		}),
	}
	a.addReachFlags(cmd)
	return cmd
}
