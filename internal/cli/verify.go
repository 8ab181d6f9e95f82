package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/render"
)

// errFaultyCitation only sets the exit status: the report has said the rest.
var errFaultyCitation = errors.New("le document contient une référence fautive")

// verification holds the flags of verify.
type verification struct {
	pothier.VerifyOptions
	html        string
	authorities bool
}

func (a *app) verifyCommand() *cobra.Command {
	var v verification
	cmd := &cobra.Command{
		Use:   "verify FICHIER",
		Short: "Contrôler les références et les citations d'un document",
		Long: `Contrôle chaque article et chaque décision que cite un document (Word, PDF, .odt,
HTML, Markdown ou texte ; « - » lit l'entrée standard) : son existence, sa date, sa
vigueur et les mots cités entre guillemets. Aucun modèle n'intervient. Le document ne
quitte pas cet ordinateur : avec des clés PISTE, seules les références sont envoyées.

Le code de sortie est 3 si une référence est fautive.`,
		Example: `  pothier verify conclusions.docx
  pothier verify conclusions-adverses.pdf --at 2019-03-12 --html controle.html
  pothier verify conclusions.docx --authorities`,
		Args: atMostArgs(1),
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			if len(args) == 0 {
				return usageError("indiquez le fichier à contrôler, ou « - » pour l'entrée standard")
			}
			v.Reach = a.reach()
			return a.verify(ctx, assistant, args[0], &v)
		}),
	}
	addDateFlag(cmd, &v.At, "aujourd'hui")
	cmd.Flags().StringVar(&v.html, "html", "", "écrire aussi le document annoté dans un `FICHIER` HTML")
	cmd.Flags().BoolVar(&v.authorities, "authorities", false, "afficher la table des sources au lieu du rapport")
	a.addReachFlags(cmd)
	return cmd
}

func (a *app) verify(ctx context.Context, assistant *pothier.Assistant, path string, v *verification) error {
	if v.html != "" && isSameFile(v.html, path) {
		return usageError("%s est le document à contrôler : écrivez dans un autre fichier", v.html)
	}
	name, content := "entrée standard", a.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return fmt.Errorf("%s : %w", path, fault.System(err))
		}
		defer file.Close()
		name, content = filepath.Base(path), io.Reader(file)
	}
	result, err := assistant.Verify(ctx, name, content, &v.VerifyOptions)
	if err != nil {
		return err
	}
	layout := render.Style.Verification
	if v.authorities {
		layout = render.Style.Authorities
	}
	if err := emit(a, result, layout, result.Warnings); err != nil {
		return err
	}
	if v.html != "" {
		// The page holds the whole document, which is the user's secret.
		if err := writeFile(v.html, 0o600, result.WriteHTML); err != nil {
			return fmt.Errorf("impossible d'écrire %s : %w", v.html, fault.System(err))
		}
	}
	if len(result.Faults()) > 0 {
		return errFaultyCitation
	}
	return nil
}
