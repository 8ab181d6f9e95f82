package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// PublishOptions is documented by index.PublishOptions. No field may be left out.
type PublishOptions struct {
	Force    bool
	Now      time.Time
	Redact   func(source string) string
	Progress func(stage string, done, total int)
}

// Publication is documented by index.Publication.
type Publication struct {
	Index               string
	PublishedAt         time.Time
	Versions, Decisions int
	Unchanged           bool
	Warnings            []string
}

// Publish makes a library the current generation. On an error the current one stays.
func (c *Cluster) Publish(ctx context.Context, r *store.Reader, options PublishOptions) (Publication, error) {
	m, texts, err := c.describe(ctx, r, options.Redact)
	if err != nil {
		return Publication{}, err
	}
	p := Publication{Versions: m.Versions, Decisions: m.Decisions}
	switch index, current, err := c.manifest(ctx); {
	case errors.Is(err, ErrEmpty):
	case err != nil && (!options.Force || !c.isOurs(ctx)):
		return Publication{}, err
	case options.Force:
	case current.Digest == m.Digest:
		p.Index, p.PublishedAt, p.Unchanged = index, current.PublishedAt, true
		return p, nil
	default:
		if err := c.mayReplace(current.header, m.header); err != nil {
			return Publication{}, err
		}
	}
	m.PublishedAt = options.Now.UTC().Truncate(time.Second)
	p.Index, p.PublishedAt = c.prefix+"."+m.PublishedAt.Format("20060102-150405")+"."+strings.ToLower(rand.Text()[:6]), m.PublishedAt
	if err := c.abandonUnfinished(ctx); err != nil {
		return Publication{}, err
	}
	l := &loader{store: r, texts: texts, progress: func(done int) { options.Progress("Envoi à OpenSearch", done, m.Versions+m.Decisions) }}
	if p.Warnings, err = c.build(ctx, p.Index, l, m, options.Progress); err != nil {
		c.abandon(ctx, p.Index)
		return Publication{}, err
	}
	if err := c.prune(ctx); err != nil {
		p.Warnings = append(p.Warnings, french.Sentence("les anciens index seront supprimés à la prochaine publication : "+err.Error()))
	}
	return p, nil
}

// mayReplace keeps a machine with an old program, or with next to no library, from
// replacing what every server reads.
func (c *Cluster) mayReplace(current, next header) error {
	if current.newerThan(c.derivation) {
		return c.checkVersions(current)
	}
	if 2*next.Versions >= current.Versions && 2*next.Decisions >= current.Decisions {
		return nil
	}
	describe := func(h header) string {
		return french.Count(h.Versions, "version") + " d'articles et " + french.Count(h.Decisions, "décision")
	}
	return fault.New(law.ErrInvalid, "OpenSearch contient %s, et cette bibliothèque seulement %s : publiez depuis la machine qui détient "+
		"la bibliothèque complète, ou confirmez avec « pothier publish --force »", describe(current), describe(next))
}

// build makes a generation, and switches to it once it is whole and copied.
func (c *Cluster) build(ctx context.Context, index string, l *loader, m manifest, progress func(string, int, int)) (warnings []string, err error) {
	if err := c.create(ctx, index); err != nil {
		return nil, err
	}
	stored, err := l.load(ctx, c.client, loadingAlias(index), m)
	if err != nil {
		return nil, err
	}
	progress("Contrôle de l'index", 0, 0)
	if err := c.settle(ctx, index); err != nil {
		return nil, err
	}
	if err := c.verify(ctx, index, m.header, stored); err != nil {
		return nil, err
	}
	replicas, err := c.replicate(ctx, index, func() { progress("Copie sur les autres nœuds", 0, 0) })
	if err != nil {
		return nil, err
	}
	if replicas < c.replicas {
		warnings = append(warnings, fmt.Sprintf("Répliques de l'index : %d sur %d, faute de nœuds ou de place. "+
			"OpenSearch les ajoutera dès qu'il le pourra.", replicas, c.replicas))
	}
	return warnings, c.switchTo(ctx, index)
}

