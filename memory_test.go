package pothier_test

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

func TestADossierBringsInWhatIsRelevant(t *testing.T) {
	s := withModel(t, cast{"writer": says(soundNote + "\n## Application aux faits\nSes 17 ans d'ancienneté n'y changent rien {L. 9101-1}.")})
	in := func(name string) *pothier.AskOptions { return &pothier.AskOptions{Dossier: name, Strategy: "builtin"} }
	ask(t, s.Assistant, "Quelle est la durée du préavis de licenciement, après 17 ans d'ancienneté ?", in("Durand c. Étoile"))
	ask(t, s.Assistant, "Quelle est la peine pour le vol d'une ruche ?", in("Durand c. Étoile"))
	ask(t, s.Assistant, "Quel licenciement pour le secret d'un autre client ?", in("autre"))

	run := ask(t, s.Assistant, timeLimit, &pothier.AskOptions{Dossier: "Durand c. E\u0301toile"})
	testkit.Says(t, conversation(s.last("writer")), "17 ans d'ancienneté", "De neuf semaines", "!ruche", "!secret")
	testkit.Says(t, run.Text, "Déjà dans le dossier : « Quelle est la durée du préavis", "qui citait C. trav., art. L. 9102-1", "!Non étayé")

	listed, err := s.Dossiers(t.Context())
	testkit.Must(t, err)
	testkit.Equal(t, listed, []pothier.DossierSummary{{Name: "autre", Questions: 1, Updated: firstOfJune()}, {Name: "Durand c. Étoile", Questions: 3, Updated: firstOfJune()}})
	dossier, err := s.Dossier(t.Context(), "Durand c. Étoile")
	testkit.Must(t, err)
	testkit.Equal(t, dossier.Runs[2], run)

	testkit.Must(t, filepath.WalkDir(filepath.Join(s.home, "dossiers"), func(path string, entry fs.DirEntry, err error) error {
		if info, _ := entry.Info(); info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s is %v", path, info.Mode())
		}
		return err
	}))
	testkit.Must(t, s.DeleteDossier(t.Context(), "autre"))
	wantError(t, second(s.Dossier(t.Context(), "autre")), pothier.ErrNotFound)
}

func TestADossierSurvivesADamagedFileAndRefusesAPath(t *testing.T) {
	s := withModel(t, cast{})
	options := &pothier.AskOptions{Dossier: "a", Strategy: "builtin"}
	ask(t, s.Assistant, timeLimit, options)
	testkit.Must(t, os.WriteFile(filepath.Join(s.home, "dossiers", "a", "0.json"), []byte("{"), 0o600))
	testkit.Says(t, ask(t, s.Assistant, timeLimit, options).Text, "0.json est ignoré", "Déjà dans le dossier")

	for _, name := range []string{"..", "../library", "a/b", `a\b`, " ", ".caché", strings.Repeat("a", 61)} {
		wantError(t, s.DeleteDossier(t.Context(), name), pothier.ErrInvalid, "nom de dossier incorrect")
		wantError(t, second(s.Ask(t.Context(), timeLimit, &pothier.AskOptions{Dossier: name})), pothier.ErrInvalid)
	}
}

func TestAFollowUp(t *testing.T) {
	s := withModel(t, cast{
		"translator": says(`{"question": "Quel était le taux de l'intérêt moratoire en 2008 ?"}`),
		"writer":     says("Le taux de l'intérêt était de quatre pour cent {31 décembre 2009}."),
	})
	first := ask(t, s.Assistant, "Quel est le taux de l'intérêt moratoire ?", &pothier.AskOptions{Strategy: "builtin"})
	withoutModel := ask(t, s.Assistant, "Et en 2008 ?", &pothier.AskOptions{Strategy: "builtin", Conversation: []*agent.Run{first}})
	testkit.Says(t, withoutModel.Citations[0].Quote, "quatre pour cent")

	run := ask(t, s.Assistant, "C'était pareil en 2008 ?", &pothier.AskOptions{Conversation: []*agent.Run{first}})
	testkit.Says(t, conversation(s.last("translator")), first.Question)
	testkit.Says(t, run.Text, "quatre pour cent (C. civ., art. 9200", "!Non étayé")
}

func TestAModelAsksTheUser(t *testing.T) {
	s := withModel(t, cast{
		"executor": once("Vu.", `ask_user {"question": "Quelle ancienneté ?"}`),
		"writer":   says("## Application aux faits\nAvec onze ans de présence, le préavis est de neuf semaines {L. 9102-1}{précision}."),
	})
	asked := ""
	run := ask(t, s.Assistant, noticePeriod, &pothier.AskOptions{Strategy: "react", AskUser: func(_ context.Context, question string) (string, error) {
		asked = question
		return "11 ans", nil
	}})
	testkit.Equal(t, asked, "Quelle ancienneté ?")
	testkit.Says(t, run.Text, "(C. trav., art. L. 9102-1 ; précision de l'utilisateur)", "!Non étayé")
}

func TestPromptsCanBeOverridden(t *testing.T) {
	folder := func(content string) pothier.Option {
		return pothier.WithPrompts(fstest.MapFS{"cabinet.tmpl": {Data: []byte(content)}})
	}
	s := withModel(t, cast{"writer": says(soundNote)}, folder("{{define \"rules\"}}Sois bref, ma\xeetre.\r\n{{.Today}}{{end}}"))
	ask(t, s.Assistant, timeLimit, nil)
	testkit.Says(t, s.last("writer").System, "Sois bref, maître.\n1er juin 2026", "!Tu travailles")
	untouched := withModel(t, cast{"writer": says(soundNote)})
	ask(t, untouched.Assistant, timeLimit, nil)
	testkit.Says(t, untouched.last("writer").System, "Tu travailles")

	for content, says := range map[string]string{
		`{{define "writter"}}x{{end}}`: "writter", `{{define "writer"}}{{.Questoin}}{{end}}`: "Questoin", `{{define "writer"}`: "cabinet.tmpl", "Sois bref.": "ne définit aucune",
	} {
		wantError(t, second(pothier.Open(s.home, folder(content))), pothier.ErrInvalid, says)
	}
}
