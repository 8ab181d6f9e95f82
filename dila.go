package pothier

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/dila"
	"github.com/pothier/pothier/internal/library"
)

func (a *Assistant) syncer(update *index.Update) *dila.Syncer {
	return &dila.Syncer{
		Update: update, URL: cmp.Or(a.dilaURL, dila.DefaultURL), HTTPClient: a.httpClient, Downloads: a.downloads, Today: a.today(),
		Progress: func(label string, done, total int64) { a.progress(Progress{label, done, total}) },
	}
}

// missedDailies warns that the library may be less current than its dates say.
func missedDailies(ctx context.Context, r library.Reader) ([]string, error) {
	snapshot, installed := r.(library.Snapshot)
	if !installed {
		return nil, nil
	}
	mirrors, err := snapshot.Mirrors(ctx)
	if err != nil {
		return nil, err
	}
	return dila.Missed(mirrors)
}

// loadArchives reads those of a plan's sources that are DILA's, and returns the others.
func loadArchives(ctx context.Context, s *dila.Syncer, p *plan) (others []string, err error) {
	if p.remembered {
		if err := p.dropSuperseded(ctx, s.Update); err != nil {
			return nil, err
		}
	}
	jobs, others, err := dila.Plan(p.sources)
	if err != nil {
		return nil, err
	}
	for _, job := range jobs {
		if p.remembered && !s.Follows(job) {
			continue
		}
		started, err := s.Run(ctx, job)
		if !started {
			err = p.excuse(ctx, job.Source(), err)
		}
		if err != nil {
			return nil, err
		}
	}
	return others, nil
}

// dropSuperseded leaves out the downloads of which DILA's copy has replaced every text.
func (p *plan) dropSuperseded(ctx context.Context, update *index.Update) error {
	if !slices.Contains(p.sources, dila.InstalledTexts) {
		return nil
	}
	coverage, err := update.Coverage(ctx)
	p.sources = slices.DeleteFunc(p.sources, func(source string) bool {
		return (source == Starter || strings.HasPrefix(source, Legifrance)) &&
			slices.ContainsFunc(coverage, func(c index.Coverage) bool { return c.Source == source && c.Texts == 0 })
	})
	return err
}
