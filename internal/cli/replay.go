package cli

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) replayCommand() *cobra.Command {
	var verbose bool
	var note noteFile
	cmd := &cobra.Command{
		Use:   "replay FICHIER",
		Short: "Rejouer une recherche enregistrée",
		Long: `Reproduit une recherche enregistrée par « pothier ask --save », sans modèle, sans
réseau et sans bibliothèque. La réponse est de nouveau confrontée aux sources que
contient le fichier ; celles-ci ne sont pas relues.`,
		Example: "  pothier replay recherche.json -o note.docx",
		Args:    atMostArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError("indiquez le fichier à rejouer")
			}
			if err := note.check(args[0]); err != nil {
				return err
			}
			saved, err := loadRun(args[0])
			if err != nil {
				return fmt.Errorf("%s : %w", args[0], err)
			}
			var observe func(agent.Event)
			if verbose {
				observe = a.trace
			}
			run := agent.Replay(saved, observe)
			var warnings []string
			if run.Text != saved.Text {
				warnings = []string{"cette réponse diffère de celle du fichier : il a été modifié, ou il vient d'une autre version de Pothier."}
			}
			if err := emit(a, run.Answer, render.Style.Answer, warnings); err != nil {
				return err
			}
			return a.writeNote(note, run)
		},
	}
	cmd.Flags().BoolVarP(&verbose, "verbose", "v", false, "montrer le plan, les actions et les observations")
	addNoteFlag(cmd, &note)
	return cmd
}

func loadRun(path string) (*agent.Run, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fault.System(err)
	}
	defer file.Close()
	buffered := bufio.NewReader(file)
	var content io.Reader = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if content, err = gzip.NewReader(buffered); err != nil {
			return nil, fmt.Errorf("fichier compressé illisible (%w)", err)
		}
	}
	return agent.Load(content)
}
