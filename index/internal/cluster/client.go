package cluster

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/opensearch-project/opensearch-go/v4/opensearchtransport"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/law"
)

// client sends requests to the nodes in turn, and leaves out for a while those that are down.
type client struct {
	nodes []*url.URL
	// transport starts goroutines, so it is made for the first request.
	transport        func() (*opensearchtransport.Client, error)
	stop             func()
	reading, writing patience
	// gaveUp, if set, is told of each request that fails for good.
	gaveUp func(error)
}

// patience is how long to persist with a request. The pause doubles after each attempt.
type patience struct {
	attempts          int
	timeout           time.Duration // of one attempt
	pause, worstPause time.Duration
}

func newClient(config Config) (*client, error) {
	nodes, err := parseNodes(config.URLs)
	if err != nil {
		return nil, err
	}
	if (config.Username == "") != (config.Password == "") {
		return nil, fault.New(law.ErrInvalid, "OpenSearch demande un nom d'utilisateur et un mot de passe : l'un des deux manque")
	}
	httpClient, err := httpClientFor(config)
	if err != nil {
		return nil, err
	}
	guarded := loopback.Guard(httpClient)
	background, cancel := context.WithCancel(context.Background())
	return &client{
		nodes: nodes,
		transport: sync.OnceValues(func() (*opensearchtransport.Client, error) {
			// Its own retries would not see the failures that come with a status of 200.
			return opensearchtransport.New(opensearchtransport.Config{
				URLs: nodes, Username: config.Username, Password: config.Password, Transport: guarded.Transport,
				DisableRetry: true, NodeStatsInterval: -1, MaxRetryClusterHealth: -1, Context: background,
			})
		}),
		stop:    func() { cancel(); guarded.CloseIdleConnections() },
		reading: patience{attempts: 4 + len(nodes), timeout: 20 * time.Second, pause: 50 * time.Millisecond, worstPause: time.Second},
		writing: patience{attempts: 12, timeout: 5 * time.Minute, pause: 100 * time.Millisecond, worstPause: 30 * time.Second},
	}, nil
}

// parseNodes never repeats an address in its errors: it may hold a password.
func parseNodes(addresses []string) (nodes []*url.URL, _ error) {
	if len(addresses) == 0 {
		return nil, fault.New(law.ErrInvalid, "aucune adresse d'OpenSearch n'est indiquée")
	}
	for i, address := range addresses {
		u, err := url.Parse(strings.TrimSpace(address))
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.RawQuery+u.Fragment != "" || strings.Contains(u.Path, "@") {
			return nil, fault.New(law.ErrInvalid, "l'adresse n° %d d'OpenSearch est mal formée : écrivez-la comme https://hôte:9200", i+1)
		}
		nodes = append(nodes, u)
	}
	return nodes, nil
}

func httpClientFor(config Config) (*http.Client, error) {
	const concurrentCalls = 128
	switch {
	case config.HTTPClient != nil && config.CACert != nil:
		return nil, fault.New(law.ErrInvalid, "le certificat d'OpenSearch se règle dans le client HTTP, quand vous en fournissez un")
	case config.HTTPClient != nil:
		return config.HTTPClient, nil
	}
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: concurrentCalls, IdleConnTimeout: time.Minute,
		DisableCompression: true, // the law is compressed already
	}
	if config.CACert != nil {
		authorities := x509.NewCertPool()
		if !authorities.AppendCertsFromPEM(config.CACert) {
			return nil, fault.New(law.ErrInvalid, "le certificat d'autorité d'OpenSearch n'est pas au format PEM")
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: authorities, MinVersion: tls.VersionTLS12}
	}
	return &http.Client{Transport: transport}, nil
}

// Close ends the checks on the nodes that are down, and closes the idle connections.
func (c *client) Close() { c.stop() }

// IsLocal reports whether every node is on this computer.
func (c *client) IsLocal() bool {
	return !slices.ContainsFunc(c.nodes, func(u *url.URL) bool { return !loopback.IsLocal(u.Hostname()) })
}

// persist repeats an attempt while its failure is one that may pass.
func (c *client) persist(ctx context.Context, p patience, attempt func(context.Context) error) error {
	// Checked here, since the transport would take a refusal for a node that is down, and probe it.
	if loopback.IsOnly(ctx) && !c.IsLocal() {
		return fault.New(law.ErrInvalid, "la bibliothèque est sur un cluster OpenSearch distant : avec --offline, rien ne sort de cet ordinateur")
	}
	for tried, pause := 1, p.pause; ctx.Err() == nil; tried, pause = tried+1, min(2*pause, p.worstPause) {
		bounded, cancel := context.WithTimeout(ctx, p.timeout)
		err := attempt(bounded)
		cancel()
		if f, ok := errors.AsType[*failure](err); !ok || !f.passing || tried == p.attempts {
			if err != nil && ctx.Err() != nil {
				break
			}
			if err != nil && c.gaveUp != nil {
				c.gaveUp(err)
			}
			return err
		}
		sleep(ctx, pause/2+rand.N(pause)) //nolint:gosec // only to spread the callers out
	}
	return ctx.Err()
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// exchange makes one attempt at a request, and decodes the reply.
func exchange[Reply any](ctx context.Context, c *client, method, path string, body []byte) (reply Reply, err error) {
	transport, err := c.transport()
	if err != nil {
		return reply, err
	}
	req, err := http.NewRequestWithContext(ctx, method, path, bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	req.Header.Set("Content-Type", "application/json")
	res, err := transport.Stream(req)
	if err != nil {
		return reply, unreachable(err)
	}
	defer res.Body.Close()
	var received bytes.Buffer
	if _, err := received.ReadFrom(res.Body); err != nil {
		return reply, unreachable(err)
	}
	if res.StatusCode >= http.StatusMultipleChoices {
		var refusal struct{ Error cause }
		_ = json.Unmarshal(received.Bytes(), &refusal) // a proxy answers in its own way
		return reply, refused(res.StatusCode, refusal.Error)
	}
	if json.Unmarshal(received.Bytes(), &reply) != nil {
		return reply, errNotOpenSearch
	}
	return reply, nil
}

// manage sends a request about an index as a whole. Its errors give the server's reason.
func manage[Reply any](ctx context.Context, c *client, p patience, method, path string, body []byte) (reply Reply, err error) {
	err = c.persist(ctx, p, func(ctx context.Context) (err error) {
		reply, err = exchange[Reply](ctx, c, method, path, body)
		return err
	})
	return reply, withReason(err)
}

// encode is for this package's own types, which always encode.
func encode[T any](value T) []byte {
	encoded, _ := json.Marshal(value)
	return encoded
}
