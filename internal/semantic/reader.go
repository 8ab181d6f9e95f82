package semantic

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

const (
	defaultLimit = 10
	// depth is how many hits by words are ranked again. It is the same for every usual
	// limit, so that the pages of a search follow each other.
	depth = 50
	// mostNeighbours is how many articles meaning alone may add, and mostLookups bounds the
	// search for them on a day when few of the wordings kept were in force.
	mostNeighbours, mostLookups = 10, 200
	// patience leaves a local server the time to load its model.
	patience = 30 * time.Second

	fallbackNote = " La recherche s'est faite par les mots seuls."
)

var errNoVectors = errors.New("aucun article n'a de vecteur pour ce modèle : lancez « pothier embed »")

// Reader is a library whose searches of articles also go by meaning. It serves one call of
// the assistant: after a failure it goes by words alone, lest every search wait for the model.
type Reader struct {
	library.Reader
	index   *Index
	hide    func(string) string
	failure atomic.Pointer[error]
}

// Over returns a reader of a library. hide, unless nil, rewrites a query before it is sent.
func (x *Index) Over(r library.Reader, hide func(query string) string) *Reader {
	return &Reader{Reader: r, index: x, hide: hide}
}

// Warnings says, in French, why searches went by words alone. A nil reader has none.
func (r *Reader) Warnings() []string {
	if r == nil || r.failure.Load() == nil {
		return nil
	}
	return []string{french.Sentence((*r.failure.Load()).Error()) + fallbackNote}
}

// IsWarning tells what [Reader.Warnings] returns from other warnings.
func IsWarning(warning string) bool { return strings.HasSuffix(warning, fallbackNote) }

// Search returns the best hits by words and meaning together, best first.
func (r *Reader) Search(ctx context.Context, q index.Query) ([]index.Hit, error) {
	if q.Kind == law.KindDecision || q.Limit < 0 || r.failure.Load() != nil {
		return r.Reader.Search(ctx, q)
	}
	limit := cmp.Or(q.Limit, defaultLimit)
	q.Limit = max(limit, depth)
	// First, so that a faulty query is refused before it is sent anywhere.
	hits, err := r.Reader.Search(ctx, q)
	if err != nil {
		return nil, err
	}
	switch l, err := r.compare(ctx, q); {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		r.failure.CompareAndSwap(nil, &err)
	case len(l.entries) > 0:
		added, err := r.neighbours(ctx, q, l, hits)
		if err != nil {
			return nil, err
		}
		hits = fuse(q, hits, l.of(hits, q), added)
	}
	return hits[:min(len(hits), limit)], nil
}

// compare sends nothing, and returns nothing, if no vector could serve the query.
func (r *Reader) compare(ctx context.Context, q index.Query) (likeness, error) {
	t, err := r.index.load()
	if err != nil {
		return likeness{}, err
	}
	if len(t.entries) == 0 {
		return likeness{}, errNoVectors
	}
	if r.hide != nil {
		q.Text = r.hide(q.Text)
	}
	if strings.TrimSpace(q.Text) == "" || !t.serves(q) {
		return likeness{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	query, err := r.index.embedQuery(ctx, t, q.Text)
	if err != nil {
		return likeness{}, err
	}
	return t.scan(query), nil
}

// addition is an article that meaning alone found.
type addition struct {
	article  law.Article
	likeness float64
}

// neighbours returns the nearest articles that are not among the hits.
func (r *Reader) neighbours(ctx context.Context, q index.Query, l likeness, hits []index.Hit) (added []addition, _ error) {
	type name struct{ textID, number string }
	listed := make(map[name]bool)
	for _, hit := range hits {
		listed[name{hit.Article.TextID, hit.Article.Number}] = true
	}
	near := l.nearest(q)
	for _, n := range near[:min(len(near), mostLookups)] {
		if len(added) == mostNeighbours {
			break
		}
		if listed[name{n.textID, n.number}] {
			continue
		}
		versions, err := r.Versions(ctx, n.textID, n.number)
		if err != nil {
			return nil, err
		}
		if a, ok := n.among(versions, q.At); ok {
			added, listed[name{n.textID, n.number}] = append(added, addition{a, n.likeness}), true
		}
	}
	return added, nil
}

// among returns the version that applies on a day, if it reads as the key says. The file
// may be older or newer than the library, so only the library can tell.
func (k key) among(versions []law.Article, at law.Date) (law.Article, bool) {
	versions = slices.DeleteFunc(slices.Clone(versions), func(v law.Article) bool { return v.Number != k.number || !v.Contains(at) })
	for _, v := range versions {
		// Of versions that overlap, the later one prevails.
		if keyOf(v) == k && !slices.ContainsFunc(versions, func(other law.Article) bool { return other.From.After(v.From) }) {
			return v, true
		}
	}
	return law.Article{}, false
}
