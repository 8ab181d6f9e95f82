package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pothier/pothier/internal/testkit"
)

func TestWhatIsInstalled(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("bibliotheque")
	testkit.Says(t, tab.sees("#holdings", "7 textes et 5 décisions"), "11 juin 2025", "Licence Ouverte 2.0", "Code du travail")
	tab.write(".filter input", "penal")
	tab.sees("#holdings [role=status]", "1 texte")
	testkit.Equal(t, tab.texts(".texts tbody tr > *"), []string{"Code pénal", "1", "1er février 2026", "non"})
}

func TestAnEmptyLibrarySaysWhatToDo(t *testing.T) {
	tab := site{empty: true}.open(t)
	tab.visit("no such view")
	tab.sees("#ask-form", "")
	tab.sees("#library-notice", "pothier sync")
}

func TestAServerThatWantsAToken(t *testing.T) {
	const token = "un-jeton-pour-les-essais-seulement"
	tab := site{token: token}.open(t)
	tab.expectRefusals()
	tab.visit("question", "q", onRupture)
	tab.write("[name=token]", "faux")
	tab.press(kb.Enter)
	tab.sees("#token-refused", "refusé")
	tab.click("#token-cancel", "")
	tab.click("#answer .problem button", "Réessayer")
	tab.write("[name=token]", token)
	tab.press(kb.Enter)
	tab.sees(".note", fifteenMonths)
	testkit.Says(t, tab.copied(".note .copy-link")+tab.eval("location.href")+strings.Join(tab.requested("/"), " "), "!"+token)
	testkit.Equal(t, tab.eval("localStorage.length + document.cookie"), "0")

	tab.do(chromedp.Reload())
	tab.sees(".note", fifteenMonths)
}

// tour shows each view with something in it, and calls inspect on each.
func tour(tab *tab, inspect func()) {
	tab.Helper()
	tab.visit("question", "q", onRupture)
	tab.sees(".unsupported", "")
	inspect()
	tab.click(".cite", "")
	tab.sees("#pane mark", "")
	inspect()
	tab.click("#pane-close", "")
	tab.click("nav a", "Recherche")
	tab.search("licenciement")
	tab.sees(".hits li", "")
	inspect()
	tab.click("nav a", "Lecture")
	tab.open("art. 9200 C. civ.")
	tab.click("[name=compare]", "")
	tab.sees(".comparison", "")
	inspect()
	tab.open("23-99.002")
	tab.sees(".party", "")
	inspect()
	tab.click("nav a", "Contrôle")
	tab.write("[name=text]", brief)
	tab.click("#verify-form button", "Contrôler")
	tab.sees(".report", "")
	inspect()
	tab.click("nav a", "Bibliothèque")
	tab.sees("#holdings:not([aria-busy]) .texts", "")
	inspect()
}

func TestEveryViewFitsAPhone(t *testing.T) {
	tab := site{writer: writing(flawedNote)}.open(t)
	tab.usePhone()
	tour(tab, func() {
		testkit.Equal(t, tab.eval("Math.max(document.documentElement.scrollWidth, pane.scrollWidth)"), "360")
		testkit.Equal(t, len(tab.texts("main, #pane")), 1)
	})
}

// tooPale lists the texts on show whose contrast is under the 4.5 of WCAG's level AA.
const tooPale = `(() => {
	const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
	const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
	const luminance = (rgb) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * linear(rgb[i] / 255), 0.05);
	const ground = (e) => {
		const rgb = channels(getComputedStyle(e).backgroundColor);
		return rgb[3] === 0 ? ground(e.parentElement) : rgb;
	};
	return [...document.body.querySelectorAll("*")].filter((e) => {
		if (!e.checkVisibility() || ![...e.childNodes].some((n) => n.nodeType === Node.TEXT_NODE && n.data.trim())) return false;
		const ratio = luminance(channels(getComputedStyle(e).color)) / luminance(ground(e));
		return Math.max(ratio, 1 / ratio) < 4.5;
	}).map((e) => e.textContent).join(" | ");
})()`

func TestContrastInLightAndDark(t *testing.T) {
	tab := site{writer: writing(flawedNote)}.open(t)
	tour(tab, func() {
		grounds := map[string]bool{}
		for _, colours := range []string{"light", "dark"} {
			tab.emulate("screen", colours)
			testkit.Equal(t, tab.eval(tooPale), "")
			grounds[tab.eval("getComputedStyle(document.body).backgroundColor")] = true
		}
		testkit.Equal(t, len(grounds), 2)
	})
}

func TestPaperKeepsTheReservationsAndDropsTheControls(t *testing.T) {
	tab := site{writer: writing(flawedNote)}.open(t)
	tab.visit("question", "q", onRupture)
	tab.sees(".note", "")
	tab.emulate("print", "dark")
	testkit.Says(t, tab.sees("body", ""), onRupture, "Réserves", "Non étayé", "font foi", "!Demander", "!Télécharger", "!Bibliothèque")
	testkit.Equal(t, tab.eval("getComputedStyle(document.body).color"), "rgb(29, 33, 39)")
}
