package library

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// VersionError means that an article has no known version for a day. It matches
// [law.ErrNotInForce] or [law.ErrNotCovered].
type VersionError struct {
	// Nearest is the last version before the day, or else the first after it.
	Nearest law.Article

	kind    error
	problem string
}

func (e *VersionError) Error() string { return cite.Article(e.Nearest).Citation + " : " + e.problem }
func (e *VersionError) Unwrap() error { return e.kind }

// versionFor chooses among an article's versions, which come oldest first.
func versionFor(versions []law.Article, text index.Text, c cite.Citation, at law.Date) (law.Article, error) {
	// R*12 and R12 share a key, and a code can have both.
	if exact := slices.DeleteFunc(slices.Clone(versions), func(v law.Article) bool { return v.Number != c.Number }); len(exact) > 0 &&
		slices.ContainsFunc(exact, func(v law.Article) bool { return v.Contains(at) }) {
		versions = exact
	}
	if c.Former {
		if former, ok := Former(versions, at); ok {
			return former, nil
		}
		return law.Article{}, &VersionError{versions[len(versions)-1], law.ErrNotCovered, "la bibliothèque n'a aucune ancienne version de cet article"}
	}
	if current := link.InForce(versions, at); current >= 0 {
		return versions[current], nil
	}
	return law.Article{}, noVersion(versions, text, at)
}

const reusedNumber = "ce numéro portait une autre règle"

// reused notes that an article's number held another rule before, however often the
// present one has been amended since. Older writings cite the number for that rule.
func reused(versions []law.Article, a law.Article) []string {
	later := a
	for _, v := range slices.Backward(versions) {
		if v.Number != a.Number || v.To.IsZero() || v.To.After(later.From) || link.Stillborn(v) {
			continue
		}
		if !link.SameRule(v, later) {
			last := v.To.AddDays(-1)
			return []string{fmt.Sprintf("%s : %s jusqu'au %s. Pour la lire, utilisez l'option --at %s.",
				name(a), reusedNumber, last.French(), last)}
		}
		later = v
	}
	return nil
}

func hasEnded(v law.Article) bool { return !v.To.IsZero() && (v.AsOf.IsZero() || !v.To.After(v.AsOf)) }

// Former returns what "ancien article" means for a day: the version of that day if it
// has ended since, else an earlier one. Versions come oldest first.
func Former(versions []law.Article, at law.Date) (law.Article, bool) {
	i := link.InForce(versions, at)
	if i < 0 || !hasEnded(versions[i]) {
		i = link.Former(versions, at)
	}
	if i < 0 {
		return law.Article{}, false
	}
	return versions[i], true
}

func noVersion(versions []law.Article, text index.Text, at law.Date) *VersionError {
	if applied := slices.DeleteFunc(slices.Clone(versions), link.Stillborn); len(applied) > 0 {
		versions = applied
	}
	nearest, isPast := versions[0], false
	for _, v := range versions {
		if !v.FromUnfixed && !v.From.After(at) {
			nearest, isPast = v, true
		}
	}
	described := "est " + nearest.French()
	if link.Stillborn(nearest) {
		described = "a été remplacée avant d'avoir pu s'appliquer"
	}
	// A copy that stops before a version's end knows what comes next only if its source says.
	unknown := continues(nearest) || nearest.Ending == "" && (text.Partial || !hasEnded(nearest))
	if next, found := following(versions, nearest); found && nearest.Ending == "" && link.SameRule(nearest, next) {
		unknown = true // a rule seldom lapses, then comes back
	}
	if !isPast {
		unknown = !text.History || text.Partial || nearest.FromUnfixed && at.After(text.AsOf)
	}
	if unknown {
		return &VersionError{nearest, law.ErrNotCovered, fmt.Sprintf(
			"la bibliothèque (%s) n'a pas la version applicable le %s ; elle a seulement celle qui %s",
			Freshness(text.AsOf), at.French(), described)}
	}
	if ending := participles[nearest.Ending]; isPast && ending != "" {
		described += " ; article " + ending + brackets(labels(nearest, law.EndedBy))
	}
	return &VersionError{nearest, law.ErrNotInForce, fmt.Sprintf(
		"aucune version de cet article n'est en vigueur le %s ; la plus proche est celle qui %s", at.French(), described)}
}

// overlapped notes that the source gives another version for the day.
func overlapped(versions []law.Article, a law.Article, at law.Date) []string {
	for _, v := range versions {
		if v.Number != a.Number || !v.Contains(at) || !a.Contains(at) || v.Text == a.Text || link.Stillborn(v) {
			continue
		}
		if link.StandsBeside(v, a) {
			return []string{fmt.Sprintf("%s : un autre article de ce texte porte ce numéro%s. Vérifiez lequel est visé.", name(a), whereabouts(v))}
		}
		return []string{fmt.Sprintf("%s : la source donne deux versions pour le %s. La plus récente est retenue ; l'autre est %s.",
			name(a), at.French(), v.French())}
	}
	return nil
}

// whereabouts gives an article's last heading and its id, in brackets.
func whereabouts(a law.Article) string {
	var marks []string
	if len(a.Path) > 0 {
		marks = append(marks, "sous « "+a.Path[len(a.Path)-1]+" »")
	}
	if a.ID != "" {
		marks = append(marks, a.ID)
	}
	return brackets(marks)
}

// Freshness says in French how current a copy is: "à jour au 27 mars 2026".
func Freshness(asOf law.Date) string {
	if asOf.IsZero() {
		return "date de mise à jour inconnue"
	}
	return "à jour au " + asOf.French()
}

// Certain reports whether a version is known to be the one that applies on a day.
func Certain(a law.Article, at law.Date) bool {
	return a.Contains(at) && (!a.From.IsZero() || !at.Before(a.AsOf))
}

// DateCaveat returns, in French, what a reader must know before relying on a
// version for a day, or "" if there is nothing. With a library at hand, [Doubt] and
// [Sequel] say more.
func DateCaveat(a law.Article, at law.Date) string { return cmp.Or(Doubt(a, at), endCaveat(a)) }

// Doubt says in French why a version may not be the one for a day, or returns "".
func Doubt(a law.Article, at law.Date) string {
	switch {
	case link.Stillborn(a):
		return "Cette version n'est jamais entrée en vigueur."
	case a.FromUnfixed:
		return "Cette version attend sa date d'entrée en vigueur."
	case !a.Contains(at):
		return fmt.Sprintf("Cette version n'est pas celle qui s'applique le %s.", at.French())
	case !Certain(a, at):
		return fmt.Sprintf("La source ne dit pas depuis quand cette rédaction s'applique : celle du %s a pu être différente.", at.French())
	default:
		return ""
	}
}

// endCaveat says what a version alone tells of its end.
func endCaveat(a law.Article) string {
	event := cmp.Or(participles[a.Ending], "modifié, déplacé ou abrogé")
	switch {
	case hasEnded(a):
		return fmt.Sprintf("Cet article a été %s depuis, avec effet au %s.", event, a.To.French())
	case a.ToUnfixed || !a.To.IsZero():
		return fmt.Sprintf("Changement annoncé : cet article doit être %s %s.", event, when(a, law.Article{}))
	default:
		return ""
	}
}
