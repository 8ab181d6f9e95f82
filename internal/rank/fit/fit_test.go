package main

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// examplesWhere returns questions of ten hits, of which the first signal marks the right one
// if telling is set. All the other signals are noise.
func examplesWhere(telling bool, count, signals int) (examples []example) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		e := example{set: "set", group: fmt.Sprint(i)}
		for j := range 10 {
			h := hit{right: j == 9}
			for range signals {
				h.signals = append(h.signals, random.Float64())
			}
			if telling && h.right {
				h.signals[0]++
			}
			e.hits = append(e.hits, h)
		}
		examples = append(examples, e)
	}
	return examples
}

func TestATellingSignalIsLearntAndAFixedWeightKept(t *testing.T) {
	file, err := parseWeights("# Comment of three words\narticle a 0\narticle b 0.5 fixed\ndecision a 7\n")
	testkit.Must(t, err)
	weights, examples := file.of(law.KindArticle, nil), examplesWhere(true, 40, 2)
	testkit.Equal(t, within(crossValidate(examples, weights), 1), 1)
	weights.set(fit(examples, weights))
	testkit.Says(t, file.String(), "# Comment of three words\n", "!article a 0", "!article a -", "article b 0.5 fixed\n", "decision a 7.00\n")
}

func TestNoiseThatIsLearntByHeartFailsOnHeldOutQuestions(t *testing.T) {
	const signals = 60
	examples, start := examplesWhere(false, 20, signals), make(lines, signals)
	for i := range start {
		start[i] = new(line)
	}
	weights := fit(examples, start)
	var seen []int
	for _, e := range examples {
		seen = append(seen, e.rank(weights))
	}
	if fitted, heldOut := within(seen, 1), within(crossValidate(examples, start), 1); fitted < 0.8 || heldOut > 0.4 {
		t.Errorf("hit@1 is %g on the questions fitted and %g on those held out", fitted, heldOut)
	}
}
