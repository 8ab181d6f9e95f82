package server

import (
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

const (
	brief    = "Vu l'article 9240 du code civil et l'article 9999 du code civil, <b>plaise</b>."
	asFile   = "Content-Type: application/octet-stream"
	asForm   = "Content-Type: multipart/form-data; boundary=B"
	formsEnd = "--B--\r\n"
)

func part(disposition, value string) string {
	return "--B\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n" + value + "\r\n"
}

func TestVerifyTakesAFileAFormOrAText(t *testing.T) {
	s := start(t, sample(t), Config{})
	want := s.ok("POST /v1/verify?name=conclusions.txt&at=2020-01-01", brief, asFile).body
	testkit.Says(t, want, `"name":"conclusions.txt"`, `"at":"2020-01-01"`, `"status":"ok"`, `"status":"not_found"`, `!"document":`)
	form := part(`name="file"; filename="dossier/conclusions.txt"`, brief) + part(`name="at"`, "1er janvier 2020") + formsEnd
	testkit.Equal(t, s.ok("POST /v1/verify", form, asForm).body, want)
	testkit.Equal(t, s.ok("POST /v1/verify", `{"name": "conclusions.txt", "at": "2020-01-01", "text": "`+brief+`"}`).body, want)
	testkit.Equal(t, s.do("POST /v1/verify?name=conclusions.txt&at=2020-01-01", brief, "Content-Type: "+formType).body, want)
	testkit.Says(t, s.ok("POST /v1/verify", `{"text": "Rien."}`).body, `"citations":[]`)

	docx := s.ok("POST /v1/note", savedRun(t, s)).body
	testkit.Says(t, s.ok("POST /v1/verify?document=true", docx, asFile).body, `"number":"L9101-1"`)
}

func TestVerifyGivesTheDocumentBack(t *testing.T) {
	s := start(t, sample(t), Config{})
	result := parse[verifyResult](t, s.ok("POST /v1/verify?document=true", `{"text": "`+brief+`"}`).body)
	var text string
	var checks []int
	for _, run := range result.Document[0].Runs {
		if text += run.Text; run.Check > 0 {
			checks = append(checks, run.Check)
		}
	}
	testkit.Equal(t, text, brief)
	testkit.Equal(t, checks, []int{1, 2})
}

func TestVerifyRefusesWhatItCannotRead(t *testing.T) {
	s := start(t, sample(t), Config{})
	file := part(`name="file"; filename="a.txt"`, brief)
	for form, says := range map[string]string{
		part(`name="at"`, "2020-01-01") + formsEnd: "pas de champ « file »",
		part(`name="piece"`, brief) + formsEnd:     "Champ inconnu : « piece »",
		file + file + formsEnd:                     "un seul fichier",
		file:                                       "tronqué",
		brief:                                      "tronqué",
	} {
		s.do("POST /v1/verify", form, asForm).fails(400, codeInvalid, says)
	}
	s.do("POST /v1/verify", file, "Content-Type: multipart/form-data").fails(400, codeInvalid, "mal formé")
	s.do("POST /v1/verify", "{}").fails(400, codeInvalid, "vide")
	s.do("POST /v1/verify?name=a.docx", "PK\x03\x04abîmé", asFile).fails(400, codeInvalid, "a.docx : ")
	s.do("POST /v1/verify?name="+strings.Repeat("a", 256), brief, asFile).fails(400, codeInvalid, "255")
}
