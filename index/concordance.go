package index

import (
	"context"

	"github.com/pothier/pothier/law"
)

// Concordant returns, oldest first, the versions whose own [law.Concordance] links name an
// article's text and number. They may mean any of the rules that have held that number.
func (s *Snapshot) Concordant(ctx context.Context, a law.Article) ([]law.Article, error) {
	stored, err := s.engine.Concordant(ctx, a.TextID, a.Number)
	return articlesOf(stored), err
}
