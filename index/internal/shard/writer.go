package shard

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/blevesearch/bleve/v2/document"
	"github.com/blevesearch/bleve/v2/index/scorch"
	index "github.com/blevesearch/bleve_index_api"

	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// Document is an analysed document with its place in the store.
type Document struct {
	rank.Document
	Row, Text, Section uint32
	Period             law.Period
}

// Writer writes a new shard. If it fails, its folder is the caller's to remove.
type Writer struct {
	dir     string
	builder *scorch.Builder
	entries []Entry
	notions []rank.Notions
}

// NewWriter starts a shard in dir, an empty folder. It holds batchSize documents
// in memory at a time.
func NewWriter(dir string, batchSize int) (*Writer, error) {
	builder, err := scorch.NewBuilder(map[string]any{
		"path": dir, "buildPathPrefix": dir, "batchSize": batchSize, "mergeMax": 200,
	})
	if err != nil {
		return nil, err
	}
	return &Writer{dir: dir, builder: builder}, nil
}

// Add indexes a document.
func (w *Writer) Add(d Document) error {
	doc := document.NewDocument(strconv.Itoa(len(w.entries)))
	doc.AddField(newCountedField(d.Tokens()))
	w.entries, w.notions = append(w.entries, newEntry(d)), append(w.notions, d.Notions)
	return w.builder.Index(doc)
}

// countedField is a bleve field whose tokens were counted beforehand.
type countedField struct {
	*document.TextField
	frequencies index.TokenFrequencies
}

func newCountedField(tokens map[string]rank.Worth) countedField {
	f := countedField{document.NewTextFieldCustom(wordsField, nil, nil, index.IndexField, nil), make(index.TokenFrequencies, len(tokens))}
	frequencies := make([]index.TokenFreq, len(tokens))
	for token, worth := range tokens {
		next := &frequencies[len(f.frequencies)]
		next.SetFrequency(int(worth))
		f.frequencies[token] = next
	}
	return f
}

func (countedField) Analyze() {}

// AnalyzedLength is as short as bleve can store, since a worth already allows for the length.
func (countedField) AnalyzedLength() int { return 1 }

func (f countedField) AnalyzedTokenFrequencies() index.TokenFrequencies { return f.frequencies }

// Finish completes the shard and forces it to disk. At least one document must
// have been added.
func (w *Writer) Finish() error {
	if err := w.builder.Close(); err != nil {
		return err
	}
	entries, err := w.entriesInBleveOrder()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(w.dir, entriesFile), entries, 0o600); err != nil {
		return err
	}
	return settle(w.dir)
}

func (w *Writer) entriesInBleveOrder() (entries []byte, err error) {
	bleve, err := openBleve(w.dir)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, bleve.close()) }()
	var id index.IndexInternalID
	var notions []byte
	for doc := range uint64(len(w.entries)) {
		id = index.NewIndexInternalID(id, doc)
		name, err := bleve.ExternalID(id)
		if err != nil {
			return nil, err
		}
		added, err := strconv.Atoi(name)
		if err != nil {
			return nil, err
		}
		w.entries[added].setNotions(len(notions), len(notions)+len(w.notions[added]))
		entries, notions = append(entries, w.entries[added]...), append(notions, w.notions[added]...)
	}
	return append(entries, notions...), nil
}

// settle makes a finished shard durable, and as readable as the folder above it:
// bleve writes for the owner alone, and a service may read as another user.
func settle(dir string) error {
	parent, err := os.Stat(filepath.Dir(dir))
	if err != nil {
		return err
	}
	files, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if err := errors.Join(flush(path, os.O_RDWR), os.Chmod(path, parent.Mode().Perm()&^0o111)); err != nil {
			return err
		}
	}
	if runtime.GOOS == "windows" { // where a folder cannot be flushed
		return nil
	}
	return errors.Join(os.Chmod(dir, parent.Mode().Perm()), flush(dir, os.O_RDONLY), flush(filepath.Dir(dir), os.O_RDONLY))
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
