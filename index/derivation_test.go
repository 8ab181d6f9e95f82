package index

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/internal/testkit"
)

// An index made by other analysis gives wrong results with no error, so a change to
// the analysis must come with a new derivationVersion.
func TestTheDerivationHasNotChangedUnderItsVersion(t *testing.T) {
	fingerprints := map[int]string{1: "64866a9b2e486f2e", 2: "eb835a2844a5bb27", 3: "eb835a2844a5bb27"}
	digest := sha256.New()
	var analyzer rank.Analyzer
	for record, err := range corpus.Read(t.Context(), testkit.Sample(t), corpus.Options{}) {
		testkit.Must(t, err)
		if a := record.Article; a != nil {
			fmt.Fprintln(digest, analyzer.Article(*a), analyzer.Article(*a).Tokens(), link.FromArticle(*a), link.Names(a.TextID, a.Title))
		} else {
			fmt.Fprintln(digest, analyzer.Decision(*record.Decision), analyzer.Decision(*record.Decision).Tokens(), link.FromDecision(*record.Decision))
		}
	}
	scopes, err := os.ReadFile(testkit.Path(t, "internal/rank/scopes.txt"))
	testkit.Must(t, err)
	for headings := range french.Entries(string(scopes)) {
		fmt.Fprintln(digest, french.Terms(headings))
	}
	subjects, err := filepath.Glob(testkit.Path(t, "internal/notion") + "/data/*.txt")
	testkit.Must(t, err)
	for _, file := range append(subjects, testkit.Path(t, "internal/notion/pins.txt")) {
		content, err := os.ReadFile(file)
		testkit.Must(t, err)
		digest.Write(bytes.ReplaceAll(content, []byte("\r"), nil))
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != fingerprints[derivationVersion] {
		t.Errorf("raise derivationVersion, and give it the fingerprint %s", got)
	}
}
