package french

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
)

// Decode reads a text however it was saved: in UTF-8, UTF-16, Windows-1252, Latin-1, Latin-9,
// Mac Roman or code page 850, with any line ends.
func Decode(raw []byte) string {
	// No decoder fails: each replaces what it cannot read.
	if decoder := UTF16(raw); decoder != nil {
		raw, _ = decoder.Bytes(raw)
	} else if !utf8.Valid(raw) {
		raw = fromLegacy(raw)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(raw), "\ufeff"))
}

// UTF16 returns the decoder for a text that starts with head, or nil if it is not in UTF-16.
// Without a byte order mark, the zero half of Latin letters gives the order.
func UTF16(head []byte) *encoding.Decoder {
	head = head[:min(len(head), 512)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch lead := len(head) / 4; {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), bytes.HasPrefix(head, []byte{0xfe, 0xff}), zeros[1]-zeros[0] > lead:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder()
	case zeros[0]-zeros[1] > lead:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewDecoder()
	default:
		return nil
	}
}

// fromLegacy reads text that is not valid UTF-8 in the character set that makes it most French.
func fromLegacy(raw []byte) []byte {
	if mended, ok := mendUTF8(raw); ok {
		return mended
	}
	best := charmap.Windows1252
	for _, set := range []*charmap.Charmap{charmap.ISO8859_15, charmap.Macintosh, charmap.CodePage850} {
		if frenchSigns(raw, set) > frenchSigns(raw, best) {
			best = set
		}
	}
	decoded, _ := best.NewDecoder().Bytes(raw)
	return decoded
}

// mendUTF8 reads stray bytes as Windows-1252, and reports whether the text is mostly UTF-8.
func mendUTF8(raw []byte) ([]byte, bool) {
	mended, lead := make([]byte, 0, len(raw)), 0
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		if size > 1 {
			lead++
		} else if r == utf8.RuneError {
			r = charmap.Windows1252.DecodeByte(raw[0])
			lead--
		}
		mended, raw = utf8.AppendRune(mended, r), raw[size:]
	}
	return mended, lead > 0
}

// frenchSigns counts the bytes beyond ASCII that a character set reads as something French has.
func frenchSigns(raw []byte, set *charmap.Charmap) int {
	count := 0
	for i, b := range raw {
		if b < utf8.RuneSelf {
			continue
		}
		r := set.DecodeByte(b)
		startsWord := i+1 < len(raw) && unicode.IsLetter(rune(raw[i+1]))
		// Latin-9 has its "œ" where the others have "½".
		if strings.ContainsRune("éèàêçùâîôûëïüœÉÈÀÊÇÂÎÔŒ«»’“”–—…°§€•²\u00a0", r) || (r == '½' || r == '¼') && !startsWord {
			count++
		}
	}
	return count
}
