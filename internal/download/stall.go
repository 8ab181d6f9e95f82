package download

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

const stallTimeout = 30 * time.Second

var errStalled = fmt.Errorf("le serveur n'envoie rien depuis %.0f secondes", stallTimeout.Seconds())

// stallGuard is a transport that gives up on a server that stays silent for
// stallTimeout, before its headers or within its body.
type stallGuard struct {
	next http.RoundTripper
}

func (g stallGuard) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	timer := time.AfterFunc(stallTimeout, func() { cancel(errStalled) })
	// Not every transport reports the cause of a cancellation.
	blame := func(err error) error {
		if err != nil && errors.Is(context.Cause(ctx), errStalled) {
			return errStalled
		}
		return err
	}
	response, err := g.next.RoundTrip(request.WithContext(ctx))
	timer.Stop()
	if err != nil {
		cancel(nil)
		return nil, blame(err)
	}
	response.Body = guardedBody{response.Body, timer, cancel, blame}
	return response, nil
}

type guardedBody struct {
	body   io.ReadCloser
	timer  *time.Timer
	cancel context.CancelCauseFunc
	blame  func(error) error
}

// Read runs the timer only while it waits: a slow consumer is not a stall.
func (b guardedBody) Read(p []byte) (int, error) {
	b.timer.Reset(stallTimeout)
	defer b.timer.Stop()
	n, err := b.body.Read(p)
	return n, b.blame(err)
}

func (b guardedBody) Close() error {
	defer b.cancel(nil)
	return b.body.Close()
}
