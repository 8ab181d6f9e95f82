// Package semantic adds meaning to the search by words: it keeps the vectors that a model
// of embeddings gives to articles, and fuses their likeness to a query with the library's scores.
package semantic

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

// Model turns texts into vectors.
type Model struct {
	Name string
	// QueryPrefix and PassagePrefix go before a query and an article.
	QueryPrefix, PassagePrefix string
	// Embed returns one vector for each text, all of one length.
	Embed func(ctx context.Context, texts []string) ([][]float32, error)
}

// Index is the vectors of one model, in a file. It is safe for concurrent use, and other
// processes may share the file.
type Index struct {
	model Model
	path  string

	mu sync.Mutex
	// loaded is the content of the file that seen describes.
	loaded *table
	seen   fs.FileInfo
}

// New returns the index of a model in Pothier's home. It touches no file.
func New(home string, model Model) *Index {
	// The prefix changes every vector. The server does not, so a model can move.
	identity := sha256.Sum256([]byte(model.Name + "\x00" + model.PassagePrefix))
	return &Index{model: model, path: filepath.Join(home, "embeddings", fmt.Sprintf("%x.vec", identity[:8]))}
}

// Len counts the versions of articles that have a vector.
func (x *Index) Len() (int, error) {
	t, err := x.load()
	if err != nil {
		return 0, err
	}
	return len(t.entries), nil
}

// Check asks the model for one vector, which must be comparable with those kept, and counts those.
func (x *Index) Check(ctx context.Context) (int, error) {
	t, err := x.load()
	if err != nil {
		return 0, err
	}
	_, err = x.embedQuery(ctx, t, "contrat")
	return len(t.entries), err
}

// load returns the vectors, and reads the file again only if it has changed.
func (x *Index) load() (*table, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	info, err := os.Stat(x.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return new(table), nil
	case err != nil:
		return nil, x.explain(err)
	case x.seen != nil && info.Size() == x.seen.Size() && info.ModTime().Equal(x.seen.ModTime()):
		return x.loaded, nil
	}
	content, err := os.ReadFile(x.path)
	if err != nil {
		return nil, x.explain(err)
	}
	t, err := decode(content)
	if err != nil {
		return nil, x.explain(err)
	}
	x.loaded, x.seen = t, info
	return t, nil
}

func (x *Index) embedQuery(ctx context.Context, t *table, query string) (vector, error) {
	vectors, err := x.embed(ctx, t.dimension, []string{x.model.QueryPrefix + wording.Clip(query, longestPassage)})
	if err != nil {
		return vector{}, err
	}
	return vectors[0], nil
}

// embed returns vectors of a dimension, or of any if it is 0.
func (x *Index) embed(ctx context.Context, dimension int, texts []string) ([]vector, error) {
	given, err := x.model.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	vectors := make([]vector, len(given))
	for i, values := range given {
		if dimension != 0 && len(values) != dimension {
			return nil, fault.New(law.ErrInvalid, "le modèle %s donne des vecteurs de dimension %d, et non plus %d : supprimez %s, puis relancez « pothier embed »",
				x.model.Name, len(values), dimension, x.path)
		}
		vectors[i] = quantize(values)
	}
	return vectors, nil
}

func (x *Index) explain(err error) error {
	return fmt.Errorf("fichier de vecteurs %s : %w", x.path, fault.System(err))
}
