package shard

import (
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func randomDocuments(n int) []Document {
	random := rand.New(rand.NewPCG(1, 2))
	documents := make([]Document, n)
	for i := range documents {
		var body []string
		for range 1 + random.IntN(60) {
			body = append(body, "w"+strconv.Itoa(random.IntN(1+random.IntN(80))))
		}
		documents[i].Row, documents[i].Kind, documents[i].Fields[rank.Body] = uint32(i), law.KindArticle, [][]string{body}
		documents[i].Notions = rank.Notions(strings.Repeat("n", i%3))
	}
	return documents
}

func write(t *testing.T, documents []Document) string {
	t.Helper()
	dir := t.TempDir()
	writer, err := NewWriter(dir, 16)
	testkit.Must(t, err)
	for _, d := range documents {
		testkit.Must(t, writer.Add(d))
	}
	testkit.Must(t, writer.Finish())
	return dir
}

func members(t *testing.T, documents []Document, perShard int, live func(row uint32) bool) (all []Member) {
	t.Helper()
	for chunk := range slices.Chunk(documents, perShard) {
		s, err := Open(write(t, chunk))
		testkit.Must(t, err)
		t.Cleanup(func() { testkit.Must(t, s.Close()) })
		all = append(all, Member{s, Member{Shard: s}.NextState(func(row uint32, c rank.Citations) (rank.Citations, bool) { return c, live(row) })})
	}
	return all
}

// plainScore works out a score from its definition, one document at a time.
func plainScore(collection []Document, d Document, q rank.Query) (score float64) {
	worthIn := func(d Document, a rank.Alternative) (worth rank.Worth) {
		worth = math.MaxUint8
		for _, token := range a.Tokens {
			worth = min(worth, d.Tokens()[token])
		}
		return worth
	}
	idf := func(a rank.Alternative) float64 {
		holders := slices.DeleteFunc(slices.Clone(collection), func(d Document) bool { return worthIn(d, a) == 0 })
		return rank.IDF(len(holders), len(collection))
	}
	for _, clause := range q.Clauses {
		best := 0.0
		for _, a := range clause.Alternatives {
			if worth := worthIn(d, a); worth > 0 {
				best = max(best, a.Weight(idf(a), idf(clause.Alternatives[0]))*float64(worth.Score()))
			}
		}
		score += best
	}
	return score
}

func TestScoresDoNotDependOnHowTheShardsAreCut(t *testing.T) {
	documents := randomDocuments(80)
	var q rank.Query
	for _, clause := range []string{"w3", "w20, w21, w0 w1", "w41", "absent, w7", "w0_w0"} {
		var alternatives []rank.Alternative
		for tokens := range strings.SplitSeq(clause, ",") {
			alternatives = append(alternatives, rank.Alternative{Tokens: strings.Fields(tokens), Boost: 1 / float64(1+len(alternatives))})
		}
		q.Clauses = append(q.Clauses, rank.Clause{Alternatives: alternatives})
	}
	// Removed and uncounted documents must leave the statistics. Those not admitted must not.
	live := func(row uint32) bool { return row%7 != 0 }
	counts, admits := func(e Entry) bool { return e.Row()%5 != 0 }, func(e Entry) bool { return e.Row()%2 == 1 }
	collection := slices.DeleteFunc(slices.Clone(documents), func(d Document) bool { return !live(d.Row) || d.Row%5 == 0 })
	scores := make(map[int64]float64)
	for _, d := range collection {
		if d.Row%2 == 1 {
			scores[int64(d.Row)] = plainScore(collection, d, q)
		}
	}
	want := slices.Sorted(maps.Values(scores))
	slices.Reverse(want)

	for _, perShard := range []int{80, 27} {
		c := NewCollection(members(t, documents, perShard, live), new(Cache), 0, counts)
		for _, limit := range []int{5, 12} { // the second search reuses the first one's memory
			matches, err := c.Search(t.Context(), q, admits, limit)
			testkit.Must(t, err)
			testkit.Equal(t, len(matches.Candidates), limit)
			for i, found := range matches.Candidates {
				sum := 0.0
				for _, points := range found.Points {
					sum += float64(points)
				}
				if max(math.Abs(found.Score-scores[found.Key]), math.Abs(found.Score-want[i]), math.Abs(found.Score-sum)) > 1e-4 {
					t.Errorf("%d a shard, rank %d: score %g from points %g, want %g for this document and %g for this rank",
						perShard, i, found.Score, sum, scores[found.Key], want[i])
				}
				testkit.Equal(t, found.Notions, documents[found.Key].Notions)
			}
		}
	}
}

func TestCachedPostingsServeEveryCollectionOfAShard(t *testing.T) {
	documents := randomDocuments(2 * shortestCached)
	shards, cache := members(t, documents, len(documents), func(uint32) bool { return true }), new(Cache)
	q, all := rank.Query{Clauses: []rank.Clause{{Alternatives: []rank.Alternative{{Tokens: []string{"w0"}, Boost: 1}}}}}, func(Entry) bool { return true }
	for parity := range uint32(2) {
		var found [2]rank.Matches
		for i, cache := range []*Cache{cache, new(Cache)} {
			var err error
			found[i], err = NewCollection(shards, cache, 0, func(e Entry) bool { return e.Row()%2 == parity }).Search(t.Context(), q, all, 20)
			testkit.Must(t, err)
		}
		testkit.Equal(t, reflect.DeepEqual(found[0], found[1]), true)
		testkit.Equal(t, len(cache.lists), 1)
	}
}

func TestAnIncompleteShardIsRefused(t *testing.T) {
	for name, damage := range map[string]func(dir string) error{
		"short entries": func(dir string) error { return os.Truncate(filepath.Join(dir, entriesFile), int64(EntrySize)) },
		"short notions": func(dir string) error { return os.Truncate(filepath.Join(dir, entriesFile), int64(3*EntrySize+1)) },
		"no entries":    func(dir string) error { return os.Remove(filepath.Join(dir, entriesFile)) },
		"no root":       func(dir string) error { return os.Remove(filepath.Join(dir, "root.bolt")) },
	} {
		dir := write(t, randomDocuments(3))
		testkit.Must(t, damage(dir))
		if _, err := Open(dir); err == nil {
			t.Errorf("%s: opened", name)
		}
	}
}
