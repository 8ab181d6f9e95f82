package corpus

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

const sourceKinds = "indiquez un fichier, un dossier, une adresse http(s), ou un nom comme « " + Starter + " », « codes » ou « cass » (voir « pothier sync --help »)"

var urlScheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]+://`)

func isURL(source string) bool { return urlScheme.MatchString(source) }

// Locate returns the lasting name of a source: [Starter], an absolute path, or
// an http(s) URL, credentials included. If source is none of these, the error
// matches [law.ErrInvalid]. Locate does not use the network.
func Locate(source string) (string, error) {
	switch {
	case source == Starter:
		return Starter, nil
	case strings.TrimSpace(source) == "":
		return "", fault.New(law.ErrInvalid, "source vide : %s", sourceKinds)
	case isURL(source):
		u, err := ParseURL(source)
		if err != nil {
			return "", err
		}
		return u.String(), nil
	default:
		return locatePath(source)
	}
}

// ParseURL accepts only an http(s) address. Its error matches [law.ErrInvalid].
func ParseURL(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https") {
		message := fmt.Sprintf("adresse invalide : « %.200s » (forme admise : https://serveur/chemin)", Redact(address))
		return nil, fault.New(law.ErrInvalid, "%s", message)
	}
	return u, nil
}

func locatePath(source string) (string, error) {
	path, err := filepath.Abs(source)
	if err == nil {
		_, err = os.Stat(path)
	}
	if err == nil {
		return path, nil
	}
	message := fmt.Sprintf("source « %.200s » : %.200s", markup.CleanLine(source), explain(err))
	if !strings.ContainsAny(source, `/\.`) { // a bare word was meant as a name, not as a path
		message += " ; " + sourceKinds
	}
	return "", fault.New(law.ErrInvalid, "%s", message)
}

// Redact returns a source as it may be shown: a URL loses its credentials, query
// and fragment, and anything else stays as it is.
func Redact(source string) string {
	if !isURL(source) {
		return source
	}
	u, err := url.Parse(source)
	if err != nil { // there is no telling where the secrets are
		return urlScheme.FindString(source) + "…"
	}
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path, RawPath: u.RawPath}).String()
}
