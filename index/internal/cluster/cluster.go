// Package cluster is the OpenSearch engine. Each publication of a library is a generation:
// an index that is written once and then only read. An alias names the current one.
//
// OpenSearch analyses nothing and weighs nothing. It is given each token's worth, as the local
// engine stores it, and each word's weight, so scores do not depend on shards or replicas.
package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync/atomic"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// Config is documented by index.ClusterConfig.
type Config struct {
	URLs               []string
	Username, Password string
	CACert             []byte
	HTTPClient         *http.Client
	Prefix             string
	Shards             int
	Replicas           *int
}

// ErrEmpty means that nothing was ever published under the prefix.
var ErrEmpty = errors.New("rien n'est publié")

// Cluster is the generations under one prefix. It is safe for concurrent use.
type Cluster struct {
	*client
	prefix           string
	shards, replicas int
	derivation       int

	latest atomic.Pointer[contents]
	// opening lets one call read a new generation's texts while the others wait for it.
	opening chan struct{}
}

// A prefix has no full stop, so that none starts with another's indexes' names.
var prefixForm = lazy.Regexp(`^[a-z0-9][a-z0-9_-]{0,99}$`)

const mostShards, mostReplicas = 1024, 100

// Open checks a configuration, and sends nothing. derivation is the version of the analysis.
func Open(config Config, derivation int) (*Cluster, error) {
	c := &Cluster{
		prefix: cmp.Or(config.Prefix, "pothier"), shards: cmp.Or(config.Shards, 1), replicas: *cmp.Or(config.Replicas, new(1)),
		derivation: derivation, opening: make(chan struct{}, 1),
	}
	switch {
	case !prefixForm().MatchString(c.prefix):
		return nil, fault.New(law.ErrInvalid, "préfixe OpenSearch incorrect : « %.40s » ; écrivez au plus 100 minuscules, chiffres ou tirets, sans tiret au début", c.prefix)
	case c.shards < 1 || c.shards > mostShards:
		return nil, fault.New(law.ErrInvalid, "le nombre de fragments OpenSearch doit être compris entre 1 et %d", mostShards)
	case c.replicas < 0 || c.replicas > mostReplicas:
		return nil, fault.New(law.ErrInvalid, "le nombre de répliques OpenSearch doit être compris entre 0 et %d", mostReplicas)
	}
	var err error
	if c.client, err = newClient(config); err != nil {
		return nil, err
	}
	return c, nil
}

// Prefix returns the name of the alias.
func (c *Cluster) Prefix() string { return c.prefix }

// Current asks the cluster for its current generation, and returns a new reader of it.
func (c *Cluster) Current(ctx context.Context) (*Generation, error) {
	index, m, err := c.manifest(ctx)
	if err != nil {
		return nil, err
	}
	if err := c.checkVersions(m.header); err != nil {
		return nil, err
	}
	if known := c.latest.Load(); known != nil && known.index == index {
		return newGeneration(*c.client, known), nil
	}
	select {
	case c.opening <- struct{}{}:
		defer func() { <-c.opening }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if known := c.latest.Load(); known != nil && known.index == index {
		return newGeneration(*c.client, known), nil
	}
	g := newGeneration(*c.client, &contents{index: index, manifest: m})
	if err := g.readTexts(ctx); err != nil {
		return nil, err
	}
	c.latest.Store(g.contents)
	return g, nil
}

// manifest returns that of the current generation. Of another format it reads only the header.
func (c *Cluster) manifest(ctx context.Context) (index string, m manifest, err error) {
	hits, err := c.search(ctx, c.prefix, search{Query: query{Terms: map[string][]string{"_id": {manifestID}}}, Size: 1, Fields: entries})
	switch {
	case hasKind(err, indexNotFound):
		return "", m, ErrEmpty
	case hasStatus(err, http.StatusNotFound):
		return "", m, errNotOpenSearch
	case err != nil:
		return "", m, withReason(err)
	case len(hits) == 0 || json.Unmarshal(hits[0].entry(), &m.header) != nil || m.Format == 0:
		return "", m, fault.New(law.ErrUnavailable, "l'index OpenSearch « %s » n'est pas de Pothier : choisissez un autre préfixe", c.prefix)
	case m.Format == formatVersion:
		err = damaged(json.Unmarshal(hits[0].entry(), &m))
	}
	return hits[0].Index, m, err
}

func (c *Cluster) checkVersions(h header) error {
	const mismatch = "l'index OpenSearch « %s » vient d'une version plus %s de Pothier (format %d et analyse %d, au lieu de %d et %d) : %s"
	switch {
	case h.newerThan(c.derivation):
		return fault.New(law.ErrUnavailable, mismatch, c.prefix, "récente", h.Format, h.Derivation, formatVersion, c.derivation, "mettez Pothier à jour")
	case h.Format != formatVersion || h.Derivation != c.derivation:
		return fault.New(law.ErrUnavailable, mismatch, c.prefix, "ancienne", h.Format, h.Derivation, formatVersion, c.derivation,
			"lancez « pothier publish » sur la machine qui détient la bibliothèque")
	default:
		return nil
	}
}
