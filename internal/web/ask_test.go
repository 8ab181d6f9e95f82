package web_test

import (
	"archive/zip"
	"io"
	"io/fs"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pothier/pothier/internal/llm/llmtest"
	"github.com/pothier/pothier/internal/testkit"
)

const (
	onRupture     = "Par quel délai se prescrit l'action portant sur la rupture du contrat de travail ?"
	fifteenMonths = "L'action portant sur la rupture du contrat de travail se prescrit par quinze mois à partir de l'envoi de la lettre."

	// The last sentence is false, and the reason given for it holds a bracket and a dash.
	flawedNote = `## Réponse courte
L'action sur la rupture « se prescrit par quinze mois » {L. 9101-1}.
## Analyse
Ce délai ` + markup + ` est de « six ans […] — au moins » {L. 9101-1}. Le greffe tient un registre des demandes {L. 9101-1}.`
)

func writing(note string) func(llmtest.Request) llmtest.Reply {
	return llmtest.InTurn(llmtest.Reply{Text: note})
}

func TestAskThenReadACitationBesideTheAnswer(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("question")
	tab.setDate("question", "2024-03-01")
	tab.ask(onRupture)
	testkit.Says(t, tab.sees(".note", "Droit du 1er mars 2024"), onRupture, fifteenMonths, "En vigueur à compter du 1er avril 2018", "date demandée", "!##", "!> ")
	testkit.Says(t, tab.sees(".note > .warnings", "Réserves"), "L'historique des versions n'est pas installé")
	testkit.Equal(t, tab.texts("#progress, .unsupported"), nil)
	tab.click(".record summary", "Déroulement")
	tab.sees(".record li", "Chercher les articles")

	tab.click(".note .cite", "L. 9101-1")
	testkit.Says(t, tab.sees("#pane .source", "Code du travail"), "les marins disposent de vingt mois", "Nota", "à jour au 1er mars 2026")
	testkit.Equal(t, tab.texts("#pane mark"), []string{fifteenMonths})
	testkit.Equal(t, tab.eval(`document.querySelector(".note").getBoundingClientRect().right <= pane.getBoundingClientRect().left`), "true")
	testkit.Equal(t, tab.copied("#pane .copy-citation"), "C. trav., art. L. 9101-1")
	testkit.Says(t, tab.copied("#pane .copy-link"), "#lecture?article=", "le=2024-03-01", "!rupture")
}

func TestLinksAndTheBackButton(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("question")
	tab.ask(onRupture)
	testkit.Says(t, tab.sees(".basis", "date du jour"), "le champ de date", "!--at")
	testkit.Says(t, tab.copied(".note .copy-link"), "#question?q=Par+quel", "date=2026-06-01")
	tab.click(".note .cite", "L. 9101-1")
	tab.sees("#pane mark", "quinze mois")
	link := tab.eval("location.href")

	tab.ask("Quelle est la durée du préavis du salarié licencié ?")
	tab.sees(".note", "cinq semaines")
	testkit.Equal(t, tab.texts("#pane"), nil)
	tab.eval("history.back()")
	tab.sees("#pane mark", "quinze mois")
	testkit.Equal(t, tab.eval(`document.getElementById("ask-text").value`), onRupture)
	tab.eval("history.forward()")
	tab.sees(".note h2", "préavis")
	testkit.Equal(t, tab.requested("/v1/ask"), []string{"/v1/ask", "/v1/ask"})

	tab.follow(link)
	tab.sees(".note h2", onRupture)
	tab.sees("#pane mark", "quinze mois")
	testkit.Says(t, strings.Join(tab.requested("/"), " ")+tab.eval("document.title"), "!rupture")
}

func TestMarkupInAQuestionStaysText(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("question")
	tab.ask(markup + " Quel est le délai de prescription en droit allemand ?")
	tab.sees(".note h2", markup)
	tab.sees(".abstention", "Pas de réponse")
	tab.wantNoMarkup()
}

func TestAModelsUnsupportedSentenceStandsOut(t *testing.T) {
	tab := site{writer: writing(flawedNote)}.open(t)
	tab.visit("question", "q", onRupture)
	testkit.Says(t, tab.sees(".note", "modèle de langage"), "![Non étayé")
	tab.sees(".note > [role=alert]", "1 passage n'est pas étayé")
	testkit.Equal(t, len(tab.texts(".unsupported")), 1)
	testkit.Says(t, tab.sees(".unsupported", "Non étayé"), markup, "Motif :", "!greffe")
	testkit.Says(t, tab.sees(".unsupported .reason", ""), "six ans […] — au moins")
	testkit.Equal(t, tab.texts(".unsupported .cite"), nil)
	tab.wantNoMarkup()

	tab.click("p.law .cite", "C. trav., art. L. 9101-1")
	tab.sees("#pane .source", "marins")
	testkit.Equal(t, tab.texts("#pane mark"), []string{"se prescrit par quinze mois"})
	tab.click(".claim .cite", "C. trav., art. L. 9101-1")
	tab.sees("#pane mark", "marins")
}

