// Command stockbuild indexes a corpus with stock bleve: its French analyzer, its BM25,
// and an article's headings and text in one field.
// It stands apart from command stock, which must link nothing of ours.
//
//	stockbuild INDEX SOURCE
package main

import (
	"context"
	"errors"
	"log"
	"os"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis/lang/fr"
	"github.com/blevesearch/bleve/v2/mapping"
	bleveindex "github.com/blevesearch/bleve_index_api"

	"github.com/pothier/pothier/internal/acceptance/yardstick"
)

const (
	searchedField = "text"
	batchSize     = 2000
)

func main() {
	if err := build(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func build(path, source string) (err error) {
	index, err := bleve.New(path, newMapping())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, index.Close()) }()
	batch := index.NewBatch()
	for document, err := range yardstick.Read(context.Background(), source) {
		if err != nil {
			return err
		}
		if err := batch.Index(document.ID, fields(document)); err != nil {
			return err
		}
		if batch.Size() == batchSize {
			if err := index.Batch(batch); err != nil {
				return err
			}
			batch.Reset()
		}
	}
	return index.Batch(batch)
}

func newMapping() mapping.IndexMapping {
	m := bleve.NewIndexMapping()
	m.DefaultAnalyzer = fr.AnalyzerName
	m.ScoringModel = bleveindex.BM25Scoring
	m.DefaultField = searchedField
	// The field _all would index every word a second time.
	m.DefaultMapping.AddSubDocumentMapping("_all", bleve.NewDocumentDisabledMapping())
	return m
}

func fields(d yardstick.Document) map[string]string {
	if d.Other != "" {
		return map[string]string{"other": d.Other}
	}
	return map[string]string{searchedField: d.Headings + "\n" + d.Text}
}
