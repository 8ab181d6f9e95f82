package cli

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
)

func TestPublishFillsTheClusterThatOtherHomesRead(t *testing.T) {
	config := librarytest.OpenSearch(t)
	replica := newShell(t, "POTHIER_OPENSEARCH_URL="+config.URLs[0], "POTHIER_OPENSEARCH_PREFIX="+config.Prefix)
	testkit.Says(t, replica.run(exitFailed, "ask", "Quel préavis ?").stderr, "pothier publish", "!Première utilisation")
	testkit.Says(t, replica.run(exitDone, "status").stderr, "pothier publish")
	testkit.Says(t, replica.run(exitDone, "doctor").stdout, "rien n'y est publié")

	publisher := sampleShell(t)
	testkit.Says(t, publisher.run(exitUsage, "publish").stderr, "POTHIER_OPENSEARCH_URL")
	file := "[opensearch]\nurl = '" + config.URLs[0] + "'\nprefix = '" + config.Prefix + "'\nshards = 2\nreplicas = 0\n"
	testkit.Must(t, os.WriteFile(filepath.Join(publisher.env["POTHIER_HOME"], configName), []byte(file), 0o600))
	published := asJSON[index.Publication](publisher, "publish")
	testkit.Equal(t, published, index.Publication{Generation: index.Generation{Index: published.Index, PublishedAt: firstOfJune()}, Versions: 22, Decisions: 5})
	testkit.Says(t, string(librarytest.Send(t, config, http.MethodGet, config.Prefix+"/_settings", "")), `"number_of_shards":"2"`)
	testkit.Says(t, publisher.run(exitDone, "sync").stdout, "OpenSearch est déjà à jour")

	testkit.Says(t, replica.run(exitDone, "status").stdout, published.Index, "Code civil", "!Dossier")
	testkit.Says(t, replica.run(exitDone, "search", "--offline", "ruche").stdout, "911-1")
	left, err := os.ReadDir(replica.env["POTHIER_HOME"])
	testkit.Must(t, err)
	testkit.Equal(t, len(left), 0)
}

func TestASyncSaysThatTheClusterDidNotFollow(t *testing.T) {
	var password string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, password, _ = r.BasicAuth()
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	s := newShell(t, "POTHIER_OPENSEARCH_URL="+server.URL)
	file := "[opensearch]\nurl = 'http://localhost:1'\nuser = 'clerc'\npassword = 'sesame'\n"
	testkit.Must(t, os.WriteFile(filepath.Join(s.env["POTHIER_HOME"], configName), []byte(file), 0o600))
	testkit.Says(t, s.run(exitFailed, "sync", testkit.Sample(t)).stderr, "7 textes ajoutés", "n'a pas été publiée", "identifiants")
	testkit.Equal(t, password, "") // it is for another cluster
}

func TestBadOpenSearchSettingsAreNamed(t *testing.T) {
	for variable, says := range map[string]string{
		"URL=clerc:sesame@localhost": "mal formée", "URL=,": "aucune adresse", "SHARDS=deux": "nombre entier", "SHARDS=0": "au moins un",
		"REPLICAS=-1": "répliques", "PREFIX=Droit": "minuscules", "CA_FILE=absent.pem": "introuvable", "PASSWORD=sesame": "l'un des deux",
	} {
		s := newShell(t, "POTHIER_OPENSEARCH_URL=http://localhost:1", "POTHIER_OPENSEARCH_"+variable)
		testkit.Says(t, s.run(exitUsage, "status").stderr, says, "!sesame", "!PISTE")
	}
}

func TestOfflineRefusesADistantClusterBeforeAnythingStarts(t *testing.T) {
	distant := openSearchSettings{URL: "http://localhost:1, https://cluster.invalid"}
	_, err := distant.options(true)
	testkit.Says(t, fmt.Sprint(err), "--offline")
	_, err = distant.options(false)
	testkit.Must(t, err)
}
