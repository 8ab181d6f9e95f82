// Package shard is the bleve engine. A shard is a bleve index that is written
// once and then only read, so no reader ever waits for a writer's lock, and a
// sync costs in proportion to what it adds.
//
// Scores are summed here from bleve's postings, because bleve's own BM25 is
// not the textbook formula: it takes the mean field length from the number of
// distinct terms, which punishes long articles and shifts as segments merge.
package shard

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/blevesearch/bleve/v2/index/scorch"
	index "github.com/blevesearch/bleve_index_api"
	"github.com/blevesearch/mmap-go"
	segment "github.com/blevesearch/scorch_segment_api/v2"

	"github.com/pothier/pothier/internal/rank"
)

// entriesFile holds the layout, an Entry for each document, then the notions that those
// point into.
const entriesFile = "entries"

// wordsField is bleve's only field. A token's frequency there is [packed].
const wordsField = "words"

// Shard is an open shard. It is safe for concurrent use.
type Shard struct {
	dir              string
	bleve            bleveIndex
	file             mmap.MMap
	layout           layout
	entries, notions []byte
}

// Open opens the shard in dir.
func Open(dir string) (*Shard, error) {
	file, err := os.Open(filepath.Join(dir, entriesFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	s := &Shard{dir: dir}
	if s.file, err = mmap.Map(file, mmap.RDONLY, 0); err != nil {
		return nil, err
	}
	if s.bleve, err = openBleve(dir); err != nil {
		return nil, errors.Join(err, s.file.Unmap())
	}
	count, err := s.bleve.DocCount()
	if err != nil || !s.divide(count) {
		return nil, errors.Join(fmt.Errorf("%s : fichiers incomplets", dir), err, s.Close())
	}
	return s, nil
}

// divide parts the file into its entries and its notions, and reports whether it is whole.
func (s *Shard) divide(blocks uint64) bool {
	_, err := binary.Decode(s.file, binary.LittleEndian, &s.layout)
	size := layoutSize + int(s.layout.Documents)*EntrySize
	if err != nil || blocks == 0 || uint64(s.layout.blocks()) != blocks || len(s.file) < size {
		return false
	}
	s.entries, s.notions = s.file[layoutSize:size], s.file[size:]
	_, end := s.Entry(s.Len() - 1).notions()
	return end == len(s.notions)
}

// Close releases the shard's files. Its entries are then no longer valid.
func (s *Shard) Close() error { return errors.Join(s.bleve.close(), s.file.Unmap()) }

func (s *Shard) notionsOf(e Entry) rank.Notions {
	start, end := e.notions()
	if start > end || end > len(s.notions) {
		return ""
	}
	return rank.Notions(s.notions[start:end])
}

// Len returns the number of documents.
func (s *Shard) Len() int { return len(s.entries) / EntrySize }

// Entry returns the entry of a document.
func (s *Shard) Entry(doc int) Entry { return Entry(s.entries[doc*EntrySize : (doc+1)*EntrySize]) }

type bleveIndex struct {
	*scorch.IndexSnapshot
	owner index.Index
}

func openBleve(dir string) (bleveIndex, error) {
	// Read-only, bleve would still create its root file if that were missing.
	if _, err := os.Stat(filepath.Join(dir, "root.bolt")); err != nil {
		return bleveIndex{}, err
	}
	owner, err := scorch.NewScorch(scorch.Name, map[string]any{"path": dir, "read_only": true, "bolt_timeout": "5s"}, nil)
	if err != nil {
		return bleveIndex{}, err
	}
	if err := owner.Open(); err != nil {
		return bleveIndex{}, err
	}
	reader, err := owner.Reader()
	if err != nil {
		return bleveIndex{}, errors.Join(err, owner.Close())
	}
	snapshot, ok := reader.(*scorch.IndexSnapshot)
	if !ok || len(snapshot.Segments()) != 1 { // as a builder leaves it
		return bleveIndex{}, errors.Join(fmt.Errorf("%s : index d'une forme inattendue", dir), reader.Close(), owner.Close())
	}
	return bleveIndex{snapshot, owner}, nil
}

// dictionary reads the segment itself, which takes half the time that bleve's readers do.
// It is not safe for concurrent use.
func (b bleveIndex) dictionary() (segment.TermDictionary, error) {
	return b.Segments()[0].Segment().Dictionary(wordsField)
}

func (b bleveIndex) close() error { return errors.Join(b.Close(), b.owner.Close()) }
