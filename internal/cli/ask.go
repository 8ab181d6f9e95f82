package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/planner"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/internal/strategy"
)

// asking is the flags that ask and chat share.
type asking struct {
	pothier.AskOptions
	masked, documents []string
	verbose           bool
}

func (a *app) askCommand() *cobra.Command {
	var flags asking
	var file string
	var note noteFile
	cmd := &cobra.Command{
		Use:   "ask [--doc FICHIER…] QUESTION",
		Short: "Répondre à une question en citant les textes",
		Long: `Répond à une question par des extraits d'articles et de décisions, ou dit
pourquoi elle reste sans réponse. Si un modèle de langage est nommé, il rédige une
note dont chaque phrase est confrontée à sa source.

Avec des clés PISTE, cherche sur Légifrance et Judilibre ce qui manque à la
bibliothèque ; sans elles, installe d'abord les codes de départ si elle est vide.
Avec --doc, cherche aussi dans vos documents, et les cite comme tels ; rien n'est
alors installé. Avec « - », lit la question sur l'entrée standard.`,
		Example: `  pothier ask "Quelle est la durée de la période d'essai d'un cadre ?"
  pothier ask -v --at 12/05/2019 "Que prévoit l'article L. 1234-1 du code du travail ?"
  pothier ask --doc contrat.docx avenant.pdf "Que prévoit l'article 5 du contrat ?"
  pothier ask -o note.docx "Quel est le délai pour contester un licenciement ?"
  pothier ask --dossier durand --mask "Anne Durand" "Mme Durand a-t-elle droit à un préavis ?"`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAgent(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			// Some of the arguments may be documents.
			if err := note.check(slices.Concat(flags.documents, args, []string{file})...); err != nil {
				return err
			}
			args, err := flags.takeDocuments(ctx, args)
			if err != nil {
				return err
			}
			question, err := a.text(args)
			if err != nil {
				return err
			}
			run, err := a.ask(ctx, assistant, question, flags)
			if err != nil {
				return err
			}
			return errors.Join(saveRun(file, run), a.writeNote(note, run))
		}),
	}
	a.addAskingFlags(cmd, &flags)
	cmd.Flags().StringVar(&file, "save", "", "enregistrer la recherche dans un `FICHIER`, pour « pothier replay »")
	addNoteFlag(cmd, &note)
	return cmd
}

func saveRun(file string, run *agent.Run) error {
	if file == "" {
		return nil
	}
	if err := writeFile(file, 0o600, run.Save); err != nil {
		return fmt.Errorf("la recherche n'a pas été enregistrée dans %s : %w", file, fault.System(err))
	}
	return nil
}

func (a *app) addAskingFlags(cmd *cobra.Command, o *asking) {
	addDateFlag(cmd, &o.At, "la date des faits, sinon aujourd'hui")
	a.addReachFlags(cmd)
	cmd.Flag("offline").Usage = "ne rien envoyer hors de cet ordinateur"
	flags := cmd.Flags()
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "montrer le plan, les actions et les observations")
	flags.StringVar(&o.IDCC, "idcc", "", "consulter aussi la convention collective de ce `NUMÉRO` (avec des clés PISTE)")
	flags.StringVar(&o.Dossier, "dossier", "", "conserver la recherche sous ce `NOM`, et tenir compte des précédentes")
	flags.StringArrayVar(&o.masked, "mask", nil, "masquer ces `NOMS`, séparés par des virgules, ainsi que les courriels, téléphones, IBAN et numéros de sécurité sociale")
	addDocumentFlag(cmd, &o.documents)
	a.addModelFlags(cmd, &o.AskOptions)
}

func (a *app) addModelFlags(cmd *cobra.Command, o *pothier.AskOptions, otherStrategies ...string) {
	flags := cmd.Flags()
	flags.StringVar(&a.model, "model", "", "`MODÈLE` de langage (sinon POTHIER_LLM_MODEL)")
	a.useEmbeddings(cmd)
	flags.StringVar(&o.Strategy, "strategy", "", "`STRATÉGIE` du modèle : "+strings.Join(strategy.Names, ", ")+" ; ou builtin, sans modèle (sinon plan)")
	flags.StringVar(&a.prompts, "prompts", "", "`RÉPERTOIRE` de consignes qui remplacent celles de « pothier prompts »")
	flags.Var(countFlag{&o.Budget.Steps}, "max-steps", "nombre maximal d'étapes (sinon 30)")
	flags.Var(countFlag{&o.Budget.Calls}, "max-calls", "nombre maximal d'appels d'outils (sinon 80)")
	flags.Var(countFlag{&o.Budget.Tokens}, "max-tokens", "nombre maximal de jetons du modèle (sinon 200000)")
	flags.Var(durationFlag{&o.Budget.Time}, "max-time", "durée maximale, comme 90s ou 5m (sinon 10m)")
	names := slices.Concat(strategy.Names, []string{planner.Name}, otherStrategies)
	must(cmd.RegisterFlagCompletionFunc("strategy", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

// ask answers a question, and prints the answer.
func (a *app) ask(ctx context.Context, assistant *pothier.Assistant, question string, flags asking) (*agent.Run, error) {
	options := flags.AskOptions
	options.Reach, options.Mask = a.reach(), len(flags.masked) > 0
	for name := range strings.SplitSeq(strings.Join(flags.masked, ","), ",") {
		if name = strings.TrimSpace(name); name != "" {
			options.MaskNames = append(options.MaskNames, name)
		}
	}
	if flags.verbose {
		options.Observe = a.trace
	}
	if isTerminal(a.stdin) && isTerminal(a.stderr) {
		options.AskUser = a.askUser
	}
	run, err := assistant.Ask(ctx, question, &options)
	if errors.Is(err, pothier.ErrEmpty) && !a.offline && !a.onCluster {
		if err = a.installStarter(ctx, assistant); err == nil {
			run, err = assistant.Ask(ctx, question, &options)
		}
	}
	if err != nil {
		return nil, err
	}
	// The answer's warnings are part of its text: they must follow it into a file.
	return run, emit(a, run.Answer, render.Style.Answer, nil)
}

func (a *app) trace(event agent.Event) {
	a.progress.clear()
	fmt.Fprint(a.stderr, a.styleOf(a.stderr).Event(event))
}

func (a *app) installStarter(ctx context.Context, assistant *pothier.Assistant) error {
	fmt.Fprintf(a.stderr, "Première utilisation : installation des codes de départ dans %s.\n", a.home)
	report, err := assistant.Sync(ctx, pothier.Starter)
	if err != nil {
		return err
	}
	a.progress.clear()
	fmt.Fprintln(a.stderr, a.styleOf(a.stderr).Report(report))
	return nil
}
