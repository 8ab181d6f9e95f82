package pothier

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/dila"
	"github.com/pothier/pothier/internal/feed"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// Status is what the library holds, which may be nothing.
type Status struct {
	index.Contents
	// Coverage describes each of the sources.
	Coverage []Coverage `json:"coverage"`
	// Warnings name the copies of Judilibre that are unfinished or overdue, the bases of DILA that
	// have gaps, and a cluster that holds nothing.
	Warnings []string `json:"warnings"`
}

// Coverage is what one source gives of the library.
type Coverage struct {
	index.Coverage
	// Holds names, in French, what was asked of a source that has a name.
	Holds string `json:"holds,omitempty"`
	// Credit is, in French, what its licence asks of whoever passes its content on.
	Credit string `json:"credit"`
}

// Status returns the state of the library. The URLs among its sources come without
// their credentials.
func (a *Assistant) Status(ctx context.Context) (*Status, error) {
	status, err := read(ctx, a, func(snapshot library.Snapshot) (*Status, error) { return a.statusOf(ctx, snapshot) })
	if errors.Is(err, ErrEmpty) {
		if status = new(Status); a.cluster != nil {
			status.Warnings = []string{french.Sentence(err.Error())}
		}
		err = nil
	}
	if err != nil {
		return nil, err
	}
	status.Texts, status.Sources = orEmpty(status.Texts), orEmpty(status.Sources)
	status.Coverage, status.Warnings = orEmpty(status.Coverage), orEmpty(status.Warnings)
	return status, nil
}

func (a *Assistant) statusOf(ctx context.Context, snapshot library.Snapshot) (*Status, error) {
	contents, contentsErr := snapshot.Contents(ctx)
	coverage, coverageErr := snapshot.Coverage(ctx)
	mirrors, mirrorsErr := snapshot.Mirrors(ctx)
	if err := cmp.Or(contentsErr, coverageErr, mirrorsErr); err != nil {
		return nil, err
	}
	status := &Status{Contents: contents}
	for i, c := range coverage {
		described := Coverage{Coverage: c, Credit: creditOf(c)}
		if m := slices.IndexFunc(mirrors, func(m index.MirrorState) bool { return m.Name == c.Source }); m >= 0 {
			standing, err := dila.Describe(mirrors[m])
			if err != nil {
				return nil, err
			}
			described.Holds, described.Credit, described.AsOf = standing.Holds, standing.Credit, cmp.Or(c.AsOf, mirrors[m].AsOf)
			status.Warnings = append(status.Warnings, standing.Warnings...)
		}
		if f := slices.IndexFunc(contents.Feeds, func(f index.Feed) bool { return f.Source == c.Source }); f >= 0 {
			if feed := contents.Feeds[f]; !feed.CurrentAt.IsZero() {
				described.AsOf = law.DateOf(feed.CurrentAt)
			}
		}
		described.Source = corpus.Redact(c.Source)
		status.Sources[i], status.Coverage = described.Source, append(status.Coverage, described)
	}
	for _, f := range contents.Feeds {
		if warning := feed.Lateness(f, a.now()); warning != "" {
			status.Warnings = append(status.Warnings, warning)
		}
	}
	return status, nil
}

func creditOf(c index.Coverage) string {
	const licence = ", sous Licence Ouverte 2.0."
	switch {
	case c.Source == Starter:
		return "Source : DILA (Légifrance), par le projet legi-data des ministères sociaux" + licence
	case strings.HasPrefix(c.Source, Legifrance):
		return "Source : DILA, API Légifrance" + licence
	case feed.IsSource(c.Source):
		return "Source : Cour de cassation, API Judilibre" + licence + " Il est interdit de chercher à réidentifier les personnes."
	default:
		return "Ce fichier ne dit pas son origine. La DILA (Légifrance) publie les textes, et la Cour de cassation (Judilibre) ses décisions" + licence
	}
}
