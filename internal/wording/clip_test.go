package wording_test

import (
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/internal/wording"
)

func TestClipWordsLeavesNoHalfOfASecret(t *testing.T) {
	const text = "Firmin Taillefond a le 06 12 34 56 78 pour numéro."
	for most, want := range map[int]string{3: "…", 12: "Firmin…", 33: "Firmin Taillefond a le…", 60: text} {
		testkit.Equal(t, wording.ClipWords(text, most), want)
	}
}
