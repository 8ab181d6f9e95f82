package library

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// byConcordance returns the versions that DILA's links put next to a tenure.
func byConcordance(ctx context.Context, r Reader, t tenure, way direction) (adjoining []law.Article, err error) {
	others, err := concordant(ctx, r, t)
	for _, other := range others {
		switch {
		case way == forward && t.precedes(other):
			adjoining = append(adjoining, other[max(0, other.begins(t.last().To))])
		case way == backward && other.precedes(t):
			adjoining = append(adjoining, other.until(t.first()))
		}
	}
	return adjoining, err
}

// concordant returns the tenures that a link ties to t, whichever end holds it.
func concordant(ctx context.Context, r Reader, t tenure) (others []tenure, err error) {
	add := func(other tenure) {
		if other != nil && !sameNumber(other.first(), t.first()) &&
			!slices.ContainsFunc(others, func(known tenure) bool { return known.index(other.first()) >= 0 }) {
			others = append(others, other)
		}
	}
	for _, l := range t.links() {
		other, err := t.follow(ctx, r, l)
		if err != nil {
			return nil, err
		}
		add(other)
	}
	holders, err := r.Concordant(ctx, t.first())
	if err != nil {
		return nil, err
	}
	for _, holder := range holders {
		other, err := tenureOf(ctx, r, holder)
		if err != nil {
			return nil, err
		}
		// Its link may mean another of the rules that held t's number.
		for _, l := range other.linksTo(t.first()) {
			meant, err := other.follow(ctx, r, l)
			if err != nil {
				return nil, err
			}
			if meant.index(t.first()) >= 0 && !link.Stillborn(holder) {
				add(other)
			}
		}
	}
	return others, nil
}

// unfollowed says in French, as a clause, which of the articles that DILA ties to a's rule the
// library lacks, or returns "".
func unfollowed(ctx context.Context, r Reader, a law.Article) (string, error) {
	t, err := tenureOf(ctx, r, a)
	if err != nil {
		return "", err
	}
	var lacking []string
	for _, v := range t {
		for _, l := range v.Links {
			if l.Relation != law.Concordance || l.Label == "" || slices.Contains(lacking, l.Label) {
				continue
			}
			versions, err := r.Versions(ctx, l.TextID, l.Number)
			if err != nil {
				return "", err
			}
			if len(versions) == 0 {
				lacking = append(lacking, l.Label)
			}
		}
	}
	if len(lacking) == 0 {
		return "", nil
	}
	return "la table de concordance de la DILA renvoie hors de la bibliothèque, à : " + strings.Join(lacking, " ; "), nil
}

// links returns the distinct concordances that the versions record.
func (t tenure) links() (links []law.Link) {
	for _, v := range t {
		for _, l := range v.Links {
			l.Label = "" // it carries a state mark, which varies
			if l.Relation == law.Concordance && l.TextID != "" && l.Number != "" && !slices.Contains(links, l) {
				links = append(links, l)
			}
		}
	}
	return links
}

func (t tenure) linksTo(a law.Article) []law.Link {
	return slices.DeleteFunc(t.links(), func(l law.Link) bool {
		return !sameNumber(a, law.Article{TextID: l.TextID, Number: l.Number})
	})
}

// follow returns the tenure that one of t's links means, among those of the number that it
// names, or nil if nothing settles it.
func (t tenure) follow(ctx context.Context, r Reader, l law.Link) (tenure, error) {
	versions, err := r.Versions(ctx, l.TextID, l.Number)
	if err != nil {
		return nil, err
	}
	all := tenures(versions)
	if len(all) == 1 {
		return all[0], nil
	}
	// Dates come before the id, which may be that of the number's former holder.
	adjoining := slices.DeleteFunc(slices.Clone(all), func(other tenure) bool { return !t.yieldsTo(other) && !other.yieldsTo(t) })
	if len(adjoining) == 1 {
		return adjoining[0], nil
	}
	for _, other := range all {
		if slices.ContainsFunc(other, func(v law.Article) bool { return l.ID != "" && v.ID == l.ID }) {
			return other, nil
		}
	}
	return nil, nil
}

// yieldsTo reports whether a version of other begins as t ends.
func (t tenure) yieldsTo(other tenure) bool {
	return other.begins(t.last().To) >= 0 && other.last().To != t.last().To || t.last().ToUnfixed && other.first().FromUnfixed
}

// precedes orders two tenures of one rule. They can overlap: a rule is merged into an older
// article, or kept in force for a while beside its heir.
func (t tenure) precedes(other tenure) bool {
	if t.yieldsTo(other) || other.yieldsTo(t) {
		return t.yieldsTo(other)
	}
	if t.first().From.IsZero() && t.last().To.IsZero() {
		return false // undated
	}
	return link.Chronological(t.first(), other.first()) < 0
}

// until returns the last version that began before another did.
func (t tenure) until(next law.Article) law.Article {
	for _, v := range slices.Backward(t) {
		if link.Chronological(v, next) < 0 {
			return v
		}
	}
	return t.last()
}
