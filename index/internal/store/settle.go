package store

import (
	"cmp"
	"context"
	"slices"
)

// Settle makes the text consist of the given versions, in that order, and gives it the
// attributes of t. With no versions it is removed.
func (w *Writer) Settle(ctx context.Context, d *TextDraft, t Text, versions []Version) error {
	text := d.Installed.Row
	dropped := make(map[Row]placed, len(d.rows))
	for _, p := range d.rows {
		dropped[p.Row] = p
	}
	kept := make([]placed, len(versions))
	for i, v := range versions {
		kept[i] = dropped[v.Row]
		delete(dropped, v.Row)
	}
	if err := cmp.Or(w.drop(ctx, dropped, kept), w.order(ctx, kept), w.exec(ctx, `DELETE FROM names WHERE text = ?`, text)); err != nil {
		return err
	}
	if len(versions) == 0 {
		return w.exec(ctx, `DELETE FROM texts WHERE id = ?`, text)
	}
	return cmp.Or(
		w.exec(ctx, `UPDATE texts SET title = ?, as_of = ?, source = ?, versions = ?, history = ?, partial = ?, cid = ? WHERE id = ?`,
			t.Title, t.AsOf.String(), t.Source, len(versions), t.History, t.Partial, t.CID, text),
		w.exec(ctx, countArticles+`WHERE id = ?`, text))
}

const countArticles = `
	UPDATE texts SET (articles, next_end) = (
		SELECT count(DISTINCT key), coalesce(min(nullif(valid_to, '')), '') FROM articles INDEXED BY articles_by_key
		WHERE text = texts.id AND (valid_to = '' OR texts.as_of != '' AND valid_to > texts.as_of)) `

// drop removes some versions, and the sections that this leaves empty.
func (w *Writer) drop(ctx context.Context, dropped map[Row]placed, kept []placed) error {
	if len(dropped) == 0 {
		return nil
	}
	inUse := make(map[Row]bool)
	for _, p := range kept {
		inUse[p.section] = true
	}
	var articles, sections []Row
	for row, p := range dropped {
		if articles = append(articles, row); !inUse[p.section] {
			sections = append(sections, p.section)
		}
	}
	return cmp.Or(
		w.exec(ctx, `DELETE FROM articles WHERE id IN (SELECT value FROM json_each(?))`, list(articles)),
		w.exec(ctx, `DELETE FROM sections WHERE id IN (SELECT value FROM json_each(?))`, list(sections)))
}

// order gives rising positions to a text's versions.
func (w *Writer) order(ctx context.Context, versions []placed) error {
	current := make([]int64, len(versions))
	for i, p := range versions {
		current[i] = p.position
	}
	var moved []placed
	for i, position := range respace(current) {
		if p := versions[i]; position != p.position {
			p.position = position
			moved = append(moved, p)
		}
	}
	slices.SortFunc(moved, func(a, b placed) int { return cmp.Compare(a.Row, b.Row) }) // each page is then written once
	for _, p := range moved {
		if err := w.exec(ctx, `UPDATE articles SET position = ? WHERE id = ?`, p.position, p.Row); err != nil {
			return err
		}
	}
	return nil
}
