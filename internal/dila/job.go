package dila

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// Codes is the source of every code. Followed by a colon and a name, it is one of them.
const Codes = "codes"

// Job is what one sync asks of one base.
type Job struct {
	base Base
	// wanted is zero to keep to what is installed.
	wanted scope
	// given, if there are any, stand in for DILA's site.
	given []archive
	// undated is the source of a lone archive that cannot be placed among the others.
	undated string
}

// Source returns the name under which the library remembers the job.
func (j Job) Source() string {
	if j.undated != "" {
		return j.undated
	}
	return j.base.source()
}

// IsOfTexts tells a job on LEGI from one on decisions.
func (j Job) IsOfTexts() bool { return j.base == LEGI }

// IsName reports whether a source names a base or a part of one, and if it does, what is
// wrong with it.
func IsName(source string) (bool, error) {
	_, named, err := jobNamed(source)
	return named, err
}

func jobNamed(source string) (j Job, named bool, err error) {
	name, code, narrowed := strings.Cut(source, ":")
	base, isBase := baseNamed(source)
	switch j = (Job{base: LEGI}); {
	case isBase:
		j.base, j.wanted.All = base, true
	case source == InstalledTexts:
	case !strings.EqualFold(name, Codes):
		return j, false, nil
	case narrowed:
		j.wanted, err = scopeNamed(code)
	default:
		j.wanted.Codes = true
	}
	return j, true, err
}

// Plan parts some sources, which are names, absolute paths or URLs, into a job for each base
// and those that are not DILA's. A folder can be both.
func Plan(sources []string) (jobs []Job, others []string, err error) {
	jobOf := func(b Base) *Job {
		i := slices.IndexFunc(jobs, func(j Job) bool { return j.base == b })
		if i < 0 {
			i, jobs = len(jobs), append(jobs, Job{base: b})
		}
		return &jobs[i]
	}
	var undated []Job
	for _, source := range sources {
		if asked, named, err := jobNamed(source); err != nil {
			return nil, nil, err
		} else if named {
			j := jobOf(asked.base)
			j.wanted = j.wanted.union(asked.wanted)
			continue
		}
		archives, alsoOther, err := archivesAt(source)
		if err != nil {
			return nil, nil, fmt.Errorf("%s : %w", corpus.Redact(source), err)
		}
		for _, a := range archives {
			if a.Stamp == "" {
				undated = append(undated, Job{base: a.base, given: []archive{a}, undated: a.file})
			} else {
				j := jobOf(a.base)
				j.given = append(j.given, a)
			}
		}
		if alsoOther {
			others = append(others, source)
		}
	}
	return withUndated(jobs, undated), others, nil
}

// withUndated has a base's name narrow an undated archive too, rather than start a download.
func withUndated(jobs, undated []Job) []Job {
	for i, u := range undated {
		if named := slices.IndexFunc(jobs, func(j Job) bool { return j.base == u.base }); named >= 0 {
			undated[i].wanted = jobs[named].wanted
		}
	}
	return append(slices.DeleteFunc(jobs, func(j Job) bool {
		return len(j.given) == 0 && slices.ContainsFunc(undated, func(u Job) bool { return u.base == j.base })
	}), undated...)
}

func hasArchiveExtension(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".tar.gz") || strings.HasSuffix(name, ".tgz") || strings.HasSuffix(name, ".tar")
}

// archivesAt also reports whether the source holds, or may hold, anything else.
func archivesAt(source string) (archives []archive, alsoOther bool, err error) {
	if !filepath.IsAbs(source) {
		return archiveAtURL(source)
	}
	if entries, err := os.ReadDir(source); err == nil {
		archives, err := archivesIn(source, entries)
		return archives, len(archives) == 0 || corpus.HoldsRecords(source), err
	}
	if info, err := os.Stat(source); err != nil || !info.Mode().IsRegular() || !hasArchiveExtension(source) && !isTar(source) {
		return nil, true, nil //nolint:nilerr // the other reader says what is wrong
	}
	a, err := inspect(source)
	return []archive{a}, false, err
}

func archiveAtURL(source string) (archives []archive, other bool, err error) {
	address, err := url.Parse(source)
	if err != nil || !hasArchiveExtension(address.Path) {
		return nil, true, nil //nolint:nilerr // the other reader says what is wrong
	}
	a := archiveNamed(filepath.Base(address.Path))
	if a.base == "" {
		return nil, false, fault.New(law.ErrInvalid, "ce nom n'est pas celui d'une archive de la DILA ; téléchargez le fichier, puis donnez son chemin")
	}
	a.address, a.URL = source, corpus.Redact(source)
	return []archive{a}, false, nil
}

func archivesIn(folder string, entries []os.DirEntry) (archives []archive, err error) {
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || !hasArchiveExtension(entry.Name()) {
			continue
		}
		switch a, err := inspect(filepath.Join(folder, entry.Name())); {
		case err == nil:
			archives = append(archives, a)
		case !errors.Is(err, errForeign):
			return nil, fmt.Errorf("%s : %w", entry.Name(), err)
		}
	}
	return archives, nil
}

func isTar(file string) bool {
	s, err := openStream(file, nil)
	if err != nil {
		return false
	}
	defer s.Close()
	_, err = s.Next()
	return err == nil
}
