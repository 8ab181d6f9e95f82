package index

import (
	"context"
	"time"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// Feed is how far the library has followed a source that keeps changing. It is
// published together with the law that the source gave, so the two always agree.
type Feed struct {
	Source string `json:"source"`
	// CurrentAt is the instant up to which every change is applied, to the second. It
	// is zero until a first pass is complete.
	CurrentAt time.Time `json:"current_at,omitzero"`
	// Cursor is whatever the source's reader needs to go on from there.
	Cursor string `json:"-"`
}

// Feed returns the feed of a source, which has only its Source if it is new.
func (u *Update) Feed(ctx context.Context, source string) (Feed, error) {
	feeds, err := u.store.Feeds(ctx)
	for _, f := range feeds {
		if f.Source == source {
			return Feed(f), nil
		}
	}
	return Feed{Source: source}, u.library.explain(err)
}

// SetFeed records how far a source has been followed.
func (u *Update) SetFeed(ctx context.Context, f Feed) error {
	u.noteSource(f.Source)
	u.followed = true
	return u.library.explain(u.store.SetFeed(ctx, store.Feed(f)))
}

// HasDecision reports whether the library, with this update, holds a decision.
func (u *Update) HasDecision(ctx context.Context, id string) (bool, error) {
	if d := u.decisions[id]; d != nil && d.fate != kept {
		return false, nil
	}
	stored, err := u.store.InstalledDecision(ctx, id)
	return stored.Row != 0, u.library.explain(err)
}

// AddFeedDecision adds a decision as the court now publishes it. It prevails over another
// source's copy of the same day, and it alone can undo a withdrawal.
func (u *Update) AddFeedDecision(ctx context.Context, source string, d law.Decision) error {
	return u.offerDecision(ctx, source, d, true)
}

// UnconfirmedDecisions counts the decisions that neither the named feed nor another has given.
func (u *Update) UnconfirmedDecisions(ctx context.Context, source string) (int, error) {
	count, err := u.store.CountUnfed(ctx, source)
	return count, u.library.explain(err)
}

// WithdrawDecision removes a decision, whichever source gave it. A file must not bring
// back what a court has taken down: see [Update.AddFeedDecision].
func (u *Update) WithdrawDecision(ctx context.Context, id string, day law.Date) error {
	u.followed = true
	return u.library.explain(u.withdrawDecision(ctx, id, day))
}
