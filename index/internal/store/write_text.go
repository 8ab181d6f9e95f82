package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"strings"

	"github.com/pothier/pothier/law"
)

// Digest identifies the content of an article or a decision.
type Digest [16]byte

func digestOf(parts ...string) Digest {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return Digest(sum[:])
}

// Version is what an update needs to know of a stored article.
type Version struct {
	Row Row
	// Key is the [law.NumberKey] of its number.
	Key string
	law.Period
}

// TextDraft is a text being written. It holds the installed rows and the new
// ones side by side, until [Writer.Settle] says which to keep.
type TextDraft struct {
	// Installed is the text as it was, with no versions if it is new.
	Installed Text
	// Versions lists the installed ones in reading order.
	Versions []Version

	rows     map[Digest]Row
	sections map[string]Row
}

// Draft starts writing a text.
func (w *Writer) Draft(ctx context.Context, textID string) (*TextDraft, error) {
	d := &TextDraft{rows: make(map[Digest]Row), sections: make(map[string]Row)}
	installed, err := all(ctx, w.Reader, scanText, selectTexts+`WHERE t.text_id = ?`, textID)
	if err != nil {
		return nil, err
	}
	if len(installed) == 0 {
		d.Installed.Row, err = w.insert(ctx, `INSERT INTO texts (text_id) VALUES (?)`, textID)
		return d, err
	}
	d.Installed = installed[0]
	d.Versions, err = all(ctx, w.Reader, func(rows *sql.Rows) (v Version, err error) {
		var digest []byte
		if err = rows.Scan(&v.Row, &v.Key, dateColumn{&v.From}, dateColumn{&v.To}, &digest); err == nil {
			d.rows[Digest(digest)] = v.Row
		}
		return v, err
	}, `SELECT id, key, valid_from, valid_to, digest FROM articles WHERE text = ? ORDER BY position`, d.Installed.Row)
	if err != nil {
		return nil, err
	}
	sections, err := all(ctx, w.Reader, scanKeyed, `SELECT id, path FROM sections WHERE text = ?`, d.Installed.Row)
	for _, s := range sections {
		d.sections[string(s.key)] = s.row
	}
	return d, err
}

type keyed struct {
	row Row
	key []byte
}

func scanKeyed(rows *sql.Rows) (k keyed, err error) {
	err = rows.Scan(&k.row, &k.key)
	return k, err
}

// AddArticle returns a stored version, and writes it if it is new.
// The position is a guess, which spares Settle a rewrite when it is right.
func (w *Writer) AddArticle(ctx context.Context, d *TextDraft, a law.Article, position int) (v Version, err error) {
	v = Version{Key: law.NumberKey(a.Number), Period: a.Period}
	path := list(a.Path)
	digest := digestOf(a.Title, a.Number, a.ID, a.From.String(), a.To.String(), path, a.Nota, a.Text)
	if v.Row = d.rows[digest]; v.Row != 0 {
		return v, nil
	}
	if _, ok := d.sections[path]; !ok {
		if d.sections[path], err = w.insert(ctx, `INSERT INTO sections (text, path) VALUES (?, ?)`, d.Installed.Row, path); err != nil {
			return v, err
		}
	}
	v.Row, err = w.insert(ctx, `INSERT INTO articles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', ?)`,
		d.Installed.Row, position, d.sections[path], v.Key, a.Number, a.ID,
		a.From.String(), a.To.String(), digest[:], a.Nota, pack([]byte(a.Text)))
	d.rows[digest] = v.Row
	return v, err
}

// Settle makes the text consist of the given versions, in that order, under the
// title, date, source and history flag of t.
func (w *Writer) Settle(ctx context.Context, d *TextDraft, t Text, versions []Version) error {
	var order []Row
	for _, v := range versions {
		order = append(order, v.Row)
	}
	text, rows := d.Installed.Row, list(order)
	for _, statement := range []struct {
		query string
		args  []any
	}{
		{`DELETE FROM articles WHERE text = ? AND id NOT IN (SELECT value FROM json_each(?))`, []any{text, rows}},
		{`UPDATE articles SET position = j.key FROM json_each(?) j WHERE articles.id = j.value AND position != j.key`, []any{rows}},
		{`DELETE FROM sections WHERE text = ?1 AND id NOT IN (SELECT section FROM articles WHERE text = ?1)`, []any{text}},
		{`DELETE FROM names WHERE text = ?`, []any{text}},
		{updateText, []any{text, t.Title, t.AsOf.String(), t.Source, len(order), t.History}},
	} {
		if err := w.exec(ctx, statement.query, statement.args...); err != nil {
			return err
		}
	}
	return nil
}

const updateText = `
	UPDATE texts SET title = ?2, as_of = ?3, source = ?4, versions = ?5,
		articles = (SELECT count(DISTINCT key) FROM articles WHERE text = ?1 AND (valid_to = '' OR ?3 != '' AND valid_to > ?3)),
		history = ?6
	WHERE id = ?1`

// SetSources replaces the list of sources.
func (w *Writer) SetSources(ctx context.Context, names []string) error {
	if err := w.exec(ctx, `DELETE FROM sources`); err != nil {
		return err
	}
	return w.exec(ctx, `INSERT INTO sources SELECT key, value FROM json_each(?)`, list(names))
}
