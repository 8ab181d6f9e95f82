// Package stats says how far a measure can be trusted. Intervals are at 95%.
package stats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Mean returns the mean of at least one value.
func Mean(values []float64) float64 {
	var sum float64
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// Wilson returns the interval of a share of n trials. Unlike the textbook one, it holds
// for small sets and for shares near 0 or 1.
func Wilson(share float64, n int) (low, high float64) {
	const z = 1.959963984540054
	trials := float64(n)
	centre := share + z*z/(2*trials)
	margin := z * math.Sqrt(share*(1-share)/trials+z*z/(4*trials*trials))
	scale := 1 + z*z/trials
	// Rounding must not leave the share outside its own interval.
	return max(0, min(share, (centre-margin)/scale)), min(1, max(share, (centre+margin)/scale))
}

// Bootstrap returns the percentile interval of the mean of at least one value. The same
// values, in any order, give the same interval.
func Bootstrap(values []float64) (low, high float64) {
	const draws, tail = 2000, 50
	values = slices.Sorted(slices.Values(values))
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // seeded, so that reports can be reproduced
	means := make([]float64, draws)
	for i := range means {
		for range values {
			means[i] += values[random.IntN(len(values))]
		}
		means[i] /= float64(len(values))
	}
	slices.Sort(means)
	return means[tail], means[draws-tail-1]
}

// SignTest returns the chance that two equal systems would split their wins at least so
// unevenly. On yes-or-no outcomes it is McNemar's exact test.
func SignTest(wins, losses int) float64 {
	n := wins + losses
	var tail float64
	for k := range min(wins, losses) + 1 {
		tail += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) - float64(n)*math.Ln2)
	}
	return min(1, 2*tail)
}

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}
