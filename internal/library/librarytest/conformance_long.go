package librarytest

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// An engine may return no more than 10,000 results at once, and far fewer decisions.
const longArticles, longDecisions = 10_050, 620

// long holds an article 1, which all the others and every decision cite.
func long(tb testing.TB) *index.Snapshot {
	tb.Helper()
	articles := []law.Article{civil("1", "1804-03-21", "", longText())}
	for n := 2; n <= longArticles; n++ {
		articles = append(articles, civil(strconv.Itoa(n), "1804-03-21", "", "L'article 1 vaut aux moulins."))
	}
	var decisions []law.Decision
	for n := range longDecisions {
		decisions = append(decisions, law.Decision{
			ID: strconv.Itoa(n), Jurisdiction: "cc", Number: fmt.Sprintf("20-10.%03d", n), Date: testkit.Day("2021-01-01").AddDays(n),
			Visa: []string{"Article 1 du code civil."}, Text: "Le meunier est responsable.",
		})
	}
	return holding(tb, articles, decisions, nil)
}

// longText has as many distinct words and pairs as a query can.
func longText() string {
	var b strings.Builder
	for n := range 400 {
		fmt.Fprintf(&b, "%d ", 7000+n)
	}
	return b.String()
}

func (s suite) manyArticles(t *testing.T) {
	ctx, names := t.Context(), articleNames(t)
	var all []string
	for n := 1; n <= longArticles; n++ {
		all = append(all, strconv.Itoa(n)+"@1804")
	}
	testkit.Equal(t, strings.Join(names(collect(s.Articles(ctx, Civil))), " "), strings.Join(all, " "))
	testkit.Equal(t, strings.Join(names(s.ArticlesCiting(ctx, s.version(t, Civil, "1", 0), today, math.MaxInt)), " "), strings.Join(all[1:], " "))
	outline, err := s.Outline(ctx, Civil, today)
	testkit.Must(t, err)
	testkit.Equal(t, len(outline[0].Numbers), longArticles)
	testkit.Equal(t, len(hitNames(t)(s.Search(ctx, index.Query{Text: "moulins", At: today, Limit: 3000}))), 3000)
}

func (s suite) manyDecisions(t *testing.T) {
	ctx, names, applied := t.Context(), decisionNames(t), s.version(t, Civil, "1", 0)
	testkit.Equal(t, len(names(collect(s.Decisions(ctx)))), longDecisions)
	testkit.Equal(t, names(s.DecisionsApplying(ctx, applied, 2)), []string{"20-10.619@2022", "20-10.618@2022"})
	testkit.Equal(t, len(names(s.DecisionsApplying(ctx, applied, math.MaxInt))), longDecisions)
	applying, others, err := s.CountCaseLaw(ctx, []law.Article{applied})
	testkit.Must(t, err)
	testkit.Equal(t, []int{applying, others}, []int{longDecisions, 0})
	hits := hitNames(t)(s.Search(ctx, index.Query{Text: "meunier", Kind: law.KindDecision, Applying: &applied, Limit: math.MaxInt}))
	testkit.Equal(t, len(hits), longDecisions)
}

func (s suite) longQuery(t *testing.T) {
	testkit.Equal(t, hitNames(t)(s.Search(t.Context(), index.Query{Text: longText(), At: today})), []string{"1@1804"})
}
