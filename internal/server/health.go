package server

import (
	"context"
	"net/http"

	"github.com/pothier/pothier"
)

type health struct {
	Status string `json:"status"`
}

func serveHealth(w *reply, _ *http.Request) error { return sendJSON(w, health{"ok"}) }

func (s *Server) serveReadiness(w *reply, r *http.Request) error {
	if s.draining.Load() {
		return errDraining
	}
	if err := s.checkLibrary(r.Context()); err != nil {
		return err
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
