package rank

import (
	"math"
	"slices"
	"testing"

	"github.com/pothier/pothier/law"
)

func TestAWorthIsTextbookBM25ToWithinItsRounding(t *testing.T) {
	const k1, b, mean, halfStep = 1.5, 0.7, 68, 0.02
	for _, c := range []struct{ count, length int }{{1, 5}, {1, 68}, {3, 68}, {2, 400}, {40, 50}} {
		d := Document{Kind: law.KindArticle}
		d.Fields[Body] = [][]string{slices.Repeat([]string{"ruche"}, c.count), slices.Repeat([]string{"miel"}, c.length-c.count)}
		f := float64(c.count)
		want := f * (k1 + 1) / (f + k1*(1-b+b*float64(c.length)/mean))
		if got := float64(d.Tokens()["ruche"].Score()); math.Abs(got-want) > halfStep {
			t.Errorf("%+v: %g, want %g", c, got, want)
		}
		if worth, paired := d.Tokens()[pair("ruche", "miel")]; paired {
			t.Errorf("a pair spans two passages, with a worth of %d", worth)
		}
	}
}
