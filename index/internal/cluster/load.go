package cluster

import (
	"context"
	"iter"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/rank"
)

// These and [maxBulkBytes] bound the memory of a publication, whatever its size.
const (
	senders          = 4
	articlesPerTask  = 200
	decisionsPerTask = 20
	textsPerDocument = 2000
)

// loader fills an index from a library.
type loader struct {
	store *store.Reader
	texts []namedText
	// progress is told how many articles and decisions are done.
	progress func(done int)

	mu   sync.Mutex
	done int
}

// task makes the documents of some articles or decisions, and says how many of those there were.
type task func(context.Context, *rank.Analyzer) (documents []document, sources int, err error)

// load returns how many documents the cluster has accepted.
func (l *loader) load(ctx context.Context, c *client, alias string, m manifest) (stored int, err error) {
	group, ctx := errgroup.WithContext(ctx)
	tasks, bulks := make(chan task), make([]bulk, senders)
	group.Go(func() error {
		defer close(tasks)
		return l.plan(ctx, m, func(t task) error {
			select {
			case tasks <- t:
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	})
	for i := range bulks {
		bulks[i] = bulk{client: c, alias: alias}
		group.Go(func() error { return l.work(ctx, tasks, &bulks[i]) })
	}
	err = group.Wait()
	for _, b := range bulks {
		stored += b.stored
	}
	return stored, err
}

func (l *loader) plan(ctx context.Context, m manifest, assign func(task) error) error {
	err := assign(func(context.Context, *rank.Analyzer) ([]document, int, error) {
		documents := []document{manifestDocument(m)}
		for texts := range slices.Chunk(l.texts, textsPerDocument) {
			documents = append(documents, textsDocument(texts, len(documents)))
		}
		return documents, 0, nil
	})
	if err != nil {
		return err
	}
	for _, text := range l.texts {
		err := inBatches(l.store.ArticlesOf(ctx, text.ID), articlesPerTask, func(place int, articles []store.Article) error {
			return assign(func(ctx context.Context, z *rank.Analyzer) ([]document, int, error) {
				documents, err := articleDocuments(ctx, l.store, z, text.Text, place, articles)
				return documents, len(articles), err
			})
		})
		if err != nil {
			return err
		}
	}
	return inBatches(l.store.EveryDecision(ctx), decisionsPerTask, func(_ int, decisions []store.Decision) error {
		return assign(func(ctx context.Context, z *rank.Analyzer) ([]document, int, error) {
			documents, err := decisionDocuments(ctx, l.store, z, decisions)
			return documents, len(decisions), err
		})
	})
}

// inBatches hands over values some at a time, with the place of the first.
func inBatches[T any](values iter.Seq2[T, error], size int, use func(place int, batch []T) error) error {
	var batch []T
	place := 0
	for value, err := range values {
		if err != nil {
			return err
		}
		if batch = append(batch, value); len(batch) == size {
			if err := use(place, batch); err != nil {
				return err
			}
			batch, place = nil, place+size
		}
	}
	if len(batch) == 0 {
		return nil
	}
	return use(place, batch)
}

func (l *loader) work(ctx context.Context, tasks <-chan task, b *bulk) error {
	var analyzer rank.Analyzer
	for t := range tasks {
		documents, sources, err := t(ctx, &analyzer)
		if err != nil {
			return err
		}
		if err := b.add(ctx, documents...); err != nil {
			return err
		}
		l.advance(sources)
	}
	return b.flush(ctx)
}

func (l *loader) advance(sources int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.done += sources
	l.progress(l.done)
}
