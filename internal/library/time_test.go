package library_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const (
	swarm    = "Le propriétaire d'un essaim peut le suivre sur le fonds voisin, dans les conditions de l'article "
	dovecote = "Les pigeons qui changent de colombier appartiennent au maître de celui-ci."
	decree   = "Un décret fixe les modalités d'application du présent chapitre."
	millpond = "Le meunier lève les vannes du bief quand la crue menace les prairies riveraines."
	ferry    = "Le passeur conduit son bac du lever au coucher du soleil, sauf glace ou tempête."
	toll     = "Le péage du pont de pierre est fixé à "
	pond     = "Le curage de l'étang incombe au fermier chaque automne."
)

// version is a fictional article of the Code civil. An empty date is none.
func version(number, from, to, text string, ending law.Ending, links ...law.Link) law.Article {
	a := law.Article{
		Title: "Code civil", TextID: librarytest.Civil, Number: number, Text: text,
		Ending: ending, Links: links, AsOf: testkit.Day("2026-01-15"),
	}
	if a.FromUnfixed = from == "unfixed"; !a.FromUnfixed {
		a.From = testkit.Day(from)
	}
	if a.ToUnfixed = to == "unfixed"; !a.ToUnfixed && to != "" {
		a.To = testkit.Day(to)
	}
	return a
}

func concords(number string) law.Link {
	return law.Link{Relation: law.Concordance, TextID: librarytest.Civil, Number: number}
}

func amendedBy(day string) law.Link {
	return law.Link{Relation: law.AmendedBy, Label: "Loi du " + testkit.Day(day).French(), Date: testkit.Day(day)}
}

func ruling(number, date, summary string) law.Decision {
	return law.Decision{ID: number, Number: number, Jurisdiction: "cc", Chamber: "civ1", Date: testkit.Day(date), Summary: summary, Text: "Rejette le pourvoi."}
}

func reformed(t *testing.T) *index.Snapshot {
	t.Helper()
	const old, reform = "1804-03-21", "2016-10-01"
	local, err := index.Open(t.TempDir())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, local.Close()) })
	update, err := local.Update(t.Context())
	testkit.Must(t, err)
	defer update.Close()
	for _, a := range []law.Article{
		// Two rules shift, and no link says so.
		version("9001", old, reform, swarm+"9050.", ""),
		version("9001", reform, "", dovecote, ""),
		version("9002", old, reform, dovecote, ""),
		version("9003", reform, "2020-01-01", swarm+"9060.", law.Amended),
		version("9003", "2020-01-01", "", swarm+"9060, de jour.", "", law.Link{Relation: law.AmendedBy, Label: "Loi n° 2019-1"}),
		version("9010", old, reform, decree, ""),
		version("9011", reform, "", decree, ""),
		version("9012", old, "", decree, ""),
		// A split, with a link at either end.
		version("9020", old, reform, "La haie est mitoyenne, et le fossé aussi.", law.Repealed, concords("9021")),
		version("9021", old, reform, "Le puits banal reste ouvert.", law.Amended),
		version("9021", reform, "", "Toute clôture végétale est présumée commune.", ""),
		version("9022", reform, "", "Les rigoles séparatives sont indivises.", "", concords("9020")),
		// A split that only the alinéas show. The stock one leads nowhere.
		version("9070", old, reform, millpond+"\n"+ferry+"\n"+decree, ""),
		version("9071", reform, "", strings.Replace(millpond, "meunier", "propriétaire", 1), ""),
		version("9072", reform, "", ferry+"\nIl affiche son tarif sur chaque rive.", ""),
		version("9075", old, reform, "Le four banal est aboli.", law.Repealed,
			law.Link{Relation: law.Concordance, Label: "Code des fours - art. L1", TextID: "LEGITEXT000099999999", Number: "L1"}),
		// A gap and a return, of which the source says nothing.
		version("9031", old, "2005-01-01", "Le berger répond de son chien.", ""),
		version("9031", "2007-01-01", "", "Le berger répond de son chien et de son âne.", ""),
		// Three wordings, the first with a link to the statute that ended it.
		version("9080", old, "2010-01-01", toll+"un sou.", law.Amended, amendedBy("1804-03-01"), amendedBy("2009-12-01")),
		version("9080", "2010-01-01", "2015-01-01", toll+"deux sous.", law.Amended, amendedBy("2009-12-01")),
		version("9080", "2015-01-01", "", toll+"trois sous.", "", amendedBy("2014-12-01")),
		// A gap, a stillborn version and an overlap.
		version("9030", old, "2005-01-01", pond, law.Amended),
		version("9030", "2006-01-01", "2005-06-01", "Texte retiré.", law.Stillborn),
		version("9030", "2007-01-01", "2012-01-01", pond+" Il avertit.", law.Amended),
		version("9030", "2011-01-01", "", pond+" Il avertit le maire.", ""),
		version("9040", old, "2026-06-01", "Le glanage cesse au coucher du soleil.", law.Repealed, law.Link{Relation: law.EndedBy, Label: "Loi n° 2025-2"}),
		version("9041", old, "unfixed", "La vaine pâture est libre.", law.Amended),
		version("9041", "unfixed", "", "La vaine pâture est déclarée.", ""),
	} {
		testkit.Must(t, update.AddArticle(t.Context(), "test", a))
	}
	for _, d := range []law.Decision{
		ruling("09-99.001", "2010-01-05", "Viole l'article 9001 du code civil l'arrêt qui écarte la demande."),
		ruling("19-99.002", "2020-02-05", "Selon l'article 9001 du code civil, le propriétaire d'un essaim peut le suivre chez son voisin."),
		ruling("19-99.003", "2020-03-05", "Selon l'article 9001 du code civil, les pigeons suivent le colombier."),
		ruling("19-99.004", "2020-04-05", "Viole l'article 9020 du code civil l'arrêt qui écarte la demande."),
		ruling("19-99.005", "2020-05-05", "Viole les articles 9012 et 9001 du code civil, ce dernier dans sa rédaction antérieure à "+
			"celle issue de l'ordonnance du 10 février 2016, l'arrêt qui écarte la demande."),
		ruling("19-99.006", "2020-06-05", "Viole l'article 9080 du code civil, dans sa rédaction antérieure à la loi du 1er décembre 2009, l'arrêt qui exempte."),
	} {
		testkit.Must(t, update.AddDecision(t.Context(), "test", d))
	}
	_, err = update.Commit(t.Context(), nil)
	testkit.Must(t, err)
	snapshot, err := local.Snapshot(t.Context())
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, snapshot.Close()) })
	return snapshot
}

