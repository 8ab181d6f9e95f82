package index

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pothier/pothier/index/internal/cluster"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

// ClusterConfig names an OpenSearch cluster.
type ClusterConfig struct {
	// URLs are the addresses of its nodes, which are used in turn.
	URLs     []string `json:"-"`
	Username string
	Password string `json:"-"`
	// CACert holds, as PEM, the authorities to trust instead of the system's. It excludes HTTPClient.
	CACert []byte
	// HTTPClient, if set, lends its transport.
	HTTPClient *http.Client `json:"-"`
	// Prefix starts the names of the library's indexes and aliases: "pothier" by default.
	Prefix string
	// Shards and Replicas shape the next publication. Both are 1 by default.
	Shards   int
	Replicas *int
}

// Format implements [fmt.Formatter], so that no verb shows a password.
func (c ClusterConfig) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "index.ClusterConfig(%s)", c.Prefix)
}

// Cluster is a copy of a [Library] on OpenSearch, which any number of machines can read with
// no file of their own. Its snapshots give the same results. It is safe for concurrent use.
type Cluster struct {
	engine *cluster.Cluster
	latest atomic.Pointer[publishedListing]
}

type publishedListing struct {
	index string
	listing
}

// OpenCluster checks a configuration, and sends nothing. The caller must close the cluster.
func OpenCluster(config ClusterConfig) (*Cluster, error) {
	engine, err := cluster.Open(cluster.Config(config), derivationVersion)
	if err != nil {
		return nil, err
	}
	return &Cluster{engine: engine}, nil
}

// Close releases the connections.
func (c *Cluster) Close() error {
	c.engine.Close()
	return nil
}

// IsLocal reports whether every node is on this computer.
func (c *Cluster) IsLocal() bool { return c.engine.IsLocal() }

// Snapshot returns the latest publication, which stays readable until the second one after
// it. The error matches [ErrEmpty] if there is none. Here and in the snapshot's methods, a
// cluster that fails, or answers only in part, gives [law.ErrUnavailable].
func (c *Cluster) Snapshot(ctx context.Context) (*Snapshot, error) {
	loadWordLists()
	generation, err := c.engine.Current(ctx)
	if errors.Is(err, cluster.ErrEmpty) {
		return nil, fault.New(ErrEmpty, "rien n'est publié sur OpenSearch sous le préfixe « %s » : "+
			"lancez « pothier publish » sur la machine qui détient la bibliothèque, ou « pothier sync » pour en créer une", c.engine.Prefix())
	} else if err != nil {
		return nil, err
	}
	index, at := generation.Published()
	latest := c.latest.Load()
	if latest == nil || latest.index != index {
		latest = &publishedListing{index: index}
		c.latest.Store(latest)
	}
	return &Snapshot{engine: generation, listing: &latest.listing, generation: &Generation{index, at}}, nil
}

// Err returns the snapshot's first failure to read its [Cluster], for a caller whose parts go
// on after an error. It is always nil on a [Library].
func (s *Snapshot) Err() error {
	if generation, ok := s.engine.(*cluster.Generation); ok {
		return generation.Err()
	}
	return nil
}

// Generation is one publication of a library on a [Cluster].
type Generation struct {
	// Index is its name in OpenSearch.
	Index       string    `json:"index"`
	PublishedAt time.Time `json:"published_at"`
}

// PublishOptions tunes [Cluster.Publish].
type PublishOptions struct {
	// Force publishes even if the cluster holds this state of the library already, or more
	// than twice its articles or its decisions, or comes from a later release.
	Force bool
	// Now dates the publication: the present by default.
	Now time.Time
	// Redact, if set, gives the name under which to publish a source, whose URL may hold credentials.
	Redact func(source string) string
	// Progress, if set, is called by one goroutine at a time. stage is French, and total is 0 when unknown.
	Progress func(stage string, done, total int)
}

// Publication says what [Cluster.Publish] did.
type Publication struct {
	Generation
	// Versions counts every version of every article.
	Versions  int `json:"versions"`
	Decisions int `json:"decisions"`
	// Unchanged is set if the cluster held them already, and nothing was sent.
	Unchanged bool     `json:"unchanged"`
	Warnings  []string `json:"warnings"`
}

// Publish copies a snapshot of a [Library] into a new index, in bounded memory. Once that is
// whole, counted and replicated, readers switch to it at once. If it fails they keep the former
// one. Of two publications that overlap, the later prevails and the earlier fails. options may be nil.
func (c *Cluster) Publish(ctx context.Context, from *Snapshot, options *PublishOptions) (*Publication, error) {
	local, ok := from.engine.(*view)
	if !ok {
		return nil, fault.New(law.ErrInvalid, "seule une bibliothèque locale peut être publiée")
	}
	o := cluster.PublishOptions(*cmp.Or(options, new(PublishOptions)))
	if o.Now.IsZero() {
		o.Now = time.Now()
	}
	if o.Progress == nil {
		o.Progress = func(string, int, int) {}
	}
	o.Redact = eachSource(o.Redact)
	p, err := c.engine.Publish(ctx, local.Reader, o)
	if err != nil {
		return nil, err
	}
	return &Publication{Generation{p.Index, p.PublishedAt}, p.Versions, p.Decisions, p.Unchanged, append([]string{}, p.Warnings...)}, nil
}

// eachSource applies a function, if any, to each of the sources of a text that several gave.
func eachSource(rename func(string) string) func(string) string {
	return func(sources string) string {
		if rename == nil {
			return sources
		}
		return strings.Join(mapped(strings.Split(sources, sourceSeparator), rename), sourceSeparator)
	}
}
