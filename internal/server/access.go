package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/loopback"
)

const minTokenLength = 16

// Access says who may call. Its zero value admits the programs of this computer, and no
// other site that a browser here visits.
type Access struct {
	// Token, if set, is asked of every call but those of the probes and the page's files.
	Token string
	// Hosts are the names that the server goes by, beside localhost.
	Hosts []string
	// Origins are the other sites whose pages may call it, such as "https://example.fr".
	Origins []string
}

// Check refuses settings that are malformed, or unsafe for listening on addr. It resolves no
// name: any but localhost is taken to be reachable from outside.
func (a Access) Check(addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if _, portErr := netip.ParseAddrPort("127.0.0.1:" + port); err != nil || portErr != nil {
		return invalid("adresse d'écoute incorrecte : « %.60s » (écrivez par exemple 127.0.0.1:8080)", addr)
	}
	switch {
	case a.Token == "" && !loopback.IsLocal(hostName(host)):
		return invalid("%s est accessible depuis d'autres ordinateurs : donnez un jeton d'accès "+
			"par POTHIER_SERVE_TOKEN ou --token-file, ou écoutez sur 127.0.0.1:%s", addr, port)
	case a.Token != "" && len(a.Token) < minTokenLength:
		return invalid("le jeton d'accès doit compter au moins %d caractères ; « openssl rand -hex 32 » en tire un", minTokenLength)
	case strings.ContainsFunc(a.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return invalid("le jeton d'accès doit tenir sur une ligne, sans espace ni accent")
	}
	for _, name := range a.Hosts {
		if hostName(name) == "" || strings.ContainsAny(name, "/*, ") {
			return invalid("nom d'hôte incorrect : « %.60s » (écrivez par exemple droit.example.fr)", name)
		}
	}
	for _, origin := range a.Origins {
		if originOf(origin) == "" {
			return invalid("origine incorrecte : « %.60s » (écrivez par exemple https://intranet.example.fr)", origin)
		}
	}
	return nil
}

// checkHost defeats DNS rebinding, by which a site points its own name at this server.
// No site can do so with a bare address, which is how probes call a server that is open to others.
func (a Access) checkHost(header string) error {
	name := hostName(header)
	if loopback.IsLocal(name) || slices.ContainsFunc(a.Hosts, func(allowed string) bool { return hostName(allowed) == name }) {
		return nil
	}
	if _, err := netip.ParseAddr(name); err == nil && a.Token != "" {
		return nil
	}
	return refuse(codeForbidden, "ce serveur ne répond pas au nom « %.60s » : son exploitant peut l'admettre avec --allow-host", name)
}

// checkOrigin keeps other sites from calling through a visitor's browser, and lets those
// that are allowed read the reply.
func (a Access) checkOrigin(reply http.Header, r *http.Request) error {
	header, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	if site == "same-origin" {
		return nil // the browser knows, even behind a proxy that rewrites the host
	}
	if header == "" {
		// An image or a script comes with no origin. A link that someone follows is no call.
		if (site == "cross-site" || site == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document" {
			return refuse(codeForbidden, "la page d'un autre site ne peut pas appeler ce serveur")
		}
		return nil
	}
	origin := originOf(header)
	switch {
	case origin == "":
	case slices.ContainsFunc(a.Origins, func(allowed string) bool { return originOf(allowed) == origin }):
		reply.Set("Access-Control-Allow-Origin", header)
		reply.Set("Access-Control-Expose-Headers", "Content-Disposition, Retry-After, X-Request-Id")
		reply.Set("Vary", "Origin")
		return nil
	case origin == originOf("https://"+r.Host), r.TLS == nil && origin == originOf("http://"+r.Host):
		return nil
	}
	return refuse(codeForbidden, "le site « %.60s » ne peut pas appeler ce serveur : son exploitant peut l'admettre avec --allow-origin", header)
}

func isPreflight(r *http.Request) bool {
	return r.Method == http.MethodOptions && r.Header.Get("Origin") != "" && r.Header.Get("Access-Control-Request-Method") != ""
}

// answerPreflight is for an origin that has passed its check, and may send any header.
func answerPreflight(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
	w.Header().Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
	w.Header().Set("Access-Control-Max-Age", "600")
	w.WriteHeader(http.StatusNoContent)
}

// checkToken compares digests, so that its time tells neither the token nor its length.
func (a Access) checkToken(r *http.Request) error {
	if a.Token == "" {
		return nil
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return refuse(codeUnauthorized, "ce serveur demande un jeton d'accès, dans l'en-tête « Authorization: Bearer »")
	}
	got, want := sha256.Sum256([]byte(strings.TrimSpace(token))), sha256.Sum256([]byte(a.Token))
	if subtle.ConstantTimeCompare(got[:], want[:]) != 1 {
		return refuse(codeUnauthorized, "le jeton d'accès est incorrect")
	}
	return nil
}

// hostName drops the port, and what does not make another name.
func hostName(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return strings.ToLower(strings.TrimSuffix(strings.Trim(host, "[]"), "."))
}

// originOf writes an origin as a browser does, or gives "" for what is not one.
func originOf(text string) string {
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	if err != nil || u.Host == "" || strings.Contains(u.Host, "*") || u.String() != u.Scheme+"://"+u.Host {
		return ""
	}
	switch u.Scheme {
	case "http":
		return strings.TrimSuffix(u.String(), ":80")
	case "https":
		return strings.TrimSuffix(u.String(), ":443")
	default:
		return ""
	}
}
