package notion

import (
	"hash/fnv"
	"math"

	"github.com/pothier/pothier/internal/french"
)

// signature is a MinHash of a text's words: two signatures agree in about the share of
// their places that the texts have of their words in common.
type signature string

const (
	signatureSize = 32
	// An amended rule keeps most of its words. Another rule on a like subject has up to a
	// quarter of them.
	leastAgreement = 13

	signatureDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/"
)

// signatureOf does not use the analyzer's stems, so that pins outlive a change to them.
func signatureOf(text string) signature {
	const shortest, kept = 5, 7
	var least [signatureSize]uint64
	for i := range least {
		least[i] = math.MaxUint64
	}
	for word := range french.Words(text) {
		if len(word) < shortest {
			continue
		}
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(word[:min(len(word), kept)]))
		state := hash.Sum64()
		for i := range least {
			state = scramble(state)
			least[i] = min(least[i], state)
		}
	}
	digits := make([]byte, signatureSize)
	for i, value := range least {
		digits[i] = signatureDigits[value%uint64(len(signatureDigits))]
	}
	return signature(digits)
}

// scramble is a step of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (s signature) resembles(other signature) bool {
	agreement := 0
	for i := range min(len(s), len(other)) {
		if s[i] == other[i] {
			agreement++
		}
	}
	return agreement >= leastAgreement
}
