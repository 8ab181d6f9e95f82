package rank

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/notion"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func traitsOf(number string, headings ...string) Traits {
	return new(Analyzer).Article(law.Article{TextID: "LEGITEXT000006072050", Number: number, Path: headings, Text: "Texte."}).Traits
}

func TestRerankBreaksTies(t *testing.T) {
	overseas := traitsOf("L1", "Titre II : Dispositions relatives à Mayotte")
	for name, c := range map[string]struct {
		question      string
		loser, winner Candidate
	}{
		"the general rule":      {"congé", Candidate{Traits: overseas}, Candidate{}},
		"the regime asked":      {"congé à Mayotte", Candidate{}, Candidate{Traits: overseas}},
		"the statute":           {"congé", Candidate{Traits: traitsOf("R1")}, Candidate{Traits: traitsOf("L1")}},
		"what decisions apply":  {"congé", Candidate{}, Candidate{Cited: Citations{ByDecisions: 3}}},
		"what articles send to": {"congé", Candidate{}, Candidate{Cited: Citations{ByArticles: 3}}},
	} {
		if ranked := rerank(ArticleQuery(c.question), c.loser, c.winner); ranked[0].Key != 1 || ranked[0].Score == ranked[1].Score {
			t.Errorf("%s does not win: %g against %g", name, ranked[0].Score, ranked[1].Score)
		}
	}
}

// rerank ranks candidates whose words match alike. Their keys are their places.
func rerank(q Query, candidates ...Candidate) []*Candidate {
	m := Matches{Weights: slices.Repeat([]float64{1}, len(q.Clauses))}
	for i, c := range candidates {
		c.Key, c.Score, c.Points = int64(i), 1, slices.Repeat([]float32{1}, len(q.Clauses))
		m.Candidates = append(m.Candidates, &c)
	}
	q.Rerank(m)
	return m.Candidates
}

func notionsOf(names ...string) Notions {
	return Notions("").with(notion.Notion{Names: names, Role: notion.Main}, new(Analyzer).each(names))
}

func TestWordsThatMeetInOneNameBeatScatteredOnes(t *testing.T) {
	ranked := rerank(ArticleQuery("essaim en fuite"),
		Candidate{Notions: notionsOf("vente d'un essaim", "fuite d'eau")},
		Candidate{Notions: notionsOf("droit de suite", "fuite d'un essaim")})
	testkit.Equal(t, ranked[0].Notion(), "droit de suite")
}

func TestAQuotationFindsItsArticleBeforeALandmarkOfTheSameWords(t *testing.T) {
	q := ArticleQuery("essaim poursuivi terrain voisin clos")
	m := Matches{Weights: make([]float64, len(q.Clauses))}
	quoted := &Candidate{Key: 1, Score: 0.7, Points: slices.Repeat([]float32{1}, len(q.Clauses))}
	famous := &Candidate{Score: 1, Points: make([]float32, len(q.Clauses)), Traits: principal | landmark, Cited: Citations{9, 9}}
	for i, clause := range q.Clauses {
		if clause.Covers() {
			m.Weights[i], famous.Points[i] = 1, 1
		}
	}
	m.Candidates = []*Candidate{famous, quoted}
	q.Rerank(m)
	testkit.Equal(t, m.Candidates[0].Key, quoted.Key)
}

func TestOneNotionDoesNotTakeEveryPlace(t *testing.T) {
	sale, theft := Candidate{Notions: notionsOf("vente de miel")}, Candidate{Notions: notionsOf("vol de miel")}
	testkit.Equal(t, rerank(ArticleQuery("miel"), sale, sale, theft)[1].Notion(), "vol de miel")
}

func TestAuthorityBreaksTiesBetweenDecisions(t *testing.T) {
	var candidates []Candidate
	for _, d := range []law.Decision{ // from the least authority to the most
		{Formation: "frr"},
		{Formation: "frh"},
		{Formation: "frh", Publication: []string{"b"}},
		{Formation: "fs", Publication: []string{"b"}},
		{Formation: "fs", Publication: []string{"b", "r"}},
		{Chamber: "pl", Publication: []string{"b", "r"}},
	} {
		candidates = append(candidates, Candidate{Traits: decisionTraits(d)})
	}
	for place, c := range rerank(DecisionQuery("ruche"), candidates...) {
		testkit.Equal(t, int(c.Key), len(candidates)-1-place)
	}
}

func TestReasonsAddUpToTheScore(t *testing.T) {
	q := ArticleQuery("miel à Mayotte")
	c := rerank(q, Candidate{Traits: traitsOf("R1", "Mayotte"), Cited: Citations{2, 3}, Length: 90, Notions: notionsOf("miel")})[0]
	sum := 0.0
	for _, r := range q.Reasons(c) {
		sum += r.Value * r.Weight
	}
	if math.Abs(sum-c.Score) > 1e-9 {
		t.Errorf("the reasons make %g, and the score is %g", sum, c.Score)
	}
}

func TestEverySignalHasItsNamesAndAWeight(t *testing.T) {
	weights, lines := weightsByKind(), 0
	for s, names := range signalNames {
		weighed := 0
		for _, of := range weights {
			if of[s] != 0 {
				weighed++
			}
		}
		if lines += weighed; names.name == "" || names.label == "" || weighed == 0 {
			t.Errorf("signal %d: %+v has %d weights", s, names, weighed)
		}
	}
	testkit.Equal(t, lines, strings.Count(weightList, "\narticle ")+strings.Count(weightList, "\ndecision "))
}

func TestADecisionIsSoughtUnderTheNotionsOfTheArticlesFound(t *testing.T) {
	articles := rerank(ArticleQuery("abeilles parties"), Candidate{Notions: notionsOf("essaim", "suite", "abeilles parties")})
	q := DecisionQuery("miel")
	q.Restate(articles)
	testkit.Equal(t, firstTokens(q), french.Terms("miel essaim suite"))
	testkit.Equal(t, q.Clauses[1].Covers(), false)
}

func TestThePassageStatesTheFigureAsked(t *testing.T) {
	passages := []string{"Le délai de garde de l'essaim est publié.", "La garde de l'essaim dure onze jours.", "Les ruches sont peintes."}
	for question, want := range map[string]string{
		"Quel délai de garde pour un essaim ?": passages[1],
		"Les ruches sont-elles peintes ?":      passages[2],
	} {
		q := ArticleQuery(question)
		testkit.Equal(t, q.Reader(slices.Repeat([]float64{1}, len(q.Clauses))).Read(new(Candidate), "", passages), want)
	}
}

func TestThePassageIsThatOfTheNotionAskedAbout(t *testing.T) {
	passages := []string{"Le miel est pesé.", "L'essaim peut être poursuivi."}
	q := ArticleQuery("mes abeilles sont parties")
	c := rerank(q, Candidate{Notions: notionsOf("pesée du miel") + notionsOf("poursuite d'un essaim", "abeilles parties")})[0]
	testkit.Equal(t, q.Reader(slices.Repeat([]float64{1}, len(q.Clauses))).Read(c, "", passages), passages[1])
}

func TestAPartysArgumentsAreNotIndexed(t *testing.T) {
	d := new(Analyzer).Decision(law.Decision{
		Text:  "zeppelin. ruche.",
		Zones: []law.Zone{{Kind: law.ZoneArguments, End: 9}, {Kind: law.ZoneReasons, Start: 9, End: 16}},
	})
	testkit.Equal(t, d.Fields[Body], [][]string{french.Terms("ruche")})
}
