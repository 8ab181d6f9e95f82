package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) historyCommand() *cobra.Command {
	var options pothier.HistoryOptions
	cmd := &cobra.Command{
		Use:   "history CITATION",
		Short: "Lister les versions d'un article",
		Long: `Liste les versions d'un article, avec les textes qui l'ont modifié, et suit sa règle d'un numéro à l'autre.
Si le numéro a porté plusieurs règles, --at choisit laquelle.`,
		Example: `  pothier history "art. 1242 C. civ."
  pothier history "art. 1382 C. civ." --at 2015-06-01`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			citation, err := a.text(args)
			if err != nil {
				return err
			}
			history, err := assistant.History(ctx, citation, &options)
			if err != nil {
				return err
			}
			return emit(a, history, render.Style.History, history.Warnings)
		}),
	}
	addDateFlag(cmd, &options.At, "aujourd'hui")
	return cmd
}

func (a *app) diffCommand() *cobra.Command {
	var options pothier.DiffOptions
	cmd := &cobra.Command{
		Use:   "diff CITATION",
		Short: "Comparer mot à mot un article à deux dates",
		Long: `Montre ce qui a changé dans un article entre deux dates, même s'il a changé de numéro.
Les mots supprimés sont [-entre crochets-], les mots ajoutés {+entre accolades+}.`,
		Example: `  pothier diff "art. 2044 C. civ."
  pothier diff "art. 1242 C. civ." --from 2000-01-01 --to 2020-01-01`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			citation, err := a.text(args)
			if err != nil {
				return err
			}
			diff, err := assistant.Diff(ctx, citation, &options)
			if err != nil {
				return err
			}
			return emit(a, diff, render.Style.Diff, diff.Warnings)
		}),
	}
	cmd.Flags().Var(dateFlag{&options.From}, "from", "date de l'ancienne rédaction (sinon la veille du dernier changement)")
	cmd.Flags().Var(dateFlag{&options.To}, "to", "date de la nouvelle rédaction (sinon aujourd'hui)")
	cmd.Flags().Var(dateFlag{&options.At}, "at", "si le numéro a porté plusieurs règles, date à laquelle il portait celle à suivre")
	for _, flag := range []string{"from", "to", "at"} {
		must(cmd.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	return cmd
}
