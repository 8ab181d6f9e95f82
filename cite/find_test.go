package cite_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/law"
)

// A reading pairs a text with the RefLex forms of its citations, joined by " | ".
type reading struct{ text, want string }

func forms(citations []cite.Citation) string {
	var all []string
	for _, c := range citations {
		all = append(all, c.String())
	}
	return strings.Join(all, " | ")
}

func checkFind(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		found := cite.Find(r.text)
		if got := forms(found); got != r.want {
			t.Errorf("Find(%q)\n got %s\nwant %s", r.text, got, r.want)
		}
		checkSpans(t, r.text, found)
	}
}

func day(t *testing.T, s string) law.Date {
	t.Helper()
	d, err := law.ParseDate(s)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestFindNumbers(t *testing.T) {
	checkFind(t, []reading{
		{"Voir l'article 1641 du code civil.", "C. civ., art. 1641"},
		{"art.L.3121-27 c.trav.", "C. trav., art. L. 3121-27"},
		{"l'article R* 421-14 du code de l'urbanisme", "C. urb., art. R.* 421-14"},
		{`l'article R\*421-14 du code de l'urbanisme`, "C. urb., art. R.* 421-14"},
		{"l'article L.O. 127 du code électoral", "C. élect., art. L.O. 127"},
		{"l'article premier du code civil", "C. civ., art. 1er"},
		{"l'article préliminaire du code de procédure pénale", "CPP, art. préliminaire"},
		{"les articles 150-0 B ter et 1649 quater-0 B bis du CGI", "CGI, art. 150-0 B ter | CGI, art. 1649 quater-0 B bis"},
		{"l'article 199 novovicies du code général des impôts", "CGI, art. 199 novovicies"},
		{"l'article 990 I du CGI", "CGI, art. 990 I"},
		{"l'article L. 442-1 I du code de commerce", "C. com., art. L. 442-1, I"},
		{"l'article 242 nonies A de l'annexe II au CGI et l'article 38 de l'annexe III à ce code",
			"CGI, ann. II, art. 242 nonies A | CGI, ann. III, art. 38"},
		{"l'article 1355 C. civ.", "C. civ., art. 1355"},
		{"l'article 7.3 du RGPD", "RGPD, art. 7, § 3"},
	})
}

func TestFindTyping(t *testing.T) {
	const want = "CSS, art. L. 411-1"
	checkFind(t, []reading{
		{"ARTICLE L. 411-1 DU CODE DE LA SÉCURITÉ SOCIALE", want},
		{"article l411-1 du code de la securite sociale", want},
		{"article L. 411-1 du code de la se\u0301curite\u0301 sociale", want},
		{"article\u00a0L.\u202f411\u20111 du code de la sécurité sociale", want},
		{"article L. 411–1 du C.S.S.", want},
		{"arti-\ncle L. 411-\n1 du code de\r\nla sécu\u00adrité sociale", want},
		{"LES ARTICLES 1641 A 1649 DU CODE CIVIL", "C. civ., art. 1641 à 1649"},
		{"L'ARTICLE 1641 A ETE INVOQUE", "art. 1641"},
	})
}

func TestFindLists(t *testing.T) {
	checkFind(t, []reading{
		{"articles 31, 32 et 122 du CPC", "CPC, art. 31 | CPC, art. 32 | CPC, art. 122"},
		{"articles L. 3141-1 à 3141-9 et 3141-24 du code du travail", "C. trav., art. L. 3141-1 à L. 3141-9 | C. trav., art. L. 3141-24"},
		{"articles L. 3141-1 à 9 et -24 du code du travail", "C. trav., art. L. 3141-1 à L. 3141-9 | C. trav., art. L. 3141-24"},
		{"articles R. 610-5 et 131-13 du code pénal", "C. pén., art. R. 610-5 | C. pén., art. 131-13"},
		{"articles L. 145-4 ; L. 145-9 L. 145-14 du code de commerce", "C. com., art. L. 145-4 | C. com., art. L. 145-9 | C. com., art. L. 145-14"},
		{"articles 1719 et suivants du code civil", "C. civ., art. 1719 et s."},
		{"l'article 1719 et s'il le faut", "art. 1719"},
		{"articles 1719 du code civil, L. 145-4 et R. 145-35 du code de commerce et 12 du CPC",
			"C. civ., art. 1719 | C. com., art. L. 145-4 | C. com., art. R. 145-35 | CPC, art. 12"},
		{"à l'article 1719 et à l'article 1720 du code civil", "C. civ., art. 1719 | C. civ., art. 1720"},
		{"à l'article R. 12-1 et à l'article 1720 du code civil", "art. R. 12-1 | C. civ., art. 1720"},
		{"à l'article 12 ci-dessus et à l'article 1720 du code civil", "art. 12 | C. civ., art. 1720"},
		{"à l'article 170 et au 3 de l'article 287 du CGI", "CGI, art. 170 | CGI, art. 287, 3"},
		{"articles L. 145-4 et 6 de la loi n° 89-462", "art. L. 145-4 | L. n° 89-462, art. 6"},
		{"articles 4 et 7 et des annexes I et II du règlement (CE) n° 852/2004",
			"Règl. (CE) n° 852/2004, art. 4 | Règl. (CE) n° 852/2004, art. 7"},
		{"articles 42 de la loi du 29 juillet 1881, 93-3 de la loi du 29 juillet 1982", "L. 29 juill. 1881, art. 42 | L. 29 juill. 1982, art. 93-3"},
		{"la Déclaration de 1789, 121-1 du code pénal", "C. pén., art. 121-1"},
		{"au titre de l'article 700, 2 500 euros", "art. 700"},
		{"la somme due selon l'article 700 à 900 euros", "art. 700"},
		{"l'article L. 1234-1, 2 mois de préavis", "art. L. 1234-1"},
	})
}

func TestFindParts(t *testing.T) {
	checkFind(t, []reading{
		{"l'article 145, alinéa 2, du CPC", "CPC, art. 145, al. 2"},
		{"art. 145 al. 1er CPC", "CPC, art. 145, al. 1er"},
		{"le dix-septième alinéa de l'article 41-2 du CPP", "CPP, art. 41-2, al. 17"},
		{"le dernier alinéa de l'article 41-2 du CPP", "CPP, art. 41-2"},
		{"articles 12, alinéas 1 et 2, et 16 du CPC", "CPC, art. 12, al. 1er | CPC, art. 16"},
		{"articles 12, alinéa 1, 16 et 17 du CPC", "CPC, art. 12, al. 1er | CPC, art. 16 | CPC, art. 17"},
		{"au b du 1° du I de l'article 31 du CGI", "CGI, art. 31, I, 1°, b"},
		{"l'article 31, I, 1°, b) du CGI", "CGI, art. 31, I, 1°, b"},
		{"l'article 15-III de la loi n° 89-462", "L. n° 89-462, art. 15, III"},
		{"l'article 8 § 2 de la CEDH", "Conv. EDH, art. 8, § 2"},
		{"prévu à l'article L. 212-1\nII. - La suite", "art. L. 212-1"},
		{"le juge, visant l'article 1343-5, a accordé un délai", "art. 1343-5"},
	})
}

func TestFindFormerVersions(t *testing.T) {
	checkFind(t, []reading{
		{"les anciens articles 1147 et 1184 du code civil", "C. civ., anc. art. 1147 | C. civ., anc. art. 1184"},
		{"l'article 1147 ancien du code civil", "C. civ., anc. art. 1147"},
		{"l'article 1315, devenu 1353, du code civil", "C. civ., anc. art. 1315 | C. civ., art. 1353"},
		{"l'article 1315 du code civil, devenu 1353", "C. civ., anc. art. 1315 | C. civ., art. 1353"},
		{"l'article 1353 (ancien 1315) du code civil", "C. civ., art. 1353 | C. civ., anc. art. 1315"},
		{"l'article 1184 du code civil, dans sa rédaction antérieure à l'ordonnance n° 2016-131",
			"C. civ., anc. art. 1184 | Ord. n° 2016-131"},
		{"l'article 1184, dans sa version antérieure à la réforme, du code civil", "C. civ., anc. art. 1184"},
		{"articles 1108 et 1131 du code civil, dans leur rédaction antérieure", "C. civ., anc. art. 1108 | C. civ., anc. art. 1131"},
		{"l'article 1224 du code civil, dans sa rédaction issue de la réforme", "C. civ., art. 1224"},
		{"l'article 408 de l'ancien code pénal", "Code pénal (ancien), art. 408"},
		{"l'article L. 122-12 de l'ancien code du travail", "C. trav., anc. art. L. 122-12"},
		{"Code de commerce, ancien article L. 442-6", "C. com., anc. art. L. 442-6"},
	})
}

func TestFindTexts(t *testing.T) {
	checkFind(t, []reading{
		{"Code civil : articles 1 à 3", "C. civ., art. 1er à 3"},
		{"C. civ., art. 9, C. pén., art. 226-1", "C. civ., art. 9 | C. pén., art. 226-1"},
		{"art. 9 C. civ., art. 145 CPC", "C. civ., art. 9 | CPC, art. 145"},
		{"CPC, art. 9 et article 5 du bail", "CPC, art. 9"},
		{"Que prévoit le code de la route ?", "C. route"},
		{"l'article 9 du code civil, puis l'article 16 dudit code", "C. civ., art. 9 | C. civ., art. 16"},
		{"l'article 9 du code civil, que le présent code complète, et l'article 16 du même code", "C. civ., art. 9 | C. civ., art. 16"},
		{"l'article 6 de la loi n° 89-462, issu de la loi n° 2014-366, et l'article 7 de la même loi",
			"L. n° 89-462, art. 6 | L. n° 2014-366 | L. n° 89-462, art. 7"},
		{"l'article 9 du code civil. L'article 9 précité", "C. civ., art. 9 | C. civ., art. 9"},
		{"la loi n° 65-557 du 10 juillet 1965 ; l'article 25 de la loi du 10 juillet 1965 précitée",
			"L. n° 65-557, 10 juill. 1965 | L. n° 65-557, 10 juill. 1965, art. 25"},
		{"la loi n° 65-557 fixant le statut de la copropriété, notamment son article 42", "L. n° 65-557, art. 42"},
		{"l'article 15 de la loi du 6 juillet 1989", "L. 6 juill. 1989, art. 15"},
		{"l'article 5 de la loi Badinter", "L. n° 85-677, 5 juill. 1985, art. 5"},
		{"l'article 9 du décret no 67-223 du 17/03/1967", "D. n° 67-223, 17 mars 1967, art. 9"},
		{"l'article 2 de l'arrêté du 1er août 2006", "A. 1er août 2006, art. 2"},
		{"l'article 34 de la Constitution", "Const., art. 34"},
		{"l'article 3 de la directive 93/13/CEE du Conseil du 5 avril 1993", "Dir. n° 93/13/CEE, 5 avr. 1993, art. 3"},
		{"l'article 4 de la présente loi", "art. 4 du présent texte"},
		{"selon L. 1237-11, la rupture", "art. L. 1237-11"},
		{"Que dit 1195 du code civil ?", "C. civ., art. 1195"},
		{"What is article 1195 of the French Civil Code about?", "C. civ., art. 1195"},
		{"l'article 12 du code civl prévoit", "code civl, art. 12"},
		{"l'article L. 12 du code des licornes prévoit", "code des licornes, art. L. 12"},
	})
}

func TestFindDecisions(t *testing.T) {
	checkFind(t, []reading{
		{"Cass. Civ. 1ère, 3 février 2021, n°19-10001", "Cass. 1re civ., 3 févr. 2021, n° 19-10.001"},
		{"(3e Civ., 3 févr. 2021, pourvoi n° K 19‑10.001, Bull.)", "Cass. 3e civ., 3 févr. 2021, n° 19-10.001"},
		{"Com. 03/02/2021 n° 1910001", "Cass. com., 3 févr. 2021, n° 19-10.001"},
		{"Civ. 1 mars 2021", "Cass., 1er mars 2021"},
		{"Civ. 2, 1 mars 2021", "Cass. 2e civ., 1er mars 2021"},
		{"Ch. mixte, 5 mars 2021, n° 19-10.001 et 19-10.002",
			"Cass. ch. mixte, 5 mars 2021, n° 19-10.001 | Cass. ch. mixte, 5 mars 2021, n° 19-10.002"},
		{"Soc., 5 mars 2021, Crim., 8 mars 2021, n° 20-80.001", "Cass. soc., 5 mars 2021 | Cass. crim., 8 mars 2021, n° 20-80.001"},
		{"Dans un arrêt du 5 mars 2021, la chambre criminelle de la Cour de cassation juge", "Cass. crim., 5 mars 2021"},
		{"Cass. soc., 5 mars 2021, n° 19-100", "Cass. soc., 5 mars 2021, n° 19-100"},
		{"ECLI:FR:CCASS:2021:SO00001.", "ECLI:FR:CCASS:2021:SO00001"},
		{"CA Aix-en-Provence, pôle 1, ch. 2, 4 mars 2021, RG n° 19/00001", "CA Aix-en-Provence, 4 mars 2021, n° 19/00001"},
		{"cour d'appel de Douai, chambre sociale, 4 mars 2021", "CA Douai, 4 mars 2021"},
		{"l'arrêt attaqué (Nîmes, 4 mars 2021)", "CA Nîmes, 4 mars 2021"},
		{"tribunal judiciaire du Havre, 4 mars 2021", "TJ Le Havre, 4 mars 2021"},
		{"CE, sect., 5 mars 2021, Commune de Nulle-Part, n° 400001", "CE, 5 mars 2021, n° 400001"},
		{"CAA Nantes, 5 mars 2021, n° 19NT00001", "CAA Nantes, 5 mars 2021, n° 19NT00001"},
		{"la décision n° 2020-800 DC du 11 mai 2020", "Cons. const., 11 mai 2020, n° 2020-800 DC"},
		{"CJUE, gde ch., 13 mai 2014, aff. C‑131/12", "CJUE, 13 mai 2014, n° C-131/12"},
		{"CEDH, 14 oct. 2010, req. n° 1466/07", "CEDH, 14 oct. 2010, n° 1466/07"},
	})
}

func TestFindPourvoisHoweverTheyAreCited(t *testing.T) {
	const want = "Cass. 2e civ., 5 mars 2021, n° 19-10.001"
	checkFind(t, []reading{
		{"Cass. civ. II, 5 mars 21, n° 19-10.001", want},
		{"Cass. IIe civ. 05/03/21, n° 19 10 001", want},
		{"Cass. 2° civ., vendredi 5 mars 2021, n° 19.10-001", want},
		{"Cass. 2e, 5 mars 2021, inédit, n°19 - 10.001", want},
		{"Cass. civile 2, 5 mars 2021, Bull. civ. II, n° 12 ; pourvoi n° 19-10.001", want},
		{"Civ. 2e, 5 mars 2021 : JurisData n° 2021-000001, pourvoi n° 19-10.001", want},
		{"Civ. 2e, 5 mars 2021, Sté A, B et C c/ M. Y, n° 19-10.001", want},
		{"Civ. 2e, Dupont c/ Durand, 5 mars 2021, n° 19-10.001", want},
		{"Civ. 2e, n° 19-10.001, publié, 5 mars 2021", want},
		{"devant le Conseil constitutionnel (2e Civ., 5 mars 2021, n° 19-10.001)", want},
		{"Cass. AP, 5 mars 99, n° 97-10.001", "Cass. ass. plén., 5 mars 1999, n° 97-10.001"},
		{"Cass. mixte, mars 2021, n° 19-10.001", "Cass. ch. mixte, n° 19-10.001"},
		{"La Haute juridiction l'admet (n° 20-10.003).", "Cass., n° 20-10.003"},
		{"Civ. 2e, 5 mars 2021, n° 19-10.001 ; 6 mai 2022, n° 20-10.002 ; n° 20-10.003", want + " | Cass., 6 mai 2022, n° 20-10.002 | Cass., n° 20-10.003"},
		{"Civ. 2e, 5 mars 2021, n° 19-10.001 à 19-10.009", want + " | Cass. 2e civ., 5 mars 2021, n° 19-10.009"},
		{"Civ. 2e, 5 mars 2021, comp. n° 19-10.001", "Cass. 2e civ., 5 mars 2021 | Cass., n° 19-10.001"},
		{"La chambre sociale a annulé le congé du 5 mars 2021 (n° 19-10.001).", "Cass., n° 19-10.001"},
		{"La chambre sociale a écarté la facture n° 19-10.001.", ""},
	})
}

func TestFindLeavesOut(t *testing.T) {
	for _, text := range []string{
		"", "un article de presse", "des articles 100 % coton",
		"l'article 8 du contrat", "l'article 8, alinéa 2, des statuts", "les articles 8 et 9 de la convention collective",
		"l'article 8 et l'article 9 du présent accord", "l'article 8 du traité de Lisbonne", "l'article 8 CCN",
		"l'article 8 du mémorandum", "le bail, en son article 8", "le bail (article 8)", "l'article 8.2 prévoit",
		"l'article 8 du code de conduite", "l'article 8 du code des licornes", "l'article 8 de la loi du pays n° 2010-1",
		"l'article 1382 du code civil belge", "Code civil suisse, art. 8, puis l'article 9 du même code",
		"l'article 1457 du Code civil du Québec", "art. 1457 C.c.Q.", "article 1382 of the Belgian Civil Code",
		"l'article L. 121-1 du code du travail luxembourgeois", "l'article 5 du code des douanes de l'Union",
		"l'article 8 de la Constitution de 1946", "la constitution de partie civile",
		"Article 8\nLe preneur paie le loyer.", "« Art. L. 123-4.-Nul ne peut",
		"bon de commande n° 21-10.001 du 3 mai 2021", "facture n° R2021-118", "appelez le 01.23.45.67.89",
		"Fait à Lyon, le 3 mai 2021", "la réunion du CE du 3 mai 2021", "ce 3 mai 2021", "le CAC 40",
		"l'ordonnance du 3 mai 2021 a été signifiée", "un arrêt du 3 mai 2021",
	} {
		if found := cite.Find(text); len(found) > 0 {
			t.Errorf("Find(%q) = %s, want nothing", text, forms(found))
		}
	}
}

func TestFindFields(t *testing.T) {
	const text = "Vu le 2° de l'article L. 121-1 du CPCE, l'article 3 du même décret et l'article 4 ; Soc. 3 mai 2021, n° 19-10001."
	span := func(s string) cite.Span {
		start := strings.Index(text, s)
		return cite.Span{Start: start, End: start + len(s)}
	}
	want := []cite.Citation{
		{
			Kind: cite.KindArticle, Span: span("2° de l'article L. 121-1 du CPCE"),
			Text: cite.Text{Nature: cite.NatureCode, Name: "CPCE"}, Number: "L121-1", Subdivision: "2°",
		},
		{Kind: cite.KindArticle, Span: span("article 4"), Number: "4"},
		{
			Kind: cite.KindDecision, Span: span("Soc. 3 mai 2021, n° 19-10001"),
			Jurisdiction: "cc", Chamber: "soc", Date: day(t, "2021-05-03"), Number: "19-10.001",
		},
	}
	if got := cite.Find(text); !slices.Equal(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

func TestFindNeverGivesAnUnknownCodeToTheEnclosingText(t *testing.T) {
	got := cite.Find("l'article L. 121-1 du même code")
	if len(got) != 1 || got[0].Text != (cite.Text{Nature: cite.NatureCode}) {
		t.Errorf("got %#v, want an unnamed code", got)
	}
}
