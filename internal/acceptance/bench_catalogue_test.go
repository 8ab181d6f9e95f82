//go:build linux

package acceptance

import (
	"testing"

	"github.com/pothier/pothier/internal/acceptance/yardstick"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// catalogue names each document by its id, so that Pothier's rivals need return nothing else.
type catalogue map[string]struct{ title, number string }

func readCatalogue(b *testing.B, source string) catalogue {
	b.Helper()
	c := make(catalogue)
	for d, err := range yardstick.Read(b.Context(), source) {
		testkit.Must(b, err)
		c[d.ID] = struct{ title, number string }{d.Title, d.Number}
	}
	return c
}

func (c catalogue) reference(id string) law.Reference {
	return law.Reference{Kind: law.KindArticle, Code: c[id].title, Number: c[id].number}
}
