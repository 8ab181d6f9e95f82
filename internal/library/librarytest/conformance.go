// Package librarytest is the conformance suite of [library.Snapshot], and the libraries that tests read.
package librarytest

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

var today = testkit.Day("2026-12-25")

// Engine returns an engine's copy of a local library, which may be that library.
type Engine func(t *testing.T, local *index.Snapshot) library.Snapshot

// Conform checks an engine on several libraries. The checks of one share a snapshot, and run in parallel.
func Conform(t *testing.T, engine Engine) {
	t.Helper()
	for name, group := range map[string]struct {
		install func(testing.TB) *index.Snapshot
		checks  map[string]func(suite, *testing.T)
	}{
		"sample": {Local, map[string]func(suite, *testing.T){
			"contents": suite.contents, "texts": suite.texts, "outline": suite.outline, "versions": suite.versions, "decisions": suite.decisions,
			"search": suite.search, "hit": suite.hit, "no syntax": suite.noSyntax, "refusals": suite.refusals,
			"links from articles": suite.articleLinks, "links from decisions": suite.decisionLinks,
			"case law": suite.caseLaw, "sources": suite.sources, "listings": suite.listings, "spelling": suite.spelling,
		}},
		"tangled": {tangled, map[string]func(suite, *testing.T){
			"concordance": suite.concordance, "overlap": suite.overlap, "namesakes": suite.namesakes, "progress": suite.progress,
		}},
		"long": {long, map[string]func(suite, *testing.T){"articles": suite.manyArticles, "decisions": suite.manyDecisions, "query": suite.longQuery}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := suite{engine(t, group.install(t))}
			for name, check := range group.checks {
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					check(s, t)
				})
			}
		})
	}
}

type suite struct{ library.Snapshot }

func (s suite) contents(t *testing.T) {
	contents, err := s.Contents(t.Context())
	testkit.Must(t, err)
	testkit.Equal(t, contents.Texts[:2], []index.Text{
		{ID: Civil, Title: "Code civil", Articles: 3, Versions: 7, AsOf: testkit.Day("2026-01-15"), History: true},
		{ID: Labour, Title: "Code du travail", Articles: 8, Versions: 8, AsOf: testkit.Day("2026-03-01")},
	})
	testkit.Equal(t, []int{len(contents.Texts), contents.Decisions}, []int{7, 5})
	testkit.Equal(t, contents.LatestDecision, testkit.Day("2025-06-11"))
}

func (s suite) texts(t *testing.T) {
	titles := func(texts []index.Text, err error) (titles []string) {
		testkit.Must(t, err)
		for _, text := range texts {
			titles = append(titles, text.Title)
		}
		return titles
	}
	both := []string{"Loi n° 89-461 du 6 juillet 1989", "Loi n° 89-462 du 6 juillet 1989"}
	for name, want := range map[string][]string{
		"C. civ.": {"Code civil"}, "loi n° 89-461": both[:1], "loi du 6 juillet 1989": both,
		"ordonnance du 6 juillet 1989": nil, "code de commerce": nil,
	} {
		text, _ := cite.ParseText(name)
		testkit.Equal(t, titles(s.TextsNamed(t.Context(), text)), want)
	}
	testkit.Equal(t, titles(s.TextsHolding(t.Context(), "901")), both)
}

func (s suite) outline(t *testing.T) {
	outline, err := s.Outline(t.Context(), Civil, testkit.Day("2000-01-01"))
	testkit.Must(t, err)
	testkit.Equal(t, outline, []index.Section{
		{Path: []string{"Livre IX : Des biens fictifs"}, Numbers: []string{"9100", "9200"}},
		{Path: []string{"Livre X : De la responsabilité"}, Numbers: []string{"9382"}},
	})
}

func (s suite) versions(t *testing.T) {
	names := articleNames(t)
	testkit.Equal(t, names(s.Versions(t.Context(), Civil, "9382")), []string{"9382@1804", "9382@2016", "9382@2018"})
	testkit.Equal(t, names(s.Versions(t.Context(), Labour, "r. 9101‑1")), []string{"R*9101-1@2008"})
	testkit.Equal(t, names(s.Versions(t.Context(), Labour, "9382")), nil)

	article, err := s.ArticleByID(t.Context(), "LEGIARTI000099000006")
	testkit.Must(t, err)
	testkit.Equal(t, article, law.Article{
		Title: "Code du travail", TextID: Labour, Number: "L9106-1", ID: "LEGIARTI000099000006",
		Period: law.Period{From: testkit.Day("2022-01-01"), To: testkit.Day("2026-09-01")}, AsOf: testkit.Day("2026-03-01"),
		Path: []string{"Partie législative", "Livre IX : Relations de travail fictives", "Titre VI : Télétravail"},
		Text: "L'employeur verse au salarié en télétravail une allocation de chauffage.",
	})
	for _, id := range []string{"LEGIARTI000099000099", ""} {
		if _, err := s.ArticleByID(t.Context(), id); !errors.Is(err, law.ErrNotCovered) {
			t.Errorf("id %q: got %v, want ErrNotCovered", id, err)
		}
	}
}

