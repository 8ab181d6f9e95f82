package shard

import (
	"os"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
)

func TestAPoolKeepsAShardOpenForItsLastUser(t *testing.T) {
	var pool Pool
	dir := write(t, randomDocuments(20))
	first, err := pool.Take(dir)
	testkit.Must(t, err)
	second, err := pool.Take(dir)
	testkit.Must(t, err)
	testkit.Equal(t, first == second, true)

	testkit.Must(t, pool.Release(first))
	words, err := second.bleve.dictionary()
	testkit.Must(t, err)
	held, err := words.Contains([]byte("w0"))
	testkit.Must(t, err)
	testkit.Equal(t, held, true)

	testkit.Must(t, pool.Release(second))
	testkit.Must(t, os.RemoveAll(dir))
	if _, err := pool.Take(dir); err == nil {
		t.Error("a shard stayed open with no user")
	}
}
