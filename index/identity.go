package index

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/link"
)

// text returns the update of the text that a source gives under an id and a title.
func (u *Update) text(ctx context.Context, id, title string) (*textUpdate, error) {
	if t := u.texts[id]; t != nil {
		return t, nil
	}
	name := exactName(title)
	entry, err := u.entryOf(ctx, id, title, name)
	if err != nil {
		return nil, err
	}
	t, err := u.open(ctx, entry)
	if u.texts[id] = t; name != "" && entry == id {
		u.named[name] = append(u.named[name], store.Text{ID: id, Title: title})
	}
	return t, err
}

// open returns the update of the library's entry that has an id.
func (u *Update) open(ctx context.Context, entry string) (*textUpdate, error) {
	if t := u.texts[entry]; t != nil {
		return t, nil
	}
	draft, err := u.store.Draft(ctx, entry)
	if err != nil {
		return nil, err
	}
	t := &textUpdate{draft: draft, cid: draft.Installed.CID}
	u.texts[entry], u.textOrder = t, append(u.textOrder, t)
	return t, nil
}

// entryOf returns the id under which the library holds a text. A statute has a JORFTEXT id and
// LEGITEXT ones, and a file may give neither, but its number and date are its own.
func (u *Update) entryOf(ctx context.Context, id, title, name string) (string, error) {
	known, err := u.store.TextsNamed(ctx, id, name)
	if i := slices.IndexFunc(known, func(t store.Text) bool { return t.ID == id || t.CID == id }); i >= 0 {
		return known[i].ID, err
	}
	twin := id
	for _, t := range slices.Concat(known, u.named[name]) {
		switch {
		case idKind(t.ID) == idKind(id), idKind(t.CID) == idKind(id) && t.CID != "", !sameDay(t.Title, title), t.ID == twin:
		case twin != id:
			return id, err
		default:
			twin = t.ID
		}
	}
	return twin, err
}

// exactName returns the name that no other text has, if a title gives it.
func exactName(title string) string {
	if t, ok := cite.ParseText(title); ok && t.Nature != cite.NatureCode && (t.Number != "" || t.ID != "") {
		return link.Name(t)
	}
	return ""
}

func sameDay(title, other string) bool {
	a, _ := cite.ParseText(title)
	b, _ := cite.ParseText(other)
	return a.Date == b.Date
}

func idKind(id string) string {
	if kind, _, found := strings.Cut(id, "TEXT"); found && len(kind) == len("LEGI") {
		return kind
	}
	return ""
}
