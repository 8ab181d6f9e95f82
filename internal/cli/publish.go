package cli

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/render"
)

func (a *app) publishCommand() *cobra.Command {
	var options pothier.PublishOptions
	cmd := &cobra.Command{
		Use:   "publish",
		Short: "Copier la bibliothèque sur un cluster OpenSearch",
		Long: `Copie la bibliothèque de ce dossier sur un cluster OpenSearch. Ceux qui le lisent
passent à la nouvelle copie dès qu'elle est complète, sans redémarrer ; en cas
d'erreur ou d'interruption, ils gardent l'ancienne.

Dès que POTHIER_OPENSEARCH_URL est renseignée, toutes les commandes lisent le
cluster, même avec un dossier vide, et « pothier sync » se termine par cette copie.

  POTHIER_OPENSEARCH_URL        adresses des nœuds, séparées par des virgules
  POTHIER_OPENSEARCH_USER       nom d'utilisateur
  POTHIER_OPENSEARCH_PASSWORD   mot de passe
  POTHIER_OPENSEARCH_CA_FILE    certificat de l'autorité, au format PEM
  POTHIER_OPENSEARCH_PREFIX     début du nom des index (sinon pothier)
  POTHIER_OPENSEARCH_SHARDS     nombre de fragments (sinon 1)
  POTHIER_OPENSEARCH_REPLICAS   nombre de répliques de chaque fragment (sinon 1)

Dans config.toml, ce sont url, user, password, ca_file, prefix, shards et replicas,
dans la section [opensearch]. La page docs/opensearch.md en dit plus.`,
		Example:           `  POTHIER_OPENSEARCH_URL=http://localhost:9200 pothier publish`,
		Args:              atMostArgs(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.withAssistant(func(ctx context.Context, assistant *pothier.Assistant, _ []string) error {
			publication, err := assistant.Publish(ctx, &options)
			if err != nil {
				return fmt.Errorf("publication abandonnée : %w", err)
			}
			return emit(a, publication, render.Style.Publication, publication.Warnings)
		}),
	}
	cmd.Flags().BoolVar(&options.Force, "force", false, "publier même si le cluster est à jour, ou contient plus du double de cette bibliothèque")
	return cmd
}

type openSearchSettings struct {
	URL      string `toml:"url"`
	User     string `toml:"user"`
	Password string `toml:"password"`
	CAFile   string `toml:"ca_file"`
	Prefix   string `toml:"prefix"`
	Shards   *int   `toml:"shards"`
	Replicas *int   `toml:"replicas"`
}

// overlay lays the environment over the file.
func (s *openSearchSettings) overlay(getenv func(string) string) error {
	const start = "POTHIER_OPENSEARCH_"
	if other := strings.TrimSpace(getenv(start + "URL")); other != "" && s.URL != "" && other != s.URL {
		s.User, s.Password = "", "" // the file's are for the file's cluster
	}
	for name, setting := range map[string]*string{"URL": &s.URL, "USER": &s.User, "PASSWORD": &s.Password, "CA_FILE": &s.CAFile, "PREFIX": &s.Prefix} {
		if value := strings.TrimSpace(getenv(start + name)); value != "" {
			*setting = value
		}
	}
	for name, setting := range map[string]**int{"SHARDS": &s.Shards, "REPLICAS": &s.Replicas} {
		if value := strings.TrimSpace(getenv(start + name)); value != "" {
			n, err := strconv.Atoi(value)
			if err != nil {
				return usageError("%s vaut « %.20s » : écrivez un nombre entier", start+name, value)
			}
			*setting = &n
		}
	}
	return nil
}

// options returns the one that reads a cluster, or none if there is no address.
func (s openSearchSettings) options(offline bool) ([]pothier.Option, error) {
	if strings.TrimSpace(s.URL) == "" {
		return nil, nil
	}
	config := pothier.OpenSearchConfig{
		URLs:     strings.FieldsFunc(s.URL, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }),
		Username: s.User, Password: s.Password, Prefix: s.Prefix, Replicas: s.Replicas,
	}
	// Refused here, since a server would otherwise start, and send the calls that take no [pothier.Reach].
	if offline && slices.ContainsFunc(config.URLs, isDistant) {
		return nil, usageError("la bibliothèque est sur un cluster OpenSearch distant : avec --offline, rien ne sort de cet ordinateur")
	}
	if s.Shards != nil {
		if config.Shards = *s.Shards; config.Shards == 0 {
			return nil, usageError("il faut au moins un fragment OpenSearch")
		}
	}
	if s.CAFile != "" {
		var err error
		if config.CACert, err = readCertificates(s.CAFile); err != nil {
			return nil, usageError("certificat d'OpenSearch %s : %v", s.CAFile, fault.System(err))
		}
	}
	return []pothier.Option{pothier.WithOpenSearch(config)}, nil
}

func isDistant(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Hostname() != "" && !loopback.IsLocal(u.Hostname())
}

func readCertificates(path string) ([]byte, error) {
	const largestBundle = 4 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, largestBundle))
}
