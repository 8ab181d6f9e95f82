package acceptance

import (
	"encoding/json"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/testkit"
)

// evaluate runs "pothier eval" on sets of the reference data, or of our own.
func (u user) evaluate(only string, sets []string, flags ...string) (report eval.Report) {
	u.tb.Helper()
	args := append([]string{"eval", "--json", "--only", only, "--today", corpusDay}, flags...)
	for _, set := range sets {
		path := testkit.Path(u.tb, "testdata/questions/reference/"+set+".jsonl")
		if _, err := os.Stat(path); err != nil {
			path = testkit.Shared(u.tb, "questions/"+set+".jsonl")
		}
		args = append(args, path)
	}
	testkit.Must(u.tb, json.Unmarshal([]byte(u.run(0, args...).stdout), &report))
	return report
}

// rankingRow matches a row of the table in docs/figures.md: the set, hit@1, hit@10 and MRR.
var rankingRow = regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\|[^|]+\\| \\d+ \\| ([\\d.]+) \\| ([\\d.]+) \\([^|]+\\| ([\\d.]+) \\|")

// The published figures are the golden file, so a change to the ranking shows in review.
func TestRankingMeetsItsTargetsAndItsPublishedFigures(t *testing.T) {
	const tolerance = 0.011
	u := referenceUser(t)
	page, err := os.ReadFile(testkit.Path(t, "docs/figures.md"))
	testkit.Must(t, err)
	rows := rankingRow.FindAllStringSubmatch(string(page), -1)
	var sets []string
	for _, row := range rows {
		sets = append(sets, row[1])
	}
	report := u.evaluate("retrieval", sets, "--min", "service-public:hit@10=70%", "--min", "practice:hit@10=70%",
		"--min", "keywords:hit@10=75%", "--min", "caselaw:hit@10=85%")
	testkit.Equal(t, len(report.Sets), len(rows))
	for i, set := range report.Sets {
		for j, measure := range strings.Fields("hit@1 hit@10 mrr") {
			published, err := strconv.ParseFloat(rows[i][2+j], 64)
			testkit.Must(t, err)
			if got := set.Measures[measure].Value; math.Abs(got-published) > tolerance {
				t.Errorf("%s: %s is %.3f, and docs/figures.md says %.2f", set.Name, measure, got, published)
			}
		}
	}
}

func TestDatedQuestionsGetTheLawOfTheirDay(t *testing.T) {
	referenceUser(t).evaluate("answers", []string{"dated", "past"},
		"--min", "dated:gold_cited=70%", "--min", "date_right=95%", "--max", "citations_faulty=0%")
}

func TestAbstentionRates(t *testing.T) {
	referenceUser(t).evaluate("answers", []string{"unanswerable", "not-law", "service-public"},
		"--min", "abstention_right=80%", "--min", "unanswerable:abstention_right=80%", "--max", "service-public:abstention_wrong=5%")
}
