package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/render"
)

type dossierList struct {
	Dossiers []pothier.DossierSummary `json:"dossiers"`
}

type deletion struct {
	Deleted string `json:"deleted"`
}

type detachment struct {
	Dossier  string `json:"dossier"`
	Detached string `json:"detached"`
}

func (a *app) detachCommand() *cobra.Command {
	return &cobra.Command{
		Use: "detach NOM FICHIER", Short: "Retirer un document d'un dossier", Args: atMostArgs(2),
		Long: "Retire un document d'un dossier. Les réponses déjà données gardent les passages qu'elles ont lus.",
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
			if len(args) < 2 {
				return usageError("indiquez le dossier, puis le nom du document")
			}
			if err := assistant.Detach(ctx, args[0], args[1]); err != nil {
				return err
			}
			return emit(a, detachment{args[0], args[1]}, func(_ render.Style, d detachment) string {
				return render.Harmless("Le document « "+d.Detached+" » est retiré du dossier « "+d.Dossier+" ».") + "\n"
			}, nil)
		}),
	}
}

func (a *app) dossierCommand() *cobra.Command {
	list := a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
		dossiers, err := assistant.Dossiers(ctx)
		if err != nil {
			return err
		}
		return emit(a, dossierList{dossiers}, func(s render.Style, l dossierList) string { return s.Dossiers(l.Dossiers) }, nil)
	})
	cmd := &cobra.Command{
		Use: "dossier", Short: "Lister, relire ou supprimer les dossiers", Args: atMostArgs(0), RunE: list,
		Long: "Un dossier garde les questions posées avec « --dossier NOM », leurs réponses et leurs sources,\nainsi que le texte des documents joints avec « --doc ».",
	}
	cmd.AddCommand(
		&cobra.Command{Use: "list", Short: "Lister les dossiers", Args: atMostArgs(0), RunE: list},
		&cobra.Command{
			Use: "show NOM", Short: "Relire les questions et les réponses d'un dossier",
			RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
				dossier, err := assistant.Dossier(ctx, strings.Join(args, " "))
				if err != nil {
					return err
				}
				return emit(a, dossier, render.Style.Dossier, dossier.Warnings)
			}),
		},
		a.detachCommand(),
		&cobra.Command{
			Use: "delete NOM", Short: "Supprimer définitivement un dossier", Args: atMostArgs(1),
			RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, args []string) error {
				name := strings.Join(args, "")
				if err := assistant.DeleteDossier(ctx, name); err != nil {
					return err
				}
				return emit(a, deletion{name}, func(_ render.Style, d deletion) string { return "Le dossier « " + d.Deleted + " » est supprimé.\n" }, nil)
			}),
		})
	return cmd
}
