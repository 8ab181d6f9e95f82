package store

import "sort"

// spacing leaves room between positions, so that a new version seldom moves the others.
const spacing = 1 << 16

// respace returns increasing positions that change as few of the current ones as it can.
func respace(current []int64) []int64 {
	positions := make([]int64, len(current))
	previous := -1
	for _, kept := range append(longestRising(current), len(current)) {
		between := int64(kept - previous)
		var low, step int64 = 0, spacing
		switch {
		case previous >= 0 && kept < len(current):
			low, step = current[previous], (current[kept]-current[previous])/between
		case previous >= 0:
			low = current[previous]
		case kept < len(current):
			low = current[kept] - between*spacing
		}
		if step == 0 {
			return spread(len(current))
		}
		for i := previous + 1; i < kept; i++ {
			positions[i] = low + int64(i-previous)*step
		}
		if previous = kept; kept < len(current) {
			positions[kept] = current[kept]
		}
	}
	return positions
}

func spread(count int) []int64 {
	positions := make([]int64, count)
	for i := range positions {
		positions[i] = int64(i) * spacing
	}
	return positions
}

// longestRising returns the indexes of a longest strictly increasing subsequence.
func longestRising(values []int64) []int {
	var tails []int // tails[n] ends the lowest subsequence of length n+1
	before := make([]int, len(values))
	for i, value := range values {
		n := sort.Search(len(tails), func(n int) bool { return values[tails[n]] >= value })
		if n > 0 {
			before[i] = tails[n-1]
		}
		if n == len(tails) {
			tails = append(tails, i)
		}
		tails[n] = i
	}
	for n := len(tails) - 1; n > 0; n-- {
		tails[n-1] = before[tails[n]]
	}
	return tails
}
