package pothier_test

import (
	"testing"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// withSamples syncs some of DILA's real files, one after the other, and returns the library.
func withSamples(t *testing.T, names ...string) *index.Snapshot {
	t.Helper()
	home := t.TempDir()
	assistant := open(t, home, pothier.WithClock(func() time.Time { return time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC) }))
	for _, name := range names {
		testkit.Equal(t, mustSync(t, assistant, testkit.Shared(t, "dila/SAMPLE_"+name+".tar.gz")).Unreadable, 0)
	}
	library, err := index.Open(home + "/library")
	testkit.Must(t, err)
	snapshot, err := library.Snapshot(t.Context())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, snapshot.Close()); testkit.Must(t, library.Close()) })
	return snapshot
}

func byID(t *testing.T, s *index.Snapshot, id string) law.Article {
	t.Helper()
	a, err := s.ArticleByID(t.Context(), "LEGIARTI0000"+id)
	testkit.Must(t, err)
	return a
}

func period(from, to string) law.Period {
	return law.Period{From: testkit.Day(from), To: testkit.Day(to)}
}

func TestTheRealSamplesOfLEGI(t *testing.T) {
	type values struct {
		Title, Number            string
		Period                   law.Period
		Ending                   law.Ending
		Headings, Alineas, Links int
	}
	for archive, articles := range map[string]map[string]values{
		"Freemium_legi_global_20250713-140000": {
			"06842411": {"Code de déontologie des architectes", "1", period("1980-03-25", ""), "", 1, 1, 1},
			"24586531": {"Décret n°2011-1168 du 22 septembre 2011", "3", period("2011-09-25", ""), "", 1, 1, 0},
			"27354648": {"Code général des impôts", "1419 à 1446", law.Period{FromUnfixed: true}, "", 5, 1, 0},
			"20964453": {"Décret du 18 août 1980", "7", law.Period{From: testkit.Day("1980-08-31"), ToUnfixed: true}, law.Repealed, 1, 1, 1},
			"06283817": {"Loi n° 75-617 du 11 juillet 1975", "non numéroté (LEGIARTI000006283817)", law.Period{}, "", 1, 1, 0},
			"19113109": {"Code des assurances", "L422-6", period("2008-07-02", "2024-01-01"), law.Relocated, 5, 1, 4},
			"06299940": {"Code général des impôts, annexe III", "422", period("1950-04-30", "1982-01-01"), law.Detached, 3, 1, 1},
		},
		"Freemium_legi_global_20261108-140000": {"06419307": {"Code civil", "16-11", period("1994-07-30", "2004-08-07"), law.Amended, 3, 3, 2}},
		"legi_2017": {
			"06398122": {"Code des instruments monétaires et des médailles", "1", period("1952-06-29", "2001-01-01"), law.Repealed, 3, 1, 5},
			"19325262": {"Code de l'action sociale et des familles", "Annexe 2-4", period("2004-10-26", "2007-11-09"), law.Amended, 1, 1026, 2},
		},
	} {
		s := withSamples(t, archive)
		for id, want := range articles {
			a := byID(t, s, id)
			testkit.Equal(t, values{a.Title, a.Number, a.Period, a.Ending, len(a.Path), len(a.Alineas()), len(a.Links)}, want)
			testkit.Says(t, a.Text, "!<p", "!<br", "!&lt;", "!  ")
		}
	}
}

func TestARealConcordanceIsFoundFromItsOtherEnd(t *testing.T) {
	s := withSamples(t, "legi_2017")
	former, err := s.Concordant(t.Context(), law.Article{TextID: "LEGITEXT000006072026", Number: "L. 121-2"})
	testkit.Must(t, err)
	testkit.Equal(t, former, []law.Article{byID(t, s, "06398122")})
}

func TestTheRealDailyMovesAnArticleAndDoesNotLoseIt(t *testing.T) {
	a := byID(t, withSamples(t, "Freemium_legi_global_20250713-140000", "LEGI_20261028-212713"), "24586531")
	testkit.Equal(t, []any{a.Period, a.Ending, a.AsOf}, []any{period("2011-09-25", "2026-10-29"), law.Repealed, testkit.Day("2026-10-28")})
	testkit.Equal(t, []any{a.Links[0].Relation, a.Links[0].Date}, []any{law.EndedBy, testkit.Day("2026-10-22")})
}

func TestTheRealSamplesOfCASS(t *testing.T) {
	s := withSamples(t, "CASS_20180326-200647", "cass_2023")
	contents, err := s.Contents(t.Context())
	testkit.Must(t, err)
	testkit.Equal(t, []any{contents.Decisions, contents.LatestDecision}, []any{34 + 92, testkit.Day("2023-11-17")})
	known, err := s.DecisionsKnownAs(t.Context(), "22-18.852")
	testkit.Must(t, err)
	testkit.Equal(t, []string{known[0].ID, known[0].Chamber, known[0].Date.String()}, []string{"JURITEXT000048242155", "soc", "2023-10-18"})
}
