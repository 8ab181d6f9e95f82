package web_test

import (
	"fmt"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

func (t *tab) search(query string) {
	t.Helper()
	t.write("#search-text", query)
	t.click("#search-form button", "Chercher")
}

func TestSearch(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("question")
	tab.click("nav a", "Recherche")
	tab.setDate("recherche", "2005-06-01")
	tab.write("[name=code]", "Code civil")
	tab.search("taux de l'intérêt moratoire")
	testkit.Says(t, tab.sees("#hits", "droit du 1er juin 2005"), "quatre pour cent", "!deux pour cent", "!C. trav.")
	tab.click(".hits .cite", "art. 9200")
	tab.sees("#pane mark", "quatre pour cent")

	tab.click("#search-form label", "Décisions")
	tab.search("faute d'abstention")
	tab.click(".hits .cite", "21-99.005")
	tab.sees("#pane .summary", "Une abstention peut être la faute")
	tab.click("#pane-alone", "")
	tab.sees("#reading h2", "Cass. 2e civ., 9 mars 2023")
	tab.click("nav a", "Recherche")
	tab.sees(".hits", "21-99.005")

	tab.search("zzzz")
	tab.sees("#hits", "Aucun résultat")
}

func TestAFullListDoesNotPassForACount(t *testing.T) {
	var records []string
	for number := range 25 {
		records = append(records, fmt.Sprintf(`{"title": "Code des ruchers", "number": "%d", "from": "2020-01-01", "text": "Le rucher %[1]d est enfumé.", "as_of": "2026-01-15"}`, number+1))
	}
	tab := site{records: records}.open(t)
	tab.visit("recherche", "q", "rucher enfumé", "code", "Code des ruchers")
	tab.sees(".tally", "Les 20 articles les plus proches")
	tab.click("#hits a", "Plus de résultats")
	testkit.Says(t, tab.sees(".tally", "25 articles"), "!plus proches")
}

func TestALateReplyNeverReplacesANewerOne(t *testing.T) {
	tab := site{}.open(t)
	tab.visit("recherche")
	// The first search is deaf to its abort, and comes in when the test says.
	tab.eval(`(() => {
		const fetchNow = fetch;
		window.fetch = (address, request) => {
			if (!request.body.includes("ruche")) return fetchNow(address, request);
			return fetchNow(address, {...request, signal: null}).then((reply) => reply.json()).then((hits) => new Promise((resolve) => {
				window.deliver = () => resolve({ok: true, json: async () => hits});
			}));
		};
	})()`)
	tab.search("vol d'une ruche")
	tab.until("window.deliver")
	tab.search("dépôt de garantie")
	tab.sees(".hits", "sept semaines")
	tab.eval("(deliver(), new Promise((resolve) => setTimeout(resolve)))")
	testkit.Says(t, tab.sees("#hits", ""), "sept semaines", "!ruche")
}
