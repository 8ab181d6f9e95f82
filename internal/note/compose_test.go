package note

import (
	"errors"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestExtractsHaveFootnotesAndAnnexes(t *testing.T) {
	body, annex, _ := strings.Cut(markdownOf(t, runOf(extracts())), "## Annexes")
	testkit.Says(t, body,
		"celui du 3 février 2025\n\nRecherche effectuée le 1er juin 2026",
		"> Le gardien de phare a droit à une prime de brume, fixée comme suit[^1] :\n>\n> | Années de veille | Prime |\n> | :-: | :-: |\n> | 1 | 40 € |",
		"par temps clair[^2].", "dans la tour[^3].", "- La météo n'a pas été consultée.", "date du jour.\n",
		"DILA (Légifrance) et de la Cour de cassation (Judilibre)", "!équinoxe", "!--at", "!étayé", "!partielle")
	testkit.Says(t, annex,
		"| 2 | 55 € |\n\nElle est versée à l'équinoxe.\n\n#### Nota\n\nS'applique", "À jour au 1er mai 2026",
		"### Annexe 3 — Votre document : contrat.pdf, clause 4", "aucune source officielle", "!ciré",
		"[^1]: C. trav., art. L. 9001-1, en vigueur à compter du 1er janvier 2020 (annexe 1), <"+articleURL+">.",
		"[^2]: Cass. soc., 6 mars 2024, n° 90-00.001, rejet, publié au Bulletin (annexe 2), <https://www.courdecassation.fr/decision/abc123>.",
		"[^3]: Votre document : contrat.pdf, clause 4, pièce fournie avec la question (annexe 3).")
}

func TestAModelsCitationsMoveToFootnotes(t *testing.T) {
	note := markdownOf(t, runOf(agent.Section{Title: "Réponse courte", Statements: []agent.Statement{
		{Text: "Le gardien (de phare) a droit à une prime de brume.", Keys: []string{"S1", "S2", "S1"}},
		{Text: "La prime est de 900 € (C. trav., art. L. 9001-1).", Keys: []string{"S1"}, Continues: true},
		{Text: "Dans l'ancienne rédaction, le gardien de phare avait droit à un ciré.", Keys: []string{"S5"}},
		{Text: "Le total est de 95.", Keys: []string{"S4"}, Nature: agent.NatureFacts},
	}}))
	testkit.Says(t, note,
		`Le gardien (de phare) a droit à une prime de brume[^1]. **\[Non étayé : La prime est de 900 € (C. trav., art. L. 9001-1). — `,
		"**Un passage n'est pas étayé", "- Un passage de la réponse n'est pas étayé", "à un ciré[^2].", "de 95[^3].",
		articleURL+"> ; Cass. soc., 6 mars 2024",
		"[^2]: C. trav., art. L. 9001-1, en vigueur du 1er janvier 2010 au 31 décembre 2019 (annexe 3)",
		"[^3]: Calcul : « 40 + 55 = 95 ».", "![^4]", "!Annexe 4")
}

func TestAFalseQuotationIsFlaggedAndCitesNothing(t *testing.T) {
	run := runOf(agent.Section{Title: "Textes", Claims: []agent.Claim{{Key: "S2", Quotes: []string{"le soleil éteint la prime"}}, {Key: "S9"}}})
	testkit.Says(t, markdownOf(t, run), "2 passages ne sont pas étayés", `**\[Non étayé : le soleil`, "![^1]", "!Annexe", "!Judilibre")
}

func TestAbstentionsAndPartialRunsSaySo(t *testing.T) {
	run := runOf()
	run.Partial, run.Draft.Abstained, run.Draft.Lead = true, true, "Pas de réponse : le budget est épuisé."
	testkit.Says(t, markdownOf(t, run), "## Absence de réponse\n\n**Pas de réponse : le budget est épuisé.**\n\n**Recherche partielle", "!## Réponse")
}

func TestARunWithNoDraftIsRefused(t *testing.T) {
	for _, run := range []*agent.Run{nil, {Answer: agent.Answer{Text: "Oui."}}} {
		if _, err := Compose(run); !errors.Is(err, law.ErrInvalid) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAPartysWordsStayOutOfTheAnnex(t *testing.T) {
	run := runOf(extracts())
	testkit.Says(t, markdownOf(t, run),
		"3\\. La prime paie la veille.\n\n\\[…\\]\n\n*Réponse de la Cour*\n\n5\\. La nuit n'y change rien.\n\n\\[…\\]\n\nVu les usages.\n\n\\[…\\]\n\n#### Dispositif\n\nREJETTE",
		"!soleil", "!lune", "!marée", "!souffle", "!houle")

	run.Evidence[1].Decision.Zones, run.Evidence[1].Decision.Partial = nil, true
	run.Evidence[2].Document.Argument = true
	testkit.Says(t, markdownOf(t, run), "Les motifs ne sont pas reproduits", "qu'un extrait", "**Ce passage rapporte ce que soutiennent", "!soleil", "!paie la veille")
}

func TestOnlyATablesOwnFirstRowIsItsHeader(t *testing.T) {
	const whole = "Voici :\n| Phare | Prime |\n| Nord | forte |\n| Sud |\nPuis :\n| 1 | 2 |"
	for line, want := range map[string]bool{"| Phare | Prime |": true, "| Nord | forte |": false, "| 1 | 2 |": false} {
		var n Note
		n.addText(roleQuote, []string{line, "| Sud |"}, whole)
		testkit.Equal(t, n.last().table.hasHeader, want)
		testkit.Equal(t, n.last().table.rows[1], []string{"Sud", ""})
	}
	testkit.Equal(t, cellsOf(strings.Repeat("| a ", maxColumns+1)+"|"), nil)
}

func TestTypeset(t *testing.T) {
	for text, want := range map[string]string{
		"Qu'a-t-il dit ? « Oui » : 5 % ; 1 250 000 €": "Qu’a-t-il dit~? «~Oui~»~: 5~%~; 1~250~000~€",
		"C. trav., art. R.* 1233-3, al. 2, n° 12":     "C.~trav., art.~R.*~1233-3, al.~2, n°~12",
		"M. [D], le 1er mai 2020 à 10:30, 3 maisons":  "M.~[D], le 1er~mai 2020 à 10:30, 3 maisons",
		"il doit […]":           "il doit~[…]",
		" a\x00\tb\n'c' \ufffe": "a b 'c'",
	} {
		testkit.Equal(t, strings.ReplaceAll(typeset(text), noBreak, "~"), want)
	}
}

func TestEnglishKeepsItsOwnTypography(t *testing.T) {
	run := runOf(extracts())
	run.Question, run.Draft.English = "What's due ?", true
	testkit.Says(t, written(t, run, (*Note).WriteHTML), `<span lang="en">What&#39;s due ?</span>`, "équinoxe")
}

func TestMarkdownEscapesWhatIsNotOurs(t *testing.T) {
	for text, want := range map[string]string{
		"# a": `\# a`, "> a": `\> a`, "- a": `\- a`, "===": `\=\==`, "12) a": `12\) a`, "1. a": `1\. a`, "```": "\\`\\`\\`",
		"![a](b) <i> &lt; \\*":      `!\[a\](b) \<i\> \&lt; \\\*`,
		"http://a.invalid WWW.b.fr": `http:/\/a.invalid WWW\.b.fr`,
		"a | $b$ ~c~ _d_ {#e}":      `a \| \$b\$ \~c\~ \_d\_ \{\#e\}`,
	} {
		testkit.Equal(t, markdownLine([]span{{text: text}}), want)
	}
	for _, text := range hostile {
		testkit.Says(t, markdownOf(t, hostileRun(text)), markdownText(text), "!"+text, "!<javascript:")
	}
}

func TestAdviceOnCommandsIsLeftOut(t *testing.T) {
	for text, want := range map[string]string{
		"Aucun code n'est installé. « pothier sync codes » les installe (voir « pothier sync --help »).": "Aucun code n'est installé.",
		"La recherche est moins fine : lancez « pothier sync ».":                                         "La recherche est moins fine.",
		"Ce numéro portait une autre règle. Pour la lire, utilisez l'option --at 2016-09-30.":            "Ce numéro portait une autre règle.",
		`Il a changé. Pour comparer : pothier diff "C. civ., art. 9" --from 2015-01-01. Relisez-le.`:     "Il a changé. Relisez-le.",
		"Il faut l'accès à Légifrance (des clés PISTE, sans --offline).":                                 "Il faut l'accès à Légifrance (des clés PISTE).",
		"Le délai a changé. Pour les baux en cours, il reste de trois mois.":                             "Le délai a changé. Pour les baux en cours, il reste de trois mois.",
	} {
		testkit.Equal(t, withoutHints(text), want)
	}
	run := runOf(extracts())
	run.Draft.Lead = "Ce texte manque. « pothier status » donne la liste des codes."
	testkit.Says(t, markdownOf(t, run), "Ce texte manque.", "!pothier status")
}
