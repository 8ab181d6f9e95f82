package render_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/render"
	"github.com/pothier/pothier/internal/testkit"
)

const (
	link   = "https://www.legifrance.gouv.fr/codes/article_lc/LEGIARTI000099000001"
	answer = "## Texte principal\n\n### C. trav., art. L. 9103-1\n" +
		"> L'indemnité suit, selon l'article L. 9102-1, le barème ci-après :\n" +
		"> | Années de présence dans l'entreprise | Mois de salaire |\n> | 1 | 2 |\n> | 10 et plus | 7,5 |\n" + link
)

func TestATerminalGetsWrappedTextAndAlignedTables(t *testing.T) {
	testkit.Equal(t, render.Style{Width: 40}.Answer(agent.Answer{Text: answer}), `Texte principal
---------------

C. trav., art. L. 9103-1
  │ L'indemnité suit, selon l'article
  │ L. 9102-1, le barème ci-après :
  │ | Années de      | Mois de salaire |
  │ | présence dans  |                 |
  │ | l'entreprise   |                 |
  │ | 1              | 2               |
  │ | 10 et plus     | 7,5             |
`+link+"\n")
}

func TestAPipeGetsWholeLinesAndNoColour(t *testing.T) {
	testkit.Says(t, render.Style{}.Answer(agent.Answer{Text: answer}),
		"\n> L'indemnité suit, selon l'article L. 9102-1, le barème ci-après :\n> | Années de présence dans l'entreprise | Mois de salaire |\n", "!\x1b")
	testkit.Says(t, render.Style{Colour: true}.Answer(agent.Answer{Text: answer}), "\x1b[1;36mC. trav., art. L. 9103-1\x1b[0m", "!---")
}

func TestASourceCannotDriveTheTerminal(t *testing.T) {
	const hostile = "Avant\x1b[2J\a\u202eaprès.\n| \x1b]0;titre | b |"
	for _, style := range []render.Style{{}, {Width: 60}} {
		article := style.Article(&pothier.Article{Text: hostile, Nota: hostile, Path: []string{hostile}})
		decision := style.Decision(&pothier.Decision{Text: hostile, Summary: hostile})
		hits := style.Hits(&pothier.SearchResult{Hits: []pothier.Hit{{Passage: hostile}}})
		testkit.Says(t, article+decision+hits, "Avant[2Japrès.", "!\x1b", "!\a", "!\u202e")
	}
}

func TestALongPassageIsCutAtAWord(t *testing.T) {
	hits := render.Style{}.Hits(&pothier.SearchResult{Hits: []pothier.Hit{{Passage: strings.Repeat("été ", 200)}}})
	testkit.Says(t, hits, "été […]")
	testkit.Equal(t, utf8.ValidString(hits), true)
}

func TestASyncThatWarnsDoesNotClaimToBeUpToDate(t *testing.T) {
	testkit.Says(t, render.Style{}.Report(&index.Report{}), "déjà à jour")
	testkit.Says(t, render.Style{}.Report(&index.Report{Warnings: []string{"La source dila n'a pas été relue."}}), "rien n'a changé", "!à jour")
}

func TestARepealedCodeIsNotShownAsEmpty(t *testing.T) {
	repealed := index.Text{Title: "Code des ruchers", Versions: 12, History: true, AsOf: testkit.Day("2026-01-15")}
	shown := render.Style{}.Status("home", &pothier.Status{Contents: index.Contents{Texts: []index.Text{repealed}}})
	testkit.Says(t, shown, "Code des ruchers : aucun article en vigueur", "12 versions")
}