func civil(number string) string { return "art. " + number + " C. civ." }

func read(t *testing.T, r library.Reader, number, day string) law.Article {
	t.Helper()
	a, _, err := library.TypedArticle(t.Context(), r, civil(number), testkit.Day(day))
	testkit.Must(t, err)
	return a
}

func TestARuleIsFollowedAcrossNumbers(t *testing.T) {
	r := reformed(t)
	for asked, want := range map[[2]string]string{
		{"9001", "2015-01-01"}: "9001@1804 9003@2016 9003@2020",
		{"9003", today}:        "9001@1804 9003@2016 9003@2020",
		{"9001", today}:        "9002@1804 9001@2016",
		{"9010", "2015-01-01"}: "9010@1804",
		{"9011", today}:        "9011@2016",
		{"9020", "2015-01-01"}: "9020@1804 9021@2016 9022@2016",
		{"9021", today}:        "9020@1804 9021@2016",
		{"9021", "2015-01-01"}: "9021@1804",
		{"9022", today}:        "9020@1804 9022@2016",
		{"9070", "2015-01-01"}: "9070@1804 9071@2016 9072@2016",
		{"9072", today}:        "9070@1804 9072@2016",
		{"9030", today}:        "9030@1804 9030@2007 9030@2011",
	} {
		versions, _, err := library.Lineage(t.Context(), r, read(t, r, asked[0], asked[1]))
		testkit.Must(t, err)
		var names []string
		for _, v := range versions {
			names = append(names, librarytest.Name(v))
		}
		testkit.Equal(t, strings.Join(names, " "), want)
	}
}

