// Package pothier answers questions of French law with articles and decisions
// that the reader can check.
//
// [Open] an [Assistant] on a folder, fill it once with [Assistant.Sync], then
// [Assistant.Ask]. Nothing about a question leaves the computer unless the
// assistant is opened [WithPISTE], [WithModels], [WithEmbeddings], [WithTools] or
// [WithOpenSearch]. Messages and answers are French.
package pothier

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/dossier"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/semantic"
	"github.com/pothier/pothier/internal/strategy"
	"github.com/pothier/pothier/law"
)

// The errors to test with [errors.Is]. Unknown is not absent: only ErrNotFound
// and ErrNotInForce say anything about the law itself.
var (
	// ErrNotFound means that the text is installed and has no such article, or
	// that a decision's number belongs to another chamber or date.
	ErrNotFound = law.ErrNotFound
	// ErrNotInForce means that the article exists, but not on the date asked.
	ErrNotInForce = law.ErrNotInForce
	// ErrNotCovered means that the library cannot tell.
	ErrNotCovered = law.ErrNotCovered
	// ErrUnavailable means that a source could not be reached.
	ErrUnavailable = law.ErrUnavailable
	// ErrAmbiguous means that a citation fits several texts or decisions.
	ErrAmbiguous = law.ErrAmbiguous
	// ErrInvalid means that the request itself is at fault.
	ErrInvalid = law.ErrInvalid
	// ErrEmpty means that nothing is installed yet. It also matches ErrNotCovered.
	ErrEmpty = index.ErrEmpty
	// ErrBusy means that another sync, or another [Assistant.Embed], is under way in the same home.
	ErrBusy = index.ErrBusy
	// ErrClosed means that the assistant was closed.
	ErrClosed = errors.New("l'assistant est fermé")
)

// MaxInput is the most characters in a question, a query or a citation.
const MaxInput = 10_000

// Assistant researches the law in one home folder. It is safe for concurrent
// use, and several processes may share a home. Each call sees the library as the
// last finished sync left it.
type Assistant struct {
	library    *index.Library
	openSearch *OpenSearchConfig
	cluster    *index.Cluster // nil without openSearch
	httpClient *http.Client
	starterURL string
	dilaURL    string
	downloads  string
	now        func() time.Time
	progress   func(Progress)
	access     *PISTE
	apis       *remote.APIs // nil without access
	shelf      dossier.Shelf

	models       Models
	tools        []agent.Tool
	promptFolder fs.FS
	prompts      *strategy.Prompts

	embedding *EmbeddingConfig
	vectors   *semantic.Index // nil without embedding

	mu     sync.Mutex
	closed bool
	calls  sync.WaitGroup
	// repair lets one call rebuild a stale index while the others wait for it.
	repair chan struct{}
}

// Option configures an [Assistant].
type Option func(*Assistant)

// WithHTTPClient sets the client for downloads and for the APIs.
func WithHTTPClient(client *http.Client) Option {
	return func(a *Assistant) { a.httpClient = client }
}

// WithStarterURL takes the starter codes from a mirror of their data folder,
// instead of npm or their repository.
func WithStarterURL(url string) Option {
	return func(a *Assistant) { a.starterURL = url }
}

// WithDILAURL takes DILA's archives from a mirror of https://echanges.dila.gouv.fr/OPENDATA.
func WithDILAURL(url string) Option {
	return func(a *Assistant) { a.dilaURL = url }
}

// WithClock sets the clock that says what day it is.
func WithClock(now func() time.Time) Option {
	return func(a *Assistant) { a.now = now }
}

// WithProgress sets a function that is told, often, how far a sync, a rebuild of the index,
// [Assistant.Publish] or [Assistant.Embed] has got. It is called by one goroutine at a time.
func WithProgress(report func(Progress)) Option {
	return func(a *Assistant) { a.progress = report }
}

// Open returns the assistant whose library is under home. It downloads nothing,
// writes nothing and reads no environment variable: home may be read-only, or
// not exist until the first sync.
func Open(home string, options ...Option) (*Assistant, error) {
	if home == "" {
		return nil, fault.New(ErrInvalid, "le dossier de Pothier n'est pas indiqué")
	}
	if info, err := os.Stat(home); err == nil && !info.IsDir() {
		return nil, fault.New(ErrInvalid, "%s n'est pas un dossier", home)
	}
	local, err := index.Open(filepath.Join(home, "library"))
	if err != nil {
		return nil, err
	}
	a := &Assistant{library: local, shelf: dossier.Shelf(filepath.Join(home, "dossiers")), repair: make(chan struct{}, 1)}
	a.downloads = filepath.Join(home, "downloads")
	for _, option := range options {
		option(a)
	}
	if a.now == nil {
		a.now = time.Now
	}
	if a.progress == nil {
		a.progress = func(Progress) {}
	}
	if a.promptFolder != nil {
		if a.prompts, err = strategy.LoadPrompts(a.promptFolder); err != nil {
			return nil, err
		}
	}
	if err := a.connectEmbeddings(home); err != nil {
		return nil, err
	}
	if err := a.connect(home); err != nil {
		return nil, err
	}
	if err := a.connectCluster(); err != nil {
		return nil, err
	}
	return a, nil
}

// Close waits for the calls under way, releases the library's files, and makes later calls
// return [ErrClosed].
func (a *Assistant) Close() error {
	a.mu.Lock()
	a.closed = true
	a.mu.Unlock()
	a.calls.Wait()
	if a.cluster != nil {
		return errors.Join(a.cluster.Close(), a.library.Close())
	}
	return a.library.Close()
}

// enter counts a call in. The caller must then call a.calls.Done.
func (a *Assistant) enter(ctx context.Context) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.closed {
		return ErrClosed
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	a.calls.Add(1)
	return nil
}

// read runs a function on the current state of the library.
func read[T any](ctx context.Context, a *Assistant, use func(library.Snapshot) (T, error)) (result T, err error) {
	if err := a.enter(ctx); err != nil {
		return result, err
	}
	defer a.calls.Done()
	snapshot, err := a.snapshot(ctx)
	if err == nil {
		defer snapshot.Close()
		result, err = use(snapshot)
		// An answer goes on without an API, but not with a part of its library unread.
		if unread := snapshot.Err(); unread != nil {
			result, err = *new(T), unread
		}
	}
	// SQLite reports a cancellation in its own words.
	if err != nil && ctx.Err() != nil {
		err = ctx.Err()
	}
	return result, err
}

func (a *Assistant) snapshot(ctx context.Context) (*index.Snapshot, error) {
	if a.cluster != nil {
		return a.cluster.Snapshot(ctx)
	}
	return a.localSnapshot(ctx)
}

func (a *Assistant) localSnapshot(ctx context.Context) (*index.Snapshot, error) {
	snapshot, err := a.library.Snapshot(ctx)
	if errors.Is(err, index.ErrStale) {
		return a.reindex(ctx)
	}
	return snapshot, err
}

func (a *Assistant) today() law.Date { return law.DateOf(a.now()) }

// cleanInput checks a user's text, which noun names in French, and removes what
// could not be shown back safely.
func cleanInput(text, noun string) (string, error) {
	if len(text) > utf8.UTFMax*MaxInput || utf8.RuneCountInString(text) > MaxInput {
		return "", fault.New(ErrInvalid, "%s est trop longue : la limite est de %s", noun, french.Count(MaxInput, "caractère"))
	}
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' || r == '\ufeff' {
			return ' '
		}
		return r
	}, text))
	if text == "" {
		return "", fault.New(ErrInvalid, "%s est vide", noun)
	}
	return text, nil
}
