package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/law"
)

// The values of --only, and the strategy that only an evaluation has.
const (
	onlyRetrieval = "retrieval"
	onlyAnswers   = "answers"
	noTools       = "no-tools"
)

// evaluation is the flags of eval.
type evaluation struct {
	eval.Options
	asking             pothier.AskOptions
	only               string
	today              law.Date
	load, html, traces string
	against            []string
	thresholds         []threshold
}

// runFlags make no sense with --load.
var runFlags = []string{
	"only", "today", "parallel", "journal", "export-traces", "model", "strategy", "prompts", "max-steps", "max-calls", "max-tokens", "max-time",
	"embedding-model",
}

func (a *app) evalCommand() *cobra.Command {
	e := new(evaluation)
	cmd := &cobra.Command{
		Use:   "eval FICHIER…",
		Short: "Mesurer la recherche et les réponses sur des jeux de questions",
		Long: `Pose des questions dont la réponse est connue, et mesure ce que la recherche trouve
et ce que les réponses citent. Seule la bibliothèque est consultée ; un modèle de
langage ne sert que s'il est nommé.

Un jeu de questions, de 64 Mio au plus, est un tableau enregistré en CSV, avec les
colonnes « Question » et « Références » et, au besoin, « Date », « Attendu » et
« Abstention » ; ou du JSON Lines, à raison d'un objet par ligne :

  {"question": "…", "gold": [{"code": "C. trav.", "articles": ["L1471-1"]}],
   "decisions": [{"number": "00-45.135"}], "at": "2019-05-12", "expect": ["douze mois"]}`,
		Example: `  pothier eval questions.csv --html rapport.html
  pothier eval questions.csv --model NOM --strategy no-tools --json > sans-outils.json
  pothier eval questions.csv --model NOM --journal essai.jsonl --against sans-outils.json
  pothier eval questions.csv --only retrieval --min hit@10=70%`,
		RunE: func(cmd *cobra.Command, files []string) error {
			if err := e.check(cmd, files); err != nil {
				return err
			}
			return a.evaluate(cmd.Context(), e, files)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&e.only, "only", "", "ne mesurer qu'une `PARTIE` : retrieval (la recherche) ou answers (les réponses)")
	flags.Var(dateFlag{&e.today}, "today", "tenir ce jour pour aujourd'hui, afin que les mesures ne varient pas avec le calendrier")
	flags.Var(countFlag{&e.Parallel}, "parallel", "nombre de questions posées à la fois (sinon une par processeur)")
	flags.StringVar(&e.Journal, "journal", "", "noter chaque résultat dans ce `FICHIER`, et reprendre là où il s'arrête")
	flags.StringVar(&e.Name, "name", "", "`NOM` de cette évaluation dans les rapports (sinon sa stratégie et son modèle)")
	flags.StringVar(&e.load, "load", "", "relire un `RAPPORT` écrit par --json, au lieu de poser des questions")
	flags.StringArrayVar(&e.against, "against", nil, "comparer, question par question, à ce `RAPPORT` écrit par --json")
	flags.Var(thresholdFlag{&e.thresholds, false}, "min", "échouer en dessous de ce seuil, comme hit@10=70% ou JEU:mrr=0.5")
	flags.Var(thresholdFlag{&e.thresholds, true}, "max", "échouer au-dessus de ce seuil, comme abstention_wrong=5%")
	flags.StringVar(&e.html, "html", "", "écrire le rapport, avec ses graphiques et chaque échec, dans ce `FICHIER`")
	flags.StringVar(&e.traces, "export-traces", "", "écrire dans ce `FICHIER` les appels d'outils utiles, pour affiner un modèle")
	a.addModelFlags(cmd, &e.asking, noTools)
	cmd.Flag("strategy").Usage += " ; ou " + noTools + ", le modèle sans outils"
	must(cmd.RegisterFlagCompletionFunc("only", cobra.FixedCompletions([]string{onlyRetrieval, onlyAnswers}, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

func (e *evaluation) check(cmd *cobra.Command, files []string) error {
	switch i := slices.IndexFunc(runFlags, cmd.Flags().Changed); {
	case e.load == "" && len(files) == 0:
		return usageError("indiquez un fichier de questions (voir « pothier eval --help »)")
	case e.load != "" && len(files) > 0:
		return usageError("--load relit un rapport, et ne prend pas de fichier de questions")
	case e.load != "" && i >= 0:
		return usageError("--load et --%s s'excluent", runFlags[i])
	case e.only != "" && e.only != onlyRetrieval && e.only != onlyAnswers:
		return usageError("--only : partie inconnue : « %.40s » (choisissez %s ou %s)", e.only, onlyRetrieval, onlyAnswers)
	case e.traces != "" && (e.only == onlyRetrieval || e.asking.Strategy == noTools):
		return usageError("--export-traces demande des réponses obtenues avec des outils")
	default:
		return e.checkOutputs(files)
	}
}

// evaluate reads all its files before any question is asked. After that, whatever fails,
// it still gives what it can: the run may have taken hours.
func (a *app) evaluate(ctx context.Context, e *evaluation, files []string) error {
	others := make([]*eval.Report, len(e.against))
	for i, file := range e.against {
		var err error
		if others[i], err = readReport(file); err != nil {
			return err
		}
	}
	report, tools, err := a.obtainReport(ctx, e, files)
	if err != nil {
		return err
	}
	var problems []error
	for i, other := range others {
		if other.Name == report.Name {
			other.Name += " (" + e.against[i] + ")"
		}
		if err := report.Compare(other); err != nil {
			problems = append(problems, fmt.Errorf("%s : %w", e.against[i], err))
		}
	}
	problems = append(problems, emit(a, report, render.Style.Evaluation, report.Warnings), a.writeOutputs(e, report, tools), shortfall(report, e.thresholds))
	if report.Failures > 0 {
		problems = append(problems, fmt.Errorf("l'évaluation est incomplète : une erreur est survenue pour %s", french.Count(report.Failures, "question")))
	}
	return errors.Join(problems...)
}

// obtainReport loads a report, or makes one. The tools are those of its run.
func (a *app) obtainReport(ctx context.Context, e *evaluation, files []string) (report *eval.Report, tools toolList, err error) {
	if e.load != "" {
		if report, err = readReport(e.load); err == nil {
			report.Name = cmp.Or(e.Name, report.Name)
		}
		return report, tools, err
	}
	sets, err := a.readSets(files)
	if err != nil {
		return nil, tools, err
	}
	if err := checkSetNames(e.thresholds, sets); err != nil {
		return nil, tools, err
	}
	if !e.today.IsZero() {
		a.now = func() time.Time { return e.today.Time().Add(12 * time.Hour) }
	}
	a.libraryOnly = true
	assistant, err := a.open(ctx, e.only != onlyRetrieval)
	if err != nil {
		return nil, tools, err
	}
	defer assistant.Close()
	report, err = a.measure(ctx, assistant, e, sets)
	switch {
	case err != nil && ctx.Err() != nil && e.Journal != "":
		err = errors.New("évaluation interrompue ; la même commande la reprendra")
	case err != nil && ctx.Err() != nil:
		err = errors.New("évaluation interrompue ; avec --journal, elle pourrait être reprise")
	}
	return report, toolList{assistant.Tools(nil)}, err
}
