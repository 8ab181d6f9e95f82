package outline

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func tree(lines ...string) *Division {
	var sections []index.Section
	for _, line := range lines {
		path, numbers, _ := strings.Cut(line, " = ")
		sections = append(sections, index.Section{Path: strings.Split(path, " / "), Numbers: strings.Fields(numbers)})
	}
	return Of(sections)
}

func mills() *Division {
	return tree(
		"Partie législative / Première partie : Les moulins / Livre Ier : Des meules = L1 L2",
		"Partie législative / Première partie : Les moulins / Livre Ier bis : Des meules dormantes = L3",
		"Partie législative / Première partie : Les moulins / LIVRE IV : Des biefs / 1re Sous-section : Curage / II : Vannes = L4",
		"Partie législative / Deuxième partie : Les étangs / Titre : XIV : Des carpes. = L5",
		"Partie législative ancienne / Livre Ier : Des corvées = L900",
		"Partie réglementaire / Première partie : Les moulins / Livre premier : Des meules = R1",
	)
}

func TestFind(t *testing.T) {
	for typed, first := range map[string]string{
		"":                                   "L1",
		"législative|partie 2":               "L5",
		"PARTIE LEGISLATIVE ANCIENNE":        "L900",
		"législative|1re partie|livre 1 bis": "L3",
		"législative|première|partie|livre|I|bis": "L3",
		"réglementaire|livre Ier":                 "R1",
		"partie 1, livre IV":                      "L4",
		"première partie|bief":                    "L4",
		"sous-section 1|II":                       "L4",
		"titre 14":                                "L5",
		"Titre XIV : Des carpes":                  "L5",
		"livre I corvées":                         "L900",
		"législative|I|IV":                        "L4",
	} {
		found, err := mills().Find(Steps(strings.FieldsFunc(typed, func(r rune) bool { return r == '|' })))
		if err != nil || found.First != first {
			t.Errorf("%q: got %+v, %v, want the division of %s", typed, found, err, first)
		}
	}
}

func TestFindListsTheChoices(t *testing.T) {
	for _, c := range []struct {
		steps []string
		kind  error
		says  []string
	}{
		{[]string{"livre 1"}, law.ErrAmbiguous, []string{"3 divisions", "Partie législative › Première partie › Livre Ier : Des meules (L1 à L2)", "Des corvées (L900)", "!bis"}},
		{[]string{"législative", "vignes"}, law.ErrNotFound, []string{"« vignes » sous « Partie législative »", "- Deuxième partie : Les étangs (L5)"}},
		{[]string{"carpes", "titre I"}, law.ErrNotFound, []string{"que des articles (L5)"}},
		{[]string{"moulins", "vignes"}, law.ErrNotFound, []string{"dans ces divisions", "Partie réglementaire › Première partie"}},
		{[]string{"de la"}, law.ErrNotFound, []string{"choisissez parmi"}},
		{[]string{"?"}, law.ErrNotFound, []string{"choisissez parmi"}},
	} {
		_, err := mills().Find(c.steps)
		if !errors.Is(err, c.kind) {
			t.Fatalf("%q: got %v, want %v", c.steps, err, c.kind)
		}
		testkit.Says(t, err.Error(), c.says...)
	}
}

func TestTooManyChoicesKeepTheLargest(t *testing.T) {
	var lines []string
	for n := range 40 {
		lines = append(lines, fmt.Sprintf("Titre %d : Des meules = %d", n+1, n+1))
	}
	_, err := tree(append(lines, "Titre 41 : Des meules = 41 42")...).Find([]string{"meules"})
	testkit.Says(t, fmt.Sprint(err), "41 divisions", "(41 à 42)", "11 autres", "!Titre 40")
}

func TestFaultsOfTheSourceAreSmoothed(t *testing.T) {
	root := tree("Titre I = 1 1 2", "Titre IV = 3", "Titre I = 4")
	testkit.Equal(t, root.Count, 4)
	testkit.Equal(t, root.Holding("4"), &Division{Path: []string{"Titre I"}, Numbers: []string{"1", "2", "4"}, First: "1", Last: "4", Count: 3})
	testkit.Equal(t, root.Holding("5"), nil)
}
