package dila

import (
	"archive/tar"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/klauspost/compress/gzip"

	"github.com/pothier/pothier/internal/fault"
)

// The limits on an archive. DILA's expand eleven times, and their largest file has 3 MB.
const (
	maxMemberSize = 32 << 20
	maxPathLength = 1024
	// An archive may expand by maxExpansion once it is past freeExpansion.
	maxExpansion  = 200
	freeExpansion = 256 << 20
)

var (
	errDamaged    = errors.New("archive endommagée ou tronquée")
	errExpansion  = fmt.Errorf("archive refusée : elle se décompresse en plus de %d fois sa taille", maxExpansion)
	errMemberSize = fmt.Errorf("fichier de plus de %d Mio", maxMemberSize>>20)
)

// stream reads a tar file, gzipped or not, without unpacking it. Its errors are French.
type stream struct {
	file             *os.File
	packed, unpacked counter
	tar              *tar.Reader
	rest             io.Reader
	zipped           bool
}

// counter counts what it reads, and lets a function object.
type counter struct {
	io.Reader
	count int64
	check func(count int64) error
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.count += int64(n); err == nil && c.check != nil {
		err = c.check(c.count)
	}
	return n, err
}

// openStream tells progress, which may be nil, how much of the file is read.
func openStream(name string, progress func(read int64) error) (*stream, error) {
	const bufferSize = 1 << 16
	file, err := os.Open(name)
	if err != nil {
		return nil, fault.System(err)
	}
	s := &stream{file: file, packed: counter{Reader: file, check: progress}}
	source := bufio.NewReaderSize(&s.packed, bufferSize)
	s.unpacked = counter{Reader: source, check: func(count int64) error {
		if count > freeExpansion+maxExpansion*s.packed.count {
			return errExpansion
		}
		return nil
	}}
	if magic, _ := source.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		s.zipped = true
		if s.unpacked.Reader, err = gzip.NewReader(source); err != nil {
			return nil, errors.Join(explain(err), file.Close())
		}
	}
	s.rest = bufio.NewReaderSize(&s.unpacked, bufferSize)
	s.tar = tar.NewReader(s.rest)
	return s, nil
}

// Next returns the next member, or io.EOF once the whole archive has been checked.
func (s *stream) Next() (*tar.Header, error) {
	header, err := s.tar.Next()
	if errors.Is(err, tar.ErrInsecurePath) { // no member is ever written out
		return header, nil
	}
	if !errors.Is(err, io.EOF) {
		return header, explain(err)
	}
	if _, err := io.Copy(io.Discard, s.rest); err != nil { // gzip's checksum comes last
		return nil, explain(err)
	}
	if s.unpacked.count == 0 || !s.zipped && !s.hasEndMark() {
		return nil, errDamaged
	}
	return nil, io.EOF
}

// hasEndMark stands in for the checksum that an unzipped file lacks: tar takes a cut between two
// members for the end.
func (s *stream) hasEndMark() bool {
	var last, mark [1024]byte
	_, err := s.file.ReadAt(last[:], s.packed.count-int64(len(last)))
	return err == nil && last == mark
}

// body returns the current member, with room for the byte that the XML lexer adds.
func (s *stream) body(header *tar.Header) ([]byte, error) {
	body := make([]byte, header.Size, header.Size+1)
	_, err := io.ReadFull(s.tar, body)
	return body, explain(err)
}

func (s *stream) Close() error { return s.file.Close() }

func explain(err error) error {
	var system *fs.PathError
	switch {
	case err == nil, errors.Is(err, errExpansion), isCancellation(err):
		return err
	case errors.As(err, &system):
		return fault.System(err)
	default:
		return errDamaged
	}
}

// check reads a whole archive, to find damage before any of it is applied.
func check(name string) error {
	s, err := openStream(name, nil)
	if err != nil {
		return err
	}
	defer s.Close()
	for err == nil {
		_, err = s.Next()
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
