package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/render"
)

type diagnosis struct {
	Checks []pothier.Check `json:"checks"`
}

func (a *app) doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Vérifier la bibliothèque, les clés, les abonnements et le modèle",
		Long: `Vérifie l'installation, et dit que faire de chaque problème.

Les clés PISTE se donnent par les variables PISTE_CLIENT_ID et PISTE_CLIENT_SECRET,
ou dans le fichier config.toml du dossier de Pothier :

  [piste]
  client_id = "…"
  client_secret = "…"

Les autres réglages de cette section sont key_id, sandbox, rate, legifrance_url,
judilibre_url et token_url.

Un modèle de langage se nomme par POTHIER_LLM_MODEL, POTHIER_LLM_BASE_URL et
POTHIER_LLM_API_KEY, ou par model, base_url et api_key dans la section [llm].
Pour la recherche par le sens, voyez « pothier embed --help », et pour OpenSearch
« pothier publish --help ».
La page docs/commands.md donne tous les réglages.`,
		Args:              atMostArgs(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAgent(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
			checks, err := assistant.Diagnose(ctx)
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(checks, func(c pothier.Check) bool { return c.Subject == "keys" }); i >= 0 && a.badAccess != nil {
				checks[i].Verdict, checks[i].Finding = pothier.VerdictFailed, french.Sentence(a.badAccess.Error())
				checks[i].Advice = "Corrigez les variables d'environnement ou le fichier " + configName + " (voir « pothier doctor --help »)."
			}
			checks = append(checks, a.checkConfigFile()...)
			if err := emit(a, diagnosis{checks}, func(s render.Style, d diagnosis) string { return s.Checks(d.Checks) }, nil); err != nil {
				return err
			}
			if slices.ContainsFunc(checks, func(c pothier.Check) bool { return c.Verdict == pothier.VerdictFailed }) {
				return errors.New("au moins une vérification a échoué")
			}
			return nil
		}),
	}
	a.useEmbeddings(cmd)
	return cmd
}

func (a *app) checkConfigFile() []pothier.Check {
	path := filepath.Join(a.home, configName)
	info, err := os.Stat(path)
	var s settings
	if err != nil || runtime.GOOS == "windows" || info.Mode().Perm()&0o077 == 0 || s.read(path) != nil || s.access() == nil && s.LLM.APIKey+s.LLM.Planner.APIKey+s.LLM.Executor.APIKey+s.Embedding.APIKey+s.OpenSearch.Password == "" {
		return nil
	}
	return []pothier.Check{{
		Subject: "keys", Verdict: pothier.VerdictWarning,
		Finding: "D'autres utilisateurs peuvent lire les clés dans " + path + ".", Advice: "Lancez « chmod 600 » sur ce fichier.",
	}}
}
