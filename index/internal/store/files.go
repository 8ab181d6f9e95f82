package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"

	"github.com/pothier/pothier/law"
)

// File is a file of a mirror: an article, a table of contents or a decision. The zero value is none.
type File struct {
	Folder Row
	Name   string
	Stamp  int64
	// Pass numbers the archive that last gave it.
	Pass int
	// Digest is an article's.
	Digest Digest
	// Content is a table of contents, or an article that was set aside.
	Content []byte
}

// IsArticle tells an article from the other files.
func (f File) IsArticle() bool { return f.Digest != Digest{} }

func scanFile(rows *sql.Rows) (f File, err error) {
	err = rows.Scan(&f.Folder, &f.Name, &f.Stamp, &f.Pass, digestColumn{&f.Digest}, &f.Content)
	return f, err
}

// File returns a folder's file of that name, or none.
func (r *Reader) File(ctx context.Context, folder Row, name string) (File, error) {
	return first(ctx, r, scanFile, `SELECT * FROM files WHERE folder = ? AND name = ?`, folder, name)
}

// HasFile reports whether any folder of a mirror has a file of that name. It is for
// mirrors with few folders.
func (r *Reader) HasFile(ctx context.Context, mirror, name string) (bool, error) {
	return one(ctx, r, scanOne[bool], `
		SELECT EXISTS (SELECT 1 FROM folders d CROSS JOIN files f ON f.folder = d.id AND f.name = ? WHERE d.mirror = ?)`, name, mirror)
}

// Holding is the files of a text in one folder.
type Holding struct {
	Mirror string
	Folder
	Files []File
}

// Holdings returns the files of a text in all mirrors, by mirror and path.
func (r *Reader) Holdings(ctx context.Context, cid string) ([]Holding, error) {
	holdings, err := all(ctx, r, func(rows *sql.Rows) (h Holding, err error) {
		err = rows.Scan(&h.Mirror, &h.Row, &h.Title)
		return h, err
	}, `SELECT mirror, id, title FROM folders INDEXED BY folders_by_cid WHERE cid = ? AND cid != '' ORDER BY mirror, path`, cid)
	for i := 0; i < len(holdings) && err == nil; i++ {
		holdings[i].Files, err = all(ctx, r, scanFile, `SELECT * FROM files WHERE folder = ?`, holdings[i].Row)
	}
	return holdings, err
}

// PutFile adds or replaces a file.
func (w *Writer) PutFile(ctx context.Context, f File) error {
	var digest []byte
	if f.IsArticle() {
		digest = f.Digest[:]
	}
	return w.exec(ctx, `INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?)`, f.Folder, f.Name, f.Stamp, f.Pass, digest, f.Content)
}

// FilesBefore returns the names of a folder's files that no archive has given since a pass,
// and how many others it has.
func (r *Reader) FilesBefore(ctx context.Context, folder Row, pass int) (names []string, others int, err error) {
	names, namesErr := all(ctx, r, scanOne[string], `SELECT name FROM files WHERE folder = ? AND pass < ?`, folder, pass)
	others, err = one(ctx, r, scanOne[int], `SELECT count(*) FROM files WHERE folder = ? AND pass >= ?`, folder, pass)
	return names, others, cmp.Or(namesErr, err)
}

// RemoveFiles removes some files, and their folder if that leaves it empty.
func (w *Writer) RemoveFiles(ctx context.Context, folder Row, names []string) error {
	return cmp.Or(
		w.exec(ctx, `DELETE FROM files WHERE folder = ? AND name IN (SELECT value FROM json_each(?))`, folder, list(names)),
		w.exec(ctx, `DELETE FROM folders WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM files WHERE folder = ?1)`, folder))
}

// SetAside keeps in a file the article of a row that is about to go.
func (w *Writer) SetAside(ctx context.Context, f File, row Row) error {
	stored, err := w.Articles(ctx, []Row{row})
	if err != nil {
		return err
	}
	record, err := json.Marshal(stored[0].Article)
	f.Content = Pack(record)
	return cmp.Or(err, w.PutFile(ctx, f))
}

// Article returns the article that was set aside in a file.
func (f File) Article() (Encoded, error) {
	var record []byte
	var a law.Article
	if f.Content == nil {
		return Encoded{}, errDamaged
	}
	if err := (packedColumn{&record}).Scan(f.Content); err != nil {
		return Encoded{}, err
	}
	err := json.Unmarshal(record, &a)
	e := Encode(a)
	e.Digest = f.Digest // which holds the title that the file gave, not the text's
	return e, err
}
