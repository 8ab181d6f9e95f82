package library

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Article returns the version of a cited article that applies on a day, with
// French notes on what had to be assumed. Its errors match those of package law.
// When other versions exist, the error is a [*VersionError].
func Article(ctx context.Context, r Reader, c cite.Citation, at law.Date) (law.Article, []string, error) {
	text, notes, err := textOf(ctx, r, c)
	if err != nil {
		return law.Article{}, nil, err
	}
	versions, err := r.Versions(ctx, text.ID, c.Number)
	if err != nil {
		return law.Article{}, nil, err
	}
	if len(versions) == 0 {
		if versions, err = withLetter(ctx, r, text, c, at); err != nil {
			return law.Article{}, nil, err
		}
		notes = append(notes, fmt.Sprintf("Aucun article ne porte le numéro %s sans lettre ; seul celui-ci y correspond : %s.",
			c.Number, cite.Article(versions[0]).Citation))
	}
	article, err := versionFor(versions, text, c, at)
	if err != nil {
		return law.Article{}, notes, err
	}
	if !c.Former {
		notes = slices.Concat(notes, overlapped(versions, article, at), reused(versions, article))
	}
	return article, append(notes, missingAlinea(c, article)...), nil
}

// withLetter returns the versions of the one article that a number fits once it is
// given the L, R or D that writers leave out. There is at least one, or an error.
func withLetter(ctx context.Context, r Reader, text index.Text, c cite.Citation, at law.Date) ([]law.Article, error) {
	var fitting []law.Article
	var names []string
	for _, letter := range []string{"L", "R", "D"} {
		versions, err := r.Versions(ctx, text.ID, letter+c.Number)
		if err != nil {
			return nil, err
		}
		if len(versions) > 0 {
			fitting, names = versions, append(names, cite.Article(versions[0]).Citation)
		}
	}
	switch len(names) {
	case 0:
		return nil, absent(text, c, at)
	case 1:
		return fitting, nil
	default:
		return nil, fault.New(law.ErrAmbiguous, "il manque une lettre au numéro %s ; précisez l'article : %s", c.Number, strings.Join(names, " ; "))
	}
}

// missingAlinea notes that a citation points past the end of its article.
func missingAlinea(c cite.Citation, a law.Article) []string {
	count := len(a.Alineas())
	if c.Alinea <= count {
		return nil
	}
	return []string{fmt.Sprintf("%s : l'alinéa %d n'existe pas dans cette version, qui compte %s.",
		cite.Article(a).Citation, c.Alinea, french.Count(count, "alinéa"))}
}

func absent(text index.Text, c cite.Citation, at law.Date) error {
	name := cite.Article(law.Article{Title: text.Title, TextID: text.ID, Number: c.Number}).Citation
	if text.Partial {
		return fault.New(law.ErrNotCovered,
			"%s : cet article ne figure pas dans la copie installée (%s), mais elle est incomplète ; son existence ne peut être exclue",
			name, Freshness(text.AsOf))
	}
	if !text.History && (c.Former || at.Before(text.AsOf)) {
		return fault.New(law.ErrNotCovered,
			"%s : cet article ne figure pas dans la copie installée (%s), qui n'a pas l'historique du texte ; il a pu exister auparavant",
			name, Freshness(text.AsOf))
	}
	if !text.History {
		return fault.New(law.ErrNotFound,
			"%s : cet article n'existe pas dans la copie installée (%s), qui n'a pas l'historique du texte ; il a pu être abrogé ou renuméroté, ou son numéro est inexact",
			name, Freshness(text.AsOf))
	}
	return fault.New(law.ErrNotFound, "%s : cet article n'existe pas dans la copie installée de ce texte (%s) ; vérifiez son numéro",
		name, Freshness(text.AsOf))
}

// textOf settles which text a citation means: by its name, then by usage, then
// by which of them has the article.
func textOf(ctx context.Context, r Reader, c cite.Citation) (index.Text, []string, error) {
	if c.Text.Nature == "" || c.Text.Nature == cite.NatureSelf {
		return onlyHolder(ctx, r, c)
	}
	var usual []index.Text
	if meant, ok := c.Text.Usual(); ok && c.Text.Number == "" {
		var err error
		// Without the usual statute, another of the same day must not pass for it.
		if usual, err = installed(ctx, r, meant); err != nil {
			return index.Text{}, nil, err
		}
	}
	candidates, err := installed(ctx, r, c.Text)
	if err != nil {
		return index.Text{}, nil, err
	}
	if len(candidates) == 1 {
		return candidates[0], misdated(c.Text, candidates[0]), nil
	}
	holders, err := r.TextsHolding(ctx, c.Number)
	if err != nil {
		return index.Text{}, nil, err
	}
	holders = slices.DeleteFunc(holders, func(t index.Text) bool { return !slices.Contains(candidates, t) })
	several := fmt.Sprintf("« %s » peut désigner plusieurs textes", Title(c.Text))
	switch {
	case len(usual) == 1 && (len(holders) == 0 || slices.Contains(holders, usual[0])):
		return usual[0], []string{several + " ; l'usage fait retenir celui-ci : " + usual[0].Title + "."}, nil
	case len(holders) == 1:
		return holders[0], []string{several + " ; seul celui-ci contient l'article cité : " + holders[0].Title + "."}, nil
	case len(holders) == 0 && slices.ContainsFunc(candidates, func(t index.Text) bool { return t.Partial }):
		return index.Text{}, nil, fault.New(law.ErrNotCovered, "%s, dont les copies installées, incomplètes, n'ont pas d'article %s", several, c.Number)
	case len(holders) == 0:
		return index.Text{}, nil, fault.New(law.ErrNotFound, "%s, mais aucun de ceux qui sont installés n'a d'article %s", several, c.Number)
	default:
		return index.Text{}, nil, ambiguous(several, holders)
	}
}

// onlyHolder settles a citation that names no text.
func onlyHolder(ctx context.Context, r Reader, c cite.Citation) (index.Text, []string, error) {
	holders, err := r.TextsHolding(ctx, c.Number)
	switch {
	case err != nil:
		return index.Text{}, nil, err
	case len(holders) == 0:
		return index.Text{}, nil, fault.New(law.ErrNotCovered, "aucun texte installé n'a d'article %s ; précisez le code ou la loi", c.Number)
	case len(holders) > 1:
		return index.Text{}, nil, ambiguous("plusieurs textes ont un article "+c.Number, holders)
	default:
		return holders[0], []string{fmt.Sprintf(
			"La citation ne nomme aucun texte. Parmi ceux qui sont installés, un seul a un article %s : %s.", c.Number, holders[0].Title)}, nil
	}
}

// misdated notes a statute that was found by its number but has another date.
func misdated(cited cite.Text, found index.Text) []string {
	actual, _ := cite.ParseText(found.Title)
	if cited.Date.IsZero() || actual.Date.IsZero() || cited.Date == actual.Date {
		return nil
	}
	return []string{fmt.Sprintf("Le texte n° %s est du %s, et non du %s.", cited.Number, actual.Date.French(), cited.Date.French())}
}
