// Package loopback keeps the HTTP requests of an offline run on this computer.
package loopback

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"sync"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

const localhost = "localhost"

type offlineKey struct{}

// Only marks a context as offline, for the clients that [Guard] returns.
func Only(ctx context.Context) context.Context {
	return context.WithValue(ctx, offlineKey{}, true)
}

// IsOnly reports whether a context is marked by [Only].
func IsOnly(ctx context.Context) bool { return ctx.Value(offlineKey{}) != nil }

// IsLocal reports whether an offline request may go to a host.
func IsLocal(host string) bool { return host == localhost || isLoopback(host) }

// Guard returns a client that behaves as the given one, or as the default one for
// nil, except that a request whose context is marked by [Only] may reach nothing
// but "localhost" and loopback addresses, at every hop of a redirection. The
// refusal matches [law.ErrInvalid].
//
// An [http.Transport] also loses its proxy for such a request, and has its
// connections checked. Any other transport is opaque: it is given requests for
// loopback only, and trusted to send them there.
func Guard(client *http.Client) *http.Client {
	guarded := *cmp.Or(client, http.DefaultClient)
	online := guarded.Transport
	if online == nil {
		online = http.DefaultTransport
	}
	guarded.Transport = &guard{
		online:  online,
		offline: sync.OnceValue(func() http.RoundTripper { return confine(online) }),
	}
	return &guarded
}

// guard has two transports so that an offline request never reuses a connection
// that was opened unchecked.
type guard struct {
	online  http.RoundTripper
	offline func() http.RoundTripper
}

func (g *guard) RoundTrip(req *http.Request) (*http.Response, error) {
	if !IsOnly(req.Context()) {
		return g.online.RoundTrip(req)
	}
	if host := req.URL.Hostname(); !IsLocal(host) {
		if req.Body != nil {
			_ = req.Body.Close() // a transport must, even when it fails
		}
		return nil, refusal(host)
	}
	return g.offline().RoundTrip(req)
}

// CloseIdleConnections serves [http.Client.CloseIdleConnections].
func (g *guard) CloseIdleConnections() {
	for _, transport := range []http.RoundTripper{g.online, g.offline()} {
		(&http.Client{Transport: transport}).CloseIdleConnections()
	}
}

func isLoopback(ip string) bool {
	address, err := netip.ParseAddr(ip)
	return err == nil && address.IsLoopback()
}

func refusal(host string) error {
	return fault.New(law.ErrInvalid, "connexion à %s refusée : avec --offline, rien ne sort de cet ordinateur", host)
}
