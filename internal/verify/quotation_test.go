package verify

import (
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestWording(t *testing.T) {
	const source = "Le gardien ne répond pas des manœuvres d'autrui.\nIl doit :\n1° Huit jours de soins ;\n2° Une somme de 12 000 €."
	for text, want := range map[string]bool{
		"LE GARDIEN NE REPOND PAS DES MANOEUVRES D’AUTRUI": true,
		"[l]e gardien ne répond pas (sic).":                true,
		"[le berger] ne répond pas des manœuvres":          true,
		"Le gardien (...) doit : 8 jours de soins":         true,
		"les gardiens":                          false,
		"ne répond[ent] pas":                    true,
		"une somme de 12.000 euros":             true,
		"une somme de 12 500 euros":             false,
		"Le gardien […] des manœuvres d'autrui": false,
		"Il doit [dix] jours de soins":          false,
		"jours de soins […] Le gardien":         false,
		"gardien répond des manœuvres":          false,
	} {
		if _, got := parseQuotation(text).locate(wordsOf(source)); got != want {
			t.Errorf("%s: got %t", text, got)
		}
	}
}

func TestQuotationMarks(t *testing.T) {
	for text, want := range map[string][]string{
		`a « b « c » d » e “f” "g"`:    {"« b « c » d »", "“f”", `"g"`},
		"a « b\n\n« c » d":             {"« b\n\n« c »"},
		`un écran de 15" et « b " c »`: {`« b " c »`},
		"a « b, puis « c » d":          {"« c »"},
	} {
		var got []string
		for _, span := range findQuotations(text) {
			got = append(got, text[span.Start:span.End])
		}
		testkit.Equal(t, got, want)
	}
}

const (
	rule    = "« celui dont la faute provoque un dommage en doit réparation »"
	altered = "« celui dont la faute lourde provoque un dommage en doit réparation »"
	alien   = "« nul ne répond du vent qui souffle sur les toits »"
)

func TestAttribution(t *testing.T) {
	expect(t, today, []example{
		{"Selon l'article 9240 du code civil, " + rule + ".", "9240 ok", "Verbatim:true"},
		{"Selon l'article 9240 du code civil, " + alien + ".", "9240 misquoted", ""},
		{"L'article 9240 du code civil dispose :\n\n" + alien, "9240 misquoted", ""},
		{"Il invoque l'article 9240 du code civil. Ce texte dispose que " + alien + ".", "9240 misquoted", ""},
		{"Il invoque l'article 9240 du code civil et la clause pénale. Ce texte dispose que " + alien + ".", "9240 ok", ""},
		{alien + " (C. civ., art. 9240).", "9240 misquoted", ""},
		{alien + " (cf. C. civ., art. 9240).", "9240 misquoted", ""},
		{alien + ". C. civ., art. 9240.", "9240 misquoted", ""},
		{alien + ". L'article 9240 du code civil s'applique donc.", "9240 ok", ""},
		{"L'article 9240 du code civil stipule que " + alien + ".", "9240 misquoted", ""},
		{"Le bail (C. civ., art. 9240) stipule que " + alien + ".", "9240 ok", ""},
		{"Il ressort de l'article 9240 du code civil, ici applicable, que " + alien + ".", "9240 misquoted", ""},
		{"Au visa de l'article 9240 du code civil, rien n'est dû : " + alien + ".", "9240 ok!", "n'en est pas tiré"},
		{"La Cour constatera que le gérant a écrit " + alien + " (C. civ., art. 9240).", "9240 ok", ""},
		{"Le gérant a écrit " + alien + " (C. civ., art. 9240).", "9240 ok", ""},
		{"Malgré l'article 9240 du code civil, le bail prévoit que " + altered + ".", "9240 ok", ""},
		{"L'article 9240 du code civil est connu. On sait que " + altered + ".", "9240 misquoted", ""},
		{"L'article 9240 du code civil est connu. On sait que " + alien + ".", "9240 ok", ""},
		{"L'article 9240 du code civil prévoit la « responsabilité aquilienne ».", "9240 ok!", "aquilienne"},
		{"L'article 9200 du code civil fixe un taux de « six pour cent ».", "9200 misquoted", ""},
		{"Selon les articles 9200 et 9240 du code civil, " + altered + ".", "9200 ok, 9240 misquoted", ""},
		{"Selon les articles 9200 et suivants du code civil, " + rule + ".", "9200 ok", ""},
		{"Selon l'article 9200 du code civil, " + rule + ".", "9200 misquoted", "se lisent ici : C. civ., art. 9240"},
		{"Selon l'article 9382 du code civil, " + rule + ".", "9382 misquoted", "désormais ici : C. civ., art. 9240"},
		{"Selon l'ancien article 9382 du code civil, " + rule + ".", "9382 ok", ""},
		{"Selon l'article 9240 du code civil, " + alien + " (Cass. soc., n° 20-11.111).", "9240 ok, 20-11.111 not_covered", ""},
		{"L'article 9240 du code civil dispose que " + altered + " (Cass. soc., n° 20-11.111).", "9240 misquoted, 20-11.111 not_covered", ""},
		{"L'article L. 9102-1, alinéa 1er, du code du travail vise « neuf semaines ».", "L9102-1 ok!", "à l'alinéa 3"},
	})
}

func TestQuotedDecisions(t *testing.T) {
	const source = " (Cass. soc., 11 juin 2025, n° 23-99.002)."
	expect(t, today, []example{
		{"La durée du préavis « s'apprécie au jour de la lettre »" + source, "23-99.002 ok", ""},
		{"La durée du préavis « s'apprécie au jour du départ effectif »" + source, "23-99.002 misquoted", ""},
		{"La Cour a affirmé que " + alien + source, "23-99.002 misquoted", ""},
		{alien + "\n\nCass. soc., 11 juin 2025, n° 23-99.002, FS-B", "23-99.002 misquoted", ""},
		{"Il est jugé que « le préavis se rachète en zeppelins »" + source, "23-99.002 ok!", "moyens"},
		{"Il est jugé que « le préavis du salarié licencié est de nulle durée »" + source, "23-99.002 ok!", "décision attaquée"},
		{"« La durée du préavis du salarié licencié s'apprécie au jour de la lettre » (Soc., 11 juin 2025).", "23-99.002 ok!", "ajoutez son numéro"},
	})
}

func TestTheDifferenceIsMarked(t *testing.T) {
	report := checked(t, librarytest.Local(t), "C. civ., art. 9200 : « le TAUX […] est de six pour cent. »", today)
	testkit.Equal(t, report.Citations()[0].Quotations, []law.Quotation{{
		Text: "le TAUX […] est de six pour cent.", Actual: "Le taux […] est de deux pour cent",
		Edits: []law.Edit{
			{Op: law.Kept, Text: "Le taux […] est de"}, {Op: law.Deleted, Text: " six"}, {Op: law.Inserted, Text: " deux"}, {Op: law.Kept, Text: " pour cent"},
		},
	}})
}

func TestTheRealWordingEndsItsClause(t *testing.T) {
	const source = "Les délais courent, dans les ventes, dès la découverte du vice. Ils sont brefs."
	q := parseQuotation("les délais courent, dans les ventes, dès la livraison")
	passage, _ := q.closest(source, wordsOf(source))
	testkit.Equal(t, q.edits(passage), []law.Edit{
		{Op: law.Kept, Text: "Les délais courent, dans les ventes, dès la"},
		{Op: law.Deleted, Text: " livraison"}, {Op: law.Inserted, Text: " découverte du vice"},
	})
}

func TestPageKeepsTextAsText(t *testing.T) {
	text := "Pièce 4 : <script>alert(1)</script>.\n\nSelon l'article 9240 du code civil, « celui dont la <img src=x> provoque un dommage en doit réparation »."
	var page strings.Builder
	testkit.Must(t, checked(t, librarytest.Local(t), text, today).WriteHTML(&page))
	testkit.Says(t, page.String(), "&lt;script&gt;", "!<script", "!<img", "default-src 'none'", "<ins>faute</ins>", `id="c1"`, "extrait inexact", "Table des sources")
}

func TestSourcesInNotes(t *testing.T) {
	sample := librarytest.Local(t)
	for _, e := range []example{
		{"On sait que " + alien + "[^1].\n\n[^1]: C. civ., art. 9240.", "9240 misquoted", ""},
		{"On sait que " + altered + "[^1], mais à quel taux[^2] ?\n\n[^1]: C. civ., art. 9240.\n\n[^2]: C. civ., art. 9200.", "9240 misquoted, 9200 ok", ""},
		{"On sait que " + alien + "[^1]. Tout est dit.\n\n[^1]: C. civ., art. 9240.", "9240 misquoted", ""},
		{"On sait que " + alien + ". Tout est dit[^1].\n\n[^1]: C. civ., art. 9240.", "9240 ok!", ""},
		{"On sait que " + alien + "[^1].\n\n[^1]: C. civ., art. 9240, obs. A. Dupont.", "9240 ok!", ""},
		{"Or " + rule + "[^1].\n\nEt " + alien + "[^2].\n\n[^1]: C. civ., art. 9240.\n\n[^2]: Ibid.", "9240 misquoted", ""},
		{"Or " + rule + "[^1]. Et « le **taux** est libre entre les parties[^2] ».\n\n[^1]: C. civ., art. 9240.\n\n[^2]: V. C. civ., art. 9200.", "9240 ok, 9200 misquoted", ""},
		{"Le gérant a écrit " + alien + "[^1].\n\n[^1]: C. civ., art. 9240.", "9240 ok", ""},
		{"L'article 9240 du code civil[^1] dispose :\n\n" + altered + "\n\n[^1]: Pièce n° 4.", "9240 misquoted", ""},
	} {
		doc, err := document.Read(t.Context(), "conclusions.md", strings.NewReader(e.text))
		testkit.Must(t, err)
		report, err := Document(t.Context(), remote.Fallback{Library: sample}, doc, testkit.Day(today), testkit.Day(today))
		testkit.Must(t, err)
		if got := verdicts(report.Citations()); got != e.want {
			t.Errorf("%s\n got %s\nwant %s", e.text, got, e.want)
		}
	}
}
