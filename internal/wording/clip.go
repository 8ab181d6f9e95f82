package wording

import (
	"strings"
	"unicode"
)

// ClipWords is [Clip] for a text that may yet be masked. It cuts between words, and never
// inside a series of figures: a mask would not know half a name, or half an IBAN.
func ClipWords(text string, most int) string {
	clipped := Clip(text, most)
	if clipped == text {
		return text
	}
	for {
		clipped = clipped[:max(strings.LastIndexFunc(clipped, unicode.IsSpace), 0)]
		if last := clipped[strings.LastIndexFunc(clipped, unicode.IsSpace)+1:]; !strings.ContainsFunc(last, unicode.IsDigit) {
			return clipped + "…"
		}
	}
}