func TestEachCalculationOpensItsOwnWorking(t *testing.T) {
	tab := site{
		calls:  []llmtest.Call{{Name: "calculate", Arguments: `{"expression": "15 * 2"}`}, {Name: "calculate", Arguments: `{"expression": "15 * 4"}`}},
		writer: writing("## Réponse courte\nL'action se prescrit par quinze mois {L. 9101-1}. Le quadruple est 60 {Résultat : 60}. Le double est 30 {Résultat : 30}."),
	}.open(t)
	tab.visit("question", "q", onRupture)
	tab.click("p.law .cite:nth-of-type(2)", "calcul")
	tab.sees("#pane .source", "15 * 4")
	tab.click("p.law .cite:nth-of-type(3)", "calcul")
	testkit.Says(t, tab.sees("#pane .source", "15 * 2"), "Non vérifié")
}

func TestACitedDecisionOpensOnItsRule(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("question", "q", "Quelle est la durée du préavis du salarié licencié ?")
	tab.click(".note .cite", "11 juin 2025, n° 23-99.002")
	testkit.Says(t, tab.sees("#pane .court mark", "s'apprécie au jour de la lettre"), "!l'arrêt retient")
	tab.sees("#pane .party", "zeppelins")
}

func TestWatchThePlanThenStop(t *testing.T) {
	ended := make(chan struct{})
	var first atomic.Bool
	tab := site{
		writer: llmtest.InTurn(llmtest.Reply{Stall: true}),
		before: func(_ http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == "/v1/ask" && first.CompareAndSwap(false, true) {
				go func() { <-r.Context().Done(); close(ended) }()
			}
			return false
		},
	}.open(t)
	tab.visit("question", "q", onRupture)
	tab.sees("#plan li", "C. trav., art. L. 9101-1")
	tab.click("#stop", "")
	tab.sees("#answer", "Recherche arrêtée")
	testkit.Equal(t, tab.texts("#progress"), nil)
	<-ended // the model never answers, so only the browser can have ended the request
}

func TestAStreamThatBreaksIsNoAnswer(t *testing.T) {
	var calls atomic.Int32
	tab := site{before: func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/v1/ask" || calls.Add(1) > 2 {
			return false
		}
		_, _ = io.WriteString(w, ": keep-alive\n\nevent: plan\ndata: {\"number\":1,\"goal\":\"Lire\"}\n\n")
		if calls.Load() == 2 {
			_, _ = io.WriteString(w, `event: error`+"\n"+`data: {"code":"unavailable","detail":"Panne."}`+"\n\n")
		}
		return true
	}}.open(t)
	tab.visit("question", "q", onRupture)
	tab.sees(".problem", "La connexion a été perdue")
	tab.click(".problem button", "Réessayer")
	tab.sees(".problem.unknown", "Source indisponible")
	tab.click(".problem button", "Réessayer")
	tab.sees(".note", fifteenMonths)
}

func TestDownloadTheWordNote(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("question", "q", onRupture)
	note, err := zip.OpenReader(filepath.Join(tab.downloaded(".note .word"), "note-pothier-2026-06-01.docx"))
	testkit.Must(t, err)
	defer note.Close()
	body, err := fs.ReadFile(note, "word/document.xml")
	testkit.Must(t, err)
	testkit.Says(t, string(body), "quinze mois", "9101-1")
}

func TestKeyboardAlone(t *testing.T) {
	tab := site{}.open(t)
	tabTo := func(selector string) {
		t.Helper()
		for range 20 {
			if tab.press(kb.Tab); tab.eval(script("document.activeElement.matches(%s)", selector)) == "true" {
				testkit.Equal(t, tab.eval("getComputedStyle(document.activeElement).outlineStyle"), "solid")
				return
			}
		}
		t.Fatalf("the tab key never reaches %s", selector)
	}
	tab.visit("question")
	tabTo("#skip")
	tab.press(kb.Enter)
	tabTo("#ask-text")
	tab.write(":focus", onRupture)
	tab.press(kb.Enter)
	tab.sees("#announcer", "Réponse prête")
	tabTo(".note .cite")
	tab.press(kb.Enter)
	tab.sees("#pane:focus mark", "quinze mois")
	tabTo("#pane .copy-citation")
	tab.press(kb.Escape)
	tab.sees(".cite:focus", "L. 9101-1")
	testkit.Equal(t, tab.texts("#pane"), nil)
}
