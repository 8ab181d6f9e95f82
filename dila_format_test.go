package pothier_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
)

func TestALibraryOfFormat3OpensWholeAndTakesTheNextDailies(t *testing.T) {
	dump, err := os.ReadFile("index/testdata/format3.sql")
	testkit.Must(t, err)
	home := t.TempDir()
	testkit.Must(t, os.Mkdir(filepath.Join(home, "library"), 0o700))
	db, err := sql.Open("sqlite", filepath.Join(home, "library", "law.db"))
	testkit.Must(t, err)
	_, err = db.ExecContext(t.Context(), string(dump))
	testkit.Must(t, errors.Join(err, db.Close()))

	codes, cases := dilatest.Daily("20260103-210000", civilCode.Files(swarm, wording(6, "3", "Neuf."))...), dilatest.Daily("20260108-210000").Of("CASS")
	codes.Deleted, cases.Deleted = []string{civilCode.Article(hive).Path}, []string{judgment("civile", 2, "").Path}
	assistant, server := following(t, home, threeTexts("20260101-140000"), dilatest.Daily("20260102-210000"), codes, cases)
	const (
		swarmLine    = "Code civil 1 2000-01-01.. L'essaim appartient à qui le poursuit."
		formerTheft  = "Code pénal 311-1 2000-01-01..2026-01-02 Le vol de miel est puni."
		currentTheft = "Code pénal 311-1 2026-01-02.. Le vol de cire est puni."
	)
	testkit.Equal(t, held(t, assistant), []string{
		swarmLine, "Code civil 2 2000-01-01.. La ruche est immeuble par destination.", formerTheft, currentTheft, "99-90.001 .. Premier", "99-90.002 .. Second",
	})

	testkit.Equal(t, mustSync(t, assistant).Archives, 2)
	testkit.Equal(t, held(t, assistant), []string{swarmLine, "Code civil 3 2000-01-01.. Neuf.", formerTheft, currentTheft, "99-90.001 .. Premier"})
	testkit.Equal(t, len(server.Requests("140000.tar.gz")), 0)
}
