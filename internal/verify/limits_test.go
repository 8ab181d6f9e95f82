package verify

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/library/librarytest"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestTooManyCitationsAreRefused(t *testing.T) {
	doc, err := document.Read(t.Context(), "a.txt", strings.NewReader(strings.Repeat("art. 9 CPC ; ", 2*maxCitations)))
	testkit.Must(t, err)
	if _, _, err := survey(t.Context(), doc); !errors.Is(err, law.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func FuzzDocument(f *testing.F) {
	f.Add("Selon les articles 9200 à 9240, al. 2, du code civil[^1], " + altered + "[^2].\n\n[^1]: Soc., 5 févr. 2025.\n\n[^2]: V. n° 23-99.002.")
	f.Add("Licencié le 3 mai 2015 (ancien article 9382, devenu 9240, C. civ.) : \"le […] taux\"\n\nPar un arrêt du 6 février 2025, la chambre sociale juge (n° 23-99.001).")
	sample := librarytest.Local(f)
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := document.Read(t.Context(), "a.md", strings.NewReader(text))
		if err != nil {
			return
		}
		report, err := Document(t.Context(), remote.Fallback{Library: sample}, doc, testkit.Day(today), testkit.Day(today))
		testkit.Must(t, err)
		testkit.Must(t, report.WriteHTML(io.Discard))
		for _, c := range report.Citations() {
			if c.Place == "" || (c.Status == law.StatusOK) != (c.Reason == "") {
				t.Errorf("got %+v", c)
			}
		}
	})
}
