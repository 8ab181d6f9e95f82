package library

import (
	"context"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/law"
)

// Empty returns the reader of a library in which nothing is installed.
func Empty() Reader { return empty{} }

type empty struct{}

func (empty) Contents(context.Context) (index.Contents, error)                     { return index.Contents{}, nil }
func (empty) TextsNamed(context.Context, cite.Text) ([]index.Text, error)          { return nil, nil }
func (empty) TextsHolding(context.Context, string) ([]index.Text, error)           { return nil, nil }
func (empty) Outline(context.Context, string, law.Date) ([]index.Section, error)   { return nil, nil }
func (empty) Search(context.Context, index.Query) ([]index.Hit, error)             { return nil, nil }
func (empty) Versions(context.Context, string, string) ([]law.Article, error)      { return nil, nil }
func (empty) DecisionsKnownAs(context.Context, string) ([]law.Decision, error)     { return nil, nil }
func (empty) DecisionsOf(context.Context, law.Date) ([]law.Decision, error)        { return nil, nil }
func (empty) Concordant(context.Context, law.Article) ([]law.Article, error)       { return nil, nil }
func (empty) ArticlesApplied(context.Context, law.Decision) ([]law.Article, error) { return nil, nil }

func (empty) ArticleByID(context.Context, string) (law.Article, error) {
	return law.Article{}, index.ErrEmpty
}

func (empty) ArticlesCited(context.Context, law.Article, law.Date) ([]law.Article, error) {
	return nil, nil
}

func (empty) ArticlesCiting(context.Context, law.Article, law.Date, int) ([]law.Article, error) {
	return nil, nil
}

func (empty) DecisionsApplying(context.Context, law.Article, int) ([]law.Decision, error) {
	return nil, nil
}
