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

// Encoded is an article in the form that is stored.
type Encoded struct {
	law.Article
	Digest                   Digest
	from, to, path, recorded string
}

// Encode prepares an article for [Writer.AddArticle].
func Encode(a law.Article) Encoded {
	e := Encoded{Article: a, path: list(a.Path), recorded: encodeLinks(a.Links)}
	e.from, e.to = bounds(a.Period)
	parts := []string{a.Title, a.Number, a.ID, e.from, e.to, e.path, a.Nota, a.Text}
	if a.Ending != "" || e.recorded != "" { // so that the rows of older formats keep their digests
		parts = append(parts, string(a.Ending), e.recorded)
	}
	e.Digest = digestOf(parts...)
	return e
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

	rows     map[Digest]placed
	sections map[Digest]Row
}

type placed struct {
	Version
	position int64
	section  Row
}

// Holds returns the version that has a digest, if the draft has it.
func (d *TextDraft) Holds(digest Digest) (Version, bool) {
	p, ok := d.rows[digest]
	return p.Version, ok
}

// Draft starts writing a text.
func (w *Writer) Draft(ctx context.Context, textID string) (*TextDraft, error) {
	d := &TextDraft{rows: make(map[Digest]placed), sections: make(map[Digest]Row)}
	installed, err := all(ctx, w.Reader, scanText, selectTexts+`WHERE t.text_id = ?`, textID)
	if err != nil {
		return nil, err
	}
	if len(installed) == 0 {
		d.Installed.ID = textID
		d.Installed.Row, err = w.insert(ctx, `INSERT INTO texts (text_id) VALUES (?)`, textID)
		return d, err
	}
	d.Installed = installed[0]
	d.Versions, err = all(ctx, w.Reader, func(rows *sql.Rows) (Version, error) {
		var p placed
		var digest Digest
		err := rows.Scan(&p.Row, &p.Key, startColumn(&p.Period), endColumn(&p.Period), &p.position, &p.section, digestColumn{&digest})
		d.rows[digest] = p
		return p.Version, err
	}, `SELECT id, key, valid_from, valid_to, position, section, digest FROM articles WHERE text = ? ORDER BY position`, d.Installed.Row)
	if err != nil {
		return nil, err
	}
	_, err = all(ctx, w.Reader, func(rows *sql.Rows) (row Row, err error) {
		var path string
		err = rows.Scan(&row, &path)
		d.sections[digestOf(path)] = row
		return row, err
	}, `SELECT id, path FROM sections WHERE text = ?`, d.Installed.Row)
	return d, err
}

// digestColumn scans a digest, and NULL as the zero one.
type digestColumn struct{ into *Digest }

func (c digestColumn) Scan(value any) error {
	digest, _ := value.([]byte)
	copy(c.into[:], digest)
	return nil
}

// AddArticle returns a stored version, and writes it if it is new.
func (w *Writer) AddArticle(ctx context.Context, d *TextDraft, e Encoded) (v Version, err error) {
	if v, held := d.Holds(e.Digest); held {
		return v, nil
	}
	path := digestOf(e.path)
	if _, ok := d.sections[path]; !ok {
		if d.sections[path], err = w.insert(ctx, `INSERT INTO sections (text, path) VALUES (?, ?)`, d.Installed.Row, e.path); err != nil {
			return v, err
		}
	}
	// Most sources give a new text in reading order, and Settle then has nothing to move.
	p := placed{Version{Key: law.NumberKey(e.Number), Period: e.Period}, int64(len(d.rows)) * spacing, d.sections[path]}
	p.Row, err = w.insert(ctx, `INSERT INTO articles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', ?, ?, ?)`,
		d.Installed.Row, p.position, p.section, p.Key, e.Number, e.ID,
		e.from, e.to, e.Digest[:], e.Nota, Pack([]byte(e.Text)), string(e.Ending), e.recorded)
	d.rows[e.Digest] = p
	return p.Version, err
}

// SetSources replaces the list of sources.
func (w *Writer) SetSources(ctx context.Context, names []string) error {
	if err := w.exec(ctx, `DELETE FROM sources`); err != nil {
		return err
	}
	return w.exec(ctx, `INSERT INTO sources SELECT key, value FROM json_each(?)`, list(names))
}
