package caselaw_test

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func addSamples(t *testing.T, decisions map[string]law.Decision, name string) {
	t.Helper()
	file, err := os.Open(testkit.Shared(t, "dila/"+name))
	testkit.Must(t, err)
	defer file.Close()
	stream, err := gzip.NewReader(file)
	testkit.Must(t, err)
	for archive := tar.NewReader(stream); ; {
		member, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return
		}
		testkit.Must(t, err)
		if strings.HasSuffix(member.Name, ".xml") {
			xml, err := io.ReadAll(archive)
			testkit.Must(t, err)
			d := parse(t, xml)
			decisions[d.ID] = d
		}
	}
}

func TestRealSamples(t *testing.T) {
	decisions := make(map[string]law.Decision)
	addSamples(t, decisions, "SAMPLE_CASS_20180326-200647.tar.gz")
	addSamples(t, decisions, "SAMPLE_cass_2023.tar.gz")
	chambers, solutions := make(map[string]int), make(map[string]int)
	for _, d := range decisions {
		chambers[d.Chamber]++
		solutions[d.Solution]++
		citesBack(t, d)
		reasons := law.Fold(strings.Join(d.Passages(law.ZoneReasons), ""))
		if !d.Published() || d.ECLI == "" || reasons == "" || strings.Contains(reasons, "alors, selon le moyen") || strings.Contains(reasons, "\n1°/ qu") {
			t.Errorf("%s: publication %v, ECLI %q, zones %v", d.ID, d.Publication, d.ECLI, d.Zones)
		}
	}
	testkit.Equal(t, chambers, map[string]int{"civ1": 19, "civ2": 36, "civ3": 16, "comm": 26, "soc": 14, "cr": 14, "pl": 1})
	testkit.Equal(t, solutions, map[string]int{"rejet": 48, "cassation": 72, "qpcother": 3, "qpc": 1, "irrecevabilite": 1, "avis": 1})

	d := decisions["JURITEXT000048176096"]
	testkit.Equal(t, []string{d.Number, d.ECLI, d.Type, d.Formation}, []string{"22-12.922", "ECLI:FR:CCASS:2023:SO00986", "arret", "frh"})
	testkit.Equal(t, d.Contested, law.Contested{Court: "Cour d'appel de Versailles", Date: testkit.Day("2022-01-05")})
	testkit.Says(t, strings.Join(d.Visa, "\n"), "L. 2411-1")
	testkit.Says(t, d.Summary, "salarié protégé")
	testkit.Says(t, strings.Join(decisions["JURITEXT000036742023"].Passages(law.ZoneAnnexes), ""), "ET ALORS ENFIN")
}
