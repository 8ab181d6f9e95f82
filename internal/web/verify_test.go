package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/pothier/pothier/internal/testkit"
)

const brief = `Pour Mme Aubrac 𝔸 ` + markup + `, vu la loi n° 89-462 du 6 juillet 1989 et l'article 9240 du code civil.

Selon l'article L. 9101-1 du code du travail, « L'action portant sur la rupture du contrat de travail se prescrit par trente mois à partir de l'envoi de la lettre ».

Elle invoque l'article 9999 du code civil, l'article 9100 du code civil et l'article L. 110-1 du code de commerce.

V. Cass. soc., 6 février 2025, n° 23-99.001.`

func (t *tab) wantTheBriefChecked(name string) {
	t.Helper()
	t.sees(".report h2", name)
	testkit.Equal(t, t.texts(".counts li"), []string{"4 ✗ fautives", "0 ! à relire", "1 ? invérifiable ici", "2 ✓ vérifiées"})
}

func TestPasteABrief(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("controle")
	tab.click("#verify-form button", "Contrôler")
	tab.sees("#report", "Choisissez un fichier")
	tab.write("[name=text]", brief)
	tab.click("#verify-form button", "Contrôler")
	tab.wantTheBriefChecked("Texte collé")
	tab.sees(".scope", "et non qu'elle soutient l'argument")
	tab.sees(".block", "Aubrac 𝔸 "+markup)
	tab.wantNoMarkup()

	for _, c := range []struct{ tone, written, verdict string }{
		{"sound", "89-462", "1. ✓ vérifiée L. n° 89-462"},
		{"sound", "9240", "2. ✓ vérifiée C. civ., art. 9240"},
		{"fault", "L. 9101-1", "3. ✗ extrait inexact"},
		{"fault", "9999", "4. ✗ introuvable"},
		{"fault", "9100", "5. ✗ pas en vigueur"},
		{"unknown", "L. 110-1", "6. ? invérifiable ici"},
		{"fault", "23-99.001", "7. ✗ référence discordante"},
	} {
		tab.sees("mark."+c.tone, c.written)
		tab.sees(".verdict."+c.tone, c.verdict)
	}
	testkit.Equal(t, tab.texts(".verdict del, .verdict ins"), []string{"trente", "quinze"})
	tab.sees(".fix", "5 févr. 2025")
	tab.sees(".faults", "n'existe pas")
	tab.sees(".authorities", "C. civ., art. 9240")

	tab.click("mark", "L. 9101-1")
	tab.sees("#pane mark", "quinze mois")
	kept := tab.eval(`[location.href, ...[...document.links].map((a) => a.href), JSON.stringify([sessionStorage, localStorage])].join()`)
	testkit.Says(t, kept+strings.Join(tab.requested("/"), " "), "9101-1", "!Aubrac", "!trente", "!9999")
}

func TestPickABriefThenChangeItsDate(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("controle")
	tab.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{writeFile(t, "écritures & pièces.txt", brief)}))
	tab.wantTheBriefChecked("écritures & pièces.txt")
	tab.setDate("controle", "2000-01-01")
	tab.click("#verify-form button", "Contrôler")
	tab.sees(".verdict.fault", "pas en vigueur C. civ., art. 9240")
}

func (t *tab) drop(path string) {
	t.Helper()
	const copyOperation = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: copyOperation}
	for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		send(t, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 20, Y: 400, Data: data})
	}
}

func TestDropABriefOnAnyView(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("question")
	tab.drop(writeFile(t, "conclusions.txt", brief))
	tab.wantTheBriefChecked("conclusions.txt")

	tab.expectRefusals()
	tab.drop(writeFile(t, "abîmé.docx", "PK\x03\x04\x00\x00"))
	tab.sees("#report .problem", "tronqué ou endommagé")
	testkit.Equal(t, tab.texts(".report"), nil)
}

func TestACitationToRereadSaysSoInTheTableToo(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("controle")
	tab.drop(writeFile(t, "note.txt", "Sa faute a provoqué le dommage : il en doit réparation, selon l'article 9382 du code civil."))
	tab.sees(".verdict.caution", "une autre règle")
	tab.sees(".authorities .caution", "à relire")
}
