package pothier

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/feed"
	"github.com/pothier/pothier/internal/french"
)

// Progress tells how far one stage of a sync has got.
type Progress struct {
	// Label names the stage, in French.
	Label string
	// Done and Total are in the stage's own unit. Total is 0 when it is unknown.
	Done, Total int64
}

// Sync installs sources: those that have a name, such as [Starter], [Codes], [CASS] and
// [Judilibre], or else JSON Lines or DILA's archives in a file, in a folder or at a URL. With
// none, it brings up to date those synced before, or installs the starter in an empty library.
// Other calls keep reading the library meanwhile.
//
// A newer copy of a text replaces the older one, but keeps its history if it has none.
// Sync installs all its sources or none, with two exceptions. A source that was not
// named and gives nothing is a warning, unless all fail. Judilibre and DILA's daily archives
// come in order: if they are cut short, the error comes with the report of what was kept,
// and the next sync goes on from there.
//
// With [WithOpenSearch] it ends with [Assistant.Publish], whose error comes with the report too.
func (a *Assistant) Sync(ctx context.Context, sources ...string) (*index.Report, error) {
	if err := a.enter(ctx); err != nil {
		return nil, err
	}
	defer a.calls.Done()
	located, err := a.locateAll(sources)
	if err != nil {
		return nil, err
	}
	retries := a.retries()
	var report index.Report
	p, feeds, err := a.install(ctx, located, &report)
	if err != nil {
		return nil, err
	}
	for _, source := range feeds {
		if err = a.follow(ctx, p, source, &report); err != nil {
			break
		}
	}
	if failure := p.failure(); failure != nil {
		return nil, failure
	}
	report.Warnings = append(p.warnings, report.Warnings...)
	if retries = a.retries() - retries; retries > 0 && err == nil && len(p.failures) == 0 {
		report.Warnings = append(report.Warnings, fmt.Sprintf(
			"PISTE a eu des défaillances passagères (quota, erreur du serveur ou coupure) : %s, sans rien perdre.", french.Count(retries, "requête renvoyée")))
	}
	if err = errors.Join(p.unfinished, err); err == nil || ctx.Err() == nil {
		err = errors.Join(err, a.publishSynced(ctx, &report))
	}
	report.Warnings = orEmpty(report.Warnings)
	return &report, err
}

// install installs at once the sources that are not feeds, and returns the feeds.
func (a *Assistant) install(ctx context.Context, asked []string, report *index.Report) (p *plan, feeds []string, err error) {
	update, err := a.library.Update(ctx)
	if err != nil {
		return nil, nil, err
	}
	defer update.Close()
	known, err := update.Sources(ctx)
	if err != nil {
		return nil, nil, err
	}
	p = planOf(asked, known)
	archives := a.syncer(update)
	others, err := loadArchives(ctx, archives, p)
	if err != nil {
		return nil, nil, err
	}
	for _, source := range others {
		started := false
		switch _, err = a.locate(source); {
		case err != nil:
		case feed.IsSource(source):
			feeds = append(feeds, source)
		case strings.HasPrefix(source, Legifrance):
			started, err = a.loadText(ctx, update, source)
		default:
			started, err = a.loadCorpus(ctx, update, source)
		}
		if !started {
			err = p.excuse(ctx, source, err)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	if archives.Report.Archives > 0 {
		a.stage("Classement des versions", 0, 0)
	}
	if *report, err = update.Commit(ctx, a.indexing); err != nil {
		return nil, nil, err
	}
	archives.Tidy()
	report.Add(archives.Report)
	if p.unfinished = archives.Unfinished; report.Decisions.Replaced > 0 {
		if err := a.apis.EmptyCache(); err != nil {
			report.Warnings = append(report.Warnings, french.Sentence(err.Error()))
		}
	}
	return p, feeds, nil
}

// loadCorpus also reports whether the source gave any record, as does loadText.
func (a *Assistant) loadCorpus(ctx context.Context, update *index.Update, source string) (started bool, _ error) {
	options := corpus.Options{
		HTTPClient: a.httpClient,
		StarterURL: a.starterURL,
		Today:      a.today(),
		Progress:   func(p corpus.Progress) { a.progress(Progress(p)) },
	}
	for record, err := range corpus.ReadAhead(ctx, source, options) {
		started = started || err == nil
		switch {
		case err != nil:
		case record.Article != nil:
			err = update.AddArticle(ctx, source, *record.Article)
		default:
			err = update.AddDecision(ctx, source, *record.Decision)
		}
		if err != nil {
			return started, err
		}
	}
	return started, nil
}

func (a *Assistant) loadText(ctx context.Context, update *index.Update, source string) (started bool, _ error) {
	name := strings.TrimPrefix(source, Legifrance)
	a.progress(Progress{Label: "Téléchargement depuis Légifrance : " + name})
	articles, err := a.apis.WholeText(ctx, name, a.today())
	if err != nil {
		return false, err
	}
	for _, article := range articles {
		if err := update.AddArticle(ctx, source, article); err != nil {
			return true, err
		}
	}
	return true, nil
}

func (a *Assistant) follow(ctx context.Context, p *plan, source string, report *index.Report) error {
	follower := feed.Follower{Library: a.library, Client: a.apis.Judilibre, Now: a.now, Progress: a.stage, Forget: a.apis.EmptyCache}
	followed, err := follower.Follow(ctx, source)
	report.Add(followed)
	if errors.Is(err, ErrUnavailable) && followed.Decisions == (index.Tally{}) {
		err = p.excuse(ctx, source, err)
	}
	if err != nil {
		return fmt.Errorf("%s : %w", source, err)
	}
	return nil
}

func (a *Assistant) retries() int {
	if a.apis == nil {
		return 0
	}
	return int(a.apis.Gateway.Retries())
}

func (a *Assistant) stage(label string, done, total int) {
	a.progress(Progress{Label: label, Done: int64(done), Total: int64(total)})
}

func (a *Assistant) indexing(done, total int) { a.stage("Indexation", done, total) }

// reindex rebuilds a stale search index from the stored law, and returns the result.
func (a *Assistant) reindex(ctx context.Context) (*index.Snapshot, error) {
	select {
	case a.repair <- struct{}{}:
		defer func() { <-a.repair }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if snapshot, err := a.library.Snapshot(ctx); !errors.Is(err, index.ErrStale) {
		return snapshot, err
	}
	update, err := a.library.Update(ctx)
	if err == nil {
		_, err = update.Commit(ctx, a.indexing)
		err = errors.Join(err, update.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("%w : %w", index.ErrStale, err)
	}
	return a.library.Snapshot(ctx)
}
