package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

const faultyBrief = `Vu l'article L. 9101-1 du code du travail et Cass. soc., 3 mai 2001, n° 99-40.000.

Selon l'article 9200 du code civil, « le taux de l'intérêt moratoire est de six pour cent ».`

func TestVerify(t *testing.T) {
	s, dir := sampleShell(t), t.TempDir()
	brief, page := filepath.Join(dir, "conclusions.txt"), filepath.Join(dir, "controle.html")
	testkit.Must(t, os.WriteFile(brief, []byte(faultyBrief), 0o600))

	out := s.run(exitFaulty, "verify", brief, "--html", page)
	testkit.Says(t, out.stdout, "3 références, dont 1 fautive", "À corriger\n----------\n✗ article 9200 du code civil — extrait inexact\n  ligne 3",
		"de [[six]] pour", "de [[deux]] pour", "soutient l'argument")
	testkit.Says(t, out.stderr, "!pothier :")
	written, err := os.ReadFile(page)
	testkit.Must(t, err)
	testkit.Says(t, string(written), "<del>six</del>")
	testkit.Says(t, s.run(exitFaulty, "verify", brief, "--authorities").stdout, "Code civil\n----------\nC. civ., art. 9200 — ligne 3 [extrait inexact]")

	type citation struct{ Kind, Number, Code, Court, Status string }
	var result struct {
		At        string
		Citations []citation
	}
	testkit.Must(t, json.Unmarshal([]byte(s.run(exitFaulty, "verify", brief, "--json").stdout), &result))
	testkit.Equal(t, result.At, "2026-06-01")
	testkit.Equal(t, result.Citations, []citation{
		{"article", "L9101-1", "Code du travail", "", "ok"},
		{"decision", "99-40.000", "", "Cour de cassation", "not_covered"},
		{"article", "9200", "Code civil", "", "misquoted"},
	})

	testkit.Says(t, s.run(exitUsage, "verify", brief, "--html", brief).stderr, "un autre fichier")
	testkit.Says(t, s.run(exitUsage, "verify").stderr, "indiquez le fichier")
	testkit.Says(t, s.run(exitFailed, "verify", filepath.Join(dir, "absent.docx")).stderr, "introuvable")
}

func TestVerifyStandardInput(t *testing.T) {
	s := sampleShell(t)
	s.stdin = "Vu l'article 9100 du code civil et l'article L. 1142-1 du code de la santé publique."
	testkit.Says(t, s.run(exitDone, "verify", "-", "--at", "2000-01-01").stdout, "1 à relire et 1 invérifiable ici")
	s.stdin = "L'article 5 du contrat prévoit un préavis."
	testkit.Says(t, s.run(exitDone, "verify", "-").stdout, "aucune référence")
	testkit.Says(t, s.run(exitDone, "verify", "-", "--json").stdout, `"citations": []`)
}