func (s suite) decisions(t *testing.T) {
	names := decisionNames(t)
	for name, want := range map[string][]string{
		"23-99002":                   {"23-99.002@2025", "23-99.002@2024"},
		"ecli:fr:ccass:2025:so99001": {"23-99.001@2025"},
		"990000000000000000000004":   {"09-99.004@2010"},
		"23-99.999":                  nil,
		"":                           nil,
	} {
		testkit.Equal(t, names(s.DecisionsKnownAs(t.Context(), name)), want)
	}
	testkit.Equal(t, names(s.DecisionsOf(t.Context(), testkit.Day("2023-03-09"))), []string{"21-99.005@2023"})
}

func (s suite) search(t *testing.T) {
	day, decisions := testkit.Day, law.KindDecision
	notice := s.version(t, Labour, "L9102-1", 0)
	for name, test := range map[string]struct {
		query index.Query
		want  []string
	}{
		"today's version":            {index.Query{Text: "réparation", At: today}, []string{"9240@2016"}},
		"last day of a version":      {index.Query{Text: "réparation", At: day("2016-09-30")}, []string{"9382@1804"}},
		"first day of a version":     {index.Query{Text: "réparation", At: day("2016-10-01")}, []string{"9240@2016"}},
		"filtered before the limit":  {index.Query{Text: "moratoire quatre", At: today, Limit: 1}, []string{"9200@2010"}},
		"repealed":                   {index.Query{Text: "colombier", At: today, Nearest: true}, nil},
		"unknown start":              {index.Query{Text: "ruche", At: day("1900-01-01")}, []string{"911-1@0"}},
		"before the version held":    {index.Query{Text: "barème", At: day("2015-01-01")}, nil},
		"nearest later version":      {index.Query{Text: "barème", At: day("2015-01-01"), Nearest: true}, []string{"L9103-1@2018"}},
		"nearest earlier version":    {index.Query{Text: "chauffage", At: today, Nearest: true}, []string{"L9106-1@2022"}},
		"no nearest with a history":  {index.Query{Text: "indices", At: day("2015-01-01"), Nearest: true}, nil},
		"one code":                   {index.Query{Text: "faute", At: today, TextIDs: []string{Labour}}, []string{"L9104-1@2008"}},
		"an absent code":             {index.Query{Text: "faute", At: today, TextIDs: []string{"absent"}}, nil},
		"no accents, other forms":    {index.Query{Text: "BAREMES", At: today}, []string{"L9103-1@2018"}},
		"headings":                   {index.Query{Text: "champêtre", At: today}, []string{"911-1@0"}},
		"lay words":                  {index.Query{Text: "prison", At: today}, []string{"911-1@0"}},
		"stop words only":            {index.Query{Text: "de la", At: today}, nil},
		"a date hides no decision":   {index.Query{Text: "abstention", Kind: decisions, At: day("1990-01-01")}, []string{"21-99.005@2023"}},
		"a party's words":            {index.Query{Text: "zeppelins", Kind: decisions}, nil},
		"decisions on one code":      {index.Query{Text: "retirée légère", Kind: decisions, TextIDs: []string{Civil}}, []string{"09-99.004@2010"}},
		"decisions applying article": {index.Query{Text: "lettre", Kind: decisions, Applying: &notice}, []string{"23-99.002@2025"}},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, hitNames(t)(s.Search(t.Context(), test.query)), test.want) })
	}
}

func (s suite) hit(t *testing.T) {
	hits, err := s.Search(t.Context(), index.Query{Text: "registre du greffe licorne", At: today})
	testkit.Must(t, err)
	testkit.Equal(t, hits[0].Passage, hits[0].Article.Alineas()[3])
	if coverage := hits[0].Coverage; coverage <= 0.3 || coverage >= 2.0/3 {
		t.Errorf("two of three words, the rarest missing, give a coverage of %.2f", coverage)
	}
}

func (s suite) noSyntax(t *testing.T) {
	names := hitNames(t)
	want := names(s.Search(t.Context(), index.Query{Text: "faute dommage", At: today}))
	for _, text := range []string{`-faute +dommage`, `faute:"dommage`, `(faute* dommage~) ^`, `/faute/ \dommage' --;%`} {
		testkit.Equal(t, names(s.Search(t.Context(), index.Query{Text: text, At: today})), want)
	}
	testkit.Equal(t, slices.Index(want, "9240@2016"), 0)
}

