package pothier_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/standin"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func verified(t *testing.T, assistant *pothier.Assistant, text string, reach pothier.Reach) (v *pothier.Verification, statuses []law.Status) {
	t.Helper()
	v, err := assistant.Verify(t.Context(), "conclusions.txt", strings.NewReader(text), &pothier.VerifyOptions{Reach: reach})
	testkit.Must(t, err)
	for _, c := range v.Citations {
		statuses = append(statuses, c.Status)
	}
	return v, statuses
}

const secretBrief = `Selon l'article L. 991-1 du code de la consommation, Mme Aubrac a « un délai de rétractation de trente jours ».
Elle invoque l'article L. 991-9 du même code et l'article L. 991-1 du même code, alors applicable.
V. Cass. 1re civ., 10 sept. 2025, n° 24-99.101 ; Cass. com., 10 sept. 2025, n° 24-99.101 ; Cass. soc., n° 24-11.111.`

func TestVerifySendsOnlyReferences(t *testing.T) {
	o := connected(t, testkit.Sample(t))
	_, statuses := verified(t, o.Assistant, secretBrief, pothier.Offline)
	testkit.Says(t, fmt.Sprint(statuses), "not_covered", "!ok", "!not_found", "!mis")
	testkit.Equal(t, len(o.Calls()), 0)

	v, statuses := verified(t, o.Assistant, secretBrief, pothier.LibraryFirst)
	testkit.Equal(t, statuses, []law.Status{law.StatusMisquoted, law.StatusNotFound, law.StatusOK, law.StatusOK, law.StatusMismatch, law.StatusNotCovered})
	testkit.Equal(t, v.Citations[2].To, testkit.Day("2022-01-01"))
	testkit.Equal(t, len(v.Faults()), 3)
	for _, call := range o.Calls() {
		testkit.Says(t, fmt.Sprint(call.Path, call.Query, string(call.Body)), "!Aubrac", "!trente", "!tractation")
	}
}

func TestVerifyDuringAnOutage(t *testing.T) {
	o := connected(t, testkit.Sample(t))
	o.Fail(standin.Fault{Status: http.StatusServiceUnavailable})
	const absent = "Vu les articles 9001, 9002, 9003, 9240"
	verified(t, o.Assistant, absent+" du code civil.", pothier.LibraryFirst)
	forThree := len(o.Calls())

	v, statuses := verified(t, o.Assistant, absent+", 9004 et 9005 du code civil.", pothier.LibraryFirst)
	testkit.Equal(t, fmt.Sprint(statuses), "[not_covered not_covered not_covered ok not_covered not_covered]")
	testkit.Says(t, strings.Join(v.Warnings, " "), "partiel")
	if calls := len(o.Calls()) - forThree; calls > forThree {
		t.Errorf("a service that is down got %d calls, against %d for three references", calls, forThree)
	}
}

// sampleFor is [synced] for a fuzz target or a benchmark.
func sampleFor(tb testing.TB) *pothier.Assistant {
	tb.Helper()
	assistant, err := pothier.Open(tb.TempDir(), pothier.WithClock(firstOfJune))
	testkit.Must(tb, err)
	tb.Cleanup(func() { testkit.Must(tb, assistant.Close()) })
	testkit.Must(tb, second(assistant.Sync(tb.Context(), testkit.Sample(tb))))
	return assistant
}

func FuzzVerify(f *testing.F) {
	f.Add("Selon les articles 9200 à 9240, al. 2, du code civil, dans leur rédaction issue de la loi du 2 mai 2016, « celui dont la faute lourde provoque ».")
	f.Add("L'ancien article 9382 C. civ. dispose :\n\n« [l]e juge […]\n\n« pèse \"les\" indices (sic) » (Cass. soc., 5 févr. 2025, n° 23-99.001).")
	f.Add("Licencié le 3 mai 2015. “…” L. 9101-1, devenu L. 9102-1. Ce texte vise « [six] jours »")
	assistant := sampleFor(f)
	f.Fuzz(func(t *testing.T, text string) {
		v, err := assistant.Verify(t.Context(), "conclusions.txt", strings.NewReader(text), nil)
		if err != nil {
			wantError(t, err, pothier.ErrInvalid, "conclusions.txt")
			return
		}
		for _, c := range v.Citations {
			if (c.Status == law.StatusOK) != (c.Reason == "") {
				t.Errorf("a reason must go with every status but ok: %+v", c)
			}
		}
		testkit.Must(t, v.WriteHTML(io.Discard))
	})
}
