package notion

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const (
	swarm = "Le propriétaire d'un essaim peut le poursuivre sur le terrain d'autrui, tant qu'il ne l'a pas perdu de vue, à charge de réparer le dommage causé."
	honey = "Toute récolte de miel est pesée devant un témoin, puis inscrite au registre communal avant la Saint-Michel."
	wax   = "La cire fondue appartient par moitié au bailleur et au preneur du rucher, sauf convention contraire."
)

func version(t *testing.T, number, text, from, to string) law.Article {
	t.Helper()
	a := law.Article{TextID: "RUCHES", Number: number, Text: text}
	testkit.Must(t, a.From.UnmarshalText([]byte(from)))
	testkit.Must(t, a.To.UnmarshalText([]byte(to)))
	return a
}

func entriesOf(lines string) map[string][]block {
	return blocksIn(fstest.MapFS{"data/ruches.txt": {Data: []byte("# Hives.\n\n[RUCHES] Code des ruches\n" + lines)}})
}

func hiveCode(t *testing.T) map[string][]law.Article {
	t.Helper()
	return map[string][]law.Article{"RUCHES": {
		version(t, "L1", wax, "1990-01-01", "2016-01-01"),
		version(t, "L1", swarm, "2016-01-01", ""),
		version(t, "L2", honey, "", ""),
		version(t, "L3", wax, "2016-01-01", ""),
	}}
}

func TestAnEntryHoldsForARuleNotForItsNumber(t *testing.T) {
	entries := entriesOf("L1..L2 = récolte\nL1!, L2 = droit de suite; abeilles parties\nL1 @2000-01-01 = partage de la cire\n")
	pins, err := writePins(entries, hiveCode(t))
	testkit.Must(t, err)
	index := newIndex(entries, pins)
	amended := strings.Replace(swarm, "à charge de réparer", "pendant deux jours, sauf à réparer", 1)
	for name, c := range map[string]struct{ number, text, want string }{
		"the rule":            {"L. 1", swarm, "[{[droit de suite abeilles parties] 3} {[récolte] 0}]"},
		"the rule, amended":   {"L1", amended, "[{[droit de suite abeilles parties] 3} {[récolte] 0}]"},
		"the second target":   {"L2", honey, "[{[droit de suite abeilles parties] 1} {[récolte] 0}]"},
		"the former holder":   {"L1", wax, "[{[partage de la cire] 2}]"},
		"a later holder":      {"L1", honey, "[]"},
		"a newcomer in range": {"L1-1", swarm, "[]"},
		"beyond the range":    {"L3", wax, "[]"},
	} {
		if got := fmt.Sprint(index.of(version(t, c.number, c.text, "", ""))); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAFaultyEntryIsReportedWithItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"L9 = miel":             "no article L9",
		"L3 @2000-01-01 = cire": "no article L3",
		"L2..L1 = miel":         "L2 comes after L1",
		"L1 miel":               `no " = "`,
		"L1 = miel;":            "an empty name",
		"L1 @hier = miel":       "hier",
	} {
		_, err := writePins(entriesOf("# Honey\n"+line), hiveCode(t))
		testkit.Says(t, fmt.Sprint(err), "data/ruches.txt:5: ", want)
	}
}

func TestEveryTargetIsPinnedAndEveryNameCanMatch(t *testing.T) {
	entries, pins := blocksIn(dataFiles), blocksOf("pins.txt", pinList)
	testkit.Equal(t, len(pins), len(entries))
	var analyzer french.Analyzer
	for _, b := range pins {
		if _, err := tie(entries[b.textID], readPins(b)); err != nil {
			t.Errorf("%v\nmend the entries, or run go generate", err)
		}
		testkit.Must(t, eachEntry(entries[b.textID], func(e entry) error {
			if i := slices.IndexFunc(e.names, func(name string) bool { return len(analyzer.Terms(name)) == 0 || strings.Contains(name, "\t") }); i >= 0 {
				return fmt.Errorf("%q can never match", e.names[i])
			}
			return nil
		}))
	}
}

func TestEveryFileIsMarkedModelLabelled(t *testing.T) {
	names, err := fs.Glob(dataFiles, "data/*")
	testkit.Must(t, err)
	for _, name := range names {
		content, err := dataFiles.ReadFile(name)
		testkit.Must(t, err)
		if first, _, _ := strings.Cut(string(content), "\n"); !strings.Contains(first, "(model-labelled)") || !strings.HasSuffix(name, ".txt") {
			t.Errorf("%s starts with %q", name, first)
		}
	}
}

func TestEveryTargetExistsInTheReferenceCorpus(t *testing.T) {
	if testing.Short() {
		t.Skip("the reference corpus is too long for -short")
	}
	versions := make(map[string][]law.Article)
	for record, err := range corpus.Read(t.Context(), testkit.Shared(t, "corpus"), corpus.Options{}) {
		testkit.Must(t, err)
		if a := record.Article; a != nil {
			versions[a.TextID] = append(versions[a.TextID], *a)
		}
	}
	pins, err := Pins(versions)
	testkit.Must(t, err)
	if pins != pinList {
		t.Error("pins.txt is out of date: run go generate")
	}

	// The reform of 2016 gave nearly every number from 1101 to 1386 to another rule.
	var former, inherited int
	for _, a := range versions["LEGITEXT000006070721"] {
		if a.To.String() != "2016-10-01" || !law.InRange(a.Number, "1101", "1386") {
			continue
		}
		former++
		today := slices.IndexFunc(versions[a.TextID], func(b law.Article) bool { return b.Number == a.Number && b.To.IsZero() })
		if today >= 0 && signatureOf(a.Text).resembles(signatureOf(versions[a.TextID][today].Text)) {
			inherited++
			t.Logf("article %s:\n%s\n%s", a.Number, a.Text, versions[a.TextID][today].Text)
		}
	}
	if former < 250 || inherited > 0 {
		t.Errorf("%d of %d former rules would take today's entries", inherited, former)
	}
}
