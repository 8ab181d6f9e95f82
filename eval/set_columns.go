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
	if len(words) > 1 && slices.Contains([]string{"l", "la", "le", "les", "votre", "vos", "the"}, words[0]) {
		words = words[1:]
	}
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
		if !has("question") {
			return referencesColumn
		}
		if words[0] == "texte" { // "Texte de la question", but not "Source de la question"
			return questionColumn
		}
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

// columnsOf reads one column of questions: any other is a rewording, or a follow-up.
func columnsOf(headings []string) []column {
	columns := make([]column, len(headings))
	for i, heading := range headings {
		if c := columnOf(heading); c != questionColumn || !slices.Contains(columns, c) {
			columns[i] = c
		}
	}
	return columns
}

// isHeader tells the row of headings from a title such as "Questions du cabinet".
func isHeader(cells []string) bool {
	columns := columnsOf(cells)
	return slices.Contains(columns, questionColumn) &&
		slices.ContainsFunc(columns, func(c column) bool { return c == referencesColumn || c == expectColumn || c == abstainColumn })
}

// codeGroup is the references that go with one cell of a "Code" column, or with none.
type codeGroup struct{ code, references string }

// referencesByCode pairs the columns of "Code 1, Article 1, Code 2, Article 2", whichever
// of the two comes first.
func referencesByCode(columns []column, cells []string) []codeGroup {
	groups := make([]codeGroup, len(columns)+1)
	codeFirst := slices.Index(columns, codeColumn) < slices.Index(columns, referencesColumn)
	codes := 0
	for i, text := range cells {
		switch {
		case columns[i] == codeColumn:
			groups[codes].code = text
			codes++
		case columns[i] != referencesColumn:
		case codeFirst || !slices.Contains(columns[i:], codeColumn):
			groups[max(codes-1, 0)].references += text + "\n"
		default:
			groups[codes].references += text + "\n"
		}
	}
	return groups
}
