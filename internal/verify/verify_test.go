package verify

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const today = "2026-01-10"

func checked(t *testing.T, r library.Reader, text, at string) *Report {
	t.Helper()
	doc, err := document.Read(t.Context(), "conclusions.txt", strings.NewReader(text))
	testkit.Must(t, err)
	report, err := Document(t.Context(), remote.Fallback{Library: r}, doc, testkit.Day(at), testkit.Day(today))
	testkit.Must(t, err)
	return report
}

// verdicts gives "9240 ok, 9100 not_in_force", with a "!" after those that have a warning.
func verdicts(checks []law.Check) string {
	var all []string
	for _, c := range checks {
		all = append(all, fmt.Sprint(c.Number, " ", c.Status, strings.Repeat("!", min(len(c.Warnings), 1))))
	}
	return strings.Join(all, ", ")
}

// An example is a text, its verdicts, and what their explanations say.
type example struct{ text, want, says string }

func expect(t *testing.T, at string, examples []example) {
	t.Helper()
	sample := librarytest.Local(t)
	for _, e := range examples {
		report := checked(t, sample, e.text, at)
		checks := append(report.Citations(), report.Texts()...)
		if got := verdicts(checks); got != e.want {
			t.Errorf("%s\n got %s\nwant %s\n%+v", e.text, got, e.want, checks)
		}
		testkit.Says(t, fmt.Sprintf("%#v %q", checks, report.Warnings), e.says)
	}
}

func TestArticles(t *testing.T) {
	expect(t, today, []example{
		{"Vu les articles 9240 et 9420 du code civil.", "9240 ok, 9420 not_found", "le plus proche est : art. 9240"},
		{"Vu l'article 9100 du code civil.", "9100 not_in_force", "31 décembre 2004"},
		{"Vu les articles L. 9101-1 à L. 9109-7 du code du travail.", "L9101-1 ok, L9109-7 not_found", ""},
		{"Vu l'article L. 9101-1 du code civil.", "L9101-1 not_found", "autre texte : Code du travail"},
		{"Vu l'article L. 9101-2 du code du travail.", "L9101-2 not_covered", "a pu exister"},
		{"Vu l'article 9102-1 du code du travail.", "L9102-1 ok!", "manque une lettre"},
		{"Vu l'article 9240, alinéa 3, du code civil.", "9240 not_found", "alinéa 3"},
		{"Vu l'article 911-1, alinéa 2, du code pénal.", "911-1 ok!", "découpage"},
		{"Vu l'article L. 9106-1 du code du travail.", "L9106-1 ok!", "doit cesser de s'appliquer le 1er septembre 2026"},
		{"Vu l'article L. 1142-1 du code de la santé publique.", "L1142-1 not_covered", "!pothier sync"},
		{"Vu l'article 33 du RGPD.", "33 not_covered", "européens"},
		{"Vu le code du travail, puis le code civil. L'article L. 9102-1 régit le préavis.", "L9102-1 ok!", "supposé : Code du travail"},
		{"Vu l'article 9240 du code civil. L'article 9240 suffit.", "9240 ok, 9240 ok", ""},
		{"L'article 9240 suffit.", "9240 not_covered", "ne nomme ni code ni loi"},
		{"L'article 5 du contrat et l'article 7 le prévoient. L'article 8 aussi.", "", "Sans contrôle"},
		{"Licencié le 3 mai 2015, il invoque l'article L. 9101-1 du code du travail.", "L9101-1 ok!", "les faits du 3 mai 2015"},
		{"Engagé par contrat du 3 mai 2015 et licencié le 2 juin 2024, il invoque l'article L. 9101-1 du code du travail.", "L9101-1 ok", ""},
	})
}

func TestAKeyStruckTwiceIsANearSlip(t *testing.T) {
	testkit.Equal(t, nearestNumbers([]string{"70", "700", "1000"}, "7000"), []string{"700", "1000"})
}

