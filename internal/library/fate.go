package library

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Fate is how a version ended, or will. It is zero for a version with no known end.
type Fate struct {
	// Ending is the source's, or else what the next version shows. It may be empty.
	Ending law.Ending
	// By names the texts that end the version, where the source gives them.
	By []string
	// Moves lead to the rule's new numbers.
	Moves []Move
	// French reads after "article": "modifié le 1er janvier 2010".
	French string
}

var participles = map[law.Ending]string{
	law.Amended: "modifié", law.Repealed: "abrogé", law.Lapsed: "périmé", law.Annulled: "annulé",
	law.Renumbered: "renuméroté", law.Relocated: "déplacé", law.Detached: "disjoint",
}

// fateOf tells how a version ends, given the moves of its rule.
func fateOf(ctx context.Context, r Reader, v law.Article, moves []Move) (Fate, error) {
	if link.Stillborn(v) {
		return Fate{Ending: law.Stillborn, French: "remplacé avant d'avoir pu s'appliquer"}, nil
	}
	versions, err := r.Versions(ctx, v.TextID, v.Number)
	next, hasNext := following(versions, v)
	fate := Fate{Ending: v.Ending, By: labels(v, law.EndedBy)}
	fate.Moves = slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return !SameVersion(m.From, v) })
	event, rest := participles[v.Ending], ""
	switch goesOn := v.Ending == "" || continues(v); {
	case v.To.IsZero() && !v.ToUnfixed && !next.FromUnfixed:
		return Fate{Moves: fate.Moves}, err
	case hasNext && goesOn && link.SameRule(v, next):
		if fate.By = labelsOf(Authors(next)); v.Ending == "" {
			fate.Ending, event = law.Amended, participles[law.Amended]
		}
		if next.Text == v.Text {
			rest = ", sans changement de son texte"
		}
	case slices.ContainsFunc(fate.Moves, func(m Move) bool { return m.Tie != PartOfWording }) && (goesOn || v.Ending == law.Renumbered):
		fate.Ending, event = law.Renumbered, participles[law.Renumbered]
		fate.By = append(fate.By, labels(fate.Moves[0].To, law.MovedBy, law.CreatedBy, law.AmendedBy, law.CodifiedBy)...)
	case hasNext && goesOn && next.From == v.To:
		fate.By, event = labels(next, law.AmendedBy, law.CreatedBy, law.MovedBy), "remplacé par un texte tout différent"
	case continues(v):
		rest = " ; la version suivante manque dans la bibliothèque"
	case event == "":
		event = "modifié, déplacé ou abrogé"
	}
	fate.French = event + " " + when(v, next) + brackets(fate.By) + rest
	return fate, err
}

// continues reports whether the source says that another version follows, under the same number.
func continues(v law.Article) bool { return v.Ending == law.Amended || v.Ending == law.Relocated }

// following returns the version of a number that comes after another.
func following(versions []law.Article, v law.Article) (law.Article, bool) {
	i := slices.IndexFunc(versions, func(next law.Article) bool {
		return next.Number == v.Number && !link.Stillborn(next) && link.Chronological(next, v) > 0
	})
	if i < 0 {
		return law.Article{}, false
	}
	return versions[i], true
}

// when dates the end of a version. Where the next overlaps it, that one prevails.
func when(v, next law.Article) string {
	switch {
	case v.To.IsZero():
		return "à une date qui reste à fixer"
	case !next.From.IsZero() && next.From.Before(v.To):
		return "le " + next.From.French()
	default:
		return "le " + v.To.French()
	}
}

// Authors returns the links to the texts that gave a version its wording, where the source gives them.
func Authors(v law.Article) []law.Link {
	relations := []law.Relation{law.AmendedBy, law.CreatedBy, law.MovedBy}
	timely := slices.DeleteFunc(slices.Clone(v.Links), func(l law.Link) bool { return link.Postdates(l, v) })
	if authors := firstRelated(timely, relations); len(authors) > 0 {
		return authors
	}
	return firstRelated(v.Links, relations)
}

// Origin names a version's [Authors], or else the text that put it in its code.
func Origin(v law.Article) []string {
	if authors := Authors(v); len(authors) > 0 {
		return labelsOf(authors)
	}
	return labels(v, law.CodifiedBy)
}

// labels names the other ends of a version's links, for the first of the relations that has any.
func labels(v law.Article, relations ...law.Relation) []string {
	return labelsOf(firstRelated(v.Links, relations))
}

func firstRelated(links []law.Link, relations []law.Relation) (related []law.Link) {
	for _, relation := range relations {
		for _, l := range links {
			if l.Relation == relation && l.Label != "" && !slices.Contains(labelsOf(related), l.Label) {
				related = append(related, l)
			}
		}
		if len(related) > 0 {
			break
		}
	}
	return related
}

func labelsOf(links []law.Link) (names []string) {
	for _, l := range links {
		names = append(names, l.Label)
	}
	return names
}

func brackets(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return " (" + strings.Join(names, " ; ") + ")"
}

func name(a law.Article) string { return cite.Article(a).Citation }
