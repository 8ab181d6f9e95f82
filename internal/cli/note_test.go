package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
)

func noteAt(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	testkit.Must(t, err)
	return string(content)
}

func TestAskWritesANoteAndStillPrints(t *testing.T) {
	s, folder := sampleShell(t), t.TempDir()
	const question = "Quelle est la durée du préavis de licenciement ?"
	printed := s.run(exitDone, "ask", question).stdout
	for name, says := range map[string]string{"a.DOCX": "word/footnotes.xml", "b.md": ", date du jour.\n", "c.html": `id="note1"`} {
		path := filepath.Join(folder, name)
		testkit.Must(t, os.WriteFile(path, []byte("brouillon"), 0o644))
		out := s.run(exitDone, "ask", question, "-o", path)
		testkit.Equal(t, out.stdout, printed)
		testkit.Equal(t, out.stderr, "Note écrite dans "+path+".\n")
		testkit.Says(t, noteAt(t, path), says, "!brouillon")
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("got %v, %v", info, err)
		}
	}
	files, err := os.ReadDir(folder)
	testkit.Must(t, err)
	testkit.Equal(t, len(files), 3)
}

func TestAReplayWritesTheSameNote(t *testing.T) {
	s := sampleShell(t)
	t.Chdir(t.TempDir())
	s.run(exitDone, "ask", notice, "--save", "recherche.md", "-o", "a.docx")
	newShell(t).run(exitDone, "replay", "recherche.md", "-o", "b.docx")
	testkit.Equal(t, noteAt(t, "b.docx"), noteAt(t, "a.docx"))
	testkit.Says(t, s.run(exitUsage, "replay", "recherche.md", "-o", "recherche.md").stderr, "sert déjà")
}

func TestAModelsNoteHasFootnotes(t *testing.T) {
	s, _ := modelShell(t)
	path := filepath.Join(t.TempDir(), "note.md")
	s.run(exitDone, "ask", notice, "--strategy", "react", "--output", path)
	testkit.Says(t, noteAt(t, path), "modèle de langage", "cinq semaines[^1].", "[^1]: C.\u00a0trav., art.\u00a0L.\u00a09102-1, en vigueur")
}

func TestABadOutputIsRefusedBeforeTheResearch(t *testing.T) {
	s, server := modelShell(t)
	t.Chdir(t.TempDir())
	const contract = "Le préavis est de six semaines."
	for _, name := range []string{"contrat.md", "avenant.md"} {
		testkit.Must(t, os.WriteFile(name, []byte(contract), 0o600))
	}
	testkit.Must(t, os.Mkdir("dossier.docx", 0o700))
	for path, says := range map[string]string{
		"note.pdf": ".docx, .md ou .html", "note": ".docx", "": ".docx", "absent/note.md": "introuvable", "dossier.docx": "dossier.docx",
		"./contrat.md": "sert déjà", "avenant.md": "sert déjà", "recherche.md": "sert déjà",
	} {
		out := s.run(exitUsage, "ask", "--doc", "contrat.md", "avenant.md", notice, "--save", "recherche.md", "-o", path)
		testkit.Says(t, out.stderr, says)
	}
	testkit.Equal(t, len(server.Requests()), 0)
	testkit.Equal(t, noteAt(t, "contrat.md")+noteAt(t, "avenant.md"), contract+contract)
}

func TestAnAnswerOutlivesAFailedNote(t *testing.T) {
	folder, saved := t.TempDir(), filepath.Join(t.TempDir(), "recherche.json")
	server := llmtest.Start(t, func(llmtest.Request) llmtest.Reply {
		_ = os.Remove(folder) // fails once it is gone
		return llmtest.Reply{Text: "La durée du préavis du salarié est de cinq semaines [S1]."}
	})
	s := sampleShell(t, "POTHIER_LLM_BASE_URL="+server.URL, "POTHIER_LLM_MODEL=grand")
	out := s.run(exitFailed, "ask", notice, "--strategy", "react", "-o", filepath.Join(folder, "note.docx"), "--save", saved)
	testkit.Says(t, out.stdout, "cinq semaines")
	testkit.Says(t, out.stderr, "la note n'a pas été écrite")
	testkit.Says(t, noteAt(t, saved), "cinq semaines")
}