func TestAReadingSaysWhatChanges(t *testing.T) {
	r := reformed(t)
	for asked, want := range map[[2]string][]string{
		{"9001", "2015-01-01"}: {
			"se trouvait à : C. civ., art. 9002", "renuméroté le 1er octobre 2016", "C. civ., art. 9003 (d'après l'identité des textes)",
			`pothier diff "C. civ., art. 9001" --from 2015-01-01 --at 2015-01-01`,
		},
		{"9001", today}:        {"se trouve, le 25 décembre 2026, à : C. civ., art. 9003"},
		{"9003", "2018-01-01"}: {"modifié le 1er janvier 2020 (Loi n° 2019-1)"},
		{"9020", "2015-01-01"}: {"abrogé le 1er octobre 2016", "art. 9021 ; C. civ., art. 9022 (d'après la table de concordance"},
		{"9070", "2015-01-01"}: {"art. 9071 ; C. civ., art. 9072 (au moins pour partie", "!renuméroté"},
		{"9075", "2015-01-01"}: {"renvoie hors de la bibliothèque, à : Code des fours - art. L1."},
		{"9040", "2026-01-01"}: {"doit être abrogé le 1er juin 2026 (Loi n° 2025-2)"},
		{"9041", "2026-01-01"}: {"doit être modifié à une date qui reste à fixer", "pothier history"},
	} {
		notes, err := library.Changes(t.Context(), r, read(t, r, asked[0], asked[1]), testkit.Day(asked[1]))
		testkit.Must(t, err)
		testkit.Says(t, strings.Join(notes, " "), want...)
	}
}

func TestADayWithoutOneVersion(t *testing.T) {
	r := reformed(t)
	for asked, want := range map[[2]string]outcome{
		{"9030", "2006-06-01"}: {err: law.ErrNotCovered, says: "au 31 décembre 2004"},
		{"9031", "2006-06-01"}: {err: law.ErrNotCovered, says: "au 31 décembre 2004"},
		{"9075", today}:        {err: law.ErrNotInForce, says: "Code des fours - art. L1"},
		{"9030", "2011-06-01"}: {source: "9030@2011", says: "deux versions"},
		{"9040", today}:        {err: law.ErrNotInForce, says: "abrogé (Loi n° 2025-2)"},
		{"9002", today}:        {err: law.ErrNotInForce, says: "se trouve à : C. civ., art. 9001"},
		{"9003", "2015-01-01"}: {err: law.ErrNotInForce, says: "se trouve à : C. civ., art. 9001"},
	} {
		day := testkit.Day(asked[1])
		a, notes, err := library.TypedArticle(t.Context(), r, civil(asked[0]), day)
		want.check(t, librarytest.Name(a), notes, library.Redirect(t.Context(), r, err, day))
	}
}

func TestASuccessorHoldsTheWholeRule(t *testing.T) {
	r := reformed(t)
	for number, want := range map[string]int{"9001": 1, "9020": 2, "9070": 0, "9010": 0} {
		heirs, err := library.Successors(t.Context(), r, read(t, r, number, "2015-01-01"))
		testkit.Must(t, err)
		testkit.Equal(t, len(heirs), want)
	}
}

// fragments is a library whose copies are all partial.
type fragments struct{ library.Reader }

func (f fragments) TextsNamed(ctx context.Context, named cite.Text) ([]index.Text, error) {
	texts, err := f.Reader.TextsNamed(ctx, named)
	for i := range texts {
		texts[i].Partial = true
	}
	return texts, err
}

func TestWhatAPartialCopyLacksIsNotCovered(t *testing.T) {
	r := reformed(t)
	for asked, inWholeCopy := range map[[2]string]error{
		{"9999", today}:        law.ErrNotFound,
		{"9011", "2000-01-01"}: law.ErrNotInForce,
		{"9010", today}:        law.ErrNotInForce,
	} {
		_, _, whole := library.TypedArticle(t.Context(), r, civil(asked[0]), testkit.Day(asked[1]))
		_, _, partial := library.TypedArticle(t.Context(), fragments{r}, civil(asked[0]), testkit.Day(asked[1]))
		if !errors.Is(whole, inWholeCopy) || !errors.Is(partial, law.ErrNotCovered) {
			t.Errorf("%v: got %v, and in a partial copy %v", asked, whole, partial)
		}
	}
}

func TestHistoryNamesTheAmendingTexts(t *testing.T) {
	h, err := library.HistoryOf(t.Context(), reformed(t), civil("9080"), testkit.Day(today))
	testkit.Must(t, err)
	var remarks [][]string
	for _, stage := range h.Stages {
		remarks = append(remarks, stage.Remarks)
	}
	testkit.Equal(t, remarks, [][]string{
		{"Rédaction issue de : Loi du 1er mars 1804.", "Article modifié le 1er janvier 2010 (Loi du 1er décembre 2009)."},
		{"Rédaction issue de : Loi du 1er décembre 2009.", "Article modifié le 1er janvier 2015 (Loi du 1er décembre 2014)."},
		{"Rédaction issue de : Loi du 1er décembre 2014."},
	})
}

