package attachment

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/testkit"
)

func fixture(t *testing.T, name string) *document.Document {
	t.Helper()
	file, err := os.Open("testdata/" + name)
	testkit.Must(t, err)
	defer file.Close()
	d, err := document.Read(t.Context(), name, file)
	testkit.Must(t, err)
	return d
}

// paged makes a document of some paragraphs, in which a form feed turns the page.
func paged(paragraphs ...string) *document.Document {
	d, page := &document.Document{Name: "acte.pdf"}, 1
	var text strings.Builder
	for _, p := range paragraphs {
		if rest, turns := strings.CutPrefix(p, "\f"); turns {
			p, page = rest, page+1
		}
		block := document.Block{Kind: document.Paragraph, Start: text.Len(), End: text.Len() + len(p), Place: document.Place{Page: page}}
		if i := strings.Index(p, "\f"); i >= 0 {
			page++
			block.Turns = []document.Turn{{Offset: block.Start + i + 1, Place: document.Place{Page: page}}}
		}
		text.WriteString(strings.ReplaceAll(p, "\f", " ") + "\n\n")
		d.Blocks = append(d.Blocks, block)
	}
	d.Text = text.String()
	return d
}

func places(passages []*agent.Passage) string {
	var all []string
	for _, p := range passages {
		if all = append(all, p.Place); p.Argument {
			all[len(all)-1] += " (argument)"
		}
	}
	return strings.Join(all, " | ")
}

func TestCutFollowsTheStructure(t *testing.T) {
	for want, paragraphs := range map[string][]string{
		"article 1 | article 2 bis | article L. 12-3": {"Article premier", "Objet", "Le puits est curé.", "ARTICLE 2 bis : Il est couvert.", "Art. L. 12-3. - Il est clos."},
		"article 4":                                    {"Article 4", "1. Le puits est curé.", "2. Il est couvert.", "Article 12 du code rural mis à part, rien n'est dû.", "2.5 tonnes sont livrées."},
		"clause 1.1 | clause 1.2 | point 2":            {"1. Objet", "1.1 Le puits est curé.", "1.2. Il est couvert.", "2. Prix", "Il comprend :", "1. La corde ;"},
		" | considérant 1 | article 1":                 {"considérant ce qui suit :", "(1) Les puits sont utiles.", "Article 1er", "Le puits est curé.", "(2) JO du 3 mai."},
		"article 1 | annexe II | annexe II, article 1": {"Article 1 - Objet", "Le puits est curé.", "ANNEXE II", "Tarifs", "Ils sont annuels.", "Article 1", "Dix euros."},
		" | ": {"Le puits est curé.", "\fIl est couvert."},
		"point 1 (argument) | point 2 | article 1": {"1. M. Puits soutient que l'eau manque.", "2. Elle ne manque pas.", "DÉCIDE :", "Article 1er : La requête est rejetée."},
	} {
		got := slices.DeleteFunc(cut(paged(paragraphs...)), func(p *agent.Passage) bool { return p.Text == "DÉCIDE :" })
		testkit.Equal(t, places(got), want)
	}
	testkit.Says(t, places(cut(fixture(t, "contrat.txt"))), "| article 1 | article 2 | article 3 | article 4 | clause 5.1 | clause 5.2 | clause 5.3 | article 6", "article 9 | annexe 1, article 1")
	testkit.Says(t, places(cut(fixture(t, "jugement.txt"))), "PARTIES », ligne 9 (argument)", "« Sur la faute grave », ligne 19 |", "ligne 13 (argument)")
}

func TestAPassageKnowsItsHeadingsAndPages(t *testing.T) {
	got := cut(paged("CHAPITRE II", "Des puits", "Article 7", "Curage", "Il est curé\fau printemps.", "\fIl est couvert."))
	testkit.Equal(t, got, []*agent.Passage{{
		Document: "acte.pdf", Title: "CHAPITRE II", Place: "article 7", Number: "7", Path: []string{"Des puits", "Curage"},
		Text: "Il est curé au printemps.\nIl est couvert.", Pages: []agent.PageStart{{Offset: 0, Page: 1}, {Offset: 13, Page: 2}, {Offset: 27, Page: 3}},
	}})
}

func TestCutLosesNoSentenceAndBoundsEachPassage(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	openings := []string{"", "", "", "Article 3 - ", "3.1 ", "1. ", "2. ", "(1) ", "- ", "\f", "Il soutient que "}
	headings := []string{"Article 2", "CHAPITRE I", "PAR CES MOTIFS", "Sur le puits", "ANNEXE 1", "4. Prix", "4.1"}
	for range 100 {
		var paragraphs, sentences []string
		for i := range 30 {
			sentences = append(sentences, fmt.Sprintf("Le puits n°%d est curé.", i))
			long := strings.Repeat(" Il pleut à verse.", random.IntN(3)*random.IntN(2)*200)
			if paragraphs = append(paragraphs, openings[random.IntN(len(openings))]+sentences[i]+long); random.IntN(3) == 0 {
				paragraphs = append(paragraphs, headings[random.IntN(len(headings))])
			}
		}
		var all strings.Builder
		for _, p := range cut(paged(paragraphs...)) {
			if all.WriteString(p.Text); len(p.Text) > longestNumbered+longestParagraph || p.Text == "" {
				t.Fatalf("%s has %d bytes", p.Place, len(p.Text))
			}
		}
		testkit.Says(t, all.String(), sentences...)
	}
}

