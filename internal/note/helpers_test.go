package note

import (
	"io"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const (
	articleURL = "https://www.legifrance.gouv.fr/codes/article_lc/LEGIARTI000000009001"
	rule       = "Le gardien de phare a droit à une prime de brume, fixée comme suit :"
	scale      = "| Années de veille | Prime |\n| 1 | 40 € |\n| 2 | 55 € |"
	summary    = "La prime de brume est due même par temps clair."
)

func lighthouse() *law.Decision {
	d := &law.Decision{
		ID: "abc123", Jurisdiction: "cc", Chamber: "soc", Number: "90-00.001", Date: testkit.Day("2024-03-06"),
		Solution: "rejet", Publication: []string{"b"}, Summary: summary,
	}
	zone := func(kind law.ZoneKind, text string) {
		d.Zones = append(d.Zones, law.Zone{Kind: kind, Start: len(d.Text), End: len(d.Text) + len(text)})
		d.Text += text
	}
	zone(law.ZoneArguments, "L'armateur prétend que le soleil éteint la prime.\n")
	zone(law.ZoneReasons, "Réponse de la Cour\n3. La prime paie la veille.\nEnoncé du moyen\n4. La lune aussi l'éteindrait.\nRéponse de la Cour\n5. La nuit n'y change rien.\n")
	zone(law.ZoneReasons, "6. L'armateur fait grief à l'arrêt de le condamner, alors :\n« 1°/ que la marée l'en dispense. »\n")
	zone(law.ZoneReasons, "7. Il fait le même grief à l'arrêt, alors « que le vent souffle ».\nVu les usages.\n8. Le moyen critique l'arrêt, alors :\nla houle est forte.\n")
	zone(law.ZoneRuling, "REJETTE le pourvoi.\n")
	return d
}

// runOf has read an article (S1), a decision (S2), a user's contract (S3), a calculation (S4)
// and an older version of the article (S5).
func runOf(sections ...agent.Section) *agent.Run {
	article := law.Article{
		Title: "Code du travail", TextID: "LEGITEXT000006072050", ID: "LEGIARTI000000009001", Number: "L9001-1",
		Period: law.Period{From: testkit.Day("2020-01-01")}, AsOf: testkit.Day("2026-05-01"), Path: []string{"Titre Ier : Phares"},
		Text: rule + "\n" + scale + "\nElle est versée à l'équinoxe.", Nota: "S'applique aux veilles commencées après 2019.",
	}
	former := article
	former.ID, former.Text, former.Nota = "LEGIARTI000000009000", "Le gardien de phare a droit à un ciré.", ""
	former.Period = law.Period{From: testkit.Day("2010-01-01"), To: article.From}
	return &agent.Run{
		Answer: agent.Answer{Question: "Quelle prime pour un gardien de phare ?", At: testkit.Day("2025-02-03")},
		Today:  testkit.Day("2026-06-01"),
		Evidence: []agent.Evidence{
			{Key: "S1", Article: &article},
			{Key: "S2", Decision: lighthouse()},
			{Key: "S3", Document: &agent.Passage{Document: "contrat.pdf", Place: "clause 4", Number: "4", Text: "Le gardien loge dans la tour."}},
			{Key: "S4", Memo: &agent.Memo{Kind: agent.MemoCalculation, Title: "calcul", Text: "40 + 55 = 95\ndétail"}},
			{Key: "S5", Article: &former},
		},
		Draft: agent.Draft{
			Lead: "Voici les extraits.", Sections: sections, Warnings: []string{"La météo n'a pas été consultée."},
			Basis: []string{"Droit appliqué : celui du 3 février 2025, date du jour ; l'option --at permet d'en choisir une autre."},
		},
	}
}

func extracts() agent.Section {
	return agent.Section{Title: "Texte principal", Claims: []agent.Claim{
		{Key: "S1", Quotes: []string{rule + "\n" + scale}, Remarks: []string{"Cet article est assorti d'un nota."}},
		{Key: "S2", Quotes: []string{summary}},
		{Key: "S3", Quotes: []string{"Le gardien loge dans la tour."}},
	}}
}

func written(t *testing.T, run *agent.Run, write func(*Note, io.Writer) error) string {
	t.Helper()
	n, err := Compose(run)
	testkit.Must(t, err)
	var out strings.Builder
	testkit.Must(t, write(n, &out))
	return out.String()
}

// untypeset lets a test be written with ordinary spaces and apostrophes.
func untypeset(text string) string {
	return strings.NewReplacer(noBreak, " ", "’", "'").Replace(text)
}

func markdownOf(t *testing.T, run *agent.Run) string {
	t.Helper()
	return untypeset(written(t, run, (*Note).WriteMarkdown))
}

// hostile would be markup in one format or another.
var hostile = []string{
	`</w:t></w:r><w:fldSimple w:instr="DDEAUTO calc"/> ]]> &amp; {INCLUDETEXT "a"}`,
	`<script>alert(1)</script> <img src=x onerror="alert(1)"> </style> <!--`,
	"[a](javascript:alert(1)) ![b](//x.invalid/b.png) [^1] **c** `d` \\",
}

// hostileRun has the text wherever a user, a model or a source can put words.
func hostileRun(text string) *agent.Run {
	run := runOf(agent.Section{
		Title:      text,
		Statements: []agent.Statement{{Text: text, Keys: []string{"S9"}}},
		Claims:     []agent.Claim{{Key: "S1", Remarks: []string{text}}, {Key: "S2"}, {Key: "S3"}},
	})
	run.Question, run.Draft.Warnings = text+"\n\x00\x0b\x13\x1b\u202e\ufffe\uffff\xff", []string{text}
	article := run.Evidence[0].Article
	article.Text, article.Nota, article.Path = "| "+text+" |\n| "+text+" |", text, []string{text}
	run.Evidence[0].Reference.URL = "javascript:alert(1)"
	run.Evidence[1].Decision.ID, run.Evidence[2].Document.Document = text, text
	return run
}
