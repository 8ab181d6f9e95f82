package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// failure is a request that the cluster did not serve in full.
type failure struct {
	message string
	status  int
	kind    string
	// reason may repeat a question or give an address, so the message leaves it out.
	reason string
	// passing is set if another attempt may succeed.
	passing bool
}

func (f *failure) Error() string { return f.message }
func (f *failure) Unwrap() error { return law.ErrUnavailable }

// cause is an error as OpenSearch writes it.
type cause struct{ Type, Reason string }

func unreachable(err error) *failure {
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return &failure{message: "le certificat d'OpenSearch n'est pas reconnu : indiquez celui de son autorité, et vérifiez le nom du serveur", reason: err.Error()}
	}
	f := &failure{message: "OpenSearch est injoignable", passing: true}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		f.reason = failed.Error()
	} else if errors.Is(err, context.DeadlineExceeded) {
		f.message = "OpenSearch ne répond pas à temps"
	}
	return f
}

func refused(status int, c cause) *failure {
	f := &failure{status: status, kind: c.Type, reason: c.Reason, passing: status == http.StatusTooManyRequests || status >= http.StatusInternalServerError}
	detail := strings.TrimSpace(fmt.Sprintf("HTTP %d %.80s", status, c.Type))
	switch {
	case status == http.StatusUnauthorized:
		f.message = "OpenSearch refuse les identifiants : vérifiez le nom d'utilisateur et le mot de passe"
	case status == http.StatusForbidden:
		f.message = "OpenSearch refuse l'accès (" + detail + ")"
	case status == http.StatusTooManyRequests:
		f.message = "OpenSearch est saturé (" + detail + ")"
	case c.Type == indexNotFound:
		f.message = "l'index OpenSearch a été supprimé en cours d'opération, sans doute par une autre publication : réessayez"
	default:
		f.message = "OpenSearch a répondu par une erreur (" + detail + ")"
	}
	return f
}

const indexNotFound = "index_not_found_exception"

func incomplete(detail string) *failure {
	return &failure{message: "OpenSearch n'a donné qu'une réponse partielle (" + detail + ")", passing: true}
}

func withReason(err error) error {
	if f, ok := errors.AsType[*failure](err); ok && f.reason != "" {
		return fmt.Errorf("%w : %.300s", err, f.reason)
	}
	return err
}

func hasStatus(err error, status int) bool {
	f, ok := errors.AsType[*failure](err)
	return ok && f.status == status
}

func hasKind(err error, kind string) bool {
	f, ok := errors.AsType[*failure](err)
	return ok && f.kind == kind
}

var errNotOpenSearch error = &failure{message: "le serveur indiqué ne répond pas comme OpenSearch : vérifiez son adresse"}

func damaged(err error) error {
	if err == nil {
		return nil
	}
	return fault.New(law.ErrUnavailable, "l'index OpenSearch est endommagé : lancez « pothier publish --force » (%v)", err)
}
