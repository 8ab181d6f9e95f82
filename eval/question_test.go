package eval

import (
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func article(code, number string) law.Reference {
	return law.Reference{Kind: law.KindArticle, Code: code, Number: number, Citation: code + ", art. " + number}
}

func TestGoldMatchesByCodeOrderAndAnyName(t *testing.T) {
	const labour, leases = "Code du travail", "Loi n° 89-462 du 6 juillet 1989"
	span := Gold{Code: "C. trav.", From: "R9101-2", To: "R9101-12"}
	for _, c := range []struct {
		gold         Gold
		code, number string
		want         bool
	}{
		{span, labour, "R9101-2", true},
		{span, labour, "R9101-9", true}, // after R9101-12 as a string
		{span, labour, "D9101-10", true},
		{span, labour, "R9101-12", true},
		{span, labour, "R9101-12-1", false},
		{span, labour, "R9101-100", false},
		{span, labour, "L9101-5", false},
		{span, "Code civil", "R9101-9", false},
		{Gold{Code: "code du travail", Articles: []string{"R. 9101-1"}}, labour, "R*9101-1", true},
		{Gold{Code: "CGI", Articles: []string{"9 bis"}}, "Code général des impôts", "9 bis", true},
		{Gold{Code: "CGI", Articles: []string{"9"}}, "Code général des impôts, annexe III", "9", false},
		{Gold{Code: "loi 89-462", Articles: []string{"901"}}, leases + " tendant à améliorer les rapports locatifs", "901", true},
		{Gold{Code: "loi du 6 juillet 1989", Articles: []string{"901"}}, leases, "901", true},
		{Gold{Code: "loi du 6 juillet 1989", Articles: []string{"901"}}, "Loi n° 89-461 du 6 juillet 1989", "901", false},
		{Gold{Code: "loi du 3 février 1999", Articles: []string{"1er"}}, "Loi n° 99-9001 du 3 février 1999", "1", true},
		{Gold{Code: "Code des moulins", Articles: []string{"1"}}, "Code des phares", "1", false},
	} {
		if got := (Question{Gold: []Gold{c.gold}}).Accepts(article(c.code, c.number)); got != c.want {
			t.Errorf("%+v accepts %s %s: got %t", c.gold, c.code, c.number, got)
		}
	}
}

func TestDecisionsMatchByIDOrDocket(t *testing.T) {
	q := Question{Decisions: []Decision{{ID: "a"}, {Number: "2399001"}}}
	other := law.Reference{Kind: law.KindDecision}
	testkit.Equal(t, q.Kind(), law.KindDecision)
	testkit.Equal(t, q.Rank([]law.Reference{other, {Kind: law.KindDecision, ID: "a"}}), 2)
	testkit.Equal(t, q.Rank([]law.Reference{{Kind: law.KindDecision, Number: "23-99.001"}}), 1)
	testkit.Equal(t, q.Rank([]law.Reference{other, article("Code civil", "2399001")}), 0)
}
