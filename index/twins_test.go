package index_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const archivedID = "JURITEXT000099000001"

func swarmCase(id, ecli string, edits ...func(*law.Decision)) law.Decision {
	d := law.Decision{
		ID: id, Jurisdiction: "cc", Chamber: "civ3", Number: "21-10.001", ECLI: ecli, Date: testkit.Day("2022-03-02"),
		Text: "Le propriétaire d'un essaim peut le suivre sur le fonds voisin tant qu'il ne l'a pas perdu de vue. " + id,
	}
	for _, edit := range edits {
		edit(&d)
	}
	return d
}

type decisionStep func(*index.Update) error

func giving(t *testing.T, source string, d law.Decision) decisionStep {
	t.Helper()
	return func(u *index.Update) error {
		if source == "judilibre" {
			return u.AddFeedDecision(t.Context(), source, d)
		}
		err := u.AddDecision(t.Context(), source, d)
		testkit.Must(t, u.SetFeed(t.Context(), index.Feed{Source: source}))
		return err
	}
}

func applySteps(t *testing.T, library *index.Library, steps ...decisionStep) index.Tally {
	t.Helper()
	update := begin(t, library)
	for _, step := range steps {
		testkit.Must(t, step(update))
	}
	return commit(t, update).Decisions
}

func idsKnownAs(t *testing.T, library *index.Library, name string) (ids []string) {
	t.Helper()
	known, err := snapshot(t, library).DecisionsKnownAs(t.Context(), name)
	testkit.Must(t, err)
	for _, d := range known {
		ids = append(ids, d.ID)
	}
	return ids
}

func TestJudilibrePrevailsOverItsTwinInAnyOrder(t *testing.T) {
	const ecli, other = "ECLI:FR:CCASS:2022:C300001", "ECLI:FR:CCASS:2022:C300002"
	inAppeal := func(seat string) func(*law.Decision) {
		return func(d *law.Decision) { d.Jurisdiction, d.Location = "ca", seat }
	}
	for name, c := range map[string]struct {
		court, archived law.Decision
		twins           bool
	}{
		"same ECLI":     {swarmCase("a", ecli), swarmCase(archivedID, ecli), true},
		"one ECLI":      {swarmCase("a", ecli), swarmCase(archivedID, ""), true},
		"same appeal":   {swarmCase("a", "", inAppeal("ca_pau")), swarmCase(archivedID, "", inAppeal("ca_pau")), true},
		"another ECLI":  {swarmCase("a", ecli), swarmCase(archivedID, other), false},
		"another court": {swarmCase("a", "", inAppeal("ca_pau")), swarmCase(archivedID, "", inAppeal("ca_agen")), false},
		"another day":   {swarmCase("a", ""), swarmCase(archivedID, "", func(d *law.Decision) { d.Date = today }), false},
		"other words":   {swarmCase("a", ""), swarmCase(archivedID, "", func(d *law.Decision) { d.Text = "La question n'est pas sérieuse." }), false},
	} {
		t.Run(name, func(t *testing.T) {
			court, archive := giving(t, "judilibre", c.court), giving(t, "cass", c.archived)
			for _, updates := range [][][]decisionStep{{{court}, {archive}}, {{archive}, {court}}, {{court, archive}}, {{archive, court}}} {
				library := open(t, t.TempDir())
				for _, steps := range updates {
					applySteps(t, library, steps...)
				}
				held, found := []string{archivedID, "a"}, archivedID
				if c.twins {
					held, found = []string{"a"}, "a"
				}
				testkit.Equal(t, idsKnownAs(t, library, "21-10.001"), held)
				testkit.Equal(t, idsKnownAs(t, library, archivedID), []string{found})
			}
		})
	}
}

func TestAWithdrawnDecisionDoesNotReturnThroughItsTwin(t *testing.T) {
	const ecli, sisterID = "ECLI:FR:CCASS:2022:C300001", "JURITEXT000099000002"
	withdraw := func(u *index.Update) error { return u.WithdrawDecision(t.Context(), "a", today) }
	file, sister := giving(t, "file", swarmCase("a", ecli)), giving(t, "cass", swarmCase(sisterID, ecli+"9"))
	for _, twin := range []decisionStep{giving(t, "cass", swarmCase(archivedID, ecli)), giving(t, "inca", swarmCase(archivedID, ""))} {
		for _, steps := range [][]decisionStep{{file, withdraw, twin, sister}, {twin, file, withdraw, twin, sister}, {twin, withdraw, file, sister}} {
			together, apart := open(t, t.TempDir()), open(t, t.TempDir())
			applySteps(t, together, steps...)
			for step := range slices.Values(steps) {
				applySteps(t, apart, step)
			}
			testkit.Equal(t, idsKnownAs(t, together, "21-10.001"), []string{sisterID})
			testkit.Equal(t, idsKnownAs(t, apart, "21-10.001"), []string{sisterID})
		}
	}
}

func TestACorrectionKeepsTheIDOfTheTwin(t *testing.T) {
	library := open(t, t.TempDir())
	applySteps(t, library, giving(t, "cass", swarmCase(archivedID, "")), giving(t, "judilibre", swarmCase("a", "")))
	applySteps(t, library, giving(t, "judilibre", swarmCase("a", "", func(d *law.Decision) { d.Updated = today })))
	testkit.Equal(t, idsKnownAs(t, library, archivedID), []string{"a"})
}

func TestArchivesReplaceMoveAndRemoveTheirDecisions(t *testing.T) {
	library := open(t, t.TempDir())
	first, second := swarmCase(archivedID, ""), swarmCase(archivedID, "", func(d *law.Decision) { d.Text = "essaim corrigé" })
	remove := func(source string) decisionStep {
		return func(u *index.Update) error { return u.RemoveDecision(t.Context(), source, archivedID) }
	}
	testkit.Equal(t, applySteps(t, library, remove("inca"), giving(t, "inca", first)), index.Tally{Added: 1})
	testkit.Equal(t, applySteps(t, library, giving(t, "inca", second)), index.Tally{Replaced: 1})
	testkit.Equal(t, applySteps(t, library, remove("inca"), giving(t, "inca", second)), index.Tally{Unchanged: 1})
	testkit.Equal(t, applySteps(t, library, giving(t, "cass", second)), index.Tally{Unchanged: 1})
	testkit.Equal(t, applySteps(t, library, remove("inca")), index.Tally{})
	testkit.Equal(t, applySteps(t, library, remove("cass")), index.Tally{Withdrawn: 1})
	testkit.Equal(t, idsKnownAs(t, library, archivedID), nil)
	testkit.Equal(t, applySteps(t, library, giving(t, "cass", first)), index.Tally{Added: 1})
}

// BenchmarkAddArchivedDecision leaves out the indexing. Run it with -benchtime 500000x.
func BenchmarkAddArchivedDecision(b *testing.B) {
	library, err := index.Open(b.TempDir())
	testkit.Must(b, err)
	defer library.Close()
	update, err := library.Update(b.Context())
	testkit.Must(b, err)
	defer update.Close()
	for i := 0; b.Loop(); i++ {
		d := swarmCase(fmt.Sprintf("JURITEXT%012d", i), fmt.Sprintf("ECLI:FR:CCASS:2022:C%d", i))
		d.Number = fmt.Sprintf("%07d", i)
		testkit.Must(b, update.AddDecision(b.Context(), "cass", d))
	}
}
