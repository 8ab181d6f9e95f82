package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/mcpserver"
)

func (a *app) mcpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Prêter les outils de Pothier à un assistant, par MCP",
		Long: `Parle le Model Context Protocol sur l'entrée et la sortie standard. C'est votre
assistant qui lance cette commande ; il dispose alors des outils de recherche et de
lecture, ainsi que de ask et de verify. Remplissez d'abord la bibliothèque avec
« pothier sync ». « pothier serve » offre les mêmes outils par HTTP.`,
		Example:           `  {"mcpServers": {"pothier": {"command": "pothier", "args": ["mcp"]}}}`,
		Args:              atMostArgs(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		// One of them may be this very command, which would start itself without end.
		PreRun: func(*cobra.Command, []string) { a.noOutsideTools = true },
		RunE: a.withAgent(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
			if isTerminal(a.stdin) {
				fmt.Fprintln(a.stderr, "Pothier attend un client MCP sur l'entrée standard (Ctrl-C pour l'arrêter).")
			}
			err := mcpserver.Serve(ctx, assistant, mcpserver.Options{Version: version(), Reach: a.reach()}, a.stdin, a.stdout)
			if err != nil && ctx.Err() == nil {
				return fmt.Errorf("l'échange avec le client MCP a échoué : %w", err)
			}
			return nil
		}),
	}
	a.addReachFlags(cmd)
	cmd.Flag("offline").Usage = "ne rien envoyer hors de cet ordinateur"
	return cmd
}
