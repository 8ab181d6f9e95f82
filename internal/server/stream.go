package server

import (
	"fmt"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// keepAliveEvery is well within the minute of silence after which proxies hang up.
const keepAliveEvery = 15 * time.Second

// stream sends server-sent events. It starts with the first of them, so that a request
// refused before then still gets its own status.
type stream struct {
	mu sync.Mutex
	w  *reply

	closing   chan struct{}
	keepAlive sync.WaitGroup
}

func wantsStream(r *http.Request) bool {
	for accepted := range strings.SplitSeq(strings.Join(r.Header.Values("Accept"), ","), ",") {
		if mediaType, parameters, _ := mime.ParseMediaType(accepted); mediaType == streamType {
			quality, err := strconv.ParseFloat(parameters["q"], 64)
			return err != nil || quality > 0
		}
	}
	return false
}

func openStream(w *reply) *stream {
	s := &stream{w: w, closing: make(chan struct{})}
	s.keepAlive.Go(func() {
		for ticks := time.Tick(keepAliveEvery); ; {
			select {
			case <-ticks:
				s.write([]byte(": keep-alive\n\n"))
			case <-s.closing:
				return
			}
		}
	})
	return s
}

// close gives the reply back to the caller.
func (s *stream) close() {
	close(s.closing)
	s.keepAlive.Wait()
}

func sendEvent[T any](s *stream, name string, data T) error {
	line, err := encode(data)
	if err == nil {
		s.write(frame(name, line))
	}
	return err
}

// frame takes one line of JSON, with its newline.
func frame(name string, line []byte) []byte {
	return fmt.Appendf(nil, "event: %s\ndata: %s\n", name, line)
}

func (s *stream) write(p []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.w.status == 0 {
		s.w.Header().Set("Content-Type", streamType)
		s.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the events back
	}
	s.w.deliver(p)
	s.w.Flush()
}
