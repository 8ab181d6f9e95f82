package acceptance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// A passage is a few lines of a brief, with the verdict expected on each of its citations.
type passage struct {
	ID, Text  string
	At        law.Date
	Citations []struct {
		Kind         law.Kind
		Code, Number string
		Status       law.Status
	}
}

type verifyScore struct{ labelled, found, right, faultyCalledOK, invented int }

func (s *verifyScore) add(t *testing.T, p passage, got []law.Check) {
	t.Helper()
	for _, want := range p.Citations {
		s.labelled++
		i := slices.IndexFunc(got, func(c law.Check) bool {
			return c.Kind == want.Kind && c.Number == want.Number && strings.HasPrefix(c.Code, want.Code)
		})
		if i < 0 {
			t.Logf("%s: %s is not found", p.ID, want.Number)
			continue
		}
		s.found++
		if got[i].Status == want.Status {
			s.right++
		} else {
			t.Logf("%s: %s is %s, want %s. %s", p.ID, want.Number, got[i].Status, want.Status, got[i].Reason)
		}
		if want.Status.Faulty() && got[i].Status == law.StatusOK {
			s.faultyCalledOK++
		}
		got = slices.Delete(got, i, i+1)
	}
	for _, extra := range got {
		t.Logf("%s: %s is not labelled", p.ID, extra.Citation)
		s.invented++
	}
}

func TestVerifyLabelledBriefs(t *testing.T) {
	assistant, err := pothier.Open(referenceUser(t).home)
	testkit.Must(t, err)
	defer assistant.Close()
	for name, path := range map[string]string{
		"shared": testkit.Shared(t, "questions/citations.jsonl"),
		"own":    testkit.Path(t, "testdata/questions/reference/citations.jsonl"),
	} {
		t.Run(name, func(t *testing.T) {
			lines, err := os.ReadFile(path)
			testkit.Must(t, err)
			var score verifyScore
			for line := range strings.Lines(string(lines)) {
				var p passage
				testkit.Must(t, json.Unmarshal([]byte(line), &p))
				result, err := assistant.Verify(t.Context(), p.ID+".txt", strings.NewReader(p.Text), &pothier.VerifyOptions{At: p.At})
				testkit.Must(t, err)
				score.add(t, p, result.Citations)
			}
			t.Logf("%+v", score)
			if score.labelled == 0 || 100*score.found < 98*score.labelled || 100*score.right < 97*score.labelled || score.faultyCalledOK+score.invented > 0 {
				t.Error("want 98% found, 97% right, no faulty citation called ok and none invented")
			}
		})
	}
}

func TestVerifyExitStatus(t *testing.T) {
	u := referenceUser(t)
	brief := filepath.Join(t.TempDir(), "conclusions.txt")
	testkit.Must(t, os.WriteFile(brief, []byte("Vu les articles 1240 et 1386-4 du code civil."), 0o600))
	testkit.Says(t, u.run(3, "verify", brief, "--at", corpusDay).stdout, "pas en vigueur", "1245-3")
	testkit.Says(t, u.run(0, "verify", brief, "--at", "2015-06-01").stdout, "a cessé de s'appliquer le 1er octobre 2016")
}

func TestVerifyFollowsARuleThatWasReworded(t *testing.T) {
	brief := filepath.Join(t.TempDir(), "conclusions.txt")
	testkit.Must(t, os.WriteFile(brief, []byte("Vu l'article 1147 du code civil."), 0o600))
	testkit.Says(t, referenceUser(t).run(0, "verify", brief, "--at", corpusDay).stdout, "art. 1231-1", "à vérifier")
}
