package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/french"
)

// code tells a program what went wrong.
type code string

const (
	codeNotFound         code = "not_found"
	codeNotInForce       code = "not_in_force"
	codeNotCovered       code = "not_covered"
	codeUnavailable      code = "unavailable"
	codeAmbiguous        code = "ambiguous"
	codeInvalid          code = "invalid"
	codeEmptyLibrary     code = "empty_library"
	codeUnauthorized     code = "unauthorized"
	codeForbidden        code = "forbidden"
	codeNoRoute          code = "no_route"
	codeMethodNotAllowed code = "method_not_allowed"
	codeTooSlow          code = "too_slow"
	codeTooLarge         code = "too_large"
	codeUnsupportedType  code = "unsupported_media_type"
	codeRateLimited      code = "rate_limited"
	codeBusy             code = "busy"
	codeCanceled         code = "canceled"
	codeInternal         code = "internal"
	codeDraining         code = "draining"
	codeTimeout          code = "timeout"
)

// statusClientLeft is nginx's. It shows in logs and metrics, since its client is gone.
const statusClientLeft = 499

// meanings gives 404 to no look-up that the library could not settle: unknown is not absent,
// even for a client that reads only the status.
var meanings = map[code]struct {
	status int
	title  string
}{
	codeNotFound:         {http.StatusNotFound, "Référence introuvable"},
	codeNotInForce:       {http.StatusNotFound, "Texte non en vigueur à cette date"},
	codeNotCovered:       {http.StatusUnprocessableEntity, "Hors du contenu de la bibliothèque"},
	codeUnavailable:      {http.StatusServiceUnavailable, "Source indisponible"},
	codeAmbiguous:        {http.StatusUnprocessableEntity, "Référence ambiguë"},
	codeInvalid:          {http.StatusBadRequest, "Demande invalide"},
	codeEmptyLibrary:     {http.StatusServiceUnavailable, "Bibliothèque vide"},
	codeUnauthorized:     {http.StatusUnauthorized, "Jeton d'accès requis"},
	codeForbidden:        {http.StatusForbidden, "Demande refusée"},
	codeNoRoute:          {http.StatusNotFound, "Adresse inconnue"},
	codeMethodNotAllowed: {http.StatusMethodNotAllowed, "Méthode non admise"},
	codeTooSlow:          {http.StatusRequestTimeout, "Envoi trop lent"},
	codeTooLarge:         {http.StatusRequestEntityTooLarge, "Envoi trop volumineux"},
	codeUnsupportedType:  {http.StatusUnsupportedMediaType, "Type de contenu non admis"},
	codeRateLimited:      {http.StatusTooManyRequests, "Trop de demandes"},
	codeBusy:             {http.StatusTooManyRequests, "Serveur occupé"},
	codeCanceled:         {statusClientLeft, "Demande abandonnée"},
	codeInternal:         {http.StatusInternalServerError, "Erreur interne"},
	codeDraining:         {http.StatusServiceUnavailable, "Arrêt en cours"},
	codeTimeout:          {http.StatusGatewayTimeout, "Délai dépassé"},
}

// problem is an error as RFC 9457 writes it.
type problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
	Code   code   `json:"code"`
}

func newProblem(c code, detail string) problem {
	return problem{"urn:pothier:problem:" + string(c), meanings[c].title, meanings[c].status, sentence(detail), c}
}

// sentence leaves the case of a detail that starts with a name, such as a file's, and a colon.
func sentence(detail string) string {
	if _, rest, _ := strings.Cut(detail, " "); strings.HasPrefix(rest, ": ") {
		return strings.TrimSuffix(detail, ".") + "."
	}
	return french.Sentence(detail)
}

// refusalError is an error of the server's own, whose words are fit for the client.
type refusalError struct {
	code   code
	detail string
}

func (e *refusalError) Error() string { return e.detail }

func refuse(c code, format string, args ...any) error {
	return &refusalError{c, fmt.Sprintf(format, args...)}
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*refusalError](err)
	return ok
}

var errDraining error = &refusalError{codeDraining, "le serveur s'arrête : réessayez dans un instant"}

// problemOf repeats an error only if it is about the law or the request. Any other may name
// the server's files, or the address of a service.
func problemOf(err error) problem {
	if refused, ok := errors.AsType[*refusalError](err); ok {
		return newProblem(refused.code, refused.detail)
	}
	switch {
	case errors.Is(err, pothier.ErrUnavailable):
		return newProblem(codeUnavailable, "une source qui pouvait répondre n'a pas pu être consultée : cela ne dit rien du droit ; réessayez plus tard")
	case errors.Is(err, context.Canceled):
		return newProblem(codeCanceled, "le client n'attend plus la réponse")
	case errors.Is(err, context.DeadlineExceeded):
		return newProblem(codeTimeout, "la réponse n'était pas prête dans le délai que ce serveur accorde")
	case errors.Is(err, pothier.ErrClosed):
		return problemOf(errDraining)
	case errors.Is(err, pothier.ErrEmpty):
		return newProblem(codeEmptyLibrary, "la bibliothèque est vide : lancez « pothier sync » sur le serveur, qu'il est inutile de redémarrer")
	case errors.Is(err, pothier.ErrNotCovered):
		return newProblem(codeNotCovered, err.Error())
	case errors.Is(err, pothier.ErrNotInForce):
		return newProblem(codeNotInForce, err.Error())
	case errors.Is(err, pothier.ErrNotFound):
		return newProblem(codeNotFound, err.Error())
	case errors.Is(err, pothier.ErrAmbiguous):
		return newProblem(codeAmbiguous, err.Error())
	case errors.Is(err, pothier.ErrInvalid):
		return newProblem(codeInvalid, err.Error())
	default:
		return newProblem(codeInternal, "le serveur n'a pas pu répondre : son journal garde la trace de cette erreur, sous l'identifiant de l'en-tête X-Request-Id")
	}
}

func (p problem) setHeaders(h http.Header) {
	switch p.Code {
	case codeUnauthorized:
		h.Set("WWW-Authenticate", `Bearer realm="pothier"`)
	case codeRateLimited, codeBusy, codeDraining:
		h.Set("Retry-After", "1")
	case codeTooLarge, codeTooSlow:
		h.Set("Connection", "close") // or net/http would wait for the rest of the body
	default:
	}
}
