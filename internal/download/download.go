// Package download fetches large files over HTTP. Its errors match [law.ErrUnavailable], are
// French, and never quote the address, which may hold secrets.
package download

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"syscall"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

const (
	maxRetries   = 2
	minRetryWait = 500 * time.Millisecond
	maxRetryWait = 10 * time.Second
)

// Get returns a successful reply, whose body the caller must close. client may be nil.
func Get(ctx context.Context, client *http.Client, address string) (*http.Response, error) {
	return get(ctx, client, address, nil, http.StatusOK)
}

func get(ctx context.Context, client *http.Client, address string, header http.Header, expected ...int) (*http.Response, error) {
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, networkError("adresse inutilisable", err)
	}
	maps.Copy(request.Header, header)
	response, err := newRetryingClient(client).Do(request)
	if err != nil {
		return nil, networkError("téléchargement impossible", err)
	}
	if !slices.Contains(expected, response.StatusCode) {
		_ = response.Body.Close()
		return nil, fault.New(law.ErrUnavailable, "%s", describeStatus(response.StatusCode))
	}
	response.Body = explainedBody{response.Body}
	return response, nil
}

type explainedBody struct{ io.ReadCloser }

func (b explainedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = networkError("téléchargement tronqué", err)
	}
	return n, err
}

func newRetryingClient(base *http.Client) *retryablehttp.Client {
	var client http.Client
	if base != nil {
		client = *base
	}
	if client.Transport == nil {
		client.Transport = http.DefaultTransport
	}
	client.Transport = stallGuard{client.Transport}
	client.Timeout = 0 // a large file on a slow line is not a failure
	return &retryablehttp.Client{
		HTTPClient:   &client,
		RetryMax:     maxRetries,
		RetryWaitMin: minRetryWait,
		RetryWaitMax: maxRetryWait,
		CheckRetry:   retryablehttp.DefaultRetryPolicy,
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
		Backoff: func(least, most time.Duration, attempt int, response *http.Response) time.Duration {
			// The default would obey a Retry-After of hours.
			return min(retryablehttp.DefaultBackoff(least, most, attempt, response), most)
		},
	}
}

func describeStatus(status int) string {
	message := fmt.Sprintf("le serveur a répondu HTTP %d", status)
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return message + " (accès refusé)"
	case status == http.StatusNotFound || status == http.StatusGone:
		return message + " (aucun fichier à cette adresse)"
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return message + " (réessayez plus tard)"
	default:
		return message
	}
}

// networkError words the cause itself: the errors of net/http quote whole URLs.
func networkError(message string, err error) error {
	var (
		dns         *net.DNSError
		certificate *tls.CertificateVerificationError
		operation   *net.OpError
	)
	switch {
	case errors.Is(err, errStalled):
		message += " : " + errStalled.Error()
	case errors.As(err, &dns):
		message += " : serveur « " + dns.Name + " » introuvable, vérifiez l'adresse et la connexion"
	case errors.As(err, &certificate):
		message += " : le certificat du serveur n'est pas reconnu"
	case errors.Is(err, http.ErrSchemeMismatch):
		message += " : le serveur répond en http, non en https"
	case errors.Is(err, syscall.ECONNREFUSED):
		message += " : connexion refusée"
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET):
		message += " : connexion coupée"
	case errors.As(err, &operation):
		message += " : erreur de réseau (" + operation.Err.Error() + ")"
	}
	return fault.New(law.ErrUnavailable, "%s", message)
}
