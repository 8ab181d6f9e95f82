package dila

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Syncer runs jobs within one update of the library.
type Syncer struct {
	Update *index.Update
	// URL is that of DILA's site: see [DefaultURL].
	URL        string
	HTTPClient *http.Client
	// Downloads is the folder that keeps archives from their first byte until [Syncer.Tidy].
	Downloads string
	Today     law.Date
	// Progress is called by one goroutine at a time. total is 0 when it is unknown.
	Progress func(label string, done, total int64)

	// Report counts the archives applied and their faults.
	Report index.Report
	// Unfinished is set when a job had to stop before the last archive. What came before is
	// sound, and should be committed.
	Unfinished error
	reached    []cursor
}

// Run does a job. If it fails once started, the update must be abandoned.
func (s *Syncer) Run(ctx context.Context, j Job) (started bool, err error) {
	mirror := s.Update.Mirror(j.Source())
	c, err := decodeCursor(mirror.State().Cursor)
	if err != nil {
		return false, err
	}
	if j.wanted.isZero() && c.Scope.isZero() {
		if j.wanted.All = true; len(j.given) == 0 {
			return false, fault.New(law.ErrInvalid, "aucun texte de la DILA n'est installé : lancez « pothier sync codes » ou « pothier sync legi »")
		}
	}
	steps, err := s.stepsOf(ctx, j, c)
	if err != nil {
		return false, err
	}
	if steps, err = s.fetch(ctx, steps, c, len(j.given) > 0); err != nil {
		return false, err
	}
	before := c
	c.Base, c.Scope = j.base, c.Scope.union(j.wanted)
	if c, err = s.applyAll(ctx, mirror, c, steps); err != nil {
		return true, err
	}
	if len(c.Gaps) > 0 && !slices.Equal(c.Gaps, before.Gaps) {
		s.warn("%s", c.gapWarning())
	}
	s.reached = append(s.reached, c)
	return true, nil
}

// Follows reports whether a remembered source has a full archive, from which it can be brought
// up to date. Else that would start a download that nobody asked for.
func (s *Syncer) Follows(j Job) bool {
	c, err := decodeCursor(s.Update.Mirror(j.Source()).State().Cursor)
	if err == nil && j.undated == "" && c.Full.Stamp == "" {
		s.warn("%s", c.baselessWarning())
		return false
	}
	return true
}

func (s *Syncer) stepsOf(ctx context.Context, j Job, c cursor) ([]archive, error) {
	switch {
	case j.undated != "":
		j.given[0].full = true
		return j.given, nil
	case len(j.given) > 0:
		return s.stepsGiven(j, c)
	}
	listed, err := s.list(ctx, j.base)
	if err != nil {
		return nil, err
	}
	if c.Full.Stamp == "" && !slices.ContainsFunc(listed, func(a archive) bool { return a.full }) {
		return nil, fault.New(law.ErrUnavailable, "la DILA ne propose aucune archive complète de la base %s ; réessayez plus tard", j.base)
	}
	steps, err := c.steps(listed, j.wanted)
	if skipped := c.skipped(listed); skipped > 0 && (len(steps) == 0 || !steps[0].full) {
		s.warn("Base %s : %s avant le %s. Des modifications peuvent manquer jusqu'à la prochaine archive complète.",
			j.base, french.Count(skipped, "archive quotidienne sautée"), c.Last.day().French())
	}
	return steps, err
}

func (s *Syncer) stepsGiven(j Job, c cursor) ([]archive, error) {
	sortArchives(j.given)
	if last := j.given[len(j.given)-1]; last.day().After(s.Today.AddDays(1)) { // it would hide every archive until then
		return nil, fault.New(law.ErrInvalid, "%s : cette archive est datée du %s, qui est dans le futur", last.Name, last.day().French())
	}
	steps, err := c.steps(j.given, j.wanted)
	if skipped := len(j.given) - len(steps); skipped > 0 && err == nil {
		s.warn("Base %s : %s, car la bibliothèque ou une autre archive donnée est au moins aussi récente.", j.base, french.Count(skipped, "archive ignorée"))
	}
	if len(steps) > 0 && !steps[0].full && c.Full.Stamp == "" {
		s.warn("%s", cursor{Base: j.base}.baselessWarning())
	}
	return steps, err
}

func (s *Syncer) warn(format string, args ...any) {
	s.Report.Warnings = append(s.Report.Warnings, fmt.Sprintf(format, args...))
}

func (s *Syncer) stopBefore(a archive, err error) {
	s.Unfinished = errors.Join(s.Unfinished, fmt.Errorf("%s : %w", cmp.Or(a.URL, a.file), err))
}
