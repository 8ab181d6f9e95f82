package pothier

import (
	"context"
	"errors"
	"fmt"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/fault"
)

// OpenSearchConfig names an OpenSearch cluster.
type OpenSearchConfig = index.ClusterConfig

// WithOpenSearch has every call read the law from a cluster instead of the home, which may then
// be empty or read-only. [Assistant.Publish] fills the cluster. The words of questions are sent
// to it, so an [Offline] call fails unless all its nodes are on this computer. A call that the
// cluster does not serve in full fails with [ErrUnavailable].
func WithOpenSearch(c OpenSearchConfig) Option {
	return func(a *Assistant) { a.openSearch = &c }
}

func (a *Assistant) connectCluster() (err error) {
	if a.openSearch != nil {
		a.cluster, err = index.OpenCluster(*a.openSearch)
	}
	return err
}

// PublishOptions tunes [Assistant.Publish].
type PublishOptions struct {
	// Force publishes even if the cluster holds this state of the library already, or more
	// than twice its articles or its decisions, or comes from a later release.
	Force bool
}

var errNoCluster = fault.New(ErrInvalid, "aucun cluster OpenSearch n'est indiqué : donnez son adresse dans POTHIER_OPENSEARCH_URL")

// Publish copies the home's library to the cluster of [WithOpenSearch], as [Assistant.Sync] does
// when it ends. Every assistant that reads the cluster then switches to that copy at once, from
// its next call. If Publish fails they keep the former one. options may be nil.
func (a *Assistant) Publish(ctx context.Context, options *PublishOptions) (*index.Publication, error) {
	if a.cluster == nil {
		return nil, errNoCluster
	}
	if err := a.enter(ctx); err != nil {
		return nil, err
	}
	defer a.calls.Done()
	return a.publish(ctx, options != nil && options.Force)
}

func (a *Assistant) publish(ctx context.Context, force bool) (*index.Publication, error) {
	snapshot, err := a.localSnapshot(ctx)
	if errors.Is(err, ErrEmpty) {
		return nil, fmt.Errorf("rien à publier depuis ce dossier : %w", err)
	} else if err != nil {
		return nil, err
	}
	defer snapshot.Close()
	return a.cluster.Publish(ctx, snapshot, &index.PublishOptions{Force: force, Now: a.now(), Redact: corpus.Redact, Progress: a.stage})
}

// publishSynced has the cluster, if any, follow a sync.
func (a *Assistant) publishSynced(ctx context.Context, report *index.Report) (err error) {
	if a.cluster == nil {
		return nil
	}
	if report.Publication, err = a.publish(ctx, false); err != nil {
		return fmt.Errorf("la bibliothèque locale n'a pas été publiée, et OpenSearch garde l'ancienne : %w", err)
	}
	report.Warnings = append(report.Warnings, report.Publication.Warnings...)
	return nil
}
