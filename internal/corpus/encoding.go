package corpus

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/pothier/pothier/internal/french"
)

const bufferSize = 64 << 10

// unwrap undoes gzip and UTF-16, which it tells by content: names lie.
func unwrap(src io.Reader) (*bufio.Reader, error) {
	in, head, err := sniff(src)
	if err != nil {
		return nil, err
	}
	if head == [2]byte{0x1f, 0x8b} {
		inflated, err := gzip.NewReader(in)
		if err != nil {
			return nil, err
		}
		if in, head, err = sniff(inflated); err != nil {
			return nil, err
		}
	}
	// JSON starts with ASCII, so two bytes are enough to tell.
	if decoder := french.UTF16(head[:]); decoder != nil {
		return bufio.NewReaderSize(decoder.Reader(in), bufferSize), nil
	}
	return in, nil
}

// sniff buffers src and returns its first two bytes, or zeros if it is shorter.
func sniff(src io.Reader) (*bufio.Reader, [2]byte, error) {
	in := bufio.NewReaderSize(src, bufferSize)
	switch head, err := in.Peek(2); {
	case err == nil:
		return in, [2]byte(head), nil
	case errors.Is(err, io.EOF):
		return in, [2]byte{}, nil
	default:
		return nil, [2]byte{}, err
	}
}

// toUTF8 reads a record that is not UTF-8 as Windows-1252, unless it also holds
// UTF-8 accents: it is then damaged, and either reading would garble the law.
func toUTF8(record []byte) ([]byte, error) {
	switch {
	case utf8.Valid(record):
		return record, nil
	case utf8Accent.Match(record):
		return nil, errors.New("encodage incohérent : de l'UTF-8 mêlé à d'autres octets")
	default:
		return charmap.Windows1252.NewDecoder().Bytes(record)
	}
}

var utf8Accent = regexp.MustCompile(`[À-ÿ]`)
