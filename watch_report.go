package pothier

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/watch"
	"github.com/pothier/pothier/law"
)

// WatchReport is changes to watched articles, in the order in which they were noticed.
type WatchReport struct {
	// Watched counts the articles of the list.
	Watched int           `json:"watched"`
	Changes []WatchChange `json:"changes"`
	// AsOf is the oldest of the days up to which their copies follow the law.
	AsOf     law.Date `json:"as_of,omitzero"`
	Warnings []string `json:"warnings"`
}

// WatchChange is one thing that happened to a watched article.
type WatchChange struct {
	// Kind is "reworded", "in_force", "ended", "renumbered", "upcoming", "end_scheduled",
	// "withdrawn", "nota", "gone" or "back". More may come.
	Kind string `json:"kind"`
	// Article is the version concerned.
	Article law.Reference `json:"article"`
	Noticed law.Date      `json:"noticed"`
	// Summary is a French sentence.
	Summary string `json:"summary"`
	// By lists the texts that made the change, where the source names them.
	By []law.Link `json:"by,omitempty"`
	// Successors are the articles to which the rule has moved, or will. They are not watched for that.
	Successors []law.Reference `json:"successors,omitempty"`
	// Edits lead from the former wording, or nota, to the new one.
	Edits []law.Edit `json:"edits,omitempty"`
}

// CheckWatched compares the watched articles with the library, typically after a sync, and
// returns what is new since the last check. [Assistant.WatchReport] will list it again.
func (a *Assistant) CheckWatched(ctx context.Context) (*WatchReport, error) {
	return a.checkWatch(ctx, func(_ *watch.List, fresh []watch.Change) []watch.Change { return fresh })
}

// WatchReport checks the watched articles too, and returns every change that was not cleared.
func (a *Assistant) WatchReport(ctx context.Context) (*WatchReport, error) {
	return a.checkWatch(ctx, func(list *watch.List, _ []watch.Change) (all []watch.Change) {
		for i := range list.Pending {
			list.Pending[i].Reported = true
			all = append(all, list.Pending[i].Change)
		}
		return all
	})
}

// ClearWatchReport forgets the changes that [Assistant.WatchReport] has listed, and keeps
// those that were noticed since.
func (a *Assistant) ClearWatchReport(ctx context.Context) (cleared, kept int, err error) {
	err = a.updateWatch(ctx, func(list *watch.List) error {
		before := len(list.Pending)
		list.Pending = slices.DeleteFunc(list.Pending, func(p watch.Pending) bool { return p.Reported })
		cleared, kept = before-len(list.Pending), len(list.Pending)
		return nil
	})
	if err != nil {
		return 0, 0, err
	}
	return cleared, kept, nil
}

func (a *Assistant) checkWatch(ctx context.Context, choose func(list *watch.List, fresh []watch.Change) []watch.Change) (*WatchReport, error) {
	report := &WatchReport{Changes: []WatchChange{}, Warnings: []string{}}
	err := a.updateWatch(ctx, func(list *watch.List) (err error) {
		var fresh []watch.Change
		if len(list.Entries) > 0 {
			// Read under the list's lock, so that an older state never follows a newer one.
			fresh, err = read(ctx, a, func(snapshot library.Snapshot) ([]watch.Change, error) { return list.Check(ctx, snapshot, a.today()) })
		}
		if errors.Is(err, ErrEmpty) {
			report.Warnings = append(report.Warnings, "Les articles suivis n'ont pas pu être vérifiés : "+err.Error()+".")
		} else if err != nil {
			return err
		}
		for _, c := range choose(list, fresh) {
			report.Changes = append(report.Changes, WatchChange{string(c.Kind), c.Article, c.Noticed, c.Summary, c.By, c.Successors, c.Edits})
		}
		report.describe(list.Entries)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

func (r *WatchReport) describe(entries []watch.Entry) {
	r.Watched = len(entries)
	for _, e := range entries {
		if article := watched(e); e.Gone {
			r.Warnings = append(r.Warnings, article.Citation+" : cet article n'est plus dans la bibliothèque, et ne peut être vérifié.")
		} else if !article.AsOf.IsZero() && (r.AsOf.IsZero() || article.AsOf.Before(r.AsOf)) {
			r.AsOf = article.AsOf
		}
	}
}

// watchFile lies beside the dossiers.
func (a *Assistant) watchFile() watch.File {
	return watch.File(filepath.Join(filepath.Dir(string(a.shelf)), "watch.json"))
}
