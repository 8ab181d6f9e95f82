package shard

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"github.com/blevesearch/bleve/v2/document"
	"github.com/blevesearch/bleve/v2/index/scorch"
	index "github.com/blevesearch/bleve_index_api"

	"github.com/pothier/pothier/internal/rank"
)

// Writer writes a new shard. If it fails, its folder is the caller's to remove.
type Writer struct {
	dir     string
	builder *scorch.Builder
	entries []Entry
	notions []rank.Notions
	// block holds the tokens of the documents that bleve has not been given yet.
	block index.TokenFrequencies
	spare []index.TokenFreq
}

// NewWriter starts a shard in dir, an empty folder. It holds batchSize documents
// in memory at a time.
func NewWriter(dir string, batchSize int) (*Writer, error) {
	builder, err := scorch.NewBuilder(map[string]any{
		"path": dir, "buildPathPrefix": dir, "batchSize": max(1, batchSize/blockSize), "mergeMax": 200,
	})
	if err != nil {
		return nil, err
	}
	return &Writer{dir: dir, builder: builder}, nil
}

// Add indexes a document.
func (w *Writer) Add(d Document) error {
	if w.block == nil {
		w.block = make(index.TokenFrequencies, 4*d.Length(rank.Body))
	}
	for token, worth := range d.Tokens() {
		frequency := w.block[token]
		if frequency == nil {
			frequency = w.newFrequency()
			w.block[token] = frequency
		}
		frequency.SetFrequency(int(packed(frequency.Frequency()).with(len(w.entries)%blockSize, worth)))
	}
	if w.entries, w.notions = append(w.entries, NewEntry(d)), append(w.notions, d.Notions); len(w.entries)%blockSize != 0 {
		return nil
	}
	return w.endBlock()
}

func (w *Writer) newFrequency() *index.TokenFreq {
	const allocatedAtOnce = 256
	if len(w.spare) == 0 {
		w.spare = make([]index.TokenFreq, allocatedAtOnce)
	}
	frequency := &w.spare[0]
	w.spare = w.spare[1:]
	return frequency
}

func (w *Writer) endBlock() error {
	doc := document.NewDocument(strconv.Itoa((len(w.entries) - 1) / blockSize))
	doc.AddField(countedField{document.NewTextFieldCustom(wordsField, nil, nil, index.IndexField, nil), w.block})
	w.block = nil
	return w.builder.Index(doc)
}

// countedField is a bleve field whose tokens were counted beforehand.
type countedField struct {
	*document.TextField
	frequencies index.TokenFrequencies
}

func (countedField) Analyze() {}

// AnalyzedLength is as short as bleve can store, since a worth already allows for the length.
func (countedField) AnalyzedLength() int { return 1 }

func (f countedField) AnalyzedTokenFrequencies() index.TokenFrequencies { return f.frequencies }

// Finish completes the shard and forces it to disk. At least one document must
// have been added.
func (w *Writer) Finish() error {
	if len(w.entries)%blockSize != 0 {
		if err := w.endBlock(); err != nil {
			return err
		}
	}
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
	l := layout{Documents: uint32(len(w.entries))} //nolint:gosec // a shard is small
	for block := range l.blocks() {
		id = index.NewIndexInternalID(id, uint64(block))
		name, err := bleve.ExternalID(id)
		if err != nil {
			return nil, err
		}
		added, err := strconv.Atoi(name)
		if err != nil {
			return nil, err
		}
		if (added+1)*blockSize > len(w.entries) {
			l.ShortBlock = block
		}
		for doc := added * blockSize; doc < min((added+1)*blockSize, len(w.entries)); doc++ {
			w.entries[doc].setNotions(len(notions), len(notions)+len(w.notions[doc]))
			entries, notions = append(entries, w.entries[doc]...), append(notions, w.notions[doc]...)
		}
	}
	header, err := binary.Append(nil, binary.LittleEndian, l)
	return slices.Concat(header, entries, notions), err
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
