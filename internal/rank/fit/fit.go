package main

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"sync"
)

const (
	folds = 5
	steps = 250
	// shrinkage keeps a signal that few questions bear on from getting a large weight.
	shrinkage = 0.0005
)

// fit returns the weights under which a right hit is likeliest to come first, by Adam on
// the softmax loss. It starts from zero, so that no held-out question leaks in.
func fit(examples []example, start lines) []float64 {
	const rate, memory, longMemory = 0.1, 0.9, 0.99
	weights, mean, square := make([]float64, len(start)), make([]float64, len(start)), make([]float64, len(start))
	for i, l := range start {
		if l.fixed {
			weights[i] = l.weight
		}
	}
	shares := sharesOf(examples)
	for step := 1.0; step <= steps; step++ {
		gradient := make([]float64, len(weights))
		for _, e := range examples {
			e.addGradient(gradient, weights, shares[e.set])
		}
		for i, g := range gradient {
			g += shrinkage * weights[i]
			mean[i], square[i] = memory*mean[i]+(1-memory)*g, longMemory*square[i]+(1-longMemory)*g*g
			if spread := math.Sqrt(square[i] / (1 - math.Pow(longMemory, step))); !start[i].fixed && spread > 0 {
				weights[i] -= rate * mean[i] / (1 - math.Pow(memory, step)) / spread
			}
		}
	}
	return weights
}

// sharesOf gives each set a say in proportion to the root of its size, and returns the
// say of one of its questions.
func sharesOf(examples []example) map[string]float64 {
	shares, total := make(map[string]float64), 0.0
	for _, e := range examples {
		shares[e.set]++
	}
	for _, size := range shares {
		total += math.Sqrt(size)
	}
	for set, size := range shares {
		shares[set] = 1 / math.Sqrt(size) / total
	}
	return shares
}

func (e example) addGradient(gradient, weights []float64, share float64) {
	odds, all, right := make([]float64, len(e.hits)), 0.0, 0.0
	for i, h := range e.hits {
		odds[i] = math.Exp(h.score(weights))
		if all += odds[i]; h.right {
			right += odds[i]
		}
	}
	if right == 0 {
		return
	}
	for i, h := range e.hits {
		pull := odds[i] / all
		if h.right {
			pull -= odds[i] / right
		}
		for j, value := range h.signals {
			gradient[j] += share * pull * value
		}
	}
}

// crossValidate returns each example's rank under weights fitted without its fold.
func crossValidate(examples []example, start lines) []int {
	ranks := make([]int, len(examples))
	var group sync.WaitGroup
	for fold := range uint32(folds) {
		group.Go(func() {
			heldOut := func(e example) bool { return crc32.ChecksumIEEE([]byte(e.group))%folds == fold }
			weights := fit(slices.DeleteFunc(slices.Clone(examples), heldOut), start)
			for i, e := range examples {
				if heldOut(e) {
					ranks[i] = e.rank(weights)
				}
			}
		})
	}
	group.Wait()
	return ranks
}

func report(examples []example, ranks []int) string {
	var sets []string
	bySet := make(map[string][]int)
	for i, e := range examples {
		if bySet[e.set] == nil {
			sets = append(sets, e.set)
		}
		bySet[e.set] = append(bySet[e.set], ranks[i])
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%-20s %9s %6s %6s %6s %6s\n", "held out", "questions", "hit@1", "hit@5", "hit@10", fmt.Sprint("hit@", depth))
	for _, set := range sets {
		r := bySet[set]
		fmt.Fprintf(&out, "%-20s %9d %6.3f %6.3f %6.3f %6.3f\n", set, len(r), within(r, 1), within(r, 5), within(r, 10), within(r, depth))
	}
	return out.String()
}

func within(ranks []int, k int) float64 {
	hits := 0
	for _, rank := range ranks {
		if 0 < rank && rank <= k {
			hits++
		}
	}
	return float64(hits) / float64(len(ranks))
}
