package document

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
)

// The limits, which docs/formats.md states.
const (
	maxFileSize  = 200 << 20
	maxExpansion = 200 << 20 // of the parts read from an archive
	maxTextSize  = 20 << 20
	maxLines     = 1_000_000
	maxElements  = 5_000_000
	maxDepth     = 256
	maxPages     = 5000
	maxDuration  = 5 * time.Minute
)

// content is what the reader of a format finds.
type content struct {
	format   string
	drafts   []draft
	warnings []string
}

// Read reads a file, whose format it tells by content. A file that yields no text gives an error
// that matches [law.ErrInvalid] and starts with its name, never an empty document.
func Read(ctx context.Context, name string, r io.Reader) (*Document, error) {
	raw, err := io.ReadAll(interruptible{ctx, io.LimitReader(r, maxFileSize+1)})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s : %w", name, fault.System(err))
	}
	limited, cancel := context.WithTimeout(ctx, maxDuration)
	defer cancel()
	doc, err := read(limited, name, raw)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(limited.Err(), context.DeadlineExceeded):
		err = tooLarge("%.0f minutes de lecture", maxDuration.Minutes())
	case err == nil:
		return doc, nil
	}
	return nil, fmt.Errorf("%s : %w", name, err)
}

func read(ctx context.Context, name string, raw []byte) (*Document, error) {
	found, err := readFormat(ctx, name, raw)
	if err != nil {
		return nil, err
	}
	doc, err := build(ctx, found.drafts)
	if err != nil {
		return nil, err
	}
	doc.Name, doc.Format, doc.Warnings = name, found.format, found.warnings
	return doc, nil
}

func readFormat(ctx context.Context, name string, raw []byte) (content, error) {
	switch {
	case len(raw) == 0:
		return content{}, invalid("le fichier est vide")
	case len(raw) > maxFileSize:
		return content{}, tooLarge("%d Mo", maxFileSize>>20)
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")):
		return readArchive(ctx, raw)
	case isPDF(raw):
		return readPDF(ctx, raw)
	case bytes.HasPrefix(raw, []byte(`{\rtf`)):
		return readRTF(ctx, raw)
	}
	if err := refuseBinary(raw); err != nil {
		return content{}, err
	}
	switch text := french.Decode(raw); {
	case isOfficeXML(text):
		return readOfficeXML(ctx, text)
	case isHTML(text):
		return readHTML(ctx, text)
	default:
		return readText(ctx, text, isMarkdown(name, text))
	}
}
