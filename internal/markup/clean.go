package markup

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

var terminalCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)

// Clean makes text safe to print and steady to compare: one kind of line
// break, composed accents, no control or invisible character but the tab.
// Cleaning twice changes nothing.
func Clean(text string) string {
	if strings.Contains(text, "\x1b") {
		text = terminalCode.ReplaceAllString(text, "")
	}
	return norm.NFC.String(strings.Map(cleanRune, strings.ReplaceAll(text, "\r\n", "\n")))
}

// CleanLine is Clean for what must fit on one line, such as a heading.
func CleanLine(text string) string {
	if isCleanLine(text) {
		return text
	}
	return strings.Join(strings.Fields(Clean(text)), " ")
}

// isCleanLine spares most French text the work of cleaning.
func isCleanLine(text string) bool {
	previous := ' '
	for _, r := range text {
		plain := ' ' < r && r <= '~' || '¡' <= r && r <= 'ÿ' && r != '\u00ad' || r == '’' || r == 'œ' || r == '€'
		if !plain && (r != ' ' || previous == ' ') {
			return false
		}
		previous = r
	}
	return previous != ' ' || text == ""
}

// Drops reports whether [Clean] removes r.
func Drops(r rune) bool { return cleanRune(r) < 0 }

// cleanRune returns what stands for r in clean text, or -1 for nothing.
func cleanRune(r rune) rune {
	switch {
	case ' ' <= r && r <= '~', 'À' <= r && r <= 'ÿ', r == '\n', r == '\t':
		return r
	case r == '\r', r == '\v', r == '\f', r == '\u2028', r == '\u2029':
		return '\n'
	case 0x80 <= r && r <= 0x9f:
		// Windows-1252 once read as Latin-1: courts publish "œuvre" as "\x9cuvre".
		if meant := charmap.Windows1252.DecodeByte(byte(r)); meant != utf8.RuneError && !unicode.IsControl(meant) {
			return meant
		}
		return -1
	case unicode.IsControl(r), unicode.Is(unicode.Cf, r):
		return -1
	default:
		return r
	}
}
