package librarytest

import (
	"testing"
	"time"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const firstStatute, secondStatute = "JORFTEXT000099000011", "JORFTEXT000099000012"

var followedTo = time.Date(2026, time.May, 4, 3, 2, 1, 0, time.UTC)

func civil(number, from, to, text string, links ...law.Link) law.Article {
	return law.Article{
		Title: "Code civil", TextID: Civil, Number: number, Text: text, Links: links,
		Period: law.Period{From: testkit.Day(from), To: testkit.Day(to)}, AsOf: testkit.Day("2026-01-15"),
	}
}

// tangled holds what the sample lacks: a renumbering, versions that overlap or await their
// day, two statutes of one date that are cited by it, a feed and a mirror.
func tangled(tb testing.TB) *index.Snapshot {
	tb.Helper()
	formerly := law.Link{Relation: law.Concordance, TextID: Civil, Number: "1"}
	awaited := civil("4", "", "", "Les girouettes sont en titane.")
	awaited.FromUnfixed = true
	return holding(tb, []law.Article{
		civil("1", "1804-03-21", "2016-10-01", "Le puits est commun."),
		civil("2", "2018-01-01", "", "La margelle est commune.", formerly),
		civil("3", "2016-10-01", "", "Le puits reste commun.", formerly),
		awaited,
		civil("4", "2000-01-01", "2030-01-01", "Les girouettes, toutes les girouettes, sont en cuivre."),
		civil("4", "2010-01-01", "", "Les girouettes sont en zinc."),
		civil("5", "2000-01-01", "", "Voir l'article 1 de la loi du 3 février 1999."),
		civil("6", "2000-01-01", "", "Voir l'article 2 de la loi du 3 février 1999."),
		{Title: "Loi n° 99-9001 du 3 février 1999", TextID: firstStatute, Number: "1", Text: "Un moulin."},
		{Title: "Loi n° 99-9001 du 3 février 1999", TextID: firstStatute, Number: "2", Text: "Un almanach."},
		{Title: "Loi n° 99-9002 du 3 février 1999", TextID: secondStatute, Number: "1", Text: "Un phare."},
	}, nil, func(update *index.Update) {
		testkit.Must(tb, update.SetFeed(tb.Context(), index.Feed{Source: "feed", CurrentAt: followedTo}))
		update.Mirror("mirror").Reach(testkit.Day("2026-05-03"), "cursor")
	})
}

func (s suite) concordance(t *testing.T) {
	names := articleNames(t)
	testkit.Equal(t, names(s.Concordant(t.Context(), s.version(t, Civil, "1", 0))), []string{"3@2016", "2@2018"})
	testkit.Equal(t, names(s.Concordant(t.Context(), s.version(t, Civil, "3", 0))), nil)
	testkit.Equal(t, s.version(t, Civil, "3", 0).Links, []law.Link{{Relation: law.Concordance, TextID: Civil, Number: "1"}})
}

func (s suite) overlap(t *testing.T) {
	testkit.Equal(t, articleNames(t)(s.Versions(t.Context(), Civil, "4")), []string{"4@2000", "4@2010", "4@0"})
	for day, want := range map[string]string{"2005-01-01": "4@2000", "2020-01-01": "4@2010"} {
		testkit.Equal(t, hitNames(t)(s.Search(t.Context(), index.Query{Text: "girouettes", At: testkit.Day(day), Nearest: true})), []string{want})
	}
}

// namesakes checks that a date names a statute only if no other of that day has the number.
func (s suite) namesakes(t *testing.T) {
	ctx, names := t.Context(), articleNames(t)
	testkit.Equal(t, names(s.ArticlesCiting(ctx, s.version(t, firstStatute, "1", 0), today, 9)), nil)
	testkit.Equal(t, names(s.ArticlesCiting(ctx, s.version(t, firstStatute, "2", 0), today, 9)), []string{"6@2000"})
	testkit.Equal(t, names(s.ArticlesCited(ctx, s.version(t, Civil, "5", 0), today)), nil)
	testkit.Equal(t, names(s.ArticlesCited(ctx, s.version(t, Civil, "6", 0), today)), []string{"2@0"})
}

func (s suite) progress(t *testing.T) {
	contents, err := s.Contents(t.Context())
	testkit.Must(t, err)
	testkit.Equal(t, contents.Feeds, []index.Feed{{Source: "feed", CurrentAt: followedTo}})
	mirrors, err := s.Mirrors(t.Context())
	testkit.Must(t, err)
	testkit.Equal(t, mirrors, []index.MirrorState{{Name: "mirror", AsOf: testkit.Day("2026-05-03"), Cursor: "cursor"}})
}
