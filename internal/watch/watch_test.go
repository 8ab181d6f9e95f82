package watch

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const (
	sixDays   = "Le meunier cure le bief de l'étang dans les six jours qui suivent la crue."
	eightDays = "Le meunier cure le bief de l'étang dans les huit jours qui suivent la crue."
	tenDays   = "Le meunier cure le bief de l'étang dans les dix jours qui suivent la crue."
	otherRule = "Les phares sont repeints au printemps par leur gardien."
)

// version returns one of article 10. "?" is a date that remains to be fixed.
func version(from, to, text string, changes ...func(*law.Article)) law.Article {
	a := law.Article{Title: "Code civil", TextID: "LEGITEXT000006070721", Number: "10", Text: text, AsOf: testkit.Day("2026-05-01")}
	a.From, a.FromUnfixed = testkit.Day(strings.Trim(from, "?")), from == "?"
	a.To, a.ToUnfixed = testkit.Day(strings.Trim(to, "?")), to == "?"
	for _, change := range changes {
		change(&a)
	}
	return a
}

func numbered(number string) func(*law.Article) { return func(a *law.Article) { a.Number = number } }
func noted(nota string) func(*law.Article)      { return func(a *law.Article) { a.Nota = nota } }
func ending(e law.Ending) func(*law.Article)    { return func(a *law.Article) { a.Ending = e } }

func by(relation law.Relation, label string) func(*law.Article) {
	return func(a *law.Article) { a.Links = append(a.Links, law.Link{Relation: relation, Label: label}) }
}

func holding(t *testing.T, versions []law.Article) *index.Snapshot {
	t.Helper()
	library, err := index.Open(t.TempDir())
	testkit.Must(t, err)
	update, err := library.Update(t.Context())
	testkit.Must(t, err)
	for _, v := range versions {
		testkit.Must(t, update.AddArticle(t.Context(), "test", v))
	}
	_, err = update.Commit(t.Context(), func(int, int) {})
	testkit.Must(t, err)
	testkit.Must(t, update.Close())
	snapshot, err := library.Snapshot(t.Context())
	testkit.Must(t, err)
	t.Cleanup(func() { snapshot.Close(); library.Close() })
	return snapshot
}

type versions = []law.Article

var (
	open      = version("2020-01-01", "", sixDays)
	announced = versions{version("2020-01-01", "2027-01-01", sixDays), version("2027-01-01", "", eightDays)}
)

