package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

const perches = "Quand nettoyer les perchoirs ?"

func twoDocuments(t *testing.T) (plan, lease string) {
	t.Helper()
	dir := t.TempDir()
	plan, lease = filepath.Join(dir, "plan.txt"), filepath.Join(dir, "mon bail.md")
	testkit.Must(t, os.WriteFile(plan, []byte("Le pigeonnier est rond."), 0o600))
	testkit.Must(t, os.WriteFile(lease, []byte("Article 2\n\nLe preneur nettoie les perchoirs tous les onze jours."), 0o600))
	return plan, lease
}

func TestDocumentsAreGivenInAnyOrder(t *testing.T) {
	s := newShell(t)
	plan, lease := twoDocuments(t)
	for _, args := range [][]string{
		{"--doc", plan, "--doc", lease, perches}, {"--doc", plan, lease, perches}, {perches, "--doc", plan, lease},
		{"--doc", plan, lease, "Quand", "nettoyer", "les", "perchoirs", "?"},
	} {
		answer := asJSON[agent.Answer](s, append([]string{"ask"}, args...)...)
		testkit.Equal(t, []string{answer.Question, answer.Citations[0].Citation}, []string{perches, "Votre document : mon bail.md, article 2"})
	}
	testkit.Says(t, s.run(exitFailed, "ask", "--doc", plan, "absent.pdf", perches).stderr, "absent.pdf")
	testkit.Says(t, s.run(exitUsage, "ask", "--doc", plan, lease).stderr, "la question est vide")
	testkit.Says(t, s.run(exitUsage, "ask", "--doc", t.TempDir(), perches).stderr, "répertoire")
	s.stdin = perches + "\n"
	testkit.Says(t, s.run(exitDone, "chat", "--doc", plan, lease).stdout, "onze jours")
}

func TestDocumentsOutliveTheirFiles(t *testing.T) {
	s := newShell(t)
	plan, lease := twoDocuments(t)
	saved := filepath.Join(t.TempDir(), "run.json")
	first := s.run(exitDone, "ask", "--dossier", "pigeons", "--save", saved, "--doc", plan, lease, perches)
	testkit.Must(t, os.Remove(lease))
	testkit.Equal(t, s.run(exitDone, "replay", saved).stdout, first.stdout)
	testkit.Says(t, s.run(exitDone, "ask", "--dossier", "pigeons", perches).stdout, "onze jours")
	testkit.Says(t, s.run(exitDone, "dossier").stdout, "2 documents (mon bail.md et plan.txt)")
	s.run(exitDone, "dossier", "detach", "pigeons", "mon bail.md")
	testkit.Says(t, s.run(exitDone, "dossier", "show", "pigeons").stdout, "plan.txt, joint le 1er juin 2026", "!bail.md, joint")
}
