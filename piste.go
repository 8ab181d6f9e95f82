package pothier

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/piste"
)

// PISTE is the access to Légifrance and Judilibre.
type PISTE struct {
	// Config holds the credentials. An API key alone opens only Judilibre.
	piste.Config
	// LegifranceURL and JudilibreURL replace the addresses of the APIs.
	LegifranceURL, JudilibreURL string
}

// WithPISTE lets the assistant ask the APIs for what its library lacks. References
// and the keywords of questions are then sent to them, unless a call is [Offline].
// Their replies are kept for a day, in the home if it can be written to.
func WithPISTE(access PISTE) Option {
	return func(a *Assistant) { a.access = &access }
}

// Reach says which sources a call may read.
type Reach int

const (
	// LibraryFirst asks the APIs only for what the library lacks.
	LibraryFirst Reach = iota
	// Offline reads the library alone, with no remote tool. A model made by [NewModel],
	// or named by [WithEmbeddings], is used only if it runs on this computer. So is the
	// cluster of [WithOpenSearch].
	Offline
	// RemoteFirst prefers the APIs, and keeps the library for when they fail. It
	// needs [WithPISTE].
	RemoteFirst
)

var errNoKeys = fault.New(ErrInvalid, "il faut des clés PISTE pour interroger Légifrance ou Judilibre ; « pothier doctor » dit comment les obtenir")

func (a *Assistant) connect(home string) (err error) {
	if a.access == nil {
		return nil
	}
	config := a.access.Config
	config.HTTPClient = loopback.Guard(cmp.Or(config.HTTPClient, a.httpClient))
	a.apis, err = remote.New(config, remote.Settings{
		LegifranceURL: a.access.LegifranceURL, JudilibreURL: a.access.JudilibreURL,
		CacheDir: filepath.Join(home, "cache"), Now: a.now,
	})
	return err
}

// research runs a function on the sources within reach. With an empty library it
// still does, if an API can stand in for it: Légifrance, or either for case law.
func research[T any](ctx context.Context, a *Assistant, reach Reach, caseLawOnly bool, use func(remote.Fallback) (T, error)) (result T, err error) {
	sources := remote.Fallback{APIsFirst: reach == RemoteFirst}
	if reach == Offline {
		ctx = loopback.Only(ctx)
	} else {
		sources.APIs = a.apis
	}
	if sources.APIsFirst && sources.APIs == nil {
		return result, errNoKeys
	}
	result, err = read(ctx, a, func(snapshot library.Snapshot) (T, error) {
		sources.Library = snapshot
		return use(sources)
	})
	if !errors.Is(err, ErrEmpty) || sources.APIs == nil || !caseLawOnly && !sources.APIs.HasLegifrance() {
		return result, err
	}
	return withoutLaw(ctx, a, sources, use)
}

// withoutLaw runs a function on some sources, with an empty library.
func withoutLaw[T any](ctx context.Context, a *Assistant, sources remote.Fallback, use func(remote.Fallback) (T, error)) (result T, err error) {
	if err := a.enter(ctx); err != nil {
		return result, err
	}
	defer a.calls.Done()
	sources.Library = library.Empty()
	return use(sources)
}