func TestVersions(t *testing.T) {
	expect(t, today, []example{
		{"Vu l'ancien article 9100 du code civil.", "9100 ok", ""},
		{"Vu l'article 9100 du code civil, dans sa rédaction applicable au litige.", "9100 ok", ""},
		{"Vu l'article 9382, devenu 9240, du code civil.", "9382 ok, 9240 ok", ""},
		{"Vu l'article 9382, devenu 9200, du code civil.", "9382 ok, 9200 ok!", "art. 9240"},
		{"Sa faute a provoqué un dommage qui appelle réparation (C. civ., art. 9382).", "9382 ok!", "ou citez : C. civ., art. 9240"},
		{"Le juge pèse les indices (C. civ., art. 9382).", "9382 ok", ""},
		{"Vu l'article 9240 du code civil, dans sa version en vigueur au 1er mars 2010.", "9240 not_in_force", "figurait ici : C. civ., art. 9382"},
		{"Vu les articles 9240 et 9100 du code civil, ce dernier dans sa version en vigueur au 1er mars 2000.", "9240 ok, 9100 ok", ""},
		{"Vu les articles 9240 et 9100 du code civil, dans leur version en vigueur au 1er mars 2000.", "9240 not_in_force, 9100 ok", ""},
		{"L'article 9200 du code civil, dans sa rédaction antérieure au 1er janvier 2010, fixait « quatre pour cent ».", "9200 ok", ""},
		{"L'article 9382 du code civil, dans sa rédaction issue de la loi du 2 mai 2016, vise « les indices concordants ».", "9382 misquoted,  not_covered", "autre version"},
		{"Vu les articles 9240, 9100 et 9200 du code civil, le premier et le deuxième dans leur version applicable au litige.", "9240 ok, 9100 ok, 9200 ok", ""},
		{"Vu l'article 911-1 du code pénal, alors applicable.", "911-1 not_covered", ""},
		{"L'article 911-1 du code pénal, dans sa rédaction applicable aux faits, dispose que le vol « est puni de six ans d'emprisonnement ».", "911-1 not_covered", ""},
	})
	expect(t, "2012-03-01", []example{
		{"Vu l'article 9382 du code civil.", "9382 ok!", "passe alors ici : C. civ., art. 9240"},
		{"Vu l'article 9382, devenu 9240, du code civil.", "9382 ok, 9240 ok", ""},
		{"Vu l'article 911-1 du code pénal.", "911-1 not_covered", "ce qu'il était le 1er mars 2012"},
		{"Vu l'article L. 9101-1 du code du travail.", "L9101-1 not_covered", ""},
		{"Vu l'article L. 9900-9 du code du travail.", "L9900-9 not_covered", ""},
	})
}

func TestStatutes(t *testing.T) {
	expect(t, today, []example{
		{"Vu l'article 901 de la loi n° 89-462 du 6 juillet 1998.", "901 mismatch", "Écrivez : L. n° 89-462, 6 juill. 1989, art. 901"},
		{"Vu la loi n° 99-9001 du 4 février 1999.", "99-9001 mismatch", "3 février 1999"},
		{"Vu la loi n° 99-9001 du 3 février 1999.", "99-9001 ok", "JORFTEXT000099000002"},
		{"Vu l'article 901 de la loi n° 89-426 du 6 juillet 1989.", "901 not_covered", "numéro voisin : L. n° 89-462"},
		{"Vu le décret n° 2011-12 du 6 juillet 2014.", "2011-12 not_covered!", "texte de 2014"},
	})
}

