package store

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRespacedPositionsAlwaysRise(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		current := make([]int64, random.IntN(30))
		scale := int64(1) << random.IntN(20)
		for i := range current {
			current[i] = random.Int64N(20) * scale
		}
		got := respace(current)
		if !slices.IsSorted(got) || len(slices.Compact(slices.Clone(got))) != len(current) {
			t.Fatalf("respace(%v) = %v", current, got)
		}
	}
}

func TestANewVersionMovesNoOther(t *testing.T) {
	settled := spread(100)
	for at := range len(settled) + 1 {
		got := respace(slices.Insert(slices.Clone(settled), at, 40*spacing+7))
		if others := slices.Delete(got, at, at+1); at != 40 && at != 42 && !slices.Equal(others, settled) {
			t.Errorf("inserted at %d: the others became %v", at, others)
		}
	}
}
