package cli

import (
	"errors"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
)

// usageTemplate replaces cobra's, which is English.
const usageTemplate = `Utilisation :
  {{if .HasAvailableSubCommands}}{{.CommandPath}} COMMANDE{{else}}{{.Parent.CommandPath}} {{.Use}}{{end}} [options]
{{- if .HasExample}}

Exemples :
{{.Example}}
{{- end}}
{{- if .HasAvailableSubCommands}}

Commandes :
{{- range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name .NamePadding}} {{.Short}}
{{- end}}{{end}}
{{- end}}
{{- if .HasAvailableLocalFlags}}

Options :
{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}
{{- end}}
{{- if .HasAvailableInheritedFlags}}

Options communes :
{{.InheritedFlags.FlagUsages | trimTrailingWhitespaces}}
{{- end}}
`

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use: "pothier",
		Long: `Pothier répond aux questions de droit français en citant des articles et des
décisions que vous pouvez vérifier. Sans clés PISTE ni modèle distant,
vos questions ne quittent pas cet ordinateur.`,
		Example: `  pothier ask "Quel est le délai pour contester un licenciement ?"
  pothier article "C. trav., art. L. 1235-3"
  pothier verify conclusions.docx`,
		Version:                    version(),
		Args:                       unknownCommand,
		RunE:                       func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetUsageTemplate(alignedUsage(usageTemplate))
	root.SetVersionTemplate("pothier {{.Version}}\n")
	root.SetFlagErrorFunc(flagError)
	root.SetHelpCommand(&cobra.Command{Use: "help [COMMANDE]", Short: "Afficher l'aide d'une commande", RunE: help})

	flags := root.PersistentFlags()
	flags.StringVar(&a.home, "home", "", "`DOSSIER` de la bibliothèque (sinon POTHIER_HOME, sinon votre dossier de données)")
	flags.BoolVar(&a.json, "json", false, "écrire le résultat en JSON")
	flags.BoolP("help", "h", false, "afficher l'aide")
	root.Flags().Bool("version", false, "afficher la version")
	must(root.MarkPersistentFlagDirname("home"))

	root.AddCommand(a.askCommand(), a.chatCommand(), a.verifyCommand(), a.deadlineCommand(),
		a.syncCommand(), a.publishCommand(), a.embedCommand(), a.statusCommand(), a.exportCommand(), a.doctorCommand(),
		a.dossierCommand(), a.replayCommand(), a.toolsCommand(), a.promptsCommand(), a.evalCommand(), completionCommand(),
		a.serveCommand(), a.mcpCommand())
	root.AddCommand(a.readCommands()...)
	root.AddCommand(a.browseCommands()...)
	return root
}

// must is for the errors that only a misspelt flag name in this package can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func help(cmd *cobra.Command, args []string) error {
	topic, rest, err := cmd.Root().Find(args)
	if err != nil || len(rest) > 0 {
		return unknownCommand(cmd.Root(), args)
	}
	return topic.Help()
}

func usageError(format string, args ...any) error {
	return fault.New(pothier.ErrInvalid, format, args...)
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return usageError("commande inconnue : « %.40s » ; vouliez-vous dire « %s » ?", args[0], strings.Join(near, " » ou « "))
	}
	return usageError("commande inconnue : « %.40s » ; pour poser une question, écrivez « pothier ask \"…\" » (voir « pothier --help »)", args[0])
}

func atMostArgs(most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > most {
			return usageError("argument en trop : « %.40s » (voir « %s --help »)", args[most], cmd.CommandPath())
		}
		return nil
	}
}

// flagError puts pflag's errors into French.
func flagError(cmd *cobra.Command, err error) error {
	see := " (voir « " + cmd.CommandPath() + " --help »)"
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			return usageError("option inconnue : -%.40s ; faites précéder de « -- » un texte qui commence par un tiret%s", letters, see)
		}
		return usageError("option inconnue : --%.40s%s", unknown.GetSpecifiedName(), see)
	}
	if empty, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usageError("l'option --%s attend une valeur%s", empty.GetFlag().Name, see)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if errors.Is(err, pothier.ErrInvalid) {
			return usageError("--%s : %v", invalid.GetFlag().Name, invalid.Unwrap())
		}
		return usageError("--%s : valeur incorrecte : « %.40s »%s", invalid.GetFlag().Name, invalid.GetValue(), see)
	}
	return usageError("option mal formée%s", see)
}