// create makes an index with no replica: copying its files afterwards costs less than indexing twice.
func (c *Cluster) create(ctx context.Context, index string) error {
	body := fmt.Appendf(nil, `{"aliases": {%q: {}}, "mappings": %s,
		"settings": {"number_of_shards": %d, "number_of_replicas": 0, "refresh_interval": "-1"}}`, loadingAlias(index), mappings, c.shards)
	_, err := manage[struct{}](ctx, c.client, c.writing, http.MethodPut, "/"+index, body)
	if hasKind(err, "resource_already_exists_exception") {
		return nil // by an attempt whose reply was lost
	}
	return err
}

type indexStats struct {
	All struct {
		Primaries struct{ Merges struct{ Current int } }
	} `json:"_all"`
}

// settle makes the index durable and searchable, once its segments are merged. Nothing refreshes
// it later, so the files that a later merge replaced would stay for good, and double its size.
func (c *Cluster) settle(ctx context.Context, index string) error {
	for quiet := 0; quiet < 2; { // a merge may end just after the refresh
		for _, action := range []string{"_flush", "_refresh"} {
			if _, err := manage[struct{}](ctx, c.client, c.writing, http.MethodPost, "/"+index+"/"+action, nil); err != nil {
				return err
			}
		}
		stats, err := manage[indexStats](ctx, c.client, c.writing, http.MethodGet, "/"+index+"/_stats/merge", nil)
		if err != nil {
			return err
		}
		if quiet++; stats.All.Primaries.Merges.Current > 0 {
			quiet = 0
			sleep(ctx, time.Second)
		}
	}
	return nil
}

// verify counts what an index holds.
func (c *Cluster) verify(ctx context.Context, index string, h header, stored int) error {
	counts, err := c.count(ctx, index, mapped([]query{keyed(anyArticle), keyed(anyDecision), {Bool: new(boolean)}}, countOf))
	if err != nil {
		return err
	}
	for i, sent := range []int{h.Versions, h.Decisions, stored} {
		if counts[i] != sent {
			return fault.New(law.ErrUnavailable, "le nouvel index OpenSearch est incomplet (%s : %d au lieu de %d)",
				[]string{"articles", "décisions", "documents"}[i], counts[i], sent)
		}
	}
	return nil
}

type health struct {
	Primaries int `json:"active_primary_shards"`
	Active    int `json:"active_shards"`
}

// replicate asks for as many of the replicas as the nodes can take, waits for them, and counts them.
func (c *Cluster) replicate(ctx context.Context, index string, waiting func()) (replicas int, err error) {
	settings := fmt.Appendf(nil, `{"auto_expand_replicas": "0-%d", "blocks.write": true}`, c.replicas)
	if _, err := manage[struct{}](ctx, c.client, c.writing, http.MethodPut, "/"+index+"/_settings", settings); err != nil {
		return 0, err
	}
	const settled = "?wait_for_no_initializing_shards=true&wait_for_events=languid&timeout=10s"
	for {
		waiting()
		switch h, err := manage[health](ctx, c.client, c.writing, http.MethodGet, "/_cluster/health/"+index+settled, nil); {
		case hasStatus(err, http.StatusRequestTimeout):
			// That is also the answer for an index that is gone.
			if _, err := manage[struct{}](ctx, c.client, c.writing, http.MethodGet, "/"+index+"/_alias", nil); err != nil {
				return 0, err
			}
		case err != nil:
			return 0, err
		case h.Primaries < c.shards:
			return 0, fault.New(law.ErrUnavailable, "le nouvel index OpenSearch a perdu des fragments : il en reste %d sur %d", h.Primaries, c.shards)
		default:
			return h.Active/h.Primaries - 1, nil
		}
	}
}