func TestCaseLawIsCountedByRule(t *testing.T) {
	r := reformed(t)
	for number, want := range map[string]string{
		"9003": "3, and 1 others: 19-99.005 9001@1804",
		"9001": "1, and 3 others: 19-99.003 9001@2016",
		"9080": "1, and 0 others: 19-99.006 9080@1804",
	} {
		rule, _, err := library.Lineage(t.Context(), r, read(t, r, number, today))
		testkit.Must(t, err)
		found, exact, err := library.CaseLaw(t.Context(), r, rule, 1)
		testkit.Must(t, err)
		testkit.Equal(t, exact && len(found.Rulings) == 1, true)
		first := found.Rulings[0]
		testkit.Equal(t, fmt.Sprintf("%d, and %d others: %s %s", found.Total, found.Others, first.Decision.Number, librarytest.Name(first.Versions[0])), want)
	}
}

// crowded is a library in which many more decisions cite each number.
type crowded struct{ library.Snapshot }

func (crowded) CountCaseLaw(context.Context, []law.Article) (applying, others int, err error) {
	return 900, 100, nil
}

func TestTooManyDecisionsAreCountedByDate(t *testing.T) {
	r := reformed(t)
	found, exact, err := library.CaseLaw(t.Context(), crowded{r}, []law.Article{read(t, r, "9001", "2015-01-01")}, 2)
	testkit.Must(t, err)
	testkit.Equal(t, exact, false)
	testkit.Equal(t, []int{len(found.Rulings), found.Total, found.Others}, []int{2, 900, 100})
}

func TestHistoryTellsOfOddDates(t *testing.T) {
	h, err := library.HistoryOf(t.Context(), reformed(t), civil("9030"), testkit.Day(today))
	testkit.Must(t, err)
	testkit.Equal(t, len(h.Stages), 4)
	for i, want := range []string{"aucune version du 1er janvier 2005 au 31 décembre 2006", "avant d'avoir pu s'appliquer", "chevauche"} {
		testkit.Says(t, strings.Join(h.Stages[i].Remarks, " "), want)
	}
}

func TestPairOf(t *testing.T) {
	r := reformed(t)
	day := testkit.Day
	for _, test := range []struct {
		number string
		days   library.Days
		want   string
		err    error
	}{
		{"9003", library.Days{}, "9003@2016 9003@2020", nil},
		{"9003", library.Days{From: day("2000-01-01")}, "9001@1804 9003@2020", nil},
		{"9001", library.Days{From: day("2000-01-01")}, "9002@1804 9001@2016", nil},
		{"9001", library.Days{From: day("2000-01-01"), At: day("2000-01-01")}, "9001@1804 9003@2020", nil},
		{"9002", library.Days{From: day("2000-01-01")}, "9002@1804 9001@2016", nil},
		{"9040", library.Days{}, "9040@1804 none", nil},
		{"9011", library.Days{}, "none 9011@2016", nil},
		{"9030", library.Days{From: day("2006-06-01")}, "", law.ErrNotCovered},
		{"9011", library.Days{From: day("2000-01-01"), To: day("2001-01-01")}, "", law.ErrNotInForce},
		{"9003", library.Days{From: day("2021-01-01"), To: day("2020-01-01")}, "", law.ErrInvalid},
	} {
		test.days.Today = day(today)
		pair, err := library.PairOf(t.Context(), r, civil(test.number), test.days)
		if !errors.Is(err, test.err) {
			t.Errorf("%+v: got error %v", test, err)
		} else if err == nil {
			testkit.Equal(t, nameOrNone(pair.Before)+" "+nameOrNone(pair.After), test.want)
		}
	}
}

func nameOrNone(a *law.Article) string {
	if a == nil {
		return "none"
	}
	return librarytest.Name(*a)
}

func TestADecisionStaysWithItsRule(t *testing.T) {
	r := reformed(t)
	for number, want := range map[string]string{
		"9080": "19-99.006 9080@1804",
		"9003": "19-99.005 9001@1804,19-99.002 9001@1804,09-99.001 9001@1804",
		"9001": "19-99.003 9001@2016",
		"9022": "19-99.004 9020@1804",
	} {
		found, err := library.DecisionsOnRule(t.Context(), r, read(t, r, number, today), 9)
		testkit.Must(t, err)
		var names []string
		for _, f := range found {
			names = append(names, f.Decision.Number+" "+librarytest.Name(f.Version))
		}
		testkit.Equal(t, strings.Join(names, ","), want)
	}
	found, err := library.SearchOnRule(t.Context(), r, read(t, r, "9001", today), "essaim", 9)
	testkit.Must(t, err)
	testkit.Equal(t, len(found), 0)
}
