package index

import (
	"context"
	"slices"
	"time"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// Mirror is the library's copy of a tree of files that its source changes path by path, in
// archives, as DILA does. A text is made again from its files whenever one of them changes.
//
// That copy has the text's whole history, so it prevails over any other that is not more than
// a week later. While it does not, it is kept aside and still brought up to date.
type Mirror struct {
	update  *Update
	state   store.Mirror
	moved   bool
	folders map[string]store.Folder
}

// MirrorState is how far a mirror has been followed.
type MirrorState struct {
	Name string
	AsOf law.Date
	// Cursor is whatever the source's reader needs to go on from there.
	Cursor string
}

// File is a file of a mirror: an article, a decision, or else a table of contents.
type File struct {
	// Folder and Name make its path. If two folders of a text have a file of one name, the
	// later Stamp prevails.
	Folder, Name string
	Stamp        time.Time
	// TextID names the text that the folder holds, and is "" for a decision.
	TextID   string
	Article  *law.Article
	Decision *law.Decision
	// Children are, in reading order, what a table of contents lists for any day.
	Children []Child
	// Root is set on a text's top table of contents.
	Root bool
}

// Child names an article's file, or that of another table of contents.
type Child struct {
	Name  string
	Ended bool
}

// Mirror returns the mirror of that name, which is empty if it is new.
func (u *Update) Mirror(name string) *Mirror {
	if u.mirrors[name] == nil {
		u.mirrors[name] = &Mirror{update: u, state: store.Mirror{Name: name}}
	}
	return u.mirrors[name]
}

// State returns how far the mirror has been followed, with this update.
func (m *Mirror) State() MirrorState { return publicState(m.state) }

func publicState(m store.Mirror) MirrorState { return MirrorState{m.Name, m.AsOf, m.Cursor} }

// Reach ends an archive, and records where that leaves the mirror.
func (m *Mirror) Reach(asOf law.Date, cursor string) {
	m.state.AsOf, m.state.Cursor, m.moved = asOf, cursor, true
	m.state.Passes++
	m.update.noteSource(m.state.Name)
}

// Put adds or replaces a file.
func (m *Mirror) Put(ctx context.Context, f File) error {
	return m.update.library.explain(m.put(ctx, f))
}

func (m *Mirror) put(ctx context.Context, f File) error {
	u := m.update
	folder, err := m.folderFor(ctx, f)
	if err != nil {
		return err
	}
	file := store.File{Folder: folder.Row, Name: f.Name, Stamp: f.Stamp.Unix(), Pass: m.state.Passes}
	var article store.Encoded
	switch {
	case f.Decision != nil:
		if err := m.addDecision(ctx, *f.Decision); err != nil {
			return err
		}
		return u.store.PutFile(ctx, file)
	case f.Article != nil:
		article = store.Encode(*f.Article)
		file.Digest = article.Digest
	default:
		file.Content = encodeChildren(f.Children, f.Root)
	}
	if !u.touched[f.TextID] {
		// Most files come again only because another text now cites them.
		if same, err := m.renew(ctx, folder, file); same || err != nil {
			return err
		}
		u.touched[f.TextID] = true
	}
	if f.Article != nil {
		t, err := u.mirroredText(ctx, f.TextID, f.Article.Title)
		if err != nil {
			return err
		}
		if t.cid != f.TextID {
			t.warnDouble(f.TextID)
			return nil
		}
		if _, err := u.store.AddArticle(ctx, t.draft, article); err != nil {
			return err
		}
	}
	return u.store.PutFile(ctx, file)
}

// mirroredText returns the update of a mirror's text. DILA has texts of one number and date under
// two ids, and an entry follows only one: the second gets its own, unless that is the one taken.
func (u *Update) mirroredText(ctx context.Context, cid, title string) (*textUpdate, error) {
	t, err := u.text(ctx, cid, title)
	if err == nil && t.cid != "" && t.cid != cid && t.draft.Installed.ID != cid {
		delete(u.texts, cid)
		t, err = u.open(ctx, cid)
	}
	if err == nil && t.cid == "" {
		t.cid = cid
	}
	return t, err
}

func (t *textUpdate) warnDouble(cid string) {
	warning := "la DILA donne aussi ce texte sous l'identifiant " + cid + " ; cette seconde copie n'est pas retenue."
	if !slices.Contains(t.warnings, warning) {
		t.warnings = append(t.warnings, warning)
	}
}

// addDecision leaves alone a decision that was first given as unpublished, and has been published since.
func (m *Mirror) addDecision(ctx context.Context, d law.Decision) error {
	const unpublished, published = "inca", "cass"
	if m.state.Name == unpublished {
		if has, err := m.update.store.HasFile(ctx, published, d.ID); has || err != nil {
			return err
		}
	}
	return m.update.AddDecision(ctx, m.state.Name, d)
}

// renew reports whether a file changes nothing in its text, and then records that it was given.
func (m *Mirror) renew(ctx context.Context, folder store.Folder, f store.File) (same bool, err error) {
	held, err := m.update.store.File(ctx, folder.Row, f.Name)
	switch {
	case err != nil || held.Folder == 0 || held.Digest != f.Digest:
		return false, err
	case !f.IsArticle() && !slices.Equal(held.Content, f.Content):
		return false, nil
	case f.IsArticle() && held.Content != nil: // set aside, and its new stamp may change that
		return false, nil
	default:
		return f.Stamp >= held.Stamp, m.update.store.PutFile(ctx, f)
	}
}

// folder returns the folder at a path, or none.
func (m *Mirror) folder(ctx context.Context, path string) (folder store.Folder, err error) {
	folder, known := m.folders[path]
	if !known {
		folder, err = m.update.store.Folder(ctx, m.state.Name, path)
	}
	return folder, err
}

func (m *Mirror) folderFor(ctx context.Context, f File) (store.Folder, error) {
	folder, err := m.folder(ctx, f.Folder)
	if err != nil {
		return folder, err
	}
	if folder.Row == 0 || f.Article != nil && f.Article.Title != folder.Title {
		if folder.Path, folder.CID = f.Folder, f.TextID; f.Article != nil {
			folder.Title = f.Article.Title
		}
		folder, err = m.update.store.SetFolder(ctx, m.state.Name, folder)
	}
	const mostRemembered = 1000 // an archive gives one folder after another
	if m.folders == nil || len(m.folders) > mostRemembered {
		m.folders = make(map[string]store.Folder)
	}
	m.folders[f.Folder] = folder
	return folder, err
}
