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

// Text returns the installed code or statute that has a name, an abbreviation or an id.
func Text(ctx context.Context, r Reader, name string) (index.Text, error) {
	if byID, err := r.TextsNamed(ctx, cite.Text{ID: name}); err != nil || len(byID) == 1 {
		return firstOrZero(byID), err
	}
	texts, err := installed(ctx, r, TextNamed(name))
	if err != nil {
		return index.Text{}, err
	}
	if len(texts) > 1 {
		return index.Text{}, ambiguous("« "+name+" » désigne plusieurs textes", texts)
	}
	return texts[0], nil
}

// TextNamed reads the name of a text as a user gives it. What is no statute is
// taken for a code.
func TextNamed(name string) cite.Text {
	named, parsed := cite.ParseText(name)
	if !parsed || len(law.CodesNamed(name)) > 0 {
		return cite.Text{Nature: cite.NatureCode, Name: name}
	}
	if usual, ok := named.Usual(); ok && named.Number == "" {
		return usual
	}
	return named
}

// installed returns the texts that a citation can mean: at least one, or an error.
func installed(ctx context.Context, r Reader, named cite.Text) ([]index.Text, error) {
	meanings := []cite.Text{named}
	if named.Nature == cite.NatureCode && named.ID == "" {
		meanings = nil
		for _, code := range law.CodesNamed(named.Name) {
			meanings = append(meanings, cite.Text{Nature: cite.NatureCode, ID: code.ID, Name: code.Title})
		}
	}
	if len(meanings) == 0 {
		return unlistedCode(ctx, r, named.Name)
	}
	var texts []index.Text
	for _, meaning := range meanings {
		found, err := r.TextsNamed(ctx, meaning)
		if err != nil {
			return nil, err
		}
		texts = append(texts, found...)
	}
	if len(texts) == 0 {
		return nil, notInstalled(ctx, r, meanings[0])
	}
	return texts, nil
}

// unlistedCode looks among the installed titles for a code that is newer than the
// table of codes.
func unlistedCode(ctx context.Context, r Reader, name string) ([]index.Text, error) {
	contents, err := r.Contents(ctx)
	if err != nil {
		return nil, err
	}
	texts := slices.DeleteFunc(contents.Texts, func(t index.Text) bool { return law.Fold(t.Title) != law.Fold(name) })
	if len(texts) > 0 {
		return texts, nil
	}
	return nil, UnknownCode(name)
}

// UnknownCode is the error for a name that no code has.
func UnknownCode(name string) error {
	if nearest, ok := law.NearestCode(name); ok {
		return fault.New(law.ErrInvalid, "code inconnu : « %.80s » ; vouliez-vous dire « %s » ?", name, nearest.Title)
	}
	return fault.New(law.ErrInvalid, "code inconnu : « %.80s » ; donnez son titre ou son abréviation ; « pothier status » donne la liste des codes installés", name)
}

func notInstalled(ctx context.Context, r Reader, t cite.Text) error {
	contents, err := r.Contents(ctx)
	if err != nil {
		return err
	}
	return fault.New(law.ErrNotCovered, "le texte « %s » n'est pas dans la bibliothèque. %s", Title(t), Holdings(contents))
}

// Title returns a text's name for a sentence.
func Title(t cite.Text) string {
	if t.Nature == cite.NatureCode {
		return t.Name
	}
	return t.String()
}

// Holdings says in French which codes are installed, and how to get others.
func Holdings(contents index.Contents) string {
	const mostNamed = 8
	var titles []string
	for _, t := range contents.Texts {
		if t.IsCode() {
			titles = append(titles, t.Title)
		}
	}
	held := "Codes installés : " + french.List(titles) + "."
	if len(titles) == 0 {
		held = "Aucun code n'est installé."
	} else if len(titles) > mostNamed {
		held = fmt.Sprintf("« pothier status » donne la liste des %d codes installés.", len(titles))
	}
	return held + " « pothier sync codes » installe tous les codes, « pothier sync legi » les lois et décrets, « pothier sync cass » les arrêts publiés (voir « pothier sync --help »)."
}

func ambiguous(problem string, texts []index.Text) error {
	const mostNamed = 8
	var titles []string
	for _, t := range texts[:min(len(texts), mostNamed)] {
		title := t.Title
		if slices.ContainsFunc(texts, func(other index.Text) bool { return other.Title == t.Title && other.ID != t.ID }) {
			title += " (" + t.ID + ")"
		}
		titles = append(titles, title)
	}
	if len(texts) > mostNamed {
		titles = append(titles, "…")
	}
	return fault.New(law.ErrAmbiguous, "%s ; précisez lequel : %s", problem, strings.Join(titles, " ; "))
}

func firstOrZero[T any](values []T) (first T) {
	if len(values) > 0 {
		first = values[0]
	}
	return first
}
