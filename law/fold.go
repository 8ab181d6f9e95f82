package law

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which French text is compared: lower case, without
// accents, ligatures or invisible characters, and with one kind each of space,
// hyphen and apostrophe.
func Fold(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	for _, r := range s {
		switch {
		case 'A' <= r && r <= 'Z':
			b.WriteByte(byte(r) + 'a' - 'A')
		case r < utf8.RuneSelf:
			b.WriteByte(byte(r)) //nolint:gosec // it is ASCII
		default:
			foldRune(&b, unicode.ToLower(r))
		}
	}
	return b.String()
}

func foldRune(b *strings.Builder, r rune) {
	switch {
	case r == 'é' || r == 'è' || r == 'ê': // most accents, spared the decomposition
		b.WriteByte('e')
	case r == 'à':
		b.WriteByte('a')
	case r == 'œ':
		b.WriteString("oe")
	case r == 'æ':
		b.WriteString("ae")
	case r == 'º':
		b.WriteRune('°')
	case strings.ContainsRune("’‘ʼ´′", r):
		b.WriteByte('\'')
	case unicode.Is(unicode.Pd, r) || r == '−':
		b.WriteByte('-')
	case unicode.IsSpace(r):
		b.WriteByte(' ')
	case unicode.Is(unicode.Cf, r):
	default:
		for _, part := range norm.NFKD.String(string(r)) {
			if !unicode.Is(unicode.Mn, part) {
				b.WriteRune(unicode.ToLower(part))
			}
		}
	}
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
