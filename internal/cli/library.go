package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/dila"
	"github.com/pothier/pothier/internal/feed"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/judilibre"
	"github.com/pothier/pothier/law"
)

func (a *app) syncCommand() *cobra.Command {
	var chosen selection
	cmd := &cobra.Command{
		Use:   "sync [SOURCE…]",
		Short: "Installer ou mettre à jour des textes et des décisions",
		Long: `Installe des sources dans la bibliothèque. Une source est :
  - « codes » : tous les codes avec leur historique, d'après les données ouvertes
    de la DILA, sans clé (plus de 1 Go à télécharger, même avec --code) ;
  - « legi » : les codes, ainsi que les lois, ordonnances, décrets et arrêtés ;
  - une base de jurisprudence de la DILA : « cass » et « inca » (Cour de cassation,
    arrêts publiés et inédits), « capp » (cours d'appel), « jade » (juridictions
    administratives) ou « constit » (Conseil constitutionnel) ;
  - une archive de la DILA déjà téléchargée, ou un dossier d'archives. Précédée de
    « codes », elle ne donne que les codes ;
  - « starter » : le code du travail, le code de la sécurité sociale, le code rural
    et de la pêche maritime et le code des relations entre le public et
    l'administration, sans historique ni jurisprudence ;
  - un fichier JSON Lines, compressé par gzip ou non, un dossier de tels fichiers
    ou une URL. « pothier export » écrit ce format, que décrit docs/library.md ;
  - « legifrance:CODE » : un code ou une loi dans sa version du jour (clés PISTE) ;
  - « judilibre » : les décisions de la Cour de cassation (clés PISTE). Relancé sans
    option, il applique aux sélections installées les corrections et les retraits.
    Sans option ni sélection installée, il télécharge tout, soit plusieurs gigaoctets.

Sans argument, met à jour ce qui est installé, ou installe « starter ». Pour la
DILA, seules les archives quotidiennes manquantes sont téléchargées, sauf s'il est
paru une nouvelle archive complète. En cas d'erreur ou d'interruption, la
bibliothèque reste utilisable ; un téléchargement de la DILA et « judilibre »
reprennent là où ils s'étaient arrêtés. Si un cluster OpenSearch est indiqué, la
bibliothèque y est ensuite copiée (voir « pothier publish --help »).`,
		Example: `  pothier sync
  pothier sync codes cass
  pothier sync codes --code civil --code "Code du travail"
  pothier sync starter ./textes/ decisions.jsonl.gz
  pothier sync "legifrance:Code civil"
  pothier sync judilibre --chamber soc --publication b --from 2020-01-01`,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			sources, err := chosen.narrow(args)
			if err != nil {
				return err
			}
			report, err := assistant.Sync(ctx, sources...)
			switch {
			case err == nil:
				return a.emitSync(ctx, assistant, report)
			case report == nil:
				return fmt.Errorf("synchronisation annulée, rien n'a changé : %w", err)
			case report.Changed():
				a.progress.clear()
				fmt.Fprint(a.stderr, a.styleOf(a.stderr).Report(report))
			}
			a.warn(report.Warnings)
			return fmt.Errorf("synchronisation inachevée : %w ; rien n'est perdu, relancez la commande pour la reprendre", err)
		}),
	}
	chosen.addFlags(cmd)
	return cmd
}

// selection is the flags that narrow the sources "codes" and "judilibre".
type selection struct {
	codes                  []string
	chambers, publications []string
	from, to               law.Date
}

func (s *selection) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&s.codes, "code", nil, "codes : n'installer que ce `CODE` (option répétable)")
	flags.StringArrayVar(&s.chambers, "chamber", nil, "judilibre : `CHAMBRES` séparées par des virgules (civ1, civ2, civ3, comm, soc, cr, pl, mi…)")
	flags.StringArrayVar(&s.publications, "publication", nil, "judilibre : `NIVEAUX` de publication (b : Bulletin, r : Rapport, l : Lettre, c : communiqué, n : inédit)")
	flags.Var(dateFlag{&s.from}, "from", "judilibre : décisions rendues à partir de ce jour")
	flags.Var(dateFlag{&s.to}, "to", "judilibre : décisions rendues jusqu'à ce jour inclus")
	must(cmd.RegisterFlagCompletionFunc("code", completeCode))
	must(cmd.RegisterFlagCompletionFunc("chamber", cobra.FixedCompletions(feed.Chambers, cobra.ShellCompDirectiveNoFileComp)))
	must(cmd.RegisterFlagCompletionFunc("publication", cobra.FixedCompletions(feed.Publications, cobra.ShellCompDirectiveNoFileComp)))
}

func (s *selection) narrow(sources []string) ([]string, error) {
	if len(s.codes) > 0 {
		if slices.Contains(sources, pothier.LEGI) || len(sources) > 0 && !slices.ContainsFunc(sources, mayHoldCodes) {
			return nil, usageError("--code ne vaut que pour « pothier sync codes », ou pour une archive LEGI de la DILA")
		}
		sources = slices.DeleteFunc(sources, func(source string) bool { return source == pothier.Codes })
		for _, code := range s.codes {
			sources = append(sources, pothier.Codes+":"+code)
		}
	}
	narrowed := feed.SourceFor(judilibre.Filter{Chambers: s.chambers, Publications: s.publications, From: s.from, To: s.to})
	if narrowed == pothier.Judilibre {
		return sources, nil
	}
	i := slices.Index(sources, pothier.Judilibre)
	if i < 0 {
		return nil, usageError("--chamber, --publication, --from et --to ne valent que pour « pothier sync judilibre »")
	}
	sources[i] = narrowed
	return sources, nil
}

// mayHoldCodes keeps --code from starting a download that no source asks for.
func mayHoldCodes(source string) bool {
	if _, err := os.Stat(source); err == nil && source != pothier.Codes {
		source, _ = filepath.Abs(source)
	}
	jobs, _, err := dila.Plan([]string{source})
	return err != nil || slices.ContainsFunc(jobs, dila.Job.IsOfTexts) // the sync will report an error
}

func (a *app) statusCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "status",
		Short:             "Montrer ce que contient la bibliothèque, et à quelle date",
		Args:              atMostArgs(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
			status, err := assistant.Status(ctx)
			if err != nil {
				return err
			}
			return emit(a, status, a.statusLayout, status.Warnings)
		}),
	}
}

func (a *app) statusLayout(s render.Style, status *pothier.Status) string {
	if a.onCluster {
		return s.ClusterStatus(status)
	}
	return s.Status(a.home, status)
}
