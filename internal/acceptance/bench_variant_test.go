//go:build linux

package acceptance

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"unicode"
	"unicode/utf8"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/law"
)

// variant numbers a copy of a corpus that shares no id, title or text with any other.
// Variant 0 is the corpus itself.
type variant int

func (v variant) writeFile(ctx context.Context, path, source string) (err error) {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	buffer := bufio.NewWriter(file)
	writer := corpus.NewWriter(buffer)
	for record, err := range corpus.Read(ctx, source, corpus.Options{}) {
		switch {
		case err != nil:
		case record.Article != nil:
			err = writer.WriteArticle(v.article(*record.Article))
		default:
			err = writer.WriteDecision(v.decision(*record.Decision))
		}
		if err != nil {
			return err
		}
	}
	// Left to the system, the writes would slow the first sync and flatter the ratio.
	return errors.Join(buffer.Flush(), file.Sync())
}

func (v variant) article(a law.Article) law.Article {
	a.Title, a.TextID, a.ID = v.mark(a.Title), v.id(a.TextID), v.id(a.ID)
	a.Text = v.mark(v.respell(a.Text))
	return a
}

func (v variant) decision(d law.Decision) law.Decision {
	d.ID, d.ECLI, d.Number = v.id(d.ID), v.id(d.ECLI), v.id(d.Number)
	numbers := make([]string, len(d.Numbers))
	for i, number := range d.Numbers {
		numbers[i] = v.id(number)
	}
	d.Numbers = numbers
	d.Summary, d.Text = v.mark(v.respell(d.Summary)), v.mark(v.respell(d.Text))
	return d
}

func (v variant) id(id string) string {
	if v == 0 || id == "" {
		return id
	}
	return fmt.Sprintf("%s%03d", id, v)
}

func (v variant) mark(text string) string {
	if v == 0 || text == "" {
		return text
	}
	return fmt.Sprintf("%s (copie %d)", text, v)
}

// respell makes new words of some long ones, other ones in each variant, so that the
// vocabulary grows. It changes their start, which stemming keeps, and not their length,
// on which the zones of a decision depend.
func (v variant) respell(text string) string {
	const longWord, oneIn = 9, 7
	if v == 0 {
		return text
	}
	respelt := []byte(text)
	for word := range bytes.FieldsFuncSeq(respelt, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) >= longWord && max(word[0], word[1]) < utf8.RuneSelf && crc32.Update(uint32(v), crc32.IEEETable, word)%oneIn == 0 {
			word[0], word[1] = 'z', 'a'+byte(v%26)
		}
	}
	return string(respelt)
}
