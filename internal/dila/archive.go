package dila

import (
	"archive/tar"
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

const stampLayout = "20060102-150405"

// archive is one of DILA's, on its site or on this computer.
type archive struct {
	Name string `json:"name"`
	// Stamp orders the archives of a base. It is "" for a file that nothing dates.
	Stamp string `json:"stamp"`
	// URL, which has no credentials, is set if it was downloaded.
	URL string `json:"url,omitempty"`

	base Base
	full bool
	// chained is set when DILA's site also lists the daily before it.
	chained bool
	// address is where to download it, and file where it is read.
	address, file string
}

var archiveName = lazy.Regexp(`(?i)(?:(Freemium)_)?([a-z]+)(_global)?_(\d{8}-\d{6})`)

// archiveNamed tells what it can from a name, to which a user may have added.
func archiveNamed(name string) archive {
	a := archive{Name: name}
	if parts := archiveName().FindStringSubmatch(name); parts != nil && isStamp(parts[4]) {
		if base, known := baseNamed(parts[2]); known {
			a.base, a.Stamp, a.full = base, parts[4], parts[1]+parts[3] != ""
		}
	}
	return a
}

func isStamp(s string) bool {
	if len(s) != len(stampLayout) {
		return false
	}
	_, err := time.Parse(stampLayout, s)
	return err == nil
}

func (a archive) day() law.Date {
	t, err := time.Parse(stampLayout, a.Stamp)
	if err != nil {
		return law.Date{}
	}
	return law.DateOf(t)
}

// sortArchives puts a daily before a full archive of the same stamp, which includes it.
func sortArchives(archives []archive) {
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(archives, func(a, b archive) int {
		return cmp.Or(cmp.Compare(a.Stamp, b.Stamp), cmp.Compare(rank[a.full], rank[b.full]))
	})
}

var errForeign = errors.New("ce n'est pas une archive de la DILA que Pothier sait lire (LEGI, CASS, INCA, CAPP, JADE ou CONSTIT)")

// inspect describes a file by its name and, where that does not tell, by its first members.
func inspect(file string) (archive, error) {
	const mostInspected = 1000
	a := archiveNamed(filepath.Base(file))
	if a.file = file; a.base != "" {
		return a, nil
	}
	s, err := openStream(file, nil)
	if err != nil {
		return a, err
	}
	defer s.Close()
	for range mostInspected {
		header, err := s.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return a, err
		}
		if folder, _, _ := strings.Cut(strings.TrimPrefix(header.Name, "./"), "/"); isStamp(folder) {
			a.Stamp = folder
		}
		if a.base = baseOf(header); a.base != "" {
			return a, nil
		}
	}
	return a, errForeign
}

func baseOf(header *tar.Header) Base {
	if !strings.Contains(header.Name, "liste_suppression") && indexOfID(header.Name, "TEXT") < 0 {
		return ""
	}
	for word := range strings.FieldsFuncSeq(header.Name, func(r rune) bool { return r == '/' || r == '_' || r == '.' }) {
		if base, known := baseNamed(word); known {
			return base
		}
	}
	return ""
}
