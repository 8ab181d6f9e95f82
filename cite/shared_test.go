package cite_test

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/law"
)

const decisions = "corpus/decisions-cour-de-cassation.jsonl.gz"

// openShared opens a file of the reference data, which lies outside the repository.
func openShared(tb testing.TB, name string) io.Reader {
	tb.Helper()
	file, err := os.Open(filepath.Join("..", "..", "shared", name))
	if errors.Is(err, fs.ErrNotExist) && os.Getenv("POTHIER_TEST_STRICT") == "" {
		tb.Skipf("the reference data is not beside the repository: %v", err)
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = file.Close() })
	if !strings.HasSuffix(name, ".gz") {
		return file
	}
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		tb.Fatal(err)
	}
	return unzipped
}

// A record has the keys that these tests need from the JSON Lines files.
type record struct {
	Title, Number, Text string
	TextID              string `json:"text_id"`
	Visa                []struct{ Title string }
	Citations           []struct{ Code, Number string }
}

func readRecords(tb testing.TB, name string, limit int) []record {
	tb.Helper()
	var records []record
	for decoder := json.NewDecoder(openShared(tb, name)); len(records) < limit && decoder.More(); {
		var r record
		if err := decoder.Decode(&r); err != nil {
			tb.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}

func checkShare(t *testing.T, what string, good, all int, least float64) {
	t.Helper()
	t.Logf("%s: %d of %d", what, good, all)
	if all == 0 || float64(good) < least*float64(all) {
		t.Errorf("%s: want at least %.0f%%", what, 100*least)
	}
}

func TestSharedBriefs(t *testing.T) {
	good, all := 0, 0
	for _, r := range readRecords(t, "questions/citations.jsonl", 1000) {
		found := cite.Find(r.Text)
		if len(found) > len(r.Citations) {
			t.Errorf("Find(%q) = %s: too many", r.Text, forms(found))
		}
		for _, want := range r.Citations {
			text, _ := cite.ParseText(want.Code)
			all++
			if slices.ContainsFunc(found, func(c cite.Citation) bool {
				numbered := c.Number == want.Number || c.Through == want.Number || c.Number == "" && c.ECLI != ""
				return numbered && c.Text.Nature == text.Nature && c.Text.ID == text.ID
			}) {
				good++
			}
		}
	}
	checkShare(t, "citations found", good, all, 0.98)
}

func TestSharedCitationStrings(t *testing.T) {
	data, err := io.ReadAll(openShared(t, "questions/citation-strings.txt"))
	if err != nil {
		t.Fatal(err)
	}
	good, all := 0, 0
	for line := range strings.Lines(string(data)) {
		all++
		if _, err := cite.Parse(line); err == nil {
			good++
		} else {
			t.Log(strings.TrimSpace(line))
		}
	}
	checkShare(t, "strings parsed", good, all, 0.95)
}

// The articles expected of a visa are read with no grammar: every number that stands before the
// name of a code, once dates, statutes and subdivisions are struck out.
func TestSharedVisas(t *testing.T) {
	tag := regexp.MustCompile(`<[^<>]*>`)
	noise := regexp.MustCompile(`(?i)\d+(er)? \pL{3,} \d{4}|n° ?[\d/-]+|(alin[ée]as?|al\.|§|paragraphes?) ?\d+(er)?((,| et| [àa]) \d\d?\b)*|\d+ ?(°|[eè]\pL*\s+alin)`)
	listOfCode := regexp.MustCompile(`(?i)((?:[LRD]\.? ?)?\d[\d-]*(?:[\s,]|et|à|[IV]+\b|[LRD]\.)*)+du code`)
	number := regexp.MustCompile(`\d+(-\d+)*`)
	good, all := 0, 0
	for _, r := range readRecords(t, decisions, math.MaxInt) {
		for _, visa := range r.Visa {
			text := tag.ReplaceAllString(tag.ReplaceAllString(visa.Title, ""), "")
			found := cite.Find(text)
			checkSpans(t, text, found)
			for _, want := range number.FindAllString(strings.Join(listOfCode.FindAllString(noise.ReplaceAllString(text, ""), -1), " "), -1) {
				all++
				if slices.ContainsFunc(found, func(c cite.Citation) bool {
					return c.Text.Nature == cite.NatureCode && (number.FindString(c.Number) == want || number.FindString(c.Through) == want)
				}) {
					good++
				} else {
					t.Logf("%s in %q", want, text)
				}
			}
		}
	}
	checkShare(t, "articles of codes found", good, all, 0.97)
}

func TestSharedDecisionSpans(t *testing.T) {
	for _, r := range readRecords(t, decisions, 600) {
		checkSpans(t, r.Text, cite.Find(r.Text))
	}
}

func BenchmarkFindInDecisions(b *testing.B) {
	var text strings.Builder
	for _, r := range readRecords(b, decisions, math.MaxInt) {
		text.WriteString(r.Text)
	}
	benchmarkFind(b, text.String())
}

func TestSharedCrossReferences(t *testing.T) {
	articles := readRecords(t, "corpus/code-de-la-consommation.jsonl.gz", 10000)
	exists := make(map[string]bool)
	for _, a := range articles {
		exists[law.NumberKey(a.Number)] = true
	}
	good, all := 0, 0
	for _, a := range articles {
		ref := cite.Article(law.Article{Title: a.Title, TextID: a.TextID, Number: a.Number})
		if back, err := cite.Parse(ref.Citation); err != nil || law.NumberKey(back[0].Number) != law.NumberKey(a.Number) {
			t.Errorf("Parse(%q) = %s, %v", ref.Citation, forms(back), err)
		}
		for _, c := range cite.Find(a.Text) {
			if c.Kind == cite.KindArticle && (c.Text.Nature == "" || c.Text.Nature == cite.NatureSelf) {
				all++
				if exists[law.NumberKey(c.Number)] {
					good++
				}
			}
		}
	}
	checkShare(t, "references within the code that exist", good, all, 0.93)
}
