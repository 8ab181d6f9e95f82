package semantic

import (
	"context"
	"slices"

	"github.com/pothier/pothier/law"
)

// batchSize is the most texts that every common server takes in one request.
const batchSize = 32

// job is a passage to embed, and the articles that read so.
type job struct {
	passage string
	keys    []key
}

// Add gives a vector to the articles that have none, and returns how many texts the model
// embedded for that. Each batch is kept as it comes, so an error loses nothing.
func (x *Index) Add(ctx context.Context, articles []law.Article, progress func(done, total int)) (sent int, err error) {
	w, err := x.openWriter()
	if err != nil {
		return 0, err
	}
	defer func() {
		if closing := w.close(); err == nil && closing != nil {
			err = x.explain(closing)
		}
	}()
	copies, jobs := w.before.lacks(articles)
	if err := w.append(copies); err != nil {
		return 0, x.explain(err)
	}
	for batch := range slices.Chunk(jobs, batchSize) {
		progress(sent, len(jobs))
		entries, err := x.run(ctx, w.dimension, batch)
		if err != nil {
			return sent, err
		}
		if err := w.append(entries); err != nil {
			return sent, x.explain(err)
		}
		sent += len(batch)
	}
	return sent, nil
}

// lacks parts the articles that have no entry: those whose passage has a vector under
// another number, and those that need the model.
func (t *table) lacks(articles []law.Article) (copies []entry, jobs []*job) {
	seen, known := make(map[key]bool, len(t.entries)), make(map[digest]vector, len(t.entries))
	for _, e := range t.entries {
		seen[e.key], known[e.digest] = true, e.vector
	}
	planned := make(map[digest]*job)
	for _, a := range articles {
		k := keyOf(a)
		if seen[k] {
			continue
		}
		seen[k] = true
		if v, ok := known[k.digest]; ok {
			copies = append(copies, entry{k, v})
			continue
		}
		if planned[k.digest] == nil {
			planned[k.digest] = &job{passage: passageOf(a)}
			jobs = append(jobs, planned[k.digest])
		}
		planned[k.digest].keys = append(planned[k.digest].keys, k)
	}
	return copies, jobs
}

func (x *Index) run(ctx context.Context, dimension int, batch []*job) (entries []entry, err error) {
	texts := make([]string, len(batch))
	for i, j := range batch {
		texts[i] = x.model.PassagePrefix + j.passage
	}
	vectors, err := x.embed(ctx, dimension, texts)
	for i, v := range vectors {
		for _, k := range batch[i].keys {
			entries = append(entries, entry{k, v})
		}
	}
	return entries, err
}
