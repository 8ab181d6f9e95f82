package pothier_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
)

// The law here is fictional.
var (
	civilCode = dilatest.Code("LEGITEXT000006070721", "Code civil")
	penalCode = dilatest.Code("LEGITEXT000006070719", "Code pénal")
	honeyAct  = dilatest.Statute("JORFTEXT000099000008", "99-8", "1999-01-05", "Loi n° 99-8 du 5 janvier 1999")
)

// wording returns a version of an article that has applied since 2000.
func wording(id int, number, text string) dilatest.Article {
	return dilatest.Article{
		ID: dilatest.ID("LEGIARTI", id), Number: number, From: "2000-01-01", Headings: dilatest.Headings("Des essaims"), Body: dilatest.Paragraphs(text),
	}
}

// amended returns a version that ends on a day, and the next.
func amended(a dilatest.Article, day string, id int, text string) (before, after dilatest.Article) {
	after = wording(id, a.Number, text)
	a.To, after.From = day, day
	return a, after
}

var (
	swarm = wording(1, "1", "L'essaim appartient à qui le poursuit.")
	hive  = wording(2, "2", "La ruche est immeuble par destination.")
	theft = wording(3, "311-1", "Le vol de miel est puni.")
	label = wording(4, "1", "Le miel porte une étiquette.")
)

func threeTexts(stamp string) dilatest.Archive {
	return dilatest.Full(stamp, append(append(civilCode.Files(swarm, hive), penalCode.Files(theft)...), honeyAct.Files(label)...)...)
}

func following(t *testing.T, home string, archives ...dilatest.Archive) (*pothier.Assistant, *dilatest.Server) {
	t.Helper()
	server := dilatest.Start(t, archives...)
	return open(t, home, pothier.WithDILAURL(server.URL)), server
}

func mustSync(t *testing.T, assistant *pothier.Assistant, sources ...string) *index.Report {
	t.Helper()
	report, err := assistant.Sync(t.Context(), sources...)
	testkit.Must(t, err)
	return report
}

func mustStatus(t *testing.T, assistant *pothier.Assistant) *pothier.Status {
	t.Helper()
	status, err := assistant.Status(t.Context())
	testkit.Must(t, err)
	return status
}

// held lists a library's versions in reading order, as "title number from..to text", then its decisions.
func held(t *testing.T, assistant *pothier.Assistant) (lines []string) {
	t.Helper()
	var exported bytes.Buffer
	_, err := assistant.Export(t.Context(), &exported, nil)
	testkit.Must(t, err)
	for line := range bytes.Lines(exported.Bytes()) {
		var r struct{ Title, Number, From, To, Text string }
		testkit.Must(t, json.Unmarshal(line, &r))
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %s %s..%s %s", r.Title, r.Number, r.From, r.To, r.Text)))
	}
	return lines
}

func titlesAndDates(t *testing.T, assistant *pothier.Assistant) (texts []string) {
	t.Helper()
	for _, text := range mustStatus(t, assistant).Texts {
		texts = append(texts, text.Title+" "+text.AsOf.String())
	}
	return texts
}

func joined(warnings []string) string { return strings.Join(warnings, "\n") }
