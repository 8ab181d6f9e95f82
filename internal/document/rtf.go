package document

import (
	"bytes"
	"context"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/charmap"
)

// rtfGroup is the state that a pair of braces saves.
type rtfGroup struct {
	look
	flow             *flow
	aside            Kind // set on the group that opens a note or a header
	skipped, deleted bool
	// fallback is the number of characters that stand in for each \u.
	fallback int
}

type rtfReader struct {
	rtfGroup
	rest    []byte
	outer   []rtfGroup
	charset *charmap.Charmap
	headers []draft
	notes   int
	toSkip  int
}

func readRTF(ctx context.Context, raw []byte) (content, error) {
	body := new(flow)
	r := rtfReader{rtfGroup: rtfGroup{flow: body, fallback: 1}, rest: raw, charset: charmap.Windows1252}
	for len(r.rest) > 0 && ctx.Err() == nil {
		switch c := r.take(1)[0]; c {
		case '{':
			if r.outer = append(r.outer, r.rtfGroup); len(r.outer) > maxDepth {
				return content{}, tooDeep()
			}
			r.aside = ""
		case '}':
			if r.closeGroup(); len(r.outer) == 0 {
				return content{format: "rtf", drafts: slices.Concat(body.finish(), r.headers)}, nil
			}
		case '\\':
			r.control()
		case '\r', '\n':
		default:
			r.write(r.charset.DecodeByte(c))
		}
	}
	return content{}, invalid(causeDamaged)
}

func (r *rtfReader) take(n int) []byte {
	n = max(0, min(n, len(r.rest)))
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *rtfReader) takeWhile(first, last byte) string {
	n := 0
	for n < len(r.rest) && first <= r.rest[n] && r.rest[n] <= last {
		n++
	}
	return string(r.take(n))
}

func (r *rtfReader) write(c rune) {
	if r.toSkip > 0 {
		r.toSkip--
	} else if !r.skipped && !r.deleted {
		r.flow.writeAs(string(c), r.look)
	}
}

func (r *rtfReader) closeGroup() {
	closed := r.rtfGroup
	r.rtfGroup, r.outer, r.toSkip = r.outer[len(r.outer)-1], r.outer[:len(r.outer)-1], 0
	switch {
	case closed.aside == Header:
		r.headers = append(r.headers, aside(Header, "", closed.flow.finish())...)
	case closed.aside == Footnote && !r.deleted:
		r.notes++
		r.flow.callNote(aside(Footnote, strconv.Itoa(r.notes), closed.flow.finish()))
	}
}

// control reads what follows a backslash.
func (r *rtfReader) control() {
	word := r.takeWhile('a', 'z')
	if word == "" {
		r.symbol(string(r.take(1)))
		return
	}
	word += r.takeWhile('A', 'Z') + r.takeWhile('a', 'z')
	value := number(r.takeWhile('-', '-')+r.takeWhile('0', '9'), 1)
	r.rest = bytes.TrimPrefix(r.rest, []byte(" "))
	if word == "bin" {
		r.take(value)
	} else if !r.skipped {
		r.apply(word, value)
	}
}

func (r *rtfReader) symbol(sign string) {
	switch sign {
	case "'":
		if code, err := strconv.ParseUint(string(r.take(2)), 16, 8); err == nil {
			r.write(r.charset.DecodeByte(byte(code)))
		}
	case "*": // a group that a reader may ignore
		r.skipped = r.skipped || !bytes.HasPrefix(r.rest, []byte(`\footnote`)) && !bytes.HasPrefix(r.rest, []byte(`\shpinst`))
	case "~":
		r.write(' ')
	case "_":
		r.write('-')
	case `\`, "{", "}":
		r.write(firstRune(sign))
	case "\n", "\r":
		r.apply("par", 1)
	}
}

func (r *rtfReader) apply(word string, value int) {
	switch word {
	case "fonttbl", "colortbl", "stylesheet", "info", "pict", "object", "fldinst", "sp", "shprslt", "nonshppict":
		r.skipped = true
	case "footnote":
		r.flow, r.aside, r.look = new(flow), Footnote, look{}
	case "header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf":
		r.flow, r.aside = new(flow), Header
	case "par", "sect", "row", "cell":
		if !r.skipped && !r.deleted {
			r.flow.endParagraph(Paragraph)
		}
	case "line":
		r.flow.breakLine()
	case "mac":
		r.charset = charmap.Macintosh
	case "pca":
		r.charset = charmap.CodePage850
	case "uc":
		r.fallback = value
	case "u":
		r.toSkip = 0
		r.write(rune(value & 0xffff))
		r.toSkip = r.fallback
	case "plain":
		r.look, r.deleted = look{}, false
	case "v":
		r.hidden = value != 0
	case "deleted":
		r.deleted = value != 0
	case "super", "nosupersub":
		r.raised = word == "super" && value != 0
	default:
		if i := slices.Index(rtfSigns[:], word); i >= 0 {
			r.write([]rune("   ‘’“”–—•")[i])
		}
	}
}

var rtfSigns = [...]string{"tab", "emspace", "enspace", "lquote", "rquote", "ldblquote", "rdblquote", "endash", "emdash", "bullet"}
