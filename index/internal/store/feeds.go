package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/pothier/pothier/law"
)

// Feed is how far the library has followed a source's changes.
type Feed struct {
	Source    string
	CurrentAt time.Time
	Cursor    string
}

// Feeds returns every feed, by source.
func (r *Reader) Feeds(ctx context.Context) ([]Feed, error) {
	return all(ctx, r, func(rows *sql.Rows) (f Feed, err error) {
		var seconds int64
		if err = rows.Scan(&f.Source, &seconds, &f.Cursor); seconds != 0 {
			f.CurrentAt = time.Unix(seconds, 0).UTC()
		}
		return f, err
	}, `SELECT source, current_at, cursor FROM feeds ORDER BY source`)
}

// SetFeed adds or replaces a feed.
func (w *Writer) SetFeed(ctx context.Context, f Feed) error {
	return w.exec(ctx, `INSERT OR REPLACE INTO feeds VALUES (?, ?, ?)`, f.Source, max(f.CurrentAt.Unix(), 0), f.Cursor)
}

// Withdrawal returns the day on which a decision was last withdrawn, or the zero date.
func (r *Reader) Withdrawal(ctx context.Context, id string) (law.Date, error) {
	days, err := all(ctx, r, func(rows *sql.Rows) (day law.Date, err error) {
		err = rows.Scan(dateColumn{&day})
		return day, err
	}, `SELECT day FROM withdrawals WHERE decision_id = ?`, id)
	if len(days) == 0 {
		return law.Date{}, err
	}
	return days[0], nil
}

// AddWithdrawal records that a decision was withdrawn on a day.
func (w *Writer) AddWithdrawal(ctx context.Context, id string, day law.Date) error {
	return w.exec(ctx, `INSERT OR REPLACE INTO withdrawals VALUES (?, ?)`, id, day.String())
}

// CountUnfed counts the decisions that came from no feed, nor from the named source.
func (r *Reader) CountUnfed(ctx context.Context, source string) (count int, err error) {
	return one(ctx, r, scanOne[int], `SELECT count(*) FROM decisions WHERE source != ? AND source NOT IN (SELECT source FROM feeds)`, source)
}
