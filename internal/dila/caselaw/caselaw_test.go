package caselaw_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/dila/caselaw"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func file(root, court, fields string, lines ...string) []byte {
	return []byte(`<?xml version="1.0" encoding="UTF-8"?><TEXTE_JURI_` + root + `><META><ID>JURITEXT000099000001</ID>` +
		`<DATE_DEC>2015-03-04</DATE_DEC><JURIDICTION>` + court + `</JURIDICTION>` + fields + `</META><TEXTE><BLOC_TEXTUEL><CONTENU>` +
		strings.Join(lines, "<br/>\n<br/> ") + `</CONTENU></BLOC_TEXTUEL></TEXTE></TEXTE_JURI_` + root + `>`)
}

func parse(t *testing.T, xml []byte) law.Decision {
	t.Helper()
	d, err := caselaw.Parse(xml)
	testkit.Must(t, err)
	return d
}

// citesBack checks that a decision's citation finds it.
func citesBack(t *testing.T, d law.Decision) {
	t.Helper()
	typed, err := library.ParseDecision(cite.Decision(d).Citation)
	testkit.Must(t, err)
	testkit.Equal(t, law.DocketKey(typed.Citation.Number), law.DocketKey(d.Number))
	_, _, err = library.Choose(typed.Citation, library.OfCourt(typed.Citation, []law.Decision{d}), "le test")
	testkit.Must(t, err)
}

func TestEachCourtIsCitedAsLawyersDo(t *testing.T) {
	for want, xml := range map[string][]byte{
		"Cass. 3e civ., 4 mars 2015, n° 13-10.001":       file("JUDI", "Cour de cassation", "<NUMERO_AFFAIRE>13-10001</NUMERO_AFFAIRE><FORMATION>CHAMBRE_CIVILE_3</FORMATION>"),
		"Cass., 4 mars 2015, n° 13-10.002":               file("JUDI", "Cour de cassation", "<NUMERO_AFFAIRE>13-10002</NUMERO_AFFAIRE><FORMATION>CHAMBRE_NOUVELLE</FORMATION>"),
		"CA Aix-en-Provence, 4 mars 2015, n° 13/001":     file("JUDI", "Cour d'appel d'Aix-en-Provence", "<NUMERO_AFFAIRE>13/001</NUMERO_AFFAIRE>"),
		"CE, 4 mars 2015, n° 900001":                     file("ADMIN", "Conseil d'Etat", "<NUMERO>900001 900002</NUMERO>"),
		"CAA Nantes, 4 mars 2015, n° 13NT90001":          file("ADMIN", "CAA de NANTES", "<NUMERO>13NT90001</NUMERO>"),
		"TA Cergy-Pontoise, 4 mars 2015, n° 1390001":     file("ADMIN", "Tribunal administratif de Cergy-Pontoise", "<NUMERO>1390001</NUMERO>"),
		"T. confl., 4 mars 2015, n° C9001":               file("ADMIN", "Tribunal des Conflits", "<NUMERO>C9001</NUMERO>"),
		"Cons. const., 4 mars 2015, n° 2015-990 DC":      file("CONSTIT", "Conseil constitutionnel", "<NATURE>DC</NATURE><NUMERO>2015-990</NUMERO>"),
		"Cons. const., 4 mars 2015, n° 2015-991/992 QPC": file("CONSTIT", "", "<NATURE>QPC</NATURE><NUMERO>2015-991/992</NUMERO>"),
	} {
		d := parse(t, xml)
		testkit.Equal(t, cite.Decision(d).Citation, want)
		citesBack(t, d)
	}
}

// spoken builds a text from lines that start with the initial of their zone, or "?" for none.
func spoken(t *testing.T, root, court string, marked ...string) law.Decision {
	t.Helper()
	kinds := map[byte]law.ZoneKind{'I': law.ZoneIntroduction, 'F': law.ZoneFacts, 'P': law.ZoneArguments, 'C': law.ZoneReasons, 'D': law.ZoneRuling, 'A': law.ZoneAnnexes}
	var lines []string
	for _, line := range marked {
		lines = append(lines, line[2:])
	}
	d := parse(t, file(root, court, "", lines...))
	for i, line := range lines {
		var kind law.ZoneKind
		for _, zone := range d.Zones {
			if strings.Contains(d.Text[zone.Start:zone.End], line) {
				kind = zone.Kind
			}
		}
		if kind != kinds[marked[i][0]] {
			t.Errorf("%q is in the zone %q", marked[i], kind)
		}
	}
	return d
}

