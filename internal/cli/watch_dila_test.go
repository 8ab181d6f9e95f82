package cli

import (
	"testing"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
)

func TestWatchThroughAnArchiveAndADaily(t *testing.T) {
	code := dilatest.Code("LEGITEXT000006070721", "Code civil")
	act := dilatest.Statute("JORFTEXT000099000001", "2026-9001", "2026-05-02", "Loi n° 2026-9001 du 2 mai 2026")
	version := func(id int, number, from, text string) dilatest.Article {
		return dilatest.Article{ID: dilatest.ID("LEGIARTI", id), Number: number, From: from, Headings: dilatest.Headings("Livre IX : Des moulins"), Body: dilatest.Paragraphs(text)}
	}
	linked := func(a dilatest.Article, kind string) dilatest.Article {
		link := act.Link(kind, true, dilatest.ID("LEGIARTI", 99), "3")
		link.Label = "LOI n°2026-9001 du 2 mai 2026 - art. 3"
		a.Links = append(a.Links, link)
		return a
	}
	amended := version(1, "9001", "2020-01-01", "Le meunier entretient la roue.\nIl cure le bief dans les six jours de la crue.")
	repealed := version(2, "9002", "2020-01-01", "Le colombier appartient au maître du fonds.")
	doomed := version(3, "9003", "2020-01-01", "Les phares sont repeints au printemps.")
	moved := version(4, "9004", "2020-01-01", "Les bouées du chenal sont numérotées par le gardien du port.")
	untouched := version(5, "9005", "2020-01-01", "L'almanach paraît en janvier.")
	site := dilatest.Start(t, dilatest.Full("20260101-120000", code.Files(amended, repealed, doomed, moved, untouched)...))
	s := newShell(t, "POTHIER_DILA_URL="+site.URL)
	s.run(exitDone, "sync", "codes")
	s.run(exitDone, "watch", "add", "art. 9001, 9002, 9003, 9004 et 9005 C. civ.")

	amended.To = "2026-05-04"
	repealed.To, repealed.State = "2026-05-04", "ABROGE"
	doomed.To, doomed.State = dilatest.NotYetKnown, "ABROGE_DIFF"
	moved.To, moved.State = "2026-05-04", "TRANSFERE"
	moved.Links = []dilatest.Link{code.Link("CONCORDE", false, dilatest.ID("LEGIARTI", 7), "9104")}
	site.Add(dilatest.Daily("20260504-210000", code.Files(
		amended, linked(version(6, "9001", "2026-05-04", "Le meunier entretient la roue.\nIl cure le bief dans les huit jours de la crue."), "MODIFIE"),
		linked(repealed, "ABROGE"), doomed, moved, untouched, version(7, "9104", "2026-05-04", "Le gardien numérote les balises."))...))
	s.run(exitDone, "sync")

	testkit.Says(t, s.run(exitDone, "watch").stdout, "4 changements (5 articles suivis)", "!9005", "!2222", "!la roue",
		"art. 9001\nNouvelle rédaction, avec effet au 4 mai 2026.\nTexte en cause : LOI n°2026-9001 du 2 mai 2026 - art. 3\n", "[-six-] {+huit+} jours",
		"art. 9002\nAbrogation, avec effet au 4 mai 2026.\nTexte en cause : LOI n°2026-9001",
		"art. 9003\nÀ venir : abrogation, à une date qui reste à fixer.",
		"art. 9004\nRenumérotation (d'après la table de concordance", "La règle passe à : C. civ., art. 9104")
}
