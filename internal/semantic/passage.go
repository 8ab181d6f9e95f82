package semantic

import (
	"crypto/sha256"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

// longestPassage, in characters, fits the 512 tokens beyond which some servers refuse a text.
const longestPassage = 1500

// passageOf returns what a model reads of an article. It leaves out the number, so that a
// renumbered article keeps its vector.
func passageOf(a law.Article) string {
	return wording.Clip(french.Topic(a.Path)+"\n"+a.Text, longestPassage)
}

// digest names a passage.
type digest [16]byte

func digestOf(passage string) digest {
	sum := sha256.Sum256([]byte(passage))
	return digest(sum[:len(digest{})])
}

// key says which wording of which article a vector was computed for.
type key struct {
	textID, number string
	digest         digest
}

func keyOf(a law.Article) key { return key{a.TextID, a.Number, digestOf(passageOf(a))} }
