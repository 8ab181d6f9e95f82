package server

import (
	"archive/zip"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

func TestAnotherReplicaWritesTheNote(t *testing.T) {
	run := savedRun(t, start(t, sample(t), Config{}))
	s := start(t, openAssistant(t, t.TempDir()), Config{})
	for _, format := range []string{"md", "html"} {
		got := s.ok("POST /v1/note?format="+format, run)
		testkit.Says(t, got.body, "quinze mois")
		testkit.Equal(t, got.header.Get("Content-Disposition"), `attachment; filename="note.`+format+`"`)
	}
	docx := s.ok("POST /v1/note", run).body
	archive, err := zip.NewReader(strings.NewReader(docx), int64(len(docx)))
	testkit.Must(t, err)
	_, err = archive.Open("word/document.xml")
	testkit.Must(t, err)

	s.do("POST /v1/note?format=pdf", run).fails(400, codeInvalid, "docx, md ou html")
	s.do("POST /v1/note", `{"pothier_run": 1, "run": {}}`).fails(400, codeInvalid, "pas de réponse")
	for _, damaged := range []string{"", "null", "{}", askQuestion, run[:len(run)/2], `{"pothier_run": 99, "run": {}}`} {
		s.do("POST /v1/note", damaged).fails(400, codeInvalid, "illisible")
	}
}

func TestAForgedQuotationIsNotPassedOff(t *testing.T) {
	s := start(t, sample(t), Config{})
	run := savedRun(t, s)
	sources, draft, _ := strings.Cut(run, `"draft":`)
	got := s.do("POST /v1/note?format=md", sources+`"draft":`+strings.ReplaceAll(draft, "quinze mois", "quinze ans")).is(http.StatusOK)
	testkit.Says(t, got.body, "étayé")
}

// The handler would hide a panic, so this calls what it calls.
func TestNoEditOfARunMakesTheNotePanic(t *testing.T) {
	run := savedRun(t, start(t, sample(t), Config{}))
	seen, written := make(map[string]int), 0
	for _, at := range regexp.MustCompile(`("\w+"):`).FindAllStringSubmatchIndex(run, -1) {
		key := run[at[2]:at[3]]
		if seen[key]++; seen[key] > 3 {
			continue
		}
		for _, value := range []string{"null", `""`, `"S99"`, "-1", "99999", "{}", "[null]", "[{}]", `[""]`} {
			// The old value stays, under a key that nothing reads.
			edited, err := agent.Load(strings.NewReader(run[:at[1]] + value + `,"old":` + run[at[1]:]))
			if err == nil && pothier.WriteNote(io.Discard, edited, pothier.NoteMarkdown) == nil {
				written++
			}
		}
	}
	if written < 100 {
		t.Errorf("only %d edits reached the note", written)
	}
}
