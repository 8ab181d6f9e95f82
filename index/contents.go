package index

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Contents says what a library holds, and so what it cannot tell.
type Contents struct {
	// Texts lists the codes, then the statutes, each by title.
	Texts []Text `json:"texts"`
	// Decisions counts the decisions.
	Decisions int `json:"decisions"`
	// LatestDecision is the day of the most recent one.
	LatestDecision law.Date `json:"latest_decision,omitzero"`
	// Sources lists what was synced, the latest last.
	Sources []string `json:"sources"`
	// Feeds lists the sources that are followed change by change.
	Feeds []Feed `json:"feeds,omitempty"`
	// Generation is set if the library is read from a [Cluster].
	Generation *Generation `json:"generation,omitempty"`
}

// Text is an installed code or statute.
type Text struct {
	// ID is the LEGITEXT or JORFTEXT id, or the title if the source gave none.
	ID    string `json:"id"`
	Title string `json:"code"`
	// Articles counts those that had not ended by AsOf.
	Articles int `json:"articles"`
	// Versions counts every version of every article.
	Versions int `json:"versions"`
	// AsOf is the day up to which this copy follows the law.
	AsOf law.Date `json:"as_of"`
	// History is set when the copy came with its past versions. It is not when they were
	// kept from an older copy, since some may then be missing.
	History bool `json:"history"`
	// Partial is set when its tables of contents are missing, or list many versions that it lacks.
	Partial bool `json:"partial,omitempty"`
}

// IsCode tells a code from a statute.
func (t Text) IsCode() bool {
	_, known := law.CodeByID(t.ID)
	return known || strings.HasPrefix(t.Title, "Code ")
}

// Contents returns what the library holds.
func (s *Snapshot) Contents(ctx context.Context) (Contents, error) {
	texts, textsErr := s.listing.of(ctx, s.engine)
	sources, sourcesErr := s.engine.Sources(ctx)
	decisions, latest, decisionsErr := s.engine.CountDecisions(ctx)
	feeds, feedsErr := s.engine.Feeds(ctx)
	if err := errors.Join(textsErr, sourcesErr, decisionsErr, feedsErr); err != nil {
		return Contents{}, err
	}
	return Contents{
		Texts: texts, Decisions: decisions, LatestDecision: latest,
		Sources: sources, Feeds: mapped(feeds, func(f store.Feed) Feed { return Feed(f) }), Generation: s.generation,
	}, nil
}

// listing keeps the texts of one state in order, since sorting them costs more than a search.
type listing struct {
	mu    sync.Mutex
	texts []Text
}

// of returns a copy, which is the caller's to change.
func (l *listing) of(ctx context.Context, e engine) ([]Text, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.texts == nil {
		stored, err := e.Texts(ctx)
		if err != nil {
			return nil, err
		}
		l.texts = codesFirst(publicTexts(stored))
	}
	return slices.Clone(l.texts), nil
}

func codesFirst(texts []Text) []Text {
	var codes, statutes []Text
	for _, t := range texts {
		if t.IsCode() {
			codes = append(codes, t)
		} else {
			statutes = append(statutes, t)
		}
	}
	slices.SortFunc(codes, func(a, b Text) int { return cmp.Compare(law.Fold(a.Title), law.Fold(b.Title)) })
	slices.SortFunc(statutes, func(a, b Text) int { return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.ID, b.ID)) })
	return append(codes, statutes...)
}

// TextsNamed returns the installed texts that a citation can mean: the one with
// its id or its number, or else every statute of its date.
func (s *Snapshot) TextsNamed(ctx context.Context, t cite.Text) ([]Text, error) {
	name := link.Name(t)
	if t.ID == "" && t.Number == "" {
		name = link.DateName(t)
	}
	stored, err := s.engine.TextsNamed(ctx, name)
	return publicTexts(stored), err
}

// TextsHolding returns the installed texts that have an article of that number.
func (s *Snapshot) TextsHolding(ctx context.Context, number string) ([]Text, error) {
	stored, err := s.engine.TextsHolding(ctx, number)
	return publicTexts(stored), err
}

func publicTexts(stored []store.Text) []Text {
	return mapped(stored, func(t store.Text) Text {
		return Text{ID: t.ID, Title: t.Title, Articles: t.Articles, Versions: t.Versions, AsOf: t.AsOf, History: t.History, Partial: t.Partial}
	})
}

func mapped[From, To any](values []From, convert func(From) To) []To {
	var converted []To
	for _, value := range values {
		converted = append(converted, convert(value))
	}
	return converted
}
