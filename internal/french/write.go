package french

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// List joins items as in "a, b et c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " et " + items[len(items)-1]
}

// Count writes a number and its noun phrase, of which every word takes an s in
// the plural: "1 texte ajouté", "2 540 décisions ajoutées".
func Count(n int, phrase string) string {
	if n > 1 {
		phrase = strings.ReplaceAll(phrase, " ", "s ") + "s"
	}
	return Number(n) + " " + phrase
}

// Number writes a number that is not negative, with its thousands set apart.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + " " + digits[i:]
	}
	return digits
}

// Sentence gives a message its capital and its full stop.
func Sentence(message string) string {
	if message == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(message)
	message = string(unicode.ToUpper(first)) + message[size:]
	if last, _ := utf8.DecodeLastRuneInString(message); !strings.ContainsRune(".?!…", last) {
		message += "."
	}
	return message
}

// Decimal formats a value as [fmt.Sprintf] does, with a decimal comma.
func Decimal(format string, value float64) string {
	return strings.Replace(fmt.Sprintf(format, value), ".", ",", 1)
}
