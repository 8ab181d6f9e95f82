package cluster

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// Generation reads one published state of a library. Its look-ups are those that
// [store.Reader] documents. It is safe for concurrent use.
type Generation struct {
	*contents
	client       *client
	firstFailure atomic.Pointer[error]
}

// contents is what all the readers of a generation share.
type contents struct {
	index    string
	manifest manifest

	// The list of texts is small, and needed by nearly every call. Each slice is by title.
	texts  []store.Text
	byID   map[string]namedText
	byName map[string][]store.Text

	counts   memo[int]
	versions memo[[]hit]
}

func newGeneration(c client, shared *contents) *Generation {
	g := &Generation{contents: shared, client: &c}
	c.gaveUp = func(err error) { g.firstFailure.CompareAndSwap(nil, &err) }
	return g
}

// Err returns the first failure of this reader's requests.
func (g *Generation) Err() error {
	if err := g.firstFailure.Load(); err != nil {
		return *err
	}
	return nil
}

func (g *Generation) readTexts(ctx context.Context) error {
	chunks, err := collect(listed(ctx, g, keyed(anyTexts), fromRecord[[]namedText]))
	g.byID, g.byName = make(map[string]namedText), make(map[string][]store.Text)
	for _, t := range slices.Concat(chunks...) {
		g.texts, g.byID[t.ID] = append(g.texts, t.Text), t
		for _, name := range t.Names {
			g.byName[name] = append(g.byName[name], t.Text)
		}
	}
	return err
}

// listed yields in order the records of the documents that match.
func listed[T any](ctx context.Context, g *Generation, q query, decode func(hit) (T, error)) iter.Seq2[T, error] {
	return decoded(g.client.each(ctx, g.index, search{Query: q, Fields: records}, recordPages), decode)
}

// listedEntries yields their entries.
func listedEntries[T any](ctx context.Context, g *Generation, q query) iter.Seq2[T, error] {
	return decoded(g.client.each(ctx, g.index, search{Query: q, Fields: entries}, entryPages), fromEntry[T])
}

func decoded[T any](hits iter.Seq2[hit, error], decode func(hit) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for h, err := range hits {
			var value T
			if err == nil {
				value, err = decode(h)
			}
			if !yield(value, err) || err != nil {
				return
			}
		}
	}
}

func collect[T any](values iter.Seq2[T, error]) (all []T, _ error) {
	for value, err := range values {
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, nil
}

// Published returns the name of the generation's index, and when it was made.
func (g *Generation) Published() (index string, at time.Time) { return g.index, g.manifest.PublishedAt }

// Texts returns every text.
func (g *Generation) Texts(context.Context) ([]store.Text, error) { return g.texts, nil }

// TextsNamed returns the texts that bear any of the names.
func (g *Generation) TextsNamed(_ context.Context, names ...string) ([]store.Text, error) {
	return g.textsNamed(names), nil
}

func (g *Generation) textsNamed(names []string) (texts []store.Text) {
	for _, name := range names {
		texts = append(texts, g.byName[name]...)
	}
	slices.SortFunc(texts, byTitle)
	return slices.Compact(texts)
}

func byTitle(a, b store.Text) int {
	return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.Row, b.Row))
}

// LatestAsOf returns the date of the most recent text.
func (g *Generation) LatestAsOf(context.Context) (law.Date, error) { return g.manifest.LatestAsOf, nil }

// CountDecisions returns how many decisions there are, and the day of the latest.
func (g *Generation) CountDecisions(context.Context) (count int, latest law.Date, err error) {
	return g.manifest.Decisions, g.manifest.LatestDecision, nil
}

// Sources returns the sources synced, the latest last.
func (g *Generation) Sources(context.Context) ([]string, error) {
	return slices.Clone(g.manifest.Sources), nil
}

// Shares returns what each source gives.
func (g *Generation) Shares(context.Context) ([]store.Share, error) { return g.manifest.Shares, nil }

// Feeds returns every feed, without its cursor.
func (g *Generation) Feeds(context.Context) ([]store.Feed, error) { return g.manifest.Feeds, nil }

// Mirrors returns every mirror.
func (g *Generation) Mirrors(context.Context) ([]store.Mirror, error) { return g.manifest.Mirrors, nil }
