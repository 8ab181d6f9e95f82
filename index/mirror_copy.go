package index

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
)

// settleMirrors records the mirrors that moved, and brings into the update the texts to
// decide again: those whose files changed, and those on which a mirror has caught up.
func (u *Update) settleMirrors(ctx context.Context) error {
	reopened := maps.Clone(u.touched)
	for _, m := range u.mirrors {
		if !m.moved {
			continue
		}
		u.followed = true
		overtaken, err := u.store.Overtaken(ctx, m.state.Name, m.state.AsOf.AddDays(mirrorLead))
		if err := cmp.Or(err, u.store.SetMirror(ctx, m.state)); err != nil {
			return err
		}
		for _, cid := range overtaken {
			reopened[cid] = true
		}
	}
	for _, cid := range slices.Sorted(maps.Keys(reopened)) {
		if u.texts[cid] != nil {
			continue
		}
		installed, err := u.store.TextsWithCID(ctx, cid)
		if err == nil && len(installed) > 0 { // else the mirror has none of its articles
			_, err = u.open(ctx, installed[0].ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// loadMirrored gives a text the copies that mirrors hold of it, latest first.
func (u *Update) loadMirrored(ctx context.Context, t *textUpdate) error {
	if t.cid == "" {
		return nil
	}
	holdings, err := u.store.Holdings(ctx, t.cid)
	if err != nil {
		return err
	}
	if t.holdings = holdings; len(holdings) == 0 {
		t.cid = ""
	}
	for len(holdings) > 0 {
		n := 1
		for n < len(holdings) && holdings[n].Mirror == holdings[0].Mirror {
			n++
		}
		c, err := u.mirroredCopy(ctx, t, holdings[:n])
		if err != nil {
			return err
		}
		if holdings = holdings[n:]; len(c.versions) > 0 {
			t.mirrored = append(t.mirrored, c)
		}
	}
	slices.SortStableFunc(t.mirrored, func(a, b *textCopy) int { return b.asOf.Compare(a.asOf) })
	return nil
}

// mirroredCopy makes a copy of the folders that one mirror has for a text.
func (u *Update) mirroredCopy(ctx context.Context, t *textUpdate, holdings []store.Holding) (*textCopy, error) {
	name := holdings[0].Mirror
	c := &textCopy{asOf: u.Mirror(name).state.AsOf, sources: []string{name}}
	files := make(map[string]*store.File, len(holdings[0].Files))
	var newest *store.File
	for _, h := range holdings {
		for i := range h.Files {
			f := &h.Files[i]
			if isLater(f, files[f.Name]) {
				files[f.Name] = f
			}
			if f.IsArticle() && isLater(f, newest) {
				newest, c.title = f, h.Title
			}
		}
	}
	tables, versions := make(map[string][]byte), make(map[string]store.Version, len(files))
	for name, f := range files {
		if !f.IsArticle() {
			tables[name] = f.Content
			continue
		}
		v, err := u.versionOf(ctx, t, f)
		if err != nil {
			return nil, err
		}
		versions[name] = v
	}
	c.versions, c.whole = arrange(tables, versions)
	c.partial = !c.whole
	return c, nil
}

func isLater(f, other *store.File) bool {
	return other == nil || cmp.Or(cmp.Compare(f.Stamp, other.Stamp), cmp.Compare(f.Pass, other.Pass)) > 0
}

// versionOf returns the row of an article's file, which it takes back if it was set aside.
func (u *Update) versionOf(ctx context.Context, t *textUpdate, f *store.File) (store.Version, error) {
	if v, held := t.draft.Holds(f.Digest); held {
		return v, nil
	}
	article, err := f.Article()
	if err != nil {
		return store.Version{}, err
	}
	return u.store.AddArticle(ctx, t.draft, article)
}

// setAside keeps in their files the mirrored articles that a text does without, and those alone.
func (u *Update) setAside(ctx context.Context, t *textUpdate, kept []store.Version) (err error) {
	if len(t.holdings) == 0 {
		return nil
	}
	stays := make(map[store.Row]bool, len(kept))
	for _, v := range kept {
		stays[v.Row] = true
	}
	for _, h := range t.holdings {
		for _, f := range h.Files {
			switch v, held := t.draft.Holds(f.Digest); {
			case !held:
			case !stays[v.Row] && f.Content == nil:
				err = u.store.SetAside(ctx, f, v.Row)
			case stays[v.Row] && f.Content != nil:
				f.Content = nil
				err = u.store.PutFile(ctx, f)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
