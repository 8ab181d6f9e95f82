package semantic

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"strings"
)

// A file is a header, then records that are only ever appended. Numbers are little-endian.
//
//	header: magic, version (uint32), dimension (uint32)
//	record: size of the body (uint32), CRC-32 of the body (uint32), body
//	body:   digest, scale (float32), values (int8 each), text id, NUL, article number
const (
	magic         = "POTHIERV"
	formatVersion = 1

	headerSize = len(magic) + 4 + 4
	frameSize  = 4 + 4
	valuesAt   = len(digest{}) + 4
)

var (
	errForeign = errors.New("son contenu est illisible : supprimez-le, puis relancez « pothier embed »")
	errNewer   = errors.New("il vient d'une version plus récente de Pothier : mettez Pothier à jour")
)

type entry struct {
	key
	vector
}

// table is the content of a file. It never changes once decoded.
type table struct {
	dimension int
	entries   []entry
	// size is that of the file's sound part, in bytes.
	size int
}

// decode stops at the first record that is not whole: one that another process is writing,
// or that a crash left. The table keeps content.
func decode(content []byte) (*table, error) {
	if len(content) < headerSize {
		return new(table), nil
	}
	fields, ours := bytes.CutPrefix(content, []byte(magic))
	if !ours {
		return nil, errForeign
	}
	if binary.LittleEndian.Uint32(fields) > formatVersion {
		return nil, errNewer
	}
	t := &table{dimension: int(binary.LittleEndian.Uint32(fields[4:])), size: headerSize}
	if t.dimension <= 0 {
		return nil, errForeign
	}
	for {
		body := bodyOf(content[t.size:])
		if len(body)-valuesAt < t.dimension {
			return t, nil
		}
		t.entries = append(t.entries, decodeEntry(body, t.dimension))
		t.size += frameSize + len(body)
	}
}

// bodyOf returns the body of the first record, or nil if it is cut or damaged.
func bodyOf(records []byte) []byte {
	if len(records) < frameSize {
		return nil
	}
	size, checksum, rest := binary.LittleEndian.Uint32(records), binary.LittleEndian.Uint32(records[4:]), records[frameSize:]
	if int64(size) > int64(len(rest)) || crc32.ChecksumIEEE(rest[:size]) != checksum {
		return nil
	}
	return rest[:size]
}

func decodeEntry(body []byte, dimension int) (e entry) {
	e.digest = digest(body)
	e.scale = math.Float32frombits(binary.LittleEndian.Uint32(body[len(e.digest):]))
	e.values = body[valuesAt : valuesAt+dimension]
	e.textID, e.number, _ = strings.Cut(string(body[valuesAt+dimension:]), "\x00")
	return e
}

func appendHeader(out []byte, dimension int) []byte {
	out = binary.LittleEndian.AppendUint32(append(out, magic...), formatVersion)
	return binary.LittleEndian.AppendUint32(out, uint32(dimension)) //nolint:gosec // a reply is far smaller
}

func appendRecord(out []byte, e entry) []byte {
	body := binary.LittleEndian.AppendUint32(e.digest[:], math.Float32bits(e.scale))
	body = append(append(body, e.values...), e.textID+"\x00"+e.number...)
	out = binary.LittleEndian.AppendUint32(out, uint32(len(body))) //nolint:gosec // a reply is far smaller
	out = binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(body))
	return append(out, body...)
}
