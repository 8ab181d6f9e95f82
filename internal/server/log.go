package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

const requestIDHeader = "X-Request-Id"

func (s *Server) begin(w *reply) time.Time {
	w.Header().Set(requestIDHeader, rand.Text())
	s.metrics.inFlight.Add(1)
	return time.Now()
}

// account logs and counts a request. It writes no word that the client chose, not even
// the path or the method: any of them could be a client's name.
func (s *Server) account(w *reply, r *http.Request, route route, start time.Time) {
	elapsed := time.Since(start)
	w.status = cmp.Or(w.status, http.StatusOK)
	s.metrics.inFlight.Add(-1)
	s.metrics.countRequest(route.name, w.status, w.code, elapsed)

	level := slog.LevelInfo
	attributes := []slog.Attr{
		slog.String("id", w.Header().Get(requestIDHeader)), slog.String("method", knownMethod(r.Method)),
		slog.String("route", route.name), slog.Int("status", w.status), slog.Int("bytes", w.size),
		slog.Float64("ms", float64(elapsed.Microseconds())/1000), slog.String("client", hostName(r.RemoteAddr)),
	}
	switch w.code {
	case "":
		if route.class == probe || route.class == asset {
			level = slog.LevelDebug
		}
	case codeInternal, codeUnavailable:
		level = slog.LevelError
		attributes = append(attributes, slog.String("code", string(w.code)), slog.String("cause", causeOf(w.cause)))
	default:
		attributes = append(attributes, slog.String("code", string(w.code)))
	}
	s.config.Logger.LogAttrs(r.Context(), level, "request", attributes...)
}

func knownMethod(method string) string {
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions:
		return method
	default:
		return "other"
	}
}

// causeOf describes an error without its message, which may quote the request. It keeps the
// words of the system's own errors, which cannot, and otherwise names the types.
func causeOf(err error) string {
	if crash, ok := errors.AsType[*panicError](err); ok {
		return crash.Error()
	}
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		return file.Error()
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network.Error()
	}
	if database, ok := errors.AsType[codedError](err); ok {
		return fmt.Sprintf("%T %d", database, database.Code())
	}
	var types []string
	for ; err != nil; err = errors.Unwrap(err) {
		types = append(types, fmt.Sprintf("%T", err))
	}
	return strings.Join(types, ": ")
}

// codedError is one of SQLite's.
type codedError interface {
	error
	Code() int
}

// panicError keeps where a panic happened, and its value only if the runtime made it.
type panicError struct{ what, stack string }

func newPanicError(value any) error {
	what := fmt.Sprintf("%T", value)
	if err, ok := value.(runtime.Error); ok {
		what = err.Error()
	}
	return &panicError{what, string(debug.Stack())}
}

func (e *panicError) Error() string { return "panic: " + e.what + "\n" + e.stack }

// connectionLog takes net/http's complaints. Past their first words they may quote what a
// client sent, so it keeps only their subject.
type connectionLog struct{ slog.Handler }

func (l connectionLog) Handle(ctx context.Context, record slog.Record) error {
	if parts := strings.SplitN(record.Message, ": ", 3); len(parts) == 3 {
		record.Message = parts[0] + ": " + parts[1]
	}
	return l.Handler.Handle(ctx, record)
}
