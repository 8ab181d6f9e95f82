package semantic

import (
	"cmp"
	"math"
	"slices"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/english"
	"github.com/pothier/pothier/internal/rank"
)

const (
	// weight is the points that a standard deviation of likeness is worth, on the scale of
	// the library's scores. docs/embeddings.md says how it was chosen.
	weight = 0.5
	// peers is how many of the best hits by words set the likeness that earns no point.
	peers = 10
	// unrankedGap is how far below the last hit by words an article that they missed starts.
	unrankedGap = 1
)

// fuse ranks together the hits by words, of which some have a likeness, and the additions.
//
// Likeness counts from that of the best hits, not from zero. So those with a vector gain
// nothing on average over those with none, whose scores do not change.
func fuse(q index.Query, hits []index.Hit, likenesses map[int]float64, added []addition) []index.Hit {
	par := parOf(len(hits), likenesses, added)
	floor := 0.0
	if len(hits) > 0 {
		floor = hits[len(hits)-1].Score - unrankedGap
	}
	for i, likeness := range likenesses {
		credit(&hits[i], meaning(likeness-par))
	}
	for i, hit := range hitsFor(q, added) {
		credit(&hit, index.Signal{Name: "unranked", Label: "trouvé par le sens seul : part sous le dernier résultat par les mots", Value: 1, Points: floor})
		credit(&hit, meaning(added[i].likeness-par))
		hits = append(hits, hit)
	}
	slices.SortStableFunc(hits, func(a, b index.Hit) int { return cmp.Compare(b.Score, a.Score) })
	return hits
}

// parOf returns the mean likeness of the best hits that have one, or, if none has, that of
// the nearest addition, so that no addition passes them.
func parOf(hits int, likenesses map[int]float64, added []addition) float64 {
	sum, count := 0.0, 0
	for i := 0; i < hits && count < peers; i++ {
		if likeness, ok := likenesses[i]; ok {
			sum, count = sum+likeness, count+1
		}
	}
	if count == 0 && hits > 0 && len(added) > 0 {
		return added[0].likeness
	}
	return sum / float64(max(count, 1))
}

func meaning(value float64) index.Signal {
	return index.Signal{Name: "meaning", Label: "proximité de sens, comparée à celle des meilleurs résultats", Value: value, Points: weight * value}
}

// credit adds a signal to a hit's score, and to its explanation if it has one.
func credit(hit *index.Hit, s index.Signal) {
	hit.Score += s.Points
	if e := hit.Explanation; e != nil {
		e.Score, e.Signals = hit.Score, append(e.Signals, s)
		slices.SortStableFunc(e.Signals, func(a, b index.Signal) int { return cmp.Compare(math.Abs(b.Points), math.Abs(a.Points)) })
	}
}

// hitsFor reads the additions for the query's words. The hits have no score yet.
func hitsFor(q index.Query, added []addition) []index.Hit {
	texts := make([]rank.Text, len(added))
	for i, a := range added {
		texts[i] = rank.ArticleText(a.article)
	}
	hits := make([]index.Hit, len(added))
	for i, j := range rank.ArticleQuery(english.Gloss(q.Text)).Judge(texts) {
		hits[i] = index.Hit{Article: &added[i].article, Coverage: j.Coverage, Passage: j.Passage}
		if q.Explain {
			hits[i].Explanation = &index.Explanation{Found: []string{}, Missing: []string{}}
		}
	}
	return hits
}
