package document

import (
	"context"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/markup"
)

// draft is a block whose lines are not yet cleaned and joined.
type draft struct {
	kind  Kind
	lines []line
	// call is set on the first draft of a note.
	call *call
}

type line struct {
	text  string
	place Place
	calls []*call
}

// aside turns drafts into a note, a comment or a header.
func aside(kind Kind, mark string, drafts []draft) []draft {
	mark = markup.CleanLine(strings.ToValidUTF8(head(mark, 40), ""))
	for i, d := range drafts {
		drafts[i].kind = kind
		for j := range d.lines {
			place := &d.lines[j].place
			place.Aside, place.Note = kind, mark
		}
	}
	return drafts
}

// build lays drafts end to end, and numbers the paragraphs of formats that have no pages or lines.
func build(ctx context.Context, drafts []draft) (*Document, error) {
	if err := cleanDrafts(ctx, drafts); err != nil {
		return nil, err
	}
	b := builder{words: &vocabulary{drafts: drafts}, headers: make(map[string]bool)}
	for _, d := range drafts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		b.add(d)
	}
	if len(b.blocks) == 0 {
		return nil, invalid("le document ne contient aucun texte ; s'il est fait d'images, " + adviceOCR)
	}
	return &Document{Text: b.text.String(), Blocks: b.blocks}, nil
}

func cleanDrafts(ctx context.Context, drafts []draft) error {
	size := 0
	for i, d := range drafts {
		kept := d.lines[:0]
		for _, l := range d.lines {
			if err := ctx.Err(); err != nil {
				return err
			}
			if size += len(l.text); size > maxTextSize {
				return tooLarge("%d Mo de texte", maxTextSize>>20)
			}
			l.countSigns()
			if l.text = clean(l.text); l.text != "" {
				kept = append(kept, l)
			}
		}
		drafts[i].lines = kept
	}
	return nil
}

type builder struct {
	text       strings.Builder
	blocks     []Block
	words      *vocabulary
	paragraphs int
	headers    map[string]bool
}

func (b *builder) add(d draft) {
	if len(d.lines) == 0 {
		return
	}
	if d.kind == Header {
		key := textOf(d.lines)
		if b.headers[key] {
			return
		}
		b.headers[key] = true
	}
	if len(b.blocks) > 0 {
		b.text.WriteString("\n\n")
	}
	place := d.lines[0].place
	block := Block{Kind: d.kind, Start: b.text.Len(), Place: b.numbered(place)}
	if d.call != nil {
		block.Call = d.call.offset
	}
	for i, l := range d.lines {
		l.placeCalls(b.text.Len())
		if l.place != place {
			place = l.place
			block.Turns = append(block.Turns, Turn{b.text.Len(), place})
		}
		if i+1 < len(d.lines) {
			b.text.WriteString(b.words.joinable(l.text, d.lines[i+1].text))
		} else {
			b.text.WriteString(strings.TrimSuffix(l.text, softHyphen))
		}
	}
	block.End = b.text.Len()
	b.blocks = append(b.blocks, block)
}

func (b *builder) numbered(place Place) Place {
	if place.Page == 0 && place.Line == 0 && place.Aside != Header {
		if place.Aside == "" {
			b.paragraphs++
		}
		place.Paragraph = b.paragraphs
	}
	return place
}

func textOf(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, " ")
}

const (
	softHyphen   = "\u00ad"
	raisedDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹"
)

// callAfterNumber matches a note call typed by hand after a number, but not a power of ten.
var callAfterNumber = lazy.Regexp(`(\d{3}|[-. ]\d|[02-9]\d|1[1-9])[` + raisedDigits + `]+`)

// clean tidies a line. It keeps a final soft hyphen, which tells how to join the next.
func clean(text string) string {
	cut := strings.HasSuffix(strings.TrimSpace(text), softHyphen)
	text = markup.CleanLine(plainLetters(text))
	if strings.ContainsAny(text, raisedDigits) {
		text = callAfterNumber().ReplaceAllString(text, "$1")
	}
	if cut && text != "" {
		text += softHyphen
	}
	return text
}

// plainLetters undoes ligatures and special hyphens, and drops the private signs of symbol fonts.
func plainLetters(text string) string {
	var plain strings.Builder
	plain.Grow(len(text))
	for _, r := range text {
		switch {
		case r == '\u2010', r == '\u2011':
			plain.WriteByte('-')
		case 'ﬀ' <= r && r <= 'ﬆ':
			plain.WriteString([...]string{"ff", "fi", "fl", "ffi", "ffl", "st", "st"}[r-'ﬀ'])
		case '\ue000' <= r && r <= '\uf8ff':
			plain.WriteByte(' ')
		default:
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// superscript writes raised text so that its digits cannot pass for those of the number before.
func superscript(text string) string {
	switch strings.TrimSpace(text) {
	case "o", "os":
		return strings.Replace(text, "o", "°", 1)
	}
	if strings.Trim(text, "ivxl") == "" { // the call of an endnote
		return ""
	}
	digits := []rune(raisedDigits)
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return digits[r-'0']
		}
		return r
	}, text)
}
