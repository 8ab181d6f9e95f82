package store

import (
	"cmp"
	"context"
	"database/sql"

	"github.com/pothier/pothier/law"
)

// Mirror is how far a tree of files has been followed.
type Mirror struct {
	Name   string
	AsOf   law.Date
	Passes int
	Cursor string
}

// Mirrors returns every mirror, by name.
func (r *Reader) Mirrors(ctx context.Context) ([]Mirror, error) {
	return all(ctx, r, func(rows *sql.Rows) (m Mirror, err error) {
		err = rows.Scan(&m.Name, dateColumn{&m.AsOf}, &m.Passes, &m.Cursor)
		return m, err
	}, `SELECT name, as_of, passes, cursor FROM mirrors ORDER BY name`)
}

// SetMirror adds or replaces a mirror, and brings the texts that it gives up to its date.
func (w *Writer) SetMirror(ctx context.Context, m Mirror) error {
	return cmp.Or(
		w.exec(ctx, `INSERT OR REPLACE INTO mirrors VALUES (?, ?, ?, ?)`, m.Name, m.AsOf.String(), m.Passes, m.Cursor),
		w.exec(ctx, `UPDATE texts SET as_of = ?1 WHERE source = ?2 AND cid != '' AND as_of != ?1`, m.AsOf.String(), m.Name),
		w.exec(ctx, countArticles+`WHERE source = ? AND next_end != '' AND next_end <= as_of`, m.Name))
}

// Overtaken returns the cids of a mirror's texts that come from another source, whose copy
// is no later than a day.
func (r *Reader) Overtaken(ctx context.Context, mirror string, day law.Date) ([]string, error) {
	return all(ctx, r, scanOne[string], `
		SELECT cid FROM texts t WHERE cid != '' AND source != ?1 AND as_of <= ?2
			AND EXISTS (SELECT 1 FROM folders f INDEXED BY folders_by_cid WHERE f.cid = t.cid AND f.mirror = ?1)`, mirror, day.String())
}

// TextsWithCID returns the text that the mirrors know by an id, if there is one.
func (r *Reader) TextsWithCID(ctx context.Context, cid string) ([]Text, error) {
	return all(ctx, r, scanText, selectTexts+`WHERE t.cid = ? AND t.cid != ''`, cid)
}

// Detach makes a text an ordinary copy, which keeps its date, if no folder holds it any more.
func (w *Writer) Detach(ctx context.Context, cid string) error {
	return w.exec(ctx, `UPDATE texts SET cid = '' WHERE cid = ?1 AND cid != '' AND NOT EXISTS (SELECT 1 FROM folders WHERE cid = ?1)`, cid)
}

// Folder holds the files of one text, or some decisions. The zero value is none.
type Folder struct {
	Row              Row
	Path, CID, Title string
}

func scanFolder(rows *sql.Rows) (f Folder, err error) {
	err = rows.Scan(&f.Row, &f.Path, &f.CID, &f.Title)
	return f, err
}

// Folders returns those of a mirror.
func (r *Reader) Folders(ctx context.Context, mirror string) ([]Folder, error) {
	return all(ctx, r, scanFolder, `SELECT id, path, cid, title FROM folders WHERE mirror = ?`, mirror)
}

// Folder returns a mirror's folder at a path, or none.
func (r *Reader) Folder(ctx context.Context, mirror, path string) (Folder, error) {
	return first(ctx, r, scanFolder, `SELECT id, path, cid, title FROM folders WHERE mirror = ? AND path = ?`, mirror, path)
}

// SetFolder adds a folder that has no row yet, or else changes its title.
func (w *Writer) SetFolder(ctx context.Context, mirror string, f Folder) (_ Folder, err error) {
	if f.Row != 0 {
		return f, w.exec(ctx, `UPDATE folders SET title = ? WHERE id = ?`, f.Title, f.Row)
	}
	f.Row, err = w.insert(ctx, `INSERT INTO folders VALUES (NULL, ?, ?, ?, ?)`, mirror, f.Path, f.CID, f.Title)
	return f, err
}
