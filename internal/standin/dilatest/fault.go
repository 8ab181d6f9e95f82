package dilatest

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"
)

// A Fault is a way for replies to go wrong. Its effects add up.
type Fault struct {
	// Suffix picks the requests by the end of their path: an archive's name, or
	// "/" for listings. Empty means every archive.
	Suffix string
	// Times is the number of replies affected; zero means all, until Heal.
	Times int

	// Status, if set, is the whole reply.
	Status int
	// CutAfter, if positive, drops the connection after that many bytes of the body.
	CutAfter int64
	// IgnoreRange sends the whole file whatever was asked.
	IgnoreRange bool
	// BytesPerSecond, if positive, throttles the body.
	BytesPerSecond int
}

// Break arms faults. A request meets the first that fits it.
func (s *Server) Break(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range faults {
		s.faults = append(s.faults, &f)
	}
}

// Heal disarms all faults, for the requests to come.
func (s *Server) Heal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = nil
}

func (s *Server) takeFault(path string) Fault {
	for i, f := range s.faults {
		if strings.HasSuffix(path, cmp.Or(f.Suffix, ".tar.gz")) {
			if f.Times--; f.Times == 0 {
				s.faults = slices.Delete(s.faults, i, i+1)
			}
			return *f
		}
	}
	return Fault{}
}

// A wire carries one reply: it counts it, slows it and cuts it.
type wire struct {
	http.ResponseWriter
	server  *Server
	request *Request
	fault   Fault
	gone    <-chan struct{}
	sent    int64
}

func (w *wire) WriteHeader(status int) {
	w.record(status)
	w.ResponseWriter.WriteHeader(status)
}

func (w *wire) record(status int) {
	w.server.mu.Lock()
	defer w.server.mu.Unlock()
	w.request.Status, w.request.Served = cmp.Or(w.request.Status, status), w.sent
}

func (w *wire) Write(p []byte) (written int, err error) {
	const stepsPerSecond = 100
	for written < len(p) && err == nil {
		size := int64(len(p) - written)
		if w.fault.BytesPerSecond > 0 {
			size = min(size, int64(w.fault.BytesPerSecond/stepsPerSecond+1))
			select {
			case <-time.After(time.Second / stepsPerSecond):
			case <-w.gone:
				return written, http.ErrAbortHandler
			}
		}
		if w.fault.CutAfter > 0 {
			if size = min(size, w.fault.CutAfter-w.sent); size == 0 {
				panic(http.ErrAbortHandler) // net/http's way to drop a connection
			}
		}
		// Counted first, so that a client never holds bytes that the log lacks.
		w.sent += size
		w.record(http.StatusOK)
		if _, err = w.ResponseWriter.Write(p[written:][:size]); err == nil {
			written += int(size)
			err = http.NewResponseController(w.ResponseWriter).Flush()
		}
	}
	return written, err
}