var checks = map[string]struct {
	before, after versions
	kinds         []Kind
	says          []string
}{
	"another source": {versions{version("", "", sixDays, noted("Voir l'annexe."))}, versions{
		version("2001-01-01", "2020-01-01", tenDays),
		version("2020-01-01", "", strings.NewReplacer("'", "’", " dans ", "\n dans\u00a0", "é", "e\u0301").Replace(sixDays), noted("Voir  l’annexe ."),
			func(a *law.Article) { a.ID, a.AsOf = "LEGIARTI000099000010", testkit.Day("2026-06-20") })}, nil, nil},
	"a version with the same words": {versions{open}, versions{version("2020-01-01", "2026-06-10", sixDays), version("2026-06-10", "", sixDays)}, nil, nil},
	"two amendments": {versions{open}, versions{
		version("2020-01-01", "2026-06-05", sixDays, by(law.AmendedBy, "Loi A")), version("2026-06-05", "2026-06-10", tenDays, by(law.AmendedBy, "Loi B")),
		version("2026-06-10", "", eightDays, by(law.AmendedBy, "Loi C"))},
		[]Kind{Reworded}, []string{"10 juin 2026", "{deleted  six} {inserted  huit}", "Loi B", "Loi C", "!Loi A"}},
	"a correction": {versions{open}, versions{version("2020-01-01", "", tenDays)}, []Kind{Reworded}, []string{"pour la même version"}},
	"a repeal": {versions{open}, versions{version("2020-01-01", "2026-06-10", sixDays, ending(law.Repealed), by(law.EndedBy, "Loi B"))},
		[]Kind{Ended}, []string{"Abrogation, avec effet au 10 juin 2026.", "Loi B"}},
	"an end for no known reason": {versions{open}, versions{version("2020-01-01", "2026-06-10", sixDays)}, []Kind{Ended}, []string{"ne dit pas", "!Abrogation"}},
	"a renumbering": {versions{open}, versions{version("2020-01-01", "2026-06-10", sixDays), version("2026-06-10", "", sixDays, numbered("20"))},
		[]Kind{Renumbered}, []string{"C. civ., art. 20", "identité des textes"}},
	"a number reused": {versions{open}, versions{version("2020-01-01", "2026-06-10", sixDays), version("2026-06-10", "", otherRule),
		version("2026-06-10", "", sixDays, numbered("20"))}, []Kind{Renumbered, Reworded}, []string{"art. 20", "une autre règle"}},
	"a scheduled repeal": {versions{open}, versions{version("2020-01-01", "2027-01-01", sixDays, ending(law.Repealed))},
		[]Kind{EndScheduled}, []string{"À venir : abrogation, avec effet au 1er janvier 2027."}},
	"an unfixed end":    {versions{open}, versions{version("2020-01-01", "?", sixDays, ending(law.Repealed))}, []Kind{EndScheduled}, []string{"reste à fixer"}},
	"an end now fixed":  {versions{version("2020-01-01", "?", sixDays)}, announced[:1], []Kind{EndScheduled}, []string{"1er janvier 2027"}},
	"an end called off": {announced[:1], versions{open}, []Kind{Withdrawn}, []string{"La fin annoncée"}},
	"an end explained":  {announced[:1], announced, []Kind{Upcoming}, nil},
	"a version to come": {versions{open}, announced, []Kind{Upcoming}, []string{"à venir, avec effet au 1er janvier 2027", "{inserted  huit}"}},
	"an unfixed version": {versions{open}, versions{version("2020-01-01", "?", sixDays), version("?", "", eightDays)},
		[]Kind{Upcoming}, []string{"reste à fixer"}},
	"a version put off": {announced, versions{version("2020-01-01", "2028-01-01", sixDays), version("2028-01-01", "", eightDays)},
		[]Kind{Upcoming}, []string{"change de date", "2028"}},
	"a stillborn version": {announced, versions{open, version("2027-01-01", "2027-01-01", eightDays, ending(law.Stillborn))}, []Kind{Withdrawn}, []string{"n'est plus prévue"}},
	"time alone": {versions{version("2020-01-01", "2026-06-10", sixDays), version("2026-06-10", "", eightDays)}, nil,
		[]Kind{InForce}, []string{"annoncée est entrée en vigueur", "{inserted  huit}"}},
	"a first version":   {versions{version("2026-06-10", "", sixDays)}, nil, []Kind{InForce}, []string{"Entrée en vigueur, avec effet au 10 juin 2026."}},
	"a nota":            {versions{open}, versions{version("2020-01-01", "", sixDays, noted("Sauf à Mayotte."))}, []Kind{Nota}, []string{"Mayotte"}},
	"a missing article": {versions{open}, versions{version("2020-01-01", "", otherRule, numbered("11"))}, []Kind{Gone}, []string{"a pu être abrogé"}},
	"a missing text": {versions{open}, versions{version("", "", otherRule, func(a *law.Article) { a.Title, a.TextID = "Code pénal", "LEGITEXT000006070719" })},
		[]Kind{Gone}, []string{"Son texte"}},
}

func TestCheck(t *testing.T) {
	june, july := testkit.Day("2026-06-01"), testkit.Day("2026-07-01")
	for name, c := range checks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var list List
			library := holding(t, c.before)
			testkit.Must(t, list.Add(t.Context(), library, c.before[0], june))
			if c.after != nil {
				library = holding(t, c.after)
			}
			changes, err := list.Check(t.Context(), library, july)
			testkit.Must(t, err)
			var kinds []Kind
			for _, change := range changes {
				kinds = append(kinds, change.Kind)
			}
			testkit.Equal(t, kinds, c.kinds)
			testkit.Says(t, fmt.Sprint(changes), c.says...)

			again, err := list.Check(t.Context(), library, july)
			testkit.Must(t, err)
			testkit.Equal(t, again, nil)
			testkit.Equal(t, len(list.Pending), len(changes))
		})
	}
}

func TestAnArticleThatComesBackIsComparedWithWhatItWas(t *testing.T) {
	var list List
	today := testkit.Day("2026-07-01")
	statute := func(id string) func(*law.Article) {
		return func(a *law.Article) { a.Title, a.TextID = "Loi n° 99-9001 du 3 février 1999", id }
	}
	first := version("2020-01-01", "", sixDays, statute("JORFTEXT000099000002"))
	testkit.Must(t, list.Add(t.Context(), holding(t, versions{first}), first, today))
	for _, a := range (versions{open, version("2026-06-10", "", tenDays, statute("LEGITEXT000099000002"))}) {
		_, err := list.Check(t.Context(), holding(t, versions{a}), today)
		testkit.Must(t, err)
	}
	var kinds []Kind
	for _, p := range list.Pending {
		kinds = append(kinds, p.Kind)
	}
	testkit.Equal(t, kinds, []Kind{Gone, Back, Reworded})
}
