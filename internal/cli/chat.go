package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) chatCommand() *cobra.Command {
	var flags asking
	cmd := &cobra.Command{
		Use:   "chat [--doc FICHIER…]",
		Short: "Poser des questions qui se suivent",
		Long: `Lit une question par ligne, et tient compte des précédentes. Sans modèle de
langage, seule une question qui commence par « et » ou « mais » prolonge la
précédente. « /nouveau » change de sujet, et « /quitter » ou Ctrl-D termine.`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(flags.documents) > 0 {
				return nil // they are more documents
			}
			return atMostArgs(0)(cmd, args)
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAgent(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			if err := flags.readDocuments(ctx, args); err != nil {
				return err
			}
			var refused error
			for {
				line, err := a.prompt(ctx, "Question : ")
				switch {
				case errors.Is(err, io.EOF), line == "/quitter":
					return refused
				case err != nil:
					return err
				case line == "/nouveau":
					flags.Conversation = nil
				case line != "":
					run, err := a.ask(ctx, assistant, line, flags)
					if err == nil {
						flags.Conversation = append(flags.Conversation, run)
						fmt.Fprintln(a.stdout)
						continue
					}
					if !errors.Is(err, pothier.ErrInvalid) {
						return err
					}
					if a.warn([]string{french.Sentence(err.Error())}); !isTerminal(a.stdin) {
						refused = usageError("au moins une question a été refusée")
					}
				}
			}
		}),
	}
	a.addAskingFlags(cmd, &flags)
	return cmd
}

func (a *app) askUser(ctx context.Context, question string) (string, error) {
	return a.prompt(ctx, "Le modèle demande : "+render.Harmless(question)+"\nVotre réponse (Entrée pour passer) : ")
}

// prompt reads a line, or returns [io.EOF]. Unlike a plain read, it ends with ctx.
func (a *app) prompt(ctx context.Context, invitation string) (string, error) {
	if a.lines == nil {
		lines := make(chan string)
		a.lines = lines
		go readLines(a.stdin, lines)
	}
	if isTerminal(a.stdin) {
		a.progress.clear()
		fmt.Fprint(a.stderr, invitation)
	}
	select {
	case line, open := <-a.lines:
		if !open {
			return "", io.EOF
		}
		return strings.TrimSpace(line), nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// readLines keeps enough of an overlong line for the limit on questions to refuse it.
func readLines(r io.Reader, lines chan<- string) {
	defer close(lines)
	if !isTerminal(r) { // where looking for a byte order mark would wait for more keys
		r = transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	}
	reader := bufio.NewReaderSize(r, 8*pothier.MaxInput)
	for {
		line, cut, err := reader.ReadLine()
		if err != nil {
			return
		}
		for part := range strings.SplitSeq(french.Decode(line), "\n") { // old Macs end a line with a bare CR
			lines <- part
		}
		for cut && err == nil {
			_, cut, err = reader.ReadLine()
		}
	}
}
