package stats

import (
	"fmt"
	"slices"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

func interval(low, high float64) string { return fmt.Sprintf("%.4f %.4f", low, high) }

func TestWilson(t *testing.T) {
	testkit.Equal(t, interval(Wilson(81.0/263, 263)), "0.2553 0.3662")
	testkit.Equal(t, interval(Wilson(0, 20)), "0.0000 0.1611")
	testkit.Equal(t, interval(Wilson(1, 20)), "0.8389 1.0000")
}

func TestBootstrapIsReproducibleAndNearTheNormalInterval(t *testing.T) {
	values := slices.Repeat([]float64{0, 1}, 200) // 0.5 ± 1.96 × 0.025
	low, high := Bootstrap(values)
	testkit.Equal(t, fmt.Sprintf("%.2f %.2f", low, high), "0.45 0.55")
	slices.Reverse(values)
	testkit.Equal(t, interval(Bootstrap(values)), interval(low, high))
	testkit.Equal(t, interval(Bootstrap([]float64{3})), "3.0000 3.0000")
}

func TestSignTest(t *testing.T) {
	for split, want := range map[[2]int]string{{0, 0}: "1.0000", {4, 4}: "1.0000", {6, 0}: "0.0312", {2, 8}: "0.1094", {5100, 4900}: "0.0466"} {
		testkit.Equal(t, fmt.Sprintf("%.4f", SignTest(split[0], split[1])-1e-9), want)
	}
}
