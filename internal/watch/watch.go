// Package watch keeps a list of articles with what was last seen of each, and tells what
// has changed in the library since.
package watch

import (
	"context"
	"errors"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// List is the watched articles, and their changes until the user clears them.
type List struct {
	Entries []Entry   `json:"articles"`
	Pending []Pending `json:"changes"`
}

// Entry is a watched number of a text.
type Entry struct {
	TextID string   `json:"text_id"`
	Title  string   `json:"title"`
	Number string   `json:"number"`
	Added  law.Date `json:"added"`
	Seen   State    `json:"seen"`
	// Gone is set while the library lacks the article. Seen is then what it last had.
	Gone bool `json:"gone,omitempty"`
}

// State is what matters of an article on a day.
type State struct {
	// Current is nil if no version is in force.
	Current  *law.Article  `json:"current"`
	Upcoming []law.Article `json:"upcoming,omitempty"`
}

// Pending is a change that was not cleared.
type Pending struct {
	Change
	// Reported is set once it was in a full report. No other may be cleared.
	Reported bool `json:"reported,omitempty"`
}

// Empty reports whether there is nothing to keep.
func (l *List) Empty() bool { return len(l.Entries)+len(l.Pending) == 0 }

// Index returns the place of an article's entry, or -1.
func (l *List) Index(a law.Article) int {
	return slices.IndexFunc(l.Entries, func(e Entry) bool {
		return (e.TextID == a.TextID || e.Title == a.Title) && e.Number == a.Number
	})
}

// Add starts to watch an article, from what the library has of it today.
func (l *List) Add(ctx context.Context, r library.Reader, a law.Article, today law.Date) error {
	e := Entry{TextID: a.TextID, Title: a.Title, Number: a.Number, Added: today}
	_, versions, err := e.look(ctx, r, today)
	if err != nil {
		return err
	}
	e.Seen = stateOf(versions, today)
	l.Entries = append(l.Entries, e)
	return nil
}

// Check compares each article with the library, and returns the changes that it adds to those pending.
func (l *List) Check(ctx context.Context, r library.Reader, today law.Date) (changes []Change, _ error) {
	for i := range l.Entries {
		e := &l.Entries[i]
		text, versions, err := e.look(ctx, r, today)
		if err != nil {
			return nil, err
		}
		c := comparison{reader: r, entry: *e, text: text, versions: versions, now: stateOf(versions, today), today: today}
		if err := c.run(ctx); err != nil {
			return nil, err
		}
		if e.Gone = len(versions) == 0; !e.Gone {
			e.TextID, e.Title, e.Seen = text.ID, text.Title, c.now
		}
		changes = append(changes, c.changes...)
	}
	for _, change := range changes {
		l.Pending = append(l.Pending, Pending{Change: change})
	}
	return changes, nil
}

// Article returns the version that stands for the entry: the current one, else the next,
// else one that has only a name.
func (e Entry) Article() law.Article {
	if live := e.Seen.live(); len(live) > 0 {
		return live[0]
	}
	return law.Article{Title: e.Title, TextID: e.TextID, Number: e.Number}
}

// look returns the entry's text, zero if it is not installed, and the versions that ever
// applied or will, oldest first.
func (e Entry) look(ctx context.Context, r library.Reader, today law.Date) (index.Text, []law.Article, error) {
	text, err := e.text(ctx, r)
	if err != nil || text.ID == "" {
		return index.Text{}, nil, err
	}
	versions, err := r.Versions(ctx, text.ID, e.Number)
	versions = slices.DeleteFunc(versions, link.Stillborn)
	// R*12 and R12 share a key, and a code can have both.
	if slices.ContainsFunc(versions, func(v law.Article) bool { return v.Number == e.Number && v.Contains(today) }) &&
		slices.ContainsFunc(versions, func(v law.Article) bool { return v.Number != e.Number && v.Contains(today) }) {
		versions = slices.DeleteFunc(versions, func(v law.Article) bool { return v.Number != e.Number })
	}
	slices.SortStableFunc(versions, link.Chronological)
	return text, versions, err
}

// text falls back on the title, since another source may give a text another id.
func (e Entry) text(ctx context.Context, r library.Reader) (index.Text, error) {
	byID, err := r.TextsNamed(ctx, cite.Text{ID: e.TextID})
	if err != nil {
		return index.Text{}, err
	}
	if len(byID) > 0 {
		return byID[0], nil
	}
	text, err := library.Text(ctx, r, e.Title)
	if errors.Is(err, law.ErrNotCovered) || errors.Is(err, law.ErrInvalid) || errors.Is(err, law.ErrAmbiguous) {
		return index.Text{}, nil
	}
	return text, err
}

func stateOf(versions []law.Article, today law.Date) (s State) {
	if i := link.InForce(versions, today); i >= 0 {
		s.Current = &versions[i]
	}
	for _, v := range versions {
		if v.FromUnfixed || v.From.After(today) {
			s.Upcoming = append(s.Upcoming, v)
		}
	}
	return s
}

// live returns the current version, if any, then those to come.
func (s State) live() []law.Article {
	if s.Current == nil {
		return s.Upcoming
	}
	return append([]law.Article{*s.Current}, s.Upcoming...)
}

// final returns the first version that is to end with nothing to carry its rule on.
func (s State) final() (law.Article, bool) {
	live := s.live()
	for i, v := range live {
		if v.To.IsZero() && !v.ToUnfixed {
			continue
		}
		followed := i+1 < len(live) && (v.ToUnfixed || live[i+1].FromUnfixed || !live[i+1].From.After(v.To))
		if !followed || v.Ending == law.Renumbered {
			return v, true
		}
	}
	return law.Article{}, false
}
