package index

import (
	"context"
	"iter"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// engine holds one state of the law. It only finds and counts: the analysis of a question,
// the ranking and the meaning of links belong to [Snapshot], and so are the same on every engine.
type engine interface {
	records
	// Size counts the documents of a scope.
	Size(ctx context.Context, of shard.Scope) (int, error)
	// Holders returns about how many of them hold each token.
	Holders(ctx context.Context, among shard.Scope, tokens []string) ([]int, error)
	// Match is [shard.Collection.Search].
	Match(ctx context.Context, among shard.Scope, q rank.Query, admitted shard.Filter, limit int) (rank.Matches, error)
	// Applications is [store.Reader.Applications], and may leave out all but some decisions.
	Applications(ctx context.Context, articles, decisions []store.Row) ([]store.Application, error)
}

// records are the look-ups that [store.Reader] documents.
type records interface {
	Texts(ctx context.Context) ([]store.Text, error)
	TextsNamed(ctx context.Context, names ...string) ([]store.Text, error)
	TextsHolding(ctx context.Context, number string) ([]store.Text, error)
	LatestAsOf(ctx context.Context) (law.Date, error)
	CountDecisions(ctx context.Context) (count int, latest law.Date, err error)
	Sources(ctx context.Context) ([]string, error)
	Shares(ctx context.Context) ([]store.Share, error)
	Feeds(ctx context.Context) ([]store.Feed, error)
	Mirrors(ctx context.Context) ([]store.Mirror, error)

	Articles(ctx context.Context, rows []store.Row) ([]store.Article, error)
	Versions(ctx context.Context, of ...store.Address) ([][]store.Article, error)
	Periods(ctx context.Context, of []store.Article) ([][]store.Placement, error)
	ArticlesWithID(ctx context.Context, id string) ([]store.Article, error)
	ArticlesOf(ctx context.Context, textID string) iter.Seq2[store.Article, error]
	Placements(ctx context.Context, textID string) ([]store.Placement, error)

	Decisions(ctx context.Context, rows []store.Row) ([]store.Decision, error)
	DecisionsKnownAs(ctx context.Context, name string) ([]store.Decision, error)
	DecisionsOf(ctx context.Context, day law.Date) ([]store.Decision, error)
	EveryDecision(ctx context.Context) iter.Seq2[store.Decision, error]

	Citers(ctx context.Context, kind law.Kind, cited store.Address) iter.Seq2[store.Citer, error]
	Concordant(ctx context.Context, textID, number string) ([]store.Article, error)
}