func TestAQuestionNamesPlaces(t *testing.T) {
	s := New([]*document.Document{fixture(t, "contrat.txt"), fixture(t, "jugement.txt")})
	for text, says := range map[string][]string{
		"Que dit l'article 5 du contrat ?":                     {"reads [{contrat.txt article 5 0}]", "law [] []"},
		"Que prévoient les articles 2 à 4 ?":                   {"article 2 0} {contrat.txt article 3 0} {contrat.txt article 4 0}]", "law [] []"},
		"Lire la clause 5.2 de contrat.txt":                    {"reads [{contrat.txt clause 5.2 0}]"},
		"Que dit l'article 12 du contrat ?":                    {"reads []", "« article 12 » n'a pas été repéré dans contrat.txt."},
		"Que dit l'article 9 du code civil ?":                  {"reads [] []", "art. 9"},
		"Que dit l'article 9 de la convention collective ?":    {"reads [] []"},
		"Que dit l'article 1240 ?":                             {"reads [] []", "1240"},
		"L'article 8 du contrat est-il valable ?":              {"article 8 0", "clause non-concurrence, contrat de travail"},
		"Selon le jugement, la faute grave est-elle retenue ?": {"retenue ? jugement.txt}", "!{Selon"},
	} {
		q, err := question.Read(text, testkit.Day("2026-06-01"))
		testkit.Must(t, err)
		in := s.Ask(text, q, true)
		testkit.Says(t, fmt.Sprint("reads ", in.readings, in.missing, in.searches)+fmt.Sprint("law ", in.ofLaw.Parts, in.ofLaw.Citations), says...)
		testkit.Says(t, fmt.Sprint(s.Ask(text, q, false).ofLaw), "!concurrence")
	}
}

func TestReadingByPlaceHeadingAndPart(t *testing.T) {
	long := paged("Article 1", "1. "+strings.Repeat("Le puits est curé. ", 100), "\f2. "+strings.Repeat("Le seau est rincé. ", 100))
	s := New([]*document.Document{fixture(t, "contrat.txt"), long})
	for in, says := range map[ReadInput][]string{
		{Document: "contrat.txt", Place: "5"}:                   {"clause 5.1 | clause 5.2 | clause 5.3"},
		{Document: "contrat", Place: "art. 1er"}:                {"article 1", "!annexe"},
		{Document: "contrat.txt", Place: "annexe 1, article 1"}: {"annexe 1, article 1", "!|"},
		{Place: "non-concurrence"}:                              {"article 8"},
		{Document: "contrat.txt"}:                               {"Partie 1 sur", "article 6 : Véhicule"},
		{Document: "acte.pdf", Place: "article 1.2"}:            {"article 1", "en 2 parties"},
		{Place: "page 2", Part: 2}:                              {"Partie 2 sur 2", "Le seau", "!Le puits"},
		{Document: "acte.pdf", Place: "article 1.3"}:            {"n'a pas été repéré dans acte.pdf"},
		{Document: "bail.pdf"}:                                  {"il y a contrat.txt et acte.pdf"},
	} {
		result, err := s.readTool(t.Context(), in)
		var passages []*agent.Passage
		shown := ""
		for _, source := range result.Sources {
			passages, shown = append(passages, source.Document), shown+source.Passage
		}
		testkit.Says(t, fmt.Sprint(places(passages), result.Notes, shown, err), says...)
	}
}

// The questions are model-labelled, and "-" marks those that the document does not answer.
func TestSearchFindsTheClause(t *testing.T) {
	raw, err := os.ReadFile("testdata/questions.tsv")
	testkit.Must(t, err)
	var missed []string
	for line := range strings.Lines(string(raw)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		s := New([]*document.Document{fixture(t, fields[0])})
		query, _ := s.withoutPointers(fields[2])
		got := "-"
		if found := s.search(query, s.files, 1); len(found) > 0 && found[0].Relevance >= leastRelevance {
			got = found[0].Document.Place
		}
		if got != fields[1] {
			missed = append(missed, fields[2]+" "+got)
		}
	}
	if len(missed) > 3 {
		t.Errorf("missed:\n%s", strings.Join(missed, "\n"))
	}
}

func TestTheCoverComesAfterTheClauses(t *testing.T) {
	s := New([]*document.Document{paged(
		"BAIL RURAL", "Entre M. Roux, bailleur, et M. Blanc, fermier.", "Article 1", "Le fermier cure le puits.", "Article 2", "Le fermage est annuel.",
	)})
	testkit.Equal(t, s.search("curer le puits, bail rural", s.files, 1)[0].Document.Place, "article 1")
	testkit.Says(t, s.search("Roux", s.files, 1)[0].Passage, "M. Roux")
}

func BenchmarkIndexAThousandPages(b *testing.B) {
	var paragraphs []string
	for i := range 4000 {
		paragraphs = append(paragraphs, fmt.Sprint("Article ", i), strings.Repeat(fmt.Sprintf("Le fermier cure le puits n° %d avant la moisson, sauf sécheresse. ", i), 15))
	}
	d := paged(paragraphs...)
	b.SetBytes(int64(len(d.Text)))
	for b.Loop() {
		s := New([]*document.Document{d})
		s.search("curer le puits", s.files, passagesPerSearch)
	}
}
