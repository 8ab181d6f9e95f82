package document

import (
	"context"
	"io"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

const maxFileSize = 200 << 20

// Read reads a file. One that holds no text that can be read gives an error that matches
// [law.ErrInvalid] and starts with the file's name, never an empty document.
func Read(ctx context.Context, name string, r io.Reader) (*Document, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err != nil {
		return nil, fault.System(err)
	}
	if len(raw) > maxFileSize {
		return nil, fault.New(law.ErrInvalid, "%s : le fichier dépasse 200 Mo", name)
	}
	doc := &Document{Name: name, Format: "text"}
	var text strings.Builder
	open := false
	for i, line := range strings.Split(french.Decode(raw), "\n") {
		line = markup.CleanLine(line)
		switch {
		case line == "":
			open = false
			continue
		case open:
			text.WriteByte(' ')
			last := &doc.Blocks[len(doc.Blocks)-1]
			last.Turns = append(last.Turns, Turn{text.Len(), Place{Line: i + 1}})
		default:
			if text.Len() > 0 {
				text.WriteString("\n\n")
			}
			doc.Blocks = append(doc.Blocks, Block{Kind: Paragraph, Start: text.Len(), Place: Place{Line: i + 1}})
		}
		open = true
		text.WriteString(line)
		doc.Blocks[len(doc.Blocks)-1].End = text.Len()
	}
	if doc.Text = text.String(); doc.Text == "" {
		return nil, fault.New(law.ErrInvalid, "%s : le fichier est vide", name)
	}
	return doc, ctx.Err()
}