func TestDecisions(t *testing.T) {
	expect(t, today, []example{
		{"Cass. soc., 5 févr. 2025, n° 23-99.001.", "23-99.001 ok", ""},
		{"V. ECLI:FR:CCASS:2025:SO99001.", "23-99.001 ok", ""},
		{"Cass. soc., 6 févr. 2025, n° 23-99.001.", "23-99.001 mismatch", "Écrivez : Cass. soc., 5 févr. 2025"},
		{"Cass. soc., 30 févr. 2025, n° 23-99.001.", "23-99.001 mismatch", "calendrier"},
		{"Cass. com., 5 févr. 2025, n° 23-99.001.", "23-99.001 mismatch", "et non de « Cass. com. »"},
		{"CE, 5 févr. 2025, n° 23-99.001.", "23-99.001 mismatch", "et non de « CE »"},
		{"Cass. soc., n° 23-77.777, ECLI:FR:CCASS:2025:SO99001.", "23-99.001 mismatch", "et non du n° 23-77.777"},
		{"La chambre criminelle, dans un arrêt du 5 février 2025 (n° 23-99.001), l'a admis.", "23-99.001 mismatch", ""},
		{"Contrairement à la chambre criminelle, l'arrêt du 5 février 2025 (n° 23-99.001) l'admet.", "23-99.001 ok", ""},
		{"Cass. soc., 5 févr. 2025, « Zeppelin bleu », n° 23-99.001.", "23-99.001 ok", ""},
		{"Cass. soc., févr. 2025, n° 23-99.001.", "23-99.001 ok", ""},
		{"Cass. soc., févr. 2024, n° 23-99.001.", "23-99.001 mismatch", "et non en 2024"},
		{"Par un arrêt du 6 février 2025, la chambre sociale écarte l'article 9240 du code civil (n° 23-99.001).", "9240 ok, 23-99.001 mismatch", "et non le 6"},
		{"Le 5 février 2025, la chambre criminelle a écarté ce grief (n° 23-99.001).", "23-99.001 mismatch", "et non de « Cass. crim. »"},
		{"La Cour de cassation l'a jugé le 6 février 2025 (n° 23-99.001).", "23-99.001 mismatch", "et non le 6"},
		{"La chambre sociale a annulé le congé notifié le 3 mai 2019 (n° 23-99.001).", "23-99.001 ok", ""},
		{"La chambre sociale a censuré l'arrêt rendu à Douai le 3 mai 2023 (n° 23-99.001).", "23-99.001 ok", ""},
		{"Revenant sur Soc., 3 mai 2019, la Cour l'admet (n° 23-99.001).", " not_covered, 23-99.001 ok", ""},
		{"La chambre sociale l'a redit le 6 février 2025 (pourvoi n° 23-99.001).", "23-99.001 mismatch", "et non le 6"},
		{"Après bien des hésitations, la chambre criminelle l'a confirmé le 5 février 2025 (n° 23-99.001).", "23-99.001 mismatch", "Cass. crim."},
		{"La Haute juridiction s'est prononcée en ce sens le 6 février 2025 (n° 23-99.001).", "23-99.001 mismatch", "et non le 6"},
		{"Par décision en date du 6 février 2025, la Cour de cassation a cassé l'arrêt (pourvoi n° 23-99.001).", "23-99.001 mismatch", "et non le 6"},
		{"Pourvoi n° 23-99.001 (Cass. com., 5 févr. 2025).", "23-99.001 mismatch", "Cass. com."},
		{"Pourvoi n° 23-99.001 (Cass. soc., 5 févr. 2025).", "23-99.001 ok", ""},
		{"La solution date du 6 février 2025 (pourvoi n° 23-99.001).", "23-99.001 ok!", "cette décision est du 5 février 2025"},
		{"Le pourvoi n° 23-99.001 a été rejeté le 6 février 2025.", "23-99.001 ok!", "la date du 6 février 2025"},
		{"Le pourvoi n° 23-99.001 a été rejeté. Le 6 février 2025, il a écrit.", "23-99.001 ok", ""},
		{"Cass. soc., mars 2025, n° 23-99.001.", "23-99.001 mismatch", "le mois cité"},
		{"Cass. civ., 5 févr. 2025, n° 23-99.001.", "23-99.001 mismatch", "chambre civile"},
		{"Civ. 4 mars 2010, n° 09-99.004.", "09-99.004 ok", ""},
		{"Cass. soc., 2 oct. 2024, n° 23-99.002.", "23-99.002 ok!", "pas spécialement motivée"},
		{"Cass. soc., 5 févr. 2025, n° 23-99.010.", "23-99.010 not_covered", "numéro voisin existe : Cass. soc., 5 févr. 2025, n° 23-99.001"},
		{"Cass. soc., 5 févr. 2015, n° 23-55.555.", "23-55.555 not_covered!", "suspecte"},
		{"Cass. soc., 5 févr. 2025.", " not_covered", "23-99.001"},
	})
}