func (s suite) refusals(t *testing.T) {
	for _, q := range []index.Query{{Text: "faute"}, {Text: "faute", At: today, Kind: "traité"}, {Text: "faute", At: today, Limit: -1}} {
		if _, err := s.Search(t.Context(), q); !errors.Is(err, law.ErrInvalid) {
			t.Errorf("%+v: got %v, want ErrInvalid", q, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Search(ctx, index.Query{Text: "faute", At: today}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func (s suite) articleLinks(t *testing.T) {
	ctx, names := t.Context(), articleNames(t)
	decree := s.version(t, Labour, "R9101-1", 0)
	testkit.Equal(t, names(s.ArticlesCited(ctx, decree, today)), []string{"L9102-1@2008", "L9104-1@2008", "9200@2010"})
	testkit.Equal(t, names(s.ArticlesCited(ctx, decree, testkit.Day("2009-01-01")))[2], "9200@1804")

	discrimination := s.version(t, Labour, "L9104-1", 0)
	testkit.Equal(t, names(s.ArticlesCiting(ctx, discrimination, today, 9)), []string{"L9101-1@2018", "R*9101-1@2008"})
	testkit.Equal(t, names(s.ArticlesCiting(ctx, discrimination, today, 1)), []string{"L9101-1@2018"})
	testkit.Equal(t, names(s.ArticlesCiting(ctx, discrimination, testkit.Day("2010-01-01"), 9)), []string{"R*9101-1@2008"})
	testkit.Equal(t, names(s.ArticlesCiting(ctx, s.version(t, Labour, "L9103-1", 0), today, 9)), []string{"R*9101-1@2008"})
	testkit.Equal(t, names(s.ArticlesCiting(ctx, s.version(t, Labour, "L9105-1", 0), today, 9)), nil)
}

// decisionLinks checks that a decision stays with the rule it applied when the
// rule changes its number.
func (s suite) decisionLinks(t *testing.T) {
	ctx, names := t.Context(), decisionNames(t)
	testkit.Equal(t, names(s.DecisionsApplying(ctx, s.version(t, Civil, "9382", 0), 9)), []string{"21-99.005@2023", "09-99.004@2010"})
	testkit.Equal(t, names(s.DecisionsApplying(ctx, s.version(t, Civil, "9382", 1), 9)), nil)
	testkit.Equal(t, names(s.DecisionsApplying(ctx, s.version(t, Civil, "9382", 2), 9)), nil)
	testkit.Equal(t, names(s.DecisionsApplying(ctx, s.version(t, Civil, "9240", 0), 9)), []string{"21-99.005@2023"})

	decisions, err := s.DecisionsKnownAs(ctx, "21-99.005")
	testkit.Must(t, err)
	testkit.Equal(t, articleNames(t)(s.ArticlesApplied(ctx, decisions[0])), []string{"9382@1804", "9240@2016"})
}

func (s suite) caseLaw(t *testing.T) {
	former, present := s.version(t, Civil, "9382", 0), s.version(t, Civil, "9240", 0)
	applying, others, err := s.CountCaseLaw(t.Context(), []law.Article{former, present})
	testkit.Must(t, err)
	testkit.Equal(t, []int{applying, others}, []int{2, 0})

	applying, others, err = s.CountCaseLaw(t.Context(), []law.Article{s.version(t, Civil, "9382", 2)})
	testkit.Must(t, err)
	testkit.Equal(t, []int{applying, others}, []int{0, 2})
}

func (s suite) sources(t *testing.T) {
	coverage, err := s.Coverage(t.Context())
	testkit.Must(t, err)
	testkit.Equal(t, coverage, []index.Coverage{{
		Source: "sample", Texts: 7, AsOf: testkit.Day("2026-01-15"),
		Decisions: 5, FirstDecision: testkit.Day("2010-03-04"), LatestDecision: testkit.Day("2025-06-11"),
	}})
}

func (s suite) listings(t *testing.T) {
	testkit.Equal(t, articleNames(t)(collect(s.Articles(t.Context(), Civil))),
		[]string{"9100@1804", "9200@1804", "9200@2010", "9240@2016", "9382@1804", "9382@2016", "9382@2018"})
	testkit.Equal(t, articleNames(t)(collect(s.Articles(t.Context(), "absent"))), nil)
	testkit.Equal(t, decisionNames(t)(collect(s.Decisions(t.Context()))),
		[]string{"09-99.004@2010", "21-99.005@2023", "23-99.002@2024", "23-99.001@2025", "23-99.002@2025"})
}

func (s suite) spelling(t *testing.T) {
	hits, err := s.Search(t.Context(), index.Query{Text: "lisenciement zorglubien", At: today, Explain: true})
	testkit.Must(t, err)
	testkit.Equal(t, hits[0].Explanation.Found, []string{"lisenciement"})
	testkit.Equal(t, hits[0].Explanation.Unknown, []string{"zorglubien"})
}

func (s suite) version(t *testing.T, textID, number string, i int) law.Article {
	t.Helper()
	versions, err := s.Versions(t.Context(), textID, number)
	testkit.Must(t, err)
	return versions[i]
}
