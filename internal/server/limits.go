package server

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"os"
	"time"
)

// Limits bound what clients can make the server spend. A zero field takes its default.
type Limits struct {
	// Body is the most bytes in a document or an MCP call: 32 MiB by default.
	Body int64
	// Rate is how many calls a second one client may keep up, 100 by default. It may send
	// twice as many at once.
	Rate int
	// Runs is how many questions, checks, notes and MCP calls may be under way: 16 by default.
	Runs int
	// Time is that given to send a request, and again to answer a look-up: a minute by default.
	Time time.Duration
	// Drain is how long [Server.Serve] lets requests finish when it stops: 25 seconds by default.
	Drain time.Duration
}

const (
	// maxFields holds the longest question, even with every character escaped.
	maxFields = 256 << 10
	// maxHeaders does the same for a query string.
	maxHeaders = 128 << 10
	// maxRun is many times what a research reads.
	maxRun = 8 << 20
)

func (l Limits) withDefaults() Limits {
	return Limits{
		Body: cmp.Or(l.Body, 32<<20), Rate: cmp.Or(l.Rate, 100), Runs: cmp.Or(l.Runs, 16),
		Time: cmp.Or(l.Time, time.Minute), Drain: cmp.Or(l.Drain, 25*time.Second),
	}
}

// limitBody refuses a body that announces too much without reading any of it.
func limitBody(w *reply, r *http.Request, limit int64) error {
	if r.ContentLength > limit {
		return tooLarge(limit)
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return refuse(codeUnsupportedType, "envoyez le contenu tel quel, sans Content-Encoding")
	}
	r.Body = http.MaxBytesReader(w.ResponseWriter, r.Body, limit)
	return nil
}

func tooLarge(limit int64) error {
	size, unit := limit>>20, "Mo"
	if size == 0 {
		size, unit = limit>>10, "ko"
	}
	return refuse(codeTooLarge, "l'envoi dépasse la limite de %d %s", size, unit)
}

func readAll(body io.Reader) ([]byte, error) {
	content, err := io.ReadAll(body)
	if err != nil {
		return nil, bodyError(err)
	}
	return content, nil
}

// bodyError says why a body could not be read.
func bodyError(err error) error {
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLarge(large.Limit)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return refuse(codeTooSlow, "l'envoi ne s'est pas achevé dans le délai que ce serveur accorde")
	}
	return refuse(codeInvalid, "l'envoi est tronqué ou mal formé")
}
