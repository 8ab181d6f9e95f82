package server

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/pothier/pothier"
)

const (
	headerTime = 10 * time.Second
	idleTime   = 2 * time.Minute
	// lastWordTime lets the requests that a drain cuts short tell their clients so.
	lastWordTime = 2 * time.Second
)

// Serve answers on a listener, with TLS if there is a certificate, until ctx ends. It then
// lets the requests under way finish, within [Limits.Drain], and returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener, certificate *tls.Certificate) error {
	work, cancelWork := context.WithCancelCause(context.WithoutCancel(ctx))
	defer cancelWork(errDraining)
	limits, log := s.config.Limits, s.config.Logger
	server := &http.Server{
		Handler:           s,
		BaseContext:       func(net.Listener) context.Context { return work },
		ErrorLog:          slog.NewLogLogger(connectionLog{log.Handler()}, slog.LevelWarn),
		MaxHeaderBytes:    maxHeaders,
		ReadHeaderTimeout: min(headerTime, limits.Time),
		ReadTimeout:       limits.Time,
		WriteTimeout:      s.runTime() + writeTime,
		IdleTimeout:       idleTime,
	}
	serve, scheme := server.Serve, "http"
	if certificate != nil {
		server.TLSConfig = &tls.Config{Certificates: []tls.Certificate{*certificate}, MinVersion: tls.VersionTLS12}
		serve, scheme = func(l net.Listener) error { return server.ServeTLS(l, "", "") }, "https"
	}
	log.Info("listening", "url", scheme+"://"+listener.Addr().String(), "token", s.config.Access.Token != "")
	failed := make(chan error, 1)
	go func() { failed <- serve(listener) }()
	if err := s.checkLibrary(ctx); errors.Is(err, pothier.ErrEmpty) {
		log.Warn("library empty", "detail", problemOf(err).Detail)
	} else if err != nil && ctx.Err() == nil {
		log.Error("library unreadable", "detail", err.Error()) // no request is behind it
	}
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}

	s.draining.Store(true)
	log.Info("draining")
	cutShort := time.AfterFunc(limits.Drain, func() { cancelWork(errDraining) })
	defer cutShort.Stop()
	waiting, cancel := context.WithTimeout(context.WithoutCancel(ctx), limits.Drain+lastWordTime)
	defer cancel()
	if server.Shutdown(waiting) != nil {
		_ = server.Close() // those left are not reading
	}
	log.Info("stopped")
	return nil
}
