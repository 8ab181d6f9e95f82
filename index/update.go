package index

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// Update gathers law for a library, and publishes all of it or none. It is not
// safe for concurrent use.
//
// The articles that one source gives for a text with one AsOf date are a copy of it,
// or a part of one. The latest copy wins, and if it has no history it keeps that of an
// older one. Decisions are replaced one by one, by their Updated date. On a tie the one
// added last wins, except against a feed's. A [Mirror] has a precedence of its own.
type Update struct {
	library *Library
	lock    *flock.Flock
	store   *store.Writer

	sources   []string
	texts     map[string]*textUpdate
	textOrder []*textUpdate
	// named holds the texts met by their exact names.
	named   map[string][]store.Text
	mirrors map[string]*Mirror
	// touched holds the texts whose files have changed, by their ids in the mirrors.
	touched   map[string]bool
	decisions map[string]*decisionUpdate
	// followed is set once a feed has moved, which is worth a commit by itself.
	followed bool
}

// Update starts an update, or returns [ErrBusy] at once. The caller must close it.
func (l *Library) Update(ctx context.Context) (*Update, error) {
	if err := os.MkdirAll(l.shardsPath(), 0o755); err != nil { //nolint:gosec // the law is public
		return nil, l.explain(err)
	}
	// The system releases this lock when its holder dies, so it cannot go stale.
	lock := flock.New(l.lockPath())
	if locked, err := lock.TryLock(); err != nil {
		return nil, l.explain(err)
	} else if !locked {
		return nil, ErrBusy
	}
	l.sweep(ctx)
	writer, err := store.Write(ctx, l.databasePath())
	if err != nil {
		return nil, l.explain(errors.Join(err, lock.Unlock()))
	}
	u := &Update{
		library: l, lock: lock, store: writer,
		texts: make(map[string]*textUpdate), decisions: make(map[string]*decisionUpdate),
		named: make(map[string][]store.Text), mirrors: make(map[string]*Mirror), touched: make(map[string]bool),
	}
	mirrors, err := writer.Mirrors(ctx)
	if err != nil {
		return nil, l.explain(errors.Join(err, u.Close()))
	}
	for _, m := range mirrors {
		u.Mirror(m.Name).state = m
	}
	return u, nil
}

// Sources returns the sources of earlier updates, the latest last.
func (u *Update) Sources(ctx context.Context) ([]string, error) {
	sources, err := u.store.Sources(ctx)
	return sources, u.library.explain(err)
}

// AddArticle adds a version of an article, from the named source. The versions
// of a text come in reading order.
func (u *Update) AddArticle(ctx context.Context, source string, a law.Article) error {
	if a.Title == "" || a.Number == "" {
		return fault.New(law.ErrInvalid, "un article doit avoir un titre de texte et un numéro")
	}
	a.TextID = cmp.Or(a.TextID, a.Title)
	if code, ok := law.CodeByID(a.TextID); ok {
		a.TextID = code.ID
	}
	u.noteSource(source)
	return u.library.explain(u.addArticle(ctx, source, a))
}

// AddDecision adds a decision, from the named source.
func (u *Update) AddDecision(ctx context.Context, source string, d law.Decision) error {
	return u.offerDecision(ctx, source, d, false)
}

func (u *Update) offerDecision(ctx context.Context, source string, d law.Decision, fed bool) error {
	if d.ID == "" || d.Date.IsZero() {
		return fault.New(law.ErrInvalid, "une décision doit avoir un identifiant et une date")
	}
	u.noteSource(source)
	return u.library.explain(u.addDecision(ctx, source, d, fed))
}

func (u *Update) noteSource(source string) {
	if !slices.Contains(u.sources, source) {
		u.sources = append(u.sources, source)
	}
}

// Commit indexes what is new and publishes it. If nothing is, the library is
// not written to. progress, which may be nil, is told how many documents are
// indexed, by one goroutine at a time.
func (u *Update) Commit(ctx context.Context, progress func(done, total int)) (Report, error) {
	report, err := u.commit(ctx, progress)
	if err != nil {
		return Report{}, u.library.explain(cmp.Or(ctx.Err(), err))
	}
	return report, nil
}

func (u *Update) commit(ctx context.Context, progress func(done, total int)) (Report, error) {
	report := Report{Warnings: []string{}}
	if err := u.settleMirrors(ctx); err != nil {
		return report, err
	}
	if err := u.settleTexts(ctx, &report); err != nil {
		return report, err
	}
	if err := u.settleDecisions(ctx, &report); err != nil {
		return report, err
	}
	newSources, err := u.settleSources(ctx)
	if err != nil {
		return report, err
	}
	indexer := &indexer{store: u.store, dir: u.library.shardsPath(), progress: progress}
	reindexed, err := indexer.update(ctx)
	if err != nil || !report.Changed() && !newSources && !reindexed && !u.followed {
		return report, err
	}
	return report, u.store.Commit(ctx)
}

// settleSources moves this update's sources to the end of the library's list,
// and reports whether that changed it.
func (u *Update) settleSources(ctx context.Context) (changed bool, err error) {
	before, err := u.store.Sources(ctx)
	if err != nil {
		return false, err
	}
	others := slices.DeleteFunc(slices.Clone(before), func(name string) bool { return slices.Contains(u.sources, name) })
	after := slices.Concat(others, u.sources)
	return !slices.Equal(before, after), u.store.SetSources(ctx, after)
}

// Close ends the update, and discards it unless it was committed.
func (u *Update) Close() error {
	if !u.lock.Locked() {
		return nil
	}
	err := errors.Join(u.store.Close(), u.library.idle.drain()) // idle views would keep old shards open
	u.library.sweep(context.Background())
	return errors.Join(err, u.lock.Unlock())
}

// sweep removes the shards that the library does not list: those replaced, and
// those of an update that failed or was killed. It needs the lock. What it
// cannot remove, such as a file open on Windows, it leaves to the next sweep.
func (l *Library) sweep(ctx context.Context) {
	var listed []store.Shard
	reader, err := store.Read(ctx, l.databasePath())
	if err == nil {
		listed, err = reader.Shards(ctx)
		err = errors.Join(err, reader.Close())
	}
	if err != nil && !errors.Is(err, store.ErrEmpty) {
		return
	}
	folders, _ := os.ReadDir(l.shardsPath())
	for _, folder := range folders {
		name := folder.Name()
		if strings.HasPrefix(name, shardPrefix) && !slices.ContainsFunc(listed, func(s store.Shard) bool { return s.Name == name }) {
			_ = os.RemoveAll(filepath.Join(l.shardsPath(), name))
		}
	}
}
