package dila

import (
	"archive/tar"
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/dila/caselaw"
	"github.com/pothier/pothier/internal/dila/legi"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// member is a file of an archive: one to put, a list of paths to remove, or a fault.
type member struct {
	name   string
	path   path
	stamp  time.Time
	isList bool
	body   []byte

	file    index.File
	removed []path
	err     error
}

// reader parses the part of an archive that is in a scope.
type reader struct {
	archive archive
	scope   scope
	// day chooses among dated titles.
	day      law.Date
	progress func(read int64)
}

// batch is members that one core parses. done is closed when it has.
type batch struct {
	members []member
	done    chan struct{}
}

const (
	batchSize = 256 << 10
	// maxParsers bounds memory: one core cannot unzip for more.
	maxParsers = 16
)

// read gives use the members, in the archive's order. One goroutine unzips, and all cores parse.
func (r reader) read(ctx context.Context, use func(*member) error) error {
	parsers := min(runtime.GOMAXPROCS(0), maxParsers)
	unparsed, ordered := make(chan *batch, 2*parsers), make(chan *batch, 2*parsers)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(unparsed)
		defer close(ordered)
		return r.split(ctx, func(b *batch) {
			select {
			case ordered <- b:
				unparsed <- b
			case <-ctx.Done():
			}
		})
	})
	for range parsers {
		group.Go(func() error {
			for b := range unparsed {
				for i := range b.members {
					r.parse(&b.members[i])
				}
				close(b.done)
			}
			return nil
		})
	}
	group.Go(func() error {
		for b := range ordered {
			<-b.done
			for i := range b.members {
				if err := use(&b.members[i]); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	})
	return group.Wait()
}

func (r reader) split(ctx context.Context, send func(*batch)) error {
	s, err := openStream(r.archive.file, func(read int64) error {
		r.progress(read)
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	defer s.Close()
	var members []member
	for size := 0; ; {
		header, err := s.Next()
		if errors.Is(err, io.EOF) {
			send(&batch{members, make(chan struct{})})
			return nil
		} else if err != nil {
			return err
		}
		m, wanted := r.describe(header)
		if !wanted {
			continue
		}
		if m.err == nil {
			if m.body, err = s.body(header); err != nil {
				return err
			}
		}
		if members, size = append(members, m), size+len(m.name)+len(m.body); size >= batchSize {
			send(&batch{members, make(chan struct{})})
			members, size = nil, 0
		}
	}
}

func (r reader) describe(header *tar.Header) (m member, wanted bool) {
	if header.Typeflag != tar.TypeReg {
		return m, false
	}
	m = member{name: header.Name, stamp: header.ModTime}
	base := m.name[strings.LastIndex(m.name, "/")+1:]
	switch m.isList = strings.HasPrefix(base, "liste_suppression"); {
	case len(m.name) > maxPathLength:
		m.name, m.err = m.name[:maxPathLength], errors.New("chemin démesuré")
		return m, true
	case m.isList:
	case !strings.HasSuffix(base, ".xml"), strings.HasPrefix(base, "._"): // the second is what macOS adds
		return m, false
	case r.archive.base == LEGI && isStray(m.name):
		m.err = errors.New("chemin inattendu : il n'est dans le dossier d'aucun texte")
	default:
		if m.path, wanted = parsePath(r.archive.base, m.name); !wanted || m.path.name == "" || !r.scope.admits(m.path) {
			return m, false
		}
	}
	if header.Size > maxMemberSize {
		m.err = errMemberSize
	}
	return m, true
}

func (r reader) parse(m *member) {
	m.file = index.File{Folder: m.path.folder, Name: m.path.name, Stamp: m.stamp, TextID: m.path.textID}
	switch {
	case m.err != nil:
	case m.isList:
		m.removed = parseRemovals(r.archive.base, m.body)
	case r.archive.base == LEGI:
		var d legi.Document
		d, m.err = legi.Parse(m.body, m.path.textID, r.day)
		m.file.Article, m.file.Children, m.file.Root = d.Article, d.Children, d.Root
	default:
		var d law.Decision
		d, m.err = caselaw.Parse(m.body)
		d.ID, m.file.Decision = m.path.name, &d // by which a deletion list names it
	}
	m.body = nil
}

// parseRemovals reads either list: a path a line, followed by " D" for a folder.
func parseRemovals(b Base, list []byte) (paths []path) {
	for line := range strings.Lines(french.Decode(list)) {
		raw, _, _ := strings.Cut(strings.TrimSpace(line), " ")
		if p, ok := parsePath(b, raw); ok {
			paths = append(paths, p)
		}
	}
	return paths
}

func isCancellation(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}
