package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/pothier/pothier"
)

// readyFor keeps a probe, which needs no token, from being a way to make the server work.
const readyFor = time.Second

type health struct {
	Status string `json:"status"`
}

func serveHealth(w *reply, _ *http.Request) error { return sendJSON(w, health{"ok"}) }

func (s *Server) serveReadiness(w *reply, r *http.Request) error {
	if s.draining.Load() {
		return errDraining
	}
	if last := s.readyAt.Load(); last == nil || time.Since(*last) > readyFor {
		switch err := s.checkLibrary(r.Context()); {
		case errors.Is(err, pothier.ErrEmpty):
			return err
		case err != nil:
			return errors.Join(pothier.ErrUnavailable, err)
		}
		s.readyAt.Store(new(time.Now()))
	}
	return serveHealth(w, r)
}

func (s *Server) checkLibrary(ctx context.Context) error {
	status, err := s.assistant.Status(ctx)
	if err == nil && len(status.Texts) == 0 && status.Decisions == 0 {
		return pothier.ErrEmpty
	}
	return err
}
