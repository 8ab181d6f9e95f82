package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/law"
)

func (a *app) tocCommand() *cobra.Command {
	var options pothier.OutlineOptions
	cmd := &cobra.Command{
		Use:   "toc CODE [DIVISION…]",
		Short: "Parcourir le plan d'un code ou d'une loi",
		Long: `Affiche le plan d'un texte installé, tel qu'il était à une date, niveau par niveau.
On descend par le début d'un intitulé (« livre III », « titre 2 ») ou par quelques-uns
de ses mots, quitte à sauter des niveaux. Un numéro d'article montre où il se trouve.`,
		Example: `  pothier toc "C. civ." "livre III" "titre III"
  pothier toc "C. trav." législative "partie 1" "contrat de travail" --depth 2
  pothier toc "C. civ." 1382 --at 2015-06-01`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return completeCode(cmd, args, typed)
			}
			return a.complete(cmd, typed, func(ctx context.Context, assistant *pothier.Assistant) ([]string, error) {
				return headings(ctx, assistant, unquoted(args), options.At)
			})
		},
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			if len(args) == 0 {
				return usageError("indiquez un code ou une loi, par exemple : pothier toc \"Code civil\"")
			}
			var text string
			text, options.Section = cutCode(decoded(args))
			outline, err := assistant.Outline(ctx, text, &options)
			if err != nil {
				return err
			}
			return emit(a, outline, render.Style.Outline, outline.Warnings)
		}),
	}
	addDateFlag(cmd, &options.At, "aujourd'hui")
	cmd.Flags().Var(limitFlag{&options.Depth}, "depth", "nombre de niveaux à ouvrir (sinon 1)")
	must(cmd.RegisterFlagCompletionFunc("depth", cobra.NoFileCompletions))
	return cmd
}

func decoded(args []string) (texts []string) {
	for _, arg := range args {
		texts = append(texts, french.Decode([]byte(arg)))
	}
	return texts
}

// cutCode lets the name of a code go without quotes.
func cutCode(args []string) (text string, rest []string) {
	const longestName = 20
	for n := min(len(args), longestName); n > 1 && len(law.CodesNamed(args[0])) == 0; n-- {
		if name := strings.Join(args[:n], " "); len(law.CodesNamed(name)) > 0 {
			return name, args[n:]
		}
	}
	return args[0], args[1:]
}

func headings(ctx context.Context, assistant *pothier.Assistant, args []string, at law.Date) (names []string, _ error) {
	text, section := cutCode(args)
	outline, err := assistant.Outline(ctx, text, &pothier.OutlineOptions{Section: section, At: at})
	if err != nil {
		return nil, err
	}
	for _, d := range outline.Divisions {
		names = append(names, d.Heading)
	}
	return names, nil
}

// unquoted removes what some shells leave of their quoting in the words to complete.
func unquoted(args []string) (words []string) {
	for _, arg := range args {
		words = append(words, strings.Trim(strings.ReplaceAll(arg, `\`, ""), `"'`))
	}
	return words
}

// complete offers those of some names, read from the home, that start with what was typed.
func (a *app) complete(cmd *cobra.Command, typed string, list func(context.Context, *pothier.Assistant) ([]string, error)) ([]cobra.Completion, cobra.ShellCompDirective) {
	var offered []cobra.Completion
	// A completion has nowhere to show an error.
	_ = a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
		names, err := list(ctx, assistant)
		for _, name := range names {
			if strings.HasPrefix(law.Fold(name), law.Fold(typed)) {
				offered = append(offered, strings.Join(strings.Fields(render.Harmless(name)), " "))
			}
		}
		return err
	})(cmd, nil)
	return offered, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
