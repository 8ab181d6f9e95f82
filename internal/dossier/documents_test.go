package dossier

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

// The folder stands for the dossiers that users have: never edit it.
func TestADocumentOfFormat1OpensWhole(t *testing.T) {
	attached, warnings, err := Shelf("testdata").Documents("format1")
	testkit.Must(t, err)
	testkit.Equal(t, warnings, nil)
	d := attached[0].Document
	testkit.Equal(t, []string{d.Name, d.Text[d.Blocks[1].Start:d.Blocks[1].End]}, []string{"bail.txt", "Le preneur nettoie les perchoirs tous les onze jours."})
}

func TestADamagedDocumentIsNamedAndSkipped(t *testing.T) {
	for content, says := range map[string]string{
		`{"pothier_document": 2}`:      "mettez Pothier à jour",
		`{"pothier_document": 1, "doc`: "tronqué",
		`{"pothier_document": 1, "document": {"text": "a", "blocks": [{"end": 9}]}}`: "illisible",
	} {
		shelf := t.TempDir()
		dir := filepath.Join(shelf, "d", documentsFolder)
		testkit.Must(t, os.MkdirAll(dir, 0o700))
		testkit.Must(t, os.WriteFile(filepath.Join(dir, "a.json"), []byte(content), 0o600))
		attached, warnings, err := Shelf(shelf).Documents("d")
		testkit.Must(t, err)
		testkit.Equal(t, len(attached), 0)
		testkit.Says(t, strings.Join(warnings, " "), "a.json", says)
	}
}
