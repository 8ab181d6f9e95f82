package question_test

import (
	"errors"
	"testing"

	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

var today = testkit.Day("2026-12-25")

func read(t *testing.T, text string) question.Question {
	t.Helper()
	q, err := question.Read(text, today)
	testkit.Must(t, err)
	return q
}

func TestDateOfTheFacts(t *testing.T) {
	for text, want := range map[string]string{
		"Bail signé le 3 février 2012, quel congé ?":                           "2012-02-03",
		"Accident du 07/11/2009":                                               "2009-11-07",
		"Vente du 1er\u00a0AOUT 2001":                                          "2001-08-01",
		"Gift made on 9 June 2014":                                             "2014-06-09",
		"Prêt d'octobre 2011":                                                  "2011-10-15",
		"Que valait ce gage en 1999 ?":                                         "1999-07-01",
		"Il est né en 1996. Quel nom prenait-il alors ?":                       "1996-07-01",
		"Il est né en 1996. Que devait-il alors que je payais ?":               "",
		"Il est né en 1996. Il vivait alors ici. Que lui dois-je ?":            "",
		"Quel plafond en 2026 ?":                                               "2026-12-25",
		"Quelle était la règle avant 2005 ?":                                   "2004-12-31",
		"Embauché en 2010, licencié le 4 mai 2021":                             "2021-05-04",
		"Congé reçu le 07/11/09":                                               "2009-11-07",
		"Vente du 7.11.97":                                                     "1997-11-07",
		"Recrutée en 2003, quelle prime ?":                                     "",
		"En 2003, j'ai été embauché : quelle prime ?":                          "",
		"Engagé en CDI le 2 mai 2003, quelle prime ?":                          "",
		"Bail signé le 2 mai 2011 et résilié hier":                             "2026-12-24",
		"Bail du 2 mai 2011 : avant-hier, le toit a cédé":                      "2026-12-23",
		"Prêt de 2011, résilié il y a trois semaines":                          "2026-12-04",
		"Bail de mai 2011 rompu le mois dernier":                               "2026-11-25",
		"Il y a 3 mois de préavis ?":                                           "",
		"J'ai planté une haie il y a 10 ans, dois-je la tailler aujourd'hui ?": "",
		"Révoqué le 9 juin 2017, puis-je saisir le juge le 2 mars 2026 ?":      "2017-06-09",
		"Le 2 mars 2026, que faire d'un accident du 9 juin 2017 ?":             "2017-06-09",
		"Gage du 9 juin 2017 : est-ce prescrit le 2 mars 2026 ?":               "2017-06-09",
		"Rupture d'un bail signé en 2011, clés rendues le 2 mars 2020":         "2020-03-02",
		"Puis-je agir le 2 mars 2026 ?":                                        "2026-03-02",
		"Que dit la loi du 10 juillet 1965 ?":                                  "",
		"Portée de Cass. soc., 5 févr. 2025, n° 23-99.001 ?":                   "",
		"Je suis né le 2 mars 1961, quand prendre ma retraite":                 "",
		"Locataire depuis le 1er mai 2003, quel préavis ?":                     "",
		"Une amende de 2000 euros, une prime de 1950 €":                        "",
		"Mon association loi de 1901":                                          "",
		"Un terrain de 1800 m2":                                                "",
		"Que dit l'article 2011 ?":                                             "",
	} {
		var got law.Date
		if dates := read(t, text).Dates; len(dates) > 0 {
			got = dates[0].Day
		}
		if got.String() != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestDatesThatAreNotApplied(t *testing.T) {
	q := read(t, "Recruté en 2003, averti le 07/11/41, le 31/11/20 et le 07-11-09 ; tél. 01.02.03.04.05")
	testkit.Equal(t, len(q.Dates), 0)
	testkit.Equal(t, q.StartDates, []string{"2003"})
	testkit.Equal(t, q.UnclearDates, []string{"07/11/41", "31/11/20", "07-11-09"})
}

func TestAnImpossibleDateIsRefused(t *testing.T) {
	for _, text := range []string{"Licencié le 30 février 2020", "Licencié le 31/11/2020"} {
		if _, err := question.Read(text, today); !errors.Is(err, law.ErrInvalid) {
			t.Errorf("%q: got %v, want ErrInvalid", text, err)
		}
	}
}

func TestParts(t *testing.T) {
	for text, want := range map[string][]string{
		"Quel préavis de démission, et combien de congés payés ?": {"Quel préavis de démission", "combien de congés payés ?"},
		"Qui hérite ? Comment divorcer ?":                         {"Qui hérite ?", "Comment divorcer ?"},
		"Puis-je démissionner et dans quel délai ?":               {"Puis-je démissionner dans quel délai ?"},
		"Salaire et congés payés en mars 2020 (C. civ., art. 9)":  {"Salaire et congés payés en ( )"},
		"???": nil,
	} {
		testkit.Equal(t, read(t, text).Parts, want)
	}
}

func TestForeign(t *testing.T) {
	for text, want := range map[string]question.Foreign{
		"Quelle est la prescription en droit allemand ?":             question.ForeignLaw,
		"Que dit le code pénal du Maroc sur le chèque ?":             question.ForeignLaw,
		"J'habite Toronto, comment divorcer ?":                       question.ForeignLaw,
		"Un jugement tunisien de divorce vaut-il en France ?":        question.Domestic,
		"La loi italienne s'applique-t-elle à un bien en France ?":   question.CrossBorder,
		"Salarié détaché en Espagne, quel salaire ?":                 question.CrossBorder,
		"Mon mari est portugais, peut-il hériter ?":                  question.Domestic,
		"Que dit le droit de l'Union européenne sur les garanties ?": question.Domestic,
		"Puis-je chiner et revendre du liège ?":                      question.Domestic,
	} {
		if got := read(t, text).Foreign; got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Le 3 mai 2012, l'article 9 du code civil ? et quel délai en 1999\xff")
	f.Fuzz(func(t *testing.T, text string) {
		q, err := question.Read(text, today)
		if err != nil && !errors.Is(err, law.ErrInvalid) || len(q.Parts) > 4 {
			t.Fatalf("got %v, %v", q, err)
		}
	})
}
