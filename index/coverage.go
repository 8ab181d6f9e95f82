package index

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// Coverage is what one source gives of the library, which is less than it gave if a
// better copy has come since.
type Coverage struct {
	Source string `json:"source"`
	Texts  int    `json:"texts"`
	// AsOf is the day up to which all those texts follow the law.
	AsOf      law.Date `json:"as_of,omitzero"`
	Decisions int      `json:"decisions"`
	// FirstDecision and LatestDecision are the days of the oldest and of the most recent.
	FirstDecision  law.Date `json:"first_decision,omitzero"`
	LatestDecision law.Date `json:"latest_decision,omitzero"`
}

// Coverage returns that of each source, in the order of [Contents].Sources.
func (s *Snapshot) Coverage(ctx context.Context) ([]Coverage, error) {
	return coverageIn(ctx, s.engine)
}

// Coverage is [Snapshot.Coverage] before the update's texts are decided.
func (u *Update) Coverage(ctx context.Context) ([]Coverage, error) {
	coverage, err := coverageIn(ctx, u.store.Reader)
	return coverage, u.library.explain(err)
}

type sourceRecords interface {
	Sources(ctx context.Context) ([]string, error)
	Shares(ctx context.Context) ([]store.Share, error)
}

func coverageIn(ctx context.Context, r sourceRecords) ([]Coverage, error) {
	sources, sourcesErr := r.Sources(ctx)
	shares, sharesErr := r.Shares(ctx)
	return mapped(sources, func(source string) Coverage {
		c := Coverage{Source: source}
		for _, share := range shares {
			switch {
			case !slices.Contains(strings.Split(share.Source, sourceSeparator), source):
			case share.Decisions > 0:
				c.Decisions, c.FirstDecision, c.LatestDecision = share.Decisions, share.Oldest, share.Latest
			case c.Texts == 0 || share.Oldest.Before(c.AsOf):
				c.Texts, c.AsOf = c.Texts+share.Texts, share.Oldest
			default:
				c.Texts += share.Texts
			}
		}
		return c
	}), cmp.Or(sourcesErr, sharesErr)
}

// Mirrors returns how far each mirror has been followed.
func (s *Snapshot) Mirrors(ctx context.Context) ([]MirrorState, error) {
	mirrors, err := s.engine.Mirrors(ctx)
	return mapped(mirrors, publicState), err
}
