package caselaw

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/pothier/pothier/internal/lazy"
)

// repair reads as Windows-1252 the bytes that are not UTF-8.
func repair(source []byte) []byte {
	repaired := make([]byte, 0, len(source))
	for len(source) > 0 {
		r, size := utf8.DecodeRune(source)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(source[0])
		}
		repaired, source = utf8.AppendRune(repaired, r), source[size:]
	}
	return repaired
}

// misread is what a French letter or mark in UTF-8 may look like once read as Windows-1252.
var misread = lazy.Regexp(`(?:[ÂÃÅ]|â[€‚\x{80}\x{82}])[^\x00-\x7f]`)

// decodedOnce repairs the characters that JADE's summaries encode twice: "dÃ©lai".
func decodedOnce(text string) string {
	return misread().ReplaceAllStringFunc(text, func(match string) string {
		var original []byte
		for _, r := range match {
			b, known := charmap.Windows1252.EncodeRune(r)
			if !known { // it may have been read as Latin-1
				b, known = charmap.ISO8859_1.EncodeRune(r)
			}
			if !known {
				return match
			}
			original = append(original, b)
		}
		if !utf8.Valid(original) {
			return match
		}
		return string(original)
	})
}
