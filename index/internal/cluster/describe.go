package cluster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// describe returns the manifest and the texts of a library. No source's name keeps its credentials.
func (c *Cluster) describe(ctx context.Context, r *store.Reader, redact func(string) string) (m manifest, texts []namedText, err error) {
	m.Format, m.Derivation = formatVersion, c.derivation
	var errs [8]error
	m.LatestAsOf, errs[0] = r.LatestAsOf(ctx)
	m.Decisions, m.LatestDecision, errs[1] = r.CountDecisions(ctx)
	m.Versions, errs[2] = countVersions(ctx, r)
	m.Sources, errs[3] = r.Sources(ctx)
	m.Shares, errs[4] = r.Shares(ctx)
	m.Feeds, errs[5] = r.Feeds(ctx)
	m.Mirrors, errs[6] = r.Mirrors(ctx)
	texts, errs[7] = namedTexts(ctx, r)
	shards, err := r.Shards(ctx)
	if err := cmp.Or(cmp.Or(errs[:]...), err); err != nil {
		return m, nil, err
	}
	m.Sources = mapped(m.Sources, redact)
	for i := range m.Shares {
		m.Shares[i].Source = redact(m.Shares[i].Source)
	}
	for i := range m.Feeds {
		m.Feeds[i].Cursor = ""
	}
	// The local index changes with any article or decision, so it stands for them.
	m.Digest = fmt.Sprintf("%x", sha256.Sum256(slices.Concat(encode(m), encode(texts), encode(shards), encode([]int{c.shards, c.replicas}))))
	return m, texts, nil
}

func countVersions(ctx context.Context, r *store.Reader) (count int, _ error) {
	for _, err := range r.Rows(ctx, law.KindArticle) {
		if err != nil {
			return 0, err
		}
		count++
	}
	return count, nil
}

func namedTexts(ctx context.Context, r *store.Reader) ([]namedText, error) {
	texts, textsErr := r.Texts(ctx)
	names, namesErr := r.Names(ctx)
	slices.SortFunc(texts, byTitle)
	return mapped(texts, func(t store.Text) namedText {
		t.Source = ""
		return namedText{t, names[t.Row]}
	}), cmp.Or(textsErr, namesErr)
}
