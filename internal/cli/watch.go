package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) watchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "watch",
		Short: "Suivre des articles, et voir ce qui a changé",
		Long: `Tient une liste d'articles. Sans commande, affiche ce qui leur est arrivé : nouvelle
rédaction, abrogation, renumérotation, version à venir, nota. Seule la bibliothèque
est lue : lancez « pothier sync » pour la mettre à jour. Un changement reste dans
le rapport jusqu'à « pothier watch clear ».`,
		Example: `  pothier watch add "C. trav., art. L. 1235-3" "art. 1240 et 1241 C. civ."
  pothier sync
  pothier watch`,
		Args: atMostArgs(0),
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
			report, err := assistant.WatchReport(ctx)
			if err != nil {
				return err
			}
			return emit(a, report, render.Style.WatchReport, report.Warnings)
		}),
	}
	cmd.AddCommand(
		&cobra.Command{
			Use: "add CITATION…", Short: "Suivre des articles", ValidArgsFunction: cobra.NoFileCompletions,
			RunE: a.changeWatchList((*pothier.Assistant).Watch, render.Style.WatchAdded),
		},
		&cobra.Command{
			Use: "remove CITATION…", Short: "Cesser de suivre des articles",
			ValidArgsFunction: func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
				return a.complete(cmd, typed, watchedCitations)
			},
			RunE: a.changeWatchList((*pothier.Assistant).Unwatch, render.Style.WatchRemoved),
		},
		&cobra.Command{
			Use: "list", Short: "Lister les articles suivis", Args: atMostArgs(0), ValidArgsFunction: cobra.NoFileCompletions,
			RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
				list, err := assistant.Watched(ctx)
				if err != nil {
					return err
				}
				return emit(a, list, render.Style.WatchList, list.Warnings)
			}),
		},
		&cobra.Command{
			Use: "clear", Short: "Effacer les changements que le rapport a montrés", Args: atMostArgs(0), ValidArgsFunction: cobra.NoFileCompletions,
			RunE: a.withAssistant(a.clearWatchReport),
		})
	return cmd
}

type watchListChange func(*pothier.Assistant, context.Context, ...string) (*pothier.WatchList, error)

func (a *app) changeWatchList(change watchListChange, layout func(render.Style, *pothier.WatchList) string) runner {
	return a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
		citations, err := a.citations(args)
		if err != nil {
			return err
		}
		list, err := change(assistant, ctx, citations...)
		if err != nil {
			return err
		}
		return emit(a, list, layout, list.Warnings)
	})
}

// citations takes each argument for a citation, unless they are the words of one that was
// not quoted. "-" reads one a line from standard input.
func (a *app) citations(args []string) ([]string, error) {
	if len(args) == 1 && args[0] == "-" {
		text, err := a.text(args)
		if len([]rune(text)) > pothier.MaxInput {
			return []string{text}, err // which is refused whole, since its end may be unread
		}
		var lines []string
		for line := range strings.Lines(text) {
			if strings.TrimSpace(line) != "" {
				lines = append(lines, line)
			}
		}
		return lines, err
	}
	if args = decoded(args); areWordsOfOneCitation(args) {
		return []string{strings.Join(args, " ")}, nil
	}
	return args, nil
}

// areWordsOfOneCitation reports whether an argument that is no citation comes before any whole one.
func areWordsOfOneCitation(args []string) bool {
	for _, arg := range args {
		typed, err := library.ParseArticle(arg)
		if err != nil || typed.ID != "" || typed.Citation.Text.Nature != "" {
			return err != nil
		}
	}
	return false
}

func watchedCitations(ctx context.Context, assistant *pothier.Assistant) (citations []string, _ error) {
	list, err := assistant.Watched(ctx)
	if err != nil {
		return nil, err
	}
	for _, article := range list.Articles {
		citations = append(citations, article.Citation)
	}
	return citations, nil
}

type clearing struct {
	Cleared int `json:"cleared"`
	Kept    int `json:"kept"`
}

func (a *app) clearWatchReport(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
	cleared, kept, err := assistant.ClearWatchReport(ctx)
	if err != nil {
		return err
	}
	return emit(a, clearing{cleared, kept}, func(s render.Style, c clearing) string { return s.WatchCleared(c.Cleared, c.Kept) }, nil)
}

// syncResult is what a sync did, to the library and to the watched articles.
type syncResult struct {
	*index.Report
	// Watch is nil if no article is watched, or if they could not be checked.
	Watch *pothier.WatchReport `json:"watch,omitempty"`
}

// emitSync writes the report of a sync with the changes to the watched articles. The sync is
// done, so a list that cannot be checked is only a warning.
func (a *app) emitSync(ctx context.Context, assistant *pothier.Assistant, report *index.Report) error {
	result := syncResult{Report: report}
	if changes, err := assistant.CheckWatched(ctx); err != nil {
		report.Warnings = append(report.Warnings, french.Sentence("les articles suivis n'ont pas pu être vérifiés : "+err.Error()))
	} else if changes.Watched > 0 {
		result.Watch = changes
	}
	return emit(a, result, func(s render.Style, r syncResult) string { return s.Report(r.Report) + s.WatchNews(r.Watch) }, report.Warnings)
}
