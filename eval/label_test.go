package eval

import (
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

func TestADateIsAsExactAsTheQuestion(t *testing.T) {
	for _, c := range []struct {
		question, read string
		want           bool
	}{
		{"Il y a sept ans ?", "2019-05-15", true},
		{"Il y a sept ans ?", "2019-05-16", false},
		{"Le 15 mai 2019 ?", "2019-05-01", false},
		{"En mai 2019 ?", "2019-05-01", true},
		{"En mai 2019 ?", "2019-06-01", false},
		{"En 2019, pour un contrat de 2012 ?", "2019-12-31", true},
		{"En 2019, pour un contrat de 2012 ?", "2012-05-15", false},
		{"En 2019, le 15/05/2019 exactement ?", "2019-07-01", false},
	} {
		if got := (Question{Text: c.question, At: testkit.Day("2019-05-15")}).means(testkit.Day(c.read)); got != c.want {
			t.Errorf("%q read as %s: got %t", c.question, c.read, got)
		}
	}
}

func TestExpectedPhrasesAreWholeWordsOrFigures(t *testing.T) {
	q := Question{Expect: []string{"DELAI d'appel", "dix jours", "5 ans", "cinq ans", "375 000", "10 %", "appe", "deux mois"}}
	testkit.Equal(t, q.missingFrom("Le délai d’appel : soixante-dix jours, 25 ans, 375\u202f000 euros, 10%, ou 2 mois."),
		[]string{"dix jours", "5 ans", "cinq ans", "appe"})
}

func TestPartOfADecimalIsNotTheFigureExpected(t *testing.T) {
	q := Question{Expect: []string{"5 %", "taux de 5", "5,5 %"}}
	testkit.Equal(t, q.missingFrom("Un taux de 5,5 %."), []string{"5 %", "taux de 5"})
}
