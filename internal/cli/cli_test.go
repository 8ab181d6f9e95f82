package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/standin/fixture"
	"github.com/pothier/pothier/internal/testkit"
)

func TestFailures(t *testing.T) {
	s := sampleShell(t)
	for _, c := range []struct {
		status int
		args   []string
		says   string
	}{
		{exitUsage, []string{"ask"}, "la question est vide"},
		{exitUsage, []string{"ask", strings.Repeat("a", 1<<20)}, "trop longue"},
		{exitUsage, []string{"ask", "préavis", "--at", "2023-02-29"}, "--at : date impossible"},
		{exitUsage, []string{"ask", "préavis", "--at"}, "attend une valeur"},
		{exitUsage, []string{"ask", "préavis", "--offline", "--remote"}, "s'excluent"},
		{exitUsage, []string{"ask", "préavis", "--remote"}, "clés PISTE"},
		{exitUsage, []string{"search", "bail", "--code", "code du travial"}, "vouliez-vous dire « Code du travail »"},
		{exitUsage, []string{"search", "bail", "--limit", "0"}, "entre 1 et"},
		{exitUsage, []string{"search", "bail", "--kind", "loi"}, "article ou decision"},
		{exitUsage, []string{"search", "bail", "--colour"}, "option inconnue : --colour"},
		{exitUsage, []string{"serch"}, "vouliez-vous dire « serve » ou « search » ?"},
		{exitUsage, []string{"status", "now"}, "argument en trop"},
		{exitUsage, []string{"sync", "startr"}, "« starter »"},
		{exitUsage, []string{"sync", "starter", "--chamber", "soc"}, "ne valent que pour"},
		{exitUsage, []string{"article", "bonjour"}, "citation non reconnue"},
		{exitUsage, []string{"completion"}, "indiquez votre shell"},
		{exitFailed, []string{"article", "art. 99999 C. civ."}, "n'existe pas"},
		{exitFailed, []string{"article", "art. L. 110-1 C. com."}, "n'est pas dans la bibliothèque"},
		{exitFailed, []string{"article", "art. 1 de la loi du 3 février 1999"}, "précisez lequel"},
		{exitFailed, []string{"decision", "n° 22-99.777"}, "ni confirmée ni exclue"},
		{exitFailed, []string{"export", filepath.Join(t.TempDir(), "absent", "a.jsonl")}, "introuvable"},
	} {
		out := s.run(c.status, c.args...)
		testkit.Equal(t, out.stdout, "")
		testkit.Says(t, out.stderr, "pothier : ", c.says)
	}
}

func TestTextOutput(t *testing.T) {
	s := sampleShell(t)
	for _, c := range []struct{ args, says []string }{
		{[]string{"--version"}, []string{"pothier "}},
		{[]string{"help", "ask"}, []string{"Utilisation :", "--idcc NUMÉRO", "!Usage", "!default"}},
		{[]string{"completion", "bash"}, []string{"__start_pothier"}},
		{[]string{"__complete", "search", "--code", "code du tr"}, []string{"Code du travail", "!Code civil"}},
		{[]string{"status"}, []string{"Code civil : 3 articles, à jour au 15 janvier 2026, avec historique", "5 décisions", "Licence Ouverte"}},
		{[]string{"sync"}, []string{"rien n'a changé", "7 textes inchangés"}},
		{[]string{"article", "L9101-1"}, []string{"En vigueur à compter du 1er avril 2018", "\nNota\n", "Source : DILA"}},
		{[]string{"decision", "23-99.001"}, []string{"Moyens (arguments d'une partie)", "Motifs", "Source : Cour de cassation"}},
		{[]string{"search", `-préavis +"salarié`}, []string{"1. C. trav., art. L. 9102-1", "!Score"}},
		{[]string{"search", "--explain", "préavis zeppelin"}, []string{"Score : ", "  mots de la recherche", "Mots absents : zeppelin", "aucune valeur juridique"}},
		{[]string{"ask", "Quelle est la durée du préavis ?"}, []string{"\nTexte principal\n", "\n> 1° De cinq semaines", "!##"}},
		{[]string{"doctor"}, []string{"[ok]        Bibliothèque", "[absent]    Clés PISTE", "Modèle"}},
	} {
		testkit.Says(t, s.run(exitDone, c.args...).stdout, append(c.says, "!\x1b")...)
	}
}

