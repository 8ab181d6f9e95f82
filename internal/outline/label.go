package outline

import (
	"slices"
	"strconv"
	"strings"
)

// label is what numbers a heading, in one spelling: "Titre Ier bis" is {"titre", "1 bis"}.
// The deepest headings, "II" or "B", have a rank and no kind.
type label struct{ kind, rank string }

var (
	kinds    = []string{"partie", "livre", "titre", "chapitre", "section", "paragraphe", "annexe"}
	suffixes = []string{"bis", "ter", "quater", "quinquies", "sexies", "septies", "octies", "nonies", "decies"}
	ordinals = []string{"premier", "deuxieme", "troisieme", "quatrieme", "cinquieme", "sixieme", "septieme", "huitieme", "neuvieme", "dixieme"}
)

// cutLabel reads a kind and a rank, in either order, at the start of some folded words.
func cutLabel(words []string) (l label, rest []string, found bool) {
	if l.kind, rest = cutKind(words); l.kind != "" {
		l.rank, rest = cutRank(rest)
	} else if l.rank, rest = cutRank(words); l.rank != "" {
		l.kind, rest = cutKind(rest)
	}
	if l.kind == "" || l.rank == "" {
		return label{}, words, false
	}
	return l, rest, true
}

func cutKind(words []string) (kind string, rest []string) {
	for i, word := range words {
		if slices.Contains(kinds, word) {
			return strings.Join(words[:i+1], "-"), words[i+1:]
		}
		if word != "sous" {
			break
		}
	}
	return "", words
}

func cutRank(words []string) (rank string, rest []string) {
	if len(words) == 0 {
		return "", nil
	}
	if rank, rest = rankOf(words[0]), words[1:]; rank == "" {
		return "", words
	}
	if len(rest) > 0 && isFigure(words[0]) && slices.Contains([]string{"er", "re", "ere", "e", "eme"}, rest[0]) {
		rest = rest[1:]
	}
	if len(rest) > 0 && slices.Contains(suffixes, rest[0]) {
		return rank + " " + rest[0], rest[1:]
	}
	return rank, rest
}

func rankOf(word string) string {
	switch {
	case word == "ier", word == "ire", word == "premiere":
		return "1"
	case word == "second", word == "seconde":
		return "2"
	case slices.Contains(ordinals, word):
		return strconv.Itoa(slices.Index(ordinals, word) + 1)
	case strings.Trim(word, "ivx") == "":
		return strconv.Itoa(roman(word))
	case isFigure(word), len(word) == 1, word == "preliminaire", word == "liminaire", word == "unique":
		return word
	default:
		return ""
	}
}

func isFigure(word string) bool { return '0' <= word[0] && word[0] <= '9' }

func roman(numeral string) (sum int) {
	values, highest := map[byte]int{'i': 1, 'v': 5, 'x': 10}, 0
	for _, letter := range slices.Backward([]byte(numeral)) {
		if value := values[letter]; value < highest {
			sum -= value
		} else {
			sum, highest = sum+value, value
		}
	}
	return sum
}
