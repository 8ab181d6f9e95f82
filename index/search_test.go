package index_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func holding(t *testing.T, articles []law.Article, decisions ...law.Decision) *index.Snapshot {
	t.Helper()
	library := open(t, t.TempDir())
	install(t, library, articles, decisions...)
	return snapshot(t, library)
}

func TestTheSubjectIndexFindsARuleAndNotAnotherUnderItsNumber(t *testing.T) {
	const rule = "Les contrats légalement formés tiennent lieu de loi aux parties."
	for text, want := range map[string][]string{rule: {rule}, "Les ruches sont repeintes au printemps.": nil} {
		articles := civil("2026-01-01", text)
		articles[0].Number = "1103"
		testkit.Equal(t, found(t, holding(t, articles), law.KindArticle, "pacta sunt servanda"), want)
	}
}

func TestAMisspellingIsMendedAndExplained(t *testing.T) {
	s := holding(t, civil("2026-01-01", "Le colombier est clos.", "Tout colombier est déclaré.", "Nul colombier ne borde la route."))
	hits, err := s.Search(t.Context(), index.Query{Text: "collombier déclaré zeppelin", At: today, Explain: true})
	testkit.Must(t, err)
	testkit.Equal(t, len(hits), 3)
	e := hits[0].Explanation
	testkit.Equal(t, fmt.Sprint(hits[0].Article.Number, e.Found, e.Missing, e.Unknown, e.Respelt), "2[collombier déclaré] [zeppelin] [zeppelin] map[collombier:colombier]")
	sum := 0.0
	for _, signal := range e.Signals {
		sum += signal.Points
	}
	if math.Abs(sum-hits[0].Score) > 1e-9 || e.Score != hits[0].Score {
		t.Errorf("the points make %g, and the score is %g", sum, hits[0].Score)
	}
}

func TestANamedCodeComesFirstHoweverManyOthersMatchBetter(t *testing.T) {
	const named = "Le salarié qui garde une ruche sur le chantier en avertit ses collègues."
	articles := []law.Article{{Title: "Code du travail", TextID: librarytest.Labour, Number: "L1", Text: named}}
	for i := range 2 * rank.Candidates {
		articles = append(articles, law.Article{Title: "Code civil", TextID: librarytest.Civil, Number: fmt.Sprint(i + 1), Text: "Ruche."})
	}
	s := holding(t, articles)
	testkit.Equal(t, found(t, s, law.KindArticle, "ruche selon le code du travail")[:2], []string{named, "Ruche."})
	for _, words := range []string{"ruche", "ruche hors code du travail", "ruche, ailleurs que dans le code du travail"} {
		testkit.Equal(t, slices.Contains(found(t, s, law.KindArticle, words), named), false)
	}
}

func TestTheFirstHitsDoNotDependOnTheLimit(t *testing.T) {
	var articles []law.Article
	for i := range 2 * rank.Candidates { // the statute's articles match best by their words, and rank worst
		a := law.Article{Title: "Loi n° 99-1 du 2 mars 1999", Number: fmt.Sprint(i + 1), Text: "La ruche est close, ruche."}
		if i >= rank.Candidates {
			a.Title, a.TextID, a.Text = "Code civil", librarytest.Civil, "La ruche est close, peinte, ruche."
		}
		articles = append(articles, a)
	}
	s := holding(t, articles)
	var first []string
	for _, limit := range []int{1, math.MaxInt} {
		hits, err := s.Search(t.Context(), index.Query{Text: "ruche", At: today, Limit: limit})
		testkit.Must(t, err)
		testkit.Equal(t, len(hits), min(limit, len(articles)))
		first = append(first, hits[0].Article.Number)
	}
	testkit.Equal(t, first[1], first[0])
}

func TestForAPastDayAVersionKnownToApplyComesFirst(t *testing.T) {
	articles := civil("2026-01-01", "La ruche est close.", "La ruche est peinte.")
	articles[1].From = testkit.Day("1950-01-01")
	s := holding(t, articles)
	for day, want := range map[string]string{"2026-06-01": "1", "1990-06-01": "2"} {
		hits, err := s.Search(t.Context(), index.Query{Text: "ruche", At: testkit.Day(day)})
		testkit.Must(t, err)
		testkit.Equal(t, hits[0].Article.Number, want)
	}
}

func TestADecisionThatAppliesTheAnsweringArticleComesFirst(t *testing.T) {
	articles := civil("2026-01-01", "La ruche est close.", "Le moulin tourne.")
	decision := func(id, visa string) law.Decision {
		return law.Decision{ID: id, Date: today, Text: "Une ruche, " + id, Visa: []string{"Article " + visa + " du code civil."}}
	}
	s := holding(t, articles, decision("moulin", "2"), decision("close", "1"))
	testkit.Equal(t, found(t, s, law.KindDecision, "ruche"), []string{"Une ruche, close", "Une ruche, moulin"})
}

func TestFilesKeptOpenNeverServeAnOldState(t *testing.T) {
	dir := t.TempDir()
	reader, other := open(t, dir), open(t, dir)
	search := func() []string {
		s := snapshot(t, reader)
		defer func() { testkit.Must(t, s.Close()) }()
		return found(t, s, law.KindArticle, "ruche")
	}
	for i, text := range []string{"Ruche close.", "Ruche peinte."} {
		install(t, other, civil(fmt.Sprintf("202%d-01-01", i), text))
		testkit.Equal(t, slices.Concat(search(), search()), []string{text, text})
	}
	// While a snapshot is open, a commit stays in the log and leaves the file as it was.
	pinned := snapshot(t, other)
	install(t, other, civil("2025-01-01", "Ruche vide."))
	testkit.Equal(t, search(), []string{"Ruche vide."})
	testkit.Must(t, pinned.Close())
	if os.RemoveAll(dir) != nil {
		t.Skip("this system cannot remove open files")
	}
	install(t, other, civil("2019-01-01", "Ruche neuve."))
	testkit.Equal(t, search(), []string{"Ruche neuve."})
}