func TestASearchSaysHowItReadTheQuery(t *testing.T) {
	s := sampleShell(t)
	for query, says := range map[string]string{
		"préavis du sallarié":                "« sallarié » a été cherché sous l'orthographe voisine « salarié »",
		"préavis de l'aérostier":             "ne connaît pas « aérostier »",
		"préavis des ruches":                 "Le premier résultat ne contient pas",
		"What is the notice period of mine?": "avec un glossaire : « préavis",
		"préavis selon le code de la route":  "Code de la route",
		"article 9382 du code civil":         "portait une autre règle",
	} {
		out := s.run(exitDone, "search", query)
		testkit.Says(t, out.stderr, says)
		testkit.Says(t, out.stdout, "1. C. ", "!Score")
	}
	testkit.Says(t, s.run(exitDone, "search", "--kind", "decision", "23-99.001").stdout, "1. Cass. soc.", "!2. ")
}

func TestTheTraceGoesToStandardError(t *testing.T) {
	out := sampleShell(t).run(exitDone, "ask", "-v", "Quelle est la durée du préavis ?")
	testkit.Says(t, out.stderr, "Plan, étape 1", "Action 1 : search_articles", "Observation 1 : [S1] C. trav., art. L. 9102-1")
	testkit.Says(t, out.stdout, "!Observation")
}

func TestAQuestionIsReadInAnyEncoding(t *testing.T) {
	s := sampleShell(t)
	for _, s.stdin = range []string{"congé\n", "\ufeffcongé\r\n", "cong\xe9", "\xff\xfec\x00o\x00n\x00g\x00\xe9\x00"} {
		testkit.Equal(t, asJSON[struct{ Question string }](s, "ask", "-").Question, "congé")
	}
}

func TestExportWritesWhatSyncReads(t *testing.T) {
	s, file := sampleShell(t), filepath.Join(t.TempDir(), "tout.jsonl.gz")
	testkit.Says(t, s.run(exitDone, "export", file).stdout, "27 lignes écrites")
	s.run(exitFailed, "export", file, "--code", "C. com.")
	left, err := os.ReadDir(filepath.Dir(file))
	testkit.Must(t, err)
	testkit.Equal(t, len(left), 1)

	other := newShell(t)
	other.run(exitDone, "sync", file)
	testkit.Equal(t, other.run(exitDone, "export").stdout, s.run(exitDone, "export").stdout)
}

func TestOfflineDoesNotInstallTheStarter(t *testing.T) {
	s := newShell(t, "POTHIER_STARTER_URL=http://127.0.0.1:1")
	testkit.Says(t, s.run(exitFailed, "ask", "préavis", "--offline").stderr, "la bibliothèque est vide", "!Première")
}

func TestFlagsNarrowASyncOfJudilibre(t *testing.T) {
	s := newShell(t, fixture.Start(t, firstOfJune).Env()...)
	s.run(exitDone, "sync", "judilibre", "--chamber", "soc,CIV1", "--chamber", "cr", "--publication", "b", "--from", "1er mai 2025", "--to", "2026-01-01")
	testkit.Says(t, s.run(exitDone, "status").stdout,
		"1 décision", "judilibre?chamber=civ1&chamber=cr&chamber=soc&from=2025-05-01&publication=b&to=2026-01-01 : 1 décision",
		"corrections et retraits appliqués au 1er juin 2026", "Source : Cour de cassation")
}

func TestTheDefaultHome(t *testing.T) {
	getenv := func(name string) string { return map[string]string{"HOME": "/u", "LocalAppData": `C:\L`}[name] }
	for goos, want := range map[string]string{"linux": "/u/.local/share", "darwin": "/u/Library/Application Support", "windows": `C:\L`} {
		testkit.Equal(t, filepath.ToSlash(dataFolder(goos, getenv)), filepath.ToSlash(want))
	}
}
