package semantic

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

var today = testkit.Day("2026-06-01")

// sample returns the sample library, and its articles in force.
func sample(t *testing.T) (snapshot *index.Snapshot, articles []law.Article) {
	t.Helper()
	snapshot = librarytest.Local(t)
	contents, err := snapshot.Contents(t.Context())
	testkit.Must(t, err)
	for _, text := range contents.Texts {
		for a, err := range snapshot.Articles(t.Context(), text.ID) {
			if testkit.Must(t, err); a.Contains(today) {
				articles = append(articles, a)
			}
		}
	}
	return snapshot, articles
}

func search(t *testing.T, r library.Reader, q index.Query) (hits []index.Hit, numbers []string) {
	t.Helper()
	hits, err := r.Search(t.Context(), q)
	testkit.Must(t, err)
	for _, hit := range hits {
		numbers = append(numbers, hit.Article.Number)
	}
	return hits, numbers
}

func TestMeaningHonoursTheQuery(t *testing.T) {
	t.Parallel()
	snapshot, articles := sample(t)
	x := New(t.TempDir(), new(spy).model())
	add(t, x, articles)
	for name, test := range map[string]struct {
		index.Query
		want []string
	}{
		"by meaning alone":         {index.Query{Text: "apiculteur", At: today}, []string{"911-1"}},
		"by both, once":            {index.Query{Text: "ruche", At: today}, []string{"911-1"}},
		"nothing stands out":       {index.Query{Text: "xylophone", At: today}, nil},
		"in another text":          {index.Query{Text: "apiculteur", At: today, TextIDs: []string{librarytest.Labour}}, nil},
		"within the limit":         {index.Query{Text: "apiculteur ruche sourcilleux", At: today, Limit: 1}, []string{"911-1"}},
		"the version embedded":     {index.Query{Text: "sourcilleux", At: today}, []string{"9382"}},
		"another version that day": {index.Query{Text: "sourcilleux", At: testkit.Day("2017-01-01")}, nil},
		"no version that day":      {index.Query{Text: "sourcilleux", At: testkit.Day("1800-01-01"), Nearest: true}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			_, got := search(t, x.Over(snapshot, nil), test.Query)
			testkit.Equal(t, got, test.want)
		})
	}
}

func TestAVectorOfAnotherWordingFindsNothing(t *testing.T) {
	t.Parallel()
	snapshot, articles := sample(t)
	articles[0].Text = "Le colombier."
	x := New(t.TempDir(), new(spy).model())
	add(t, x, articles)
	_, got := search(t, x.Over(snapshot, nil), index.Query{Text: "pigeons", At: today})
	testkit.Equal(t, got, nil)
}

func TestPointsAddUp(t *testing.T) {
	t.Parallel()
	snapshot, articles := sample(t)
	x := New(t.TempDir(), new(spy).model())
	add(t, x, articles)
	hits, numbers := search(t, x.Over(snapshot, nil), index.Query{Text: "licenciement apiculteur", At: today, Explain: true})
	for _, hit := range hits {
		sum := 0.0
		for _, signal := range hit.Explanation.Signals {
			sum += signal.Points
		}
		hasMeaning := slices.ContainsFunc(hit.Explanation.Signals, func(s index.Signal) bool { return s.Name == "meaning" })
		if !hasMeaning || math.Abs(sum-hit.Score) > 1e-9 || hit.Explanation.Score != hit.Score {
			t.Errorf("%s scores %v: %+v", hit.Article.Number, hit.Score, hit.Explanation)
		}
	}
	added := hits[slices.Index(numbers, "911-1")]
	testkit.Says(t, added.Passage, "ruche")
	testkit.Equal(t, added.Coverage, 0)
}

func TestLackingAVectorCostsNothing(t *testing.T) {
	t.Parallel()
	hits := []index.Hit{{Score: 9}, {Score: 8}, {Score: 7}}
	// Those with a vector are both very near, which says nothing against the one without.
	testkit.Equal(t, fuse(index.Query{}, slices.Clone(hits), map[int]float64{1: 6, 2: 6}, nil), hits)
	testkit.Equal(t, fuse(index.Query{}, slices.Clone(hits), map[int]float64{0: 6, 2: 4}, nil),
		[]index.Hit{{Score: 9 + weight}, {Score: 8}, {Score: 7 - weight}})
}

func TestNothingIsSentInVain(t *testing.T) {
	t.Parallel()
	snapshot, _ := sample(t)
	model := new(spy)
	x := New(t.TempDir(), model.model())
	add(t, x, numbered(1))
	model.texts = nil
	for _, q := range []index.Query{{Text: "faute", Kind: law.KindDecision}, {Text: "faute", At: today, TextIDs: []string{librarytest.Labour}}} {
		want, err := snapshot.Search(t.Context(), q)
		testkit.Must(t, err)
		got, err := x.Over(snapshot, nil).Search(t.Context(), q)
		testkit.Must(t, err)
		testkit.Equal(t, got, want)
	}
	testkit.Equal(t, model.texts, nil)
}

func TestFallsBackToWords(t *testing.T) {
	t.Parallel()
	snapshot, articles := sample(t)
	home := t.TempDir()
	add(t, New(home, new(spy).model()), articles)
	q := index.Query{Text: "licenciement", At: today, Limit: 2}
	want, _ := search(t, snapshot, q)
	for says, test := range map[string]struct {
		home    string
		vectors [][]float32
		err     error
		calls   int
	}{
		"pothier embed":              {home: t.TempDir()},
		"indisponible":               {home: home, err: law.ErrUnavailable, calls: 1},
		"dimension 2, et non plus 6": {home: home, vectors: [][]float32{{1, 2}}, calls: 1},
	} {
		t.Run(says, func(t *testing.T) {
			calls := 0
			r := New(test.home, Model{Name: "petit", Embed: func(context.Context, []string) ([][]float32, error) {
				calls++
				return test.vectors, test.err
			}}).Over(snapshot, nil)
			for range 2 {
				got, _ := search(t, r, q)
				testkit.Equal(t, got, want)
			}
			testkit.Equal(t, calls, test.calls)
			testkit.Says(t, r.Warnings()[0], says, "mots seuls")
		})
	}
}
