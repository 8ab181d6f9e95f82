package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func (t *tab) open(citation string) {
	t.Helper()
	t.write("#read-text", citation)
	t.click("#read-form button", "Ouvrir")
}

func TestMoveAlongVersionsAndCompareThem(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("lecture")
	tab.setDate("lecture", "2005-06-01")
	tab.open("art. 9200 C. civ.")
	tab.sees(".alineas", "quatre pour cent")
	tab.sees(".validity", "En vigueur du 21 mars 1804 au 31 décembre 2009")
	testkit.Equal(t, tab.copied(".copy-citation"), "C. civ., art. 9200, en vigueur du 21 mars 1804 au 31 décembre 2009")
	testkit.Says(t, tab.sees(".source > .warnings", ""), "!pothier", "!--")

	tab.click("[name=newer]", "")
	tab.sees(".alineas", "deux pour cent")
	tab.sees(".warnings", "n'est pas celle qui s'applique le 1er juin 2005")
	tab.click("[name=compare]", "Voir ce qui a changé")
	tab.sees(".legend", "en vigueur à compter du 1er janvier 2010")
	testkit.Equal(t, tab.texts(".law del, .law ins"), []string{"quatre", "deux"})

	tab.press(kb.Enter) // the button was made anew, and still has the keyboard
	tab.sees(".alineas", "deux pour cent")
	tab.click(".timeline a", "21 mars 1804")
	tab.sees(".alineas", "quatre pour cent")
	tab.click(".compare", "")
	tab.sees(".law del", "quatre")
	tab.follow(tab.eval("location.href"))
	tab.sees(".law ins", "deux")
}

func TestANumberThatWentToAnotherRule(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("lecture", "article", "C. civ., art. 9382", "le", "2009-05-12")
	tab.sees(".alineas", "en doit réparation")
	testkit.Says(t, tab.sees(".warnings", "renuméroté"), "!pothier", "!--")
	tab.click("[name=newer]", "")
	tab.sees(".source h2", "C. civ., art. 9240")
	tab.click("[name=compare]", "")
	testkit.Says(t, tab.sees(".comparison", "Le texte est le même"), "art. 9382", "art. 9240", "!indices")
	tab.click("ul.timeline a", "1er octobre 2016")
	tab.sees(".alineas", "les indices concordants")
}

func TestATableIsSetAsOne(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("lecture", "article", "C. trav., art. L. 9103-1")
	tab.sees(".alineas table", "")
	testkit.Equal(t, tab.texts(".alineas tr:last-child td"), []string{" 10 et plus ", " 7,5 "})
}

func TestEachProblemHasItsOwnWords(t *testing.T) {
	tab := site{}.open(t)
	tab.expectRefusals()
	tab.visit("lecture")
	for _, c := range []struct{ citation, tone, title string }{
		{"art. 9999 C. civ.", "fault", "Référence introuvable"},
		{"art. L. 110-1 C. com.", "unknown", "ne veut pas dire que cette source n'existe pas"},
		{"article 1 de la loi du 3 février 1999", "caution", "Référence ambiguë"},
		{markup, "caution", "Demande à corriger"},
		{"art. 9100 C. civ.", "caution", "Pas en vigueur à cette date"},
	} {
		tab.open(c.citation)
		tab.sees(".problem."+c.tone, c.title)
		tab.wantNoMarkup()
	}
	tab.click(".timeline a", "au 31 décembre 2004")
	tab.sees(".alineas", "Le colombier")
}

func TestTheCourtIsSetApartFromTheParties(t *testing.T) {
	// Zones count bytes, the source counts characters, and JavaScript counts UTF-16 units.
	const argument, reason, rest = "Été 𝔸 « éèàç » " + markup + ", soutient la société.\n", "Élevé à tort, le moyen est écarté.\n", "Ainsi jugé."
	text, err := json.Marshal(argument + reason + rest)
	testkit.Must(t, err)
	cut := len([]rune(argument))
	const record = `{"id": "99000000000000000000000%d", "jurisdiction": "cc", "chamber": "soc", "number": "24-99.00%[1]d", "decision_date": "2025-09-10", "text": %s, "zones": {%s}}`
	zones := fmt.Sprintf(`"moyens": [{"start": 0, "end": %d}], "motivations": [{"start": %[1]d, "end": %d}]`, cut, cut+len([]rune(reason)))
	tab := site{records: []string{fmt.Sprintf(record, 8, text, zones), fmt.Sprintf(record, 9, text, "")}}.open(t)

	tab.visit("lecture")
	tab.open("Cass. soc., 10 sept. 2025, n° 24-99.008")
	tab.sees(".party h3", "Arguments d'une partie")
	testkit.Equal(t, tab.texts(".party .law"), []string{strings.TrimSpace(argument)})
	testkit.Equal(t, tab.texts(".court .law"), []string{strings.TrimSpace(reason)})
	testkit.Equal(t, tab.texts(".registry .law"), []string{rest})
	tab.wantNoMarkup()

	tab.open("24-99.009")
	tab.sees(".warnings", "n'y sont pas séparés des motifs")
	testkit.Equal(t, tab.texts(".court"), nil)
}

func TestPeriodsAreWordedAsInGo(t *testing.T) {
	tab := site{empty: true}.open(t)
	tab.visit("lecture")
	start, end := testkit.Day("2016-10-01"), testkit.Day("2024-03-01")
	for _, period := range []law.Period{
		{}, {From: start}, {To: end}, {From: start, To: end}, {From: end, To: start}, {From: start, To: start},
		{FromUnfixed: true}, {FromUnfixed: true, To: end}, {From: start, ToUnfixed: true}, {FromUnfixed: true, ToUnfixed: true},
	} {
		encoded, err := json.Marshal(period)
		testkit.Must(t, err)
		testkit.Equal(t, tab.eval(fmt.Sprintf(`import("./assets/js/period.js").then((m) => m.validity(%s))`, encoded)), period.French())
	}
}

func TestOnlyWebAddressesBecomeLinks(t *testing.T) {
	tab := site{empty: true}.open(t)
	tab.visit("lecture")
	for address, want := range map[string]string{
		"https://www.legifrance.gouv.fr/": "true", "javascript:void(0)//https://": "false", "data:text/plain,a": "false", "//example.invalid": "false", "": "false",
	} {
		testkit.Equal(t, tab.eval(script(`import("./assets/js/dom.js").then((m) => m.outsideLink(%s, "lien") !== null)`, address)), want)
	}
}

func TestCopyWhereThereIsNoClipboardAPI(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("lecture", "article", "C. civ., art. 9240")
	tab.eval("navigator.clipboard.writeText = undefined")
	testkit.Equal(t, tab.copied(".copy-citation"), "C. civ., art. 9240")
}

func TestPassagesAreFoundWhateverTheirTypography(t *testing.T) {
	const text = "Dans un an, l'employeur (ou l'État) paie.\nIl paie sans délai."
	tab := site{empty: true}.open(t)
	tab.visit("lecture")
	for passage, want := range map[string]string{
		"an":                    "an",
		"L’EMPLOYEUR ou l’état": "l'employeur (ou l'État",
		"Il […] paie (…) délai": "Il|paie|délai",
		"paie. Il paie":         "paie.\nIl paie",
		"dans deux ans .* [(":   "",
	} {
		marked := script(`import("./assets/js/passages.js").then((m) => m.markPassages(%s, [%s]).filter((p) => p.tag).map((p) => p.text).join("|"))`, text, passage)
		testkit.Equal(t, tab.eval(marked), want)
	}
}
