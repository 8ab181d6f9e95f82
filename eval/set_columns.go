package eval

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pothier/pothier/law"
)

// column is what the cells under a heading give.
type column int

const (
	otherColumn column = iota
	idColumn
	questionColumn
	referencesColumn
	codeColumn
	dateColumn
	expectColumn
	abstainColumn
)

// columnOf knows a heading by its first word, in French or in English, so that
// "Références attendues" gives references and "Date des faits" the date.
func columnOf(heading string) column {
	const mostWords = 6
	words := strings.FieldsFunc(law.Fold(heading), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 || len(words) > mostWords {
		return otherColumn
	}
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, strings.TrimSuffix(word, "s")) })
	}
	switch strings.TrimSuffix(words[0], "s") {
	case "id", "identifiant", "n", "no", "numero", "expected":
		return numberedOrExpected(words[0], has)
	case "question", "query", "requete":
		if has("id", "n", "no", "numero", "number") {
			return idColumn
		}
		return questionColumn
	case "reference", "ref", "article", "texte", "source", "fondement", "base", "decision", "arret", "jurisprudence", "citation", "gold":
		if has("question") { // "Texte de la question"
			return questionColumn
		}
		return referencesColumn
	case "code":
		return codeColumn
	case "date", "at":
		if len(words) == 1 || has("fait", "fact", "droit", "law", "applicable", "jj", "dd") { // not "Date de saisie"
			return dateColumn
		}
	case "attendu", "attendue", "expect", "reponse", "answer", "terme", "mot":
		if len(words) == 1 || has("attendu", "attendue") {
			return expectColumn
		}
	case "abstention", "abstain":
		return abstainColumn
	}
	return otherColumn
}

// numberedOrExpected reads the headings whose noun comes last: "N° d'article", "Expected date".
func numberedOrExpected(first string, has func(...string) bool) column {
	switch {
	case has("reference", "article", "source", "citation", "decision", "pourvoi"):
		return referencesColumn
	case first != "expected":
		return idColumn
	case has("date"):
		return dateColumn
	default:
		return expectColumn
	}
}

func columnsOf(headings []string) []column {
	columns := make([]column, len(headings))
	for i, heading := range headings {
		columns[i] = columnOf(heading)
	}
	return columns
}

// isHeader tells the row of headings from a title such as "Questions du cabinet".
func isHeader(cells []string) bool {
	columns := columnsOf(cells)
	return slices.Contains(columns, questionColumn) &&
		slices.ContainsFunc(columns, func(c column) bool { return c == referencesColumn || c == expectColumn || c == abstainColumn })
}
