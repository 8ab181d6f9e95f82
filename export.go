package pothier

import (
	"context"
	"io"
	"iter"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// ExportOptions tunes [Assistant.Export].
type ExportOptions struct {
	// Kind keeps only the articles or only the decisions.
	Kind law.Kind
	// Code keeps only the articles of one code or statute.
	Code string
}

// Export writes the library as the JSON Lines that [Assistant.Sync] reads, and
// returns the number of lines. options may be nil.
func (a *Assistant) Export(ctx context.Context, w io.Writer, options *ExportOptions) (int, error) {
	if options == nil {
		options = new(ExportOptions)
	}
	switch {
	case options.Kind != "" && options.Kind != law.KindArticle && options.Kind != law.KindDecision:
		return 0, fault.New(ErrInvalid, "type de source inconnu : « %.40s » (choisissez article ou decision)", options.Kind)
	case options.Kind == law.KindDecision && options.Code != "":
		return 0, fault.New(ErrInvalid, "l'export d'un code ne contient que ses articles, et aucune décision")
	}
	return read(ctx, a, func(snapshot library.Snapshot) (lines int, err error) {
		texts, err := exportedTexts(ctx, snapshot, *options)
		if err != nil {
			return 0, err
		}
		writer := corpus.NewWriter(w)
		for _, text := range texts {
			if err := writeAll(snapshot.Articles(ctx, text.ID), writer.WriteArticle, &lines); err != nil {
				return lines, err
			}
		}
		if options.Kind != law.KindArticle && options.Code == "" {
			err = writeAll(snapshot.Decisions(ctx), writer.WriteDecision, &lines)
		}
		return lines, err
	})
}

func exportedTexts(ctx context.Context, r library.Reader, options ExportOptions) ([]index.Text, error) {
	switch {
	case options.Kind == law.KindDecision:
		return nil, nil
	case options.Code != "":
		text, err := library.Text(ctx, r, options.Code)
		return []index.Text{text}, err
	default:
		contents, err := r.Contents(ctx)
		return contents.Texts, err
	}
}

func writeAll[T any](records iter.Seq2[T, error], write func(T) error, written *int) error {
	for record, err := range records {
		if err == nil {
			err = write(record)
		}
		if err != nil {
			return err
		}
		*written++
	}
	return nil
}