func TestZonesTellAPartyFromTheCourt(t *testing.T) {
	const cassation = "Cour de cassation"
	modern := spoken(t, "JUDI", cassation, "I Arrêt n° 12 FS-B", "F Faits et procédure", "F 1. Un essaim a fui.",
		"P Sur le moyen", "P Énoncé du moyen", "P 2. Il résulte de la loi que l'essaim est au voisin.", "C Réponse de la Cour",
		"C Vu l'article 9 du code des ruches :", "C 3. Selon ce texte, l'essaim suit son maître.", "C Par ces motifs de pur droit, l'arrêt est justifié.",
		"P Sur le second moyen", "C 4. En application de l'article 1014 du code des ruches, une décision spécialement motivée est inutile.",
		"P 5. Le troisième moyen critique l'arrêt, alors :", "P « 1°/ que le miel est amer. »", "C 6. Le miel est doux.",
		"D PAR CES MOTIFS, la Cour :")
	testkit.Equal(t, holding.All(modern), []holding.Holding{{Text: "Selon ce texte, l'essaim suit son maître."}})
	testkit.Equal(t, append(modern.Visa, modern.Formation), []string{"Article 9 du code des ruches", "fs"})

	const rule = "Attendu qu'il résulte de ce texte que l'essaim suit son maître ;"
	old := spoken(t, "JUDI", cassation, "I LA COUR", "F Attendu, selon l'arrêt attaqué, qu'un essaim a fui ;", "P Sur le premier moyen :",
		"P Attendu que le voisin fait grief à l'arrêt de le condamner, alors :", "P 1°/ que l'essaim est à lui ;", "C Mais attendu qu'il ne l'est pas ;",
		"P Sur le deuxième moyen de cassation ;", `P "aux motifs que :`, `P Attendu que la ruche était vide" ;`, "C Attendu que le moyen manque en fait ;",
		"P Mais sur le troisième moyen :", "C Vu l'article 9 du code des ruches ;", "C "+rule, "D PAR CES MOTIFS :", "A MOYENS ANNEXES", "A Attendu que tout est nul ;")
	testkit.Equal(t, holding.All(old), []holding.Holding{{Text: rule}})

	spoken(t, "JUDI", cassation, "? Attendu que le voisin fait grief à l'arrêt ; Mais attendu que non ; PAR CES MOTIFS : REJETTE")
	spoken(t, "JUDI", "Cour d'appel de Pau", "? Attendu que le voisin a tort ;", "? PAR CES MOTIFS")
	administrative := spoken(t, "ADMIN", "Conseil d'État", "? Il soutient que l'essaim est à lui.", "? - le code des ruches ;", "C Considérant ce qui suit :",
		"? 1. Les requérants soutiennent le contraire.", "C 2. La ruche est un ouvrage public.", "D D E C I D E :")
	testkit.Equal(t, administrative.Visa, []string{"Code des ruches"})
}

func TestUntidyFilesReadLikeCleanOnes(t *testing.T) {
	cut := "Articles " + strings.Repeat("1, ", 79) + "du code de"
	xml := file("JUDI", "Haute cour des ruches", `<SOLUTION>Essaimage</SOLUTION><DATE_DEC_ATT>2999-01-01</DATE_DEC_ATT><ECLI>ECLI:FR:CCASS:2015:</ECLI>`+
		`<SCT>RUCHE -  Essaim - Suite</SCT><SCT/><ANA> </ANA><LIEN>s ruches.</LIEN><LIEN>`+cut+`</LIEN>`,
		"Le 1<sup>er</sup> mai,\n un&nbsp;ess<i>ai</i>m<p>a \u00adfui.</p>Voil\xe0.&lt;br/&gt;Fin.")
	testkit.Equal(t, parse(t, append([]byte("\ufeff"), xml...)), law.Decision{
		ID: "JURITEXT000099000001", Jurisdiction: "Haute cour des ruches", Date: testkit.Day("2015-03-04"), Solution: "other", SolutionDetail: "Essaimage",
		Themes: []string{"RUCHE", "Essaim", "Suite"}, Visa: []string{cut + "s ruches."}, Text: "Le 1er mai, un essaim\na fui.\nVoilà.\nFin.",
	})
}

func TestBadFilesNameTheirFault(t *testing.T) {
	for xml, cause := range map[string]string{
		"":                         "pas un document XML",
		"<ARTICLE/>":               "« ARTICLE »",
		"<TEXTE_JURI_JUDI><META>":  "tronqué",
		"<TEXTE_JURI_JUDI/>":       "identifiant",
		strings.Repeat("<a>", 999): "imbriqué",
		"<TEXTE_JURI_ADMIN><ID>1</ID><DATE_DEC>2999-01-01</DATE_DEC></TEXTE_JURI_ADMIN>": "pas de date",
	} {
		_, err := caselaw.Parse([]byte(xml))
		if !errors.Is(err, law.ErrInvalid) {
			t.Fatalf("%.40q gives %v", xml, err)
		}
		testkit.Says(t, err.Error(), cause)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(file("JUDI", "Cour de cassation", "<LIEN>a</LIEN>", "Sur le moyen", "Vu l'article 1 ;", "PAR CES MOTIFS. MOYEN ANNEXE"))
	f.Add(file("ADMIN", "CAA de LYON", "<TITRE>CAA, 1/2/2003, 1</TITRE>", "<table><tr><td>a<sup>2</sup></td></tr></table>", "Considérant", "DECIDE :"))
	f.Fuzz(func(t *testing.T, xml []byte) {
		d, err := caselaw.Parse(xml)
		if err != nil && !errors.Is(err, law.ErrInvalid) {
			t.Fatal(err)
		}
		end := 0
		for _, zone := range d.Zones {
			if zone.Start < end || zone.End <= zone.Start || zone.End > len(d.Text) {
				t.Fatalf("zones out of order: %v", d.Zones)
			}
			end = zone.End
		}
	})
}

func TestWhatWasEncodedTwiceIsReadOnce(t *testing.T) {
	d := parse(t, file("ADMIN", "Conseil d'État", "<SCT>19-01 PROCÃ\u0089DURE - DÃ‰LAIS - À PART</SCT><ANA>Lâ€™impÃ´t est dÃ» Ã\u00a0 tort, et payé.</ANA>",
		"L'article&amp;nbsp;3 de SÃO PAULO, «&amp;nbsp;ÉTÉ\u00a0», cité\u00a0»."))
	testkit.Equal(t, append(d.Themes, d.Summary, d.Text),
		[]string{"PROCÉDURE", "DÉLAIS", "À PART", "L’impôt est dû à tort, et payé.", "L'article 3 de SÃO PAULO, « ÉTÉ », cité »."})
}