func TestAPourvoiMayHaveSeveralDecisions(t *testing.T) {
	d := law.Decision{Date: testkit.Day("2025-06-17"), Text: "Contre l'arrêt du 21 novembre 2024, rendu après cassation (Crim., 24 octobre 2023, pourvoi n° 23-99.009)."}
	for _, test := range []struct {
		solution, cited string
		want            bool
	}{
		{"rejet", "2023-10-24", true}, {"rejet", "2024-11-21", false}, {"rejet", "2026-01-05", false},
		{"qpc", "2026-01-05", true}, {"qpc", "2025-06-16", false}, {"qpc", "2025-06-17", false},
	} {
		d.Solution = test.solution
		if got := mayHaveSibling(d, cite.Citation{Jurisdiction: cassation, Number: "23-99.009", Date: testkit.Day(test.cited)}); got != test.want {
			t.Errorf("%+v: got %t", test, got)
		}
	}
}

func TestBenchesThatAreNoChamber(t *testing.T) {
	cited := cite.Citation{Jurisdiction: cassation, Chamber: "civ3", Number: "24-99.007", Date: testkit.Day("2024-12-12")}
	avis := law.Decision{Jurisdiction: cassation, Chamber: "other", Number: cited.Number, Date: cited.Date}
	testkit.Equal(t, len(new(verifier).differences(&mention{Citation: cited, decision: &avis})), 0)
	order := law.Decision{Jurisdiction: cassation, Chamber: "ordo", Number: cited.Number, Date: testkit.Day("2024-06-06")}
	testkit.Equal(t, mayHaveSibling(order, cited), true)
}

func TestAuthorities(t *testing.T) {
	report := checked(t, librarytest.Local(t), `Cass. soc., 11 juin 2025, n° 23-99.002 ; C. trav., art. R. 9101-1 ; C. civ., art. 9382.

Cass. 2e civ., 4 mars 2010, n° 09-99.004 ; CE, 3 mai 2001, n° 123456 ; article 901 de la loi du 6 juillet 1989.

Vu l'article L. 9102-1 du code du travail, l'ancien article 9382 du code civil et l'article 9382, alinéa 4, du code civil.`, today)
	var lines []string
	for _, a := range report.Authorities() {
		lines = append(lines, fmt.Sprint(a.Group, " / ", a.Citation, " ", a.Status, a.Places))
	}
	testkit.Equal(t, lines, []string{
		"Code civil / C. civ., art. 9382 not_found[ligne 1 ligne 5]",
		"Code civil / C. civ., art. 9382 (en vigueur du 21 mars 1804 au 30 septembre 2016) ok[ligne 5]",
		"Code du travail / C. trav., art. L. 9102-1 ok[ligne 5]",
		"Code du travail / C. trav., art. R.* 9101-1 ok[ligne 1]",
		"Lois / L. n° 89-462, 6 juill. 1989, art. 901 ok[ligne 3]",
		"Cour de cassation / Cass. 2e civ., 4 mars 2010, n° 09-99.004 ok[ligne 3]",
		"Cour de cassation / Cass. soc., 11 juin 2025, n° 23-99.002 ok[ligne 1]",
		"Conseil d'État / CE, 3 mai 2001, n° 123456 not_covered[ligne 3]",
	})
}
