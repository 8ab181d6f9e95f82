// Package library is how the rest of Pothier reads the law: through one
// interface that any engine can implement, and through look-ups by citation that
// tell "does not exist" from "not in this library".
package library

import (
	"context"
	"iter"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/law"
)

// Reader reads one unchanging state of a library, and is safe for concurrent
// use. [index.Snapshot] documents the methods, and package librarytest holds
// any implementation to that.
type Reader interface {
	Contents(ctx context.Context) (index.Contents, error)
	TextsNamed(ctx context.Context, t cite.Text) ([]index.Text, error)
	TextsHolding(ctx context.Context, number string) ([]index.Text, error)
	Outline(ctx context.Context, textID string, at law.Date) ([]index.Section, error)

	Search(ctx context.Context, q index.Query) ([]index.Hit, error)

	Versions(ctx context.Context, textID, number string) ([]law.Article, error)
	ArticleByID(ctx context.Context, id string) (law.Article, error)
	DecisionsKnownAs(ctx context.Context, name string) ([]law.Decision, error)
	DecisionsOf(ctx context.Context, day law.Date) ([]law.Decision, error)

	ArticlesCited(ctx context.Context, by law.Article, at law.Date) ([]law.Article, error)
	ArticlesCiting(ctx context.Context, a law.Article, at law.Date, limit int) ([]law.Article, error)
	Concordant(ctx context.Context, a law.Article) ([]law.Article, error)
	ArticlesApplied(ctx context.Context, by law.Decision) ([]law.Article, error)
	DecisionsApplying(ctx context.Context, a law.Article, limit int) ([]law.Decision, error)
}

// Snapshot is a [Reader] of an engine's own, which can also count and list all that it holds.
// The caller must close it.
type Snapshot interface {
	Reader

	CountCaseLaw(ctx context.Context, wanted []law.Article) (applying, others int, err error)
	Coverage(ctx context.Context) ([]index.Coverage, error)
	Mirrors(ctx context.Context) ([]index.MirrorState, error)
	Articles(ctx context.Context, textID string) iter.Seq2[law.Article, error]
	Decisions(ctx context.Context) iter.Seq2[law.Decision, error]

	Close() error
}
