package index

import (
	"context"
	"maps"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
)

// Remove removes a file, or with no name a whole folder. It spares what the current archive
// has given, and a path that is not there is no error.
func (m *Mirror) Remove(ctx context.Context, path, name string) error {
	return m.update.library.explain(m.remove(ctx, path, name))
}

func (m *Mirror) remove(ctx context.Context, path, name string) error {
	folder, err := m.folder(ctx, path)
	if err != nil || folder.Row == 0 {
		return err
	}
	if name == "" {
		names, _, err := m.update.store.FilesBefore(ctx, folder.Row, m.state.Passes)
		if err != nil {
			return err
		}
		return m.removeFiles(ctx, folder, names)
	}
	file, err := m.update.store.File(ctx, folder.Row, name)
	if err != nil || file.Folder == 0 || file.Pass == m.state.Passes {
		return err
	}
	return m.removeFiles(ctx, folder, []string{name})
}

func (m *Mirror) removeFiles(ctx context.Context, folder store.Folder, names []string) error {
	u := m.update
	if len(names) == 0 {
		return nil
	}
	delete(m.folders, folder.Path)
	if err := u.store.RemoveFiles(ctx, folder.Row, names); err != nil {
		return err
	}
	if folder.CID != "" {
		u.touched[folder.CID] = true
		return nil
	}
	for _, name := range names {
		if err := m.removeDecision(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

// removeDecision removes a decision whose file is gone, unless it has moved to another folder,
// or to another base, which then answers for it.
func (m *Mirror) removeDecision(ctx context.Context, id string) error {
	u := m.update
	if elsewhere, err := u.store.HasFile(ctx, m.state.Name, id); elsewhere || err != nil {
		return err
	}
	for _, base := range slices.Sorted(maps.Keys(u.mirrors)) {
		if !isArchive(base) {
			continue
		}
		if has, err := u.store.HasFile(ctx, base, id); err != nil {
			return err
		} else if has {
			return m.handOver(ctx, id, base)
		}
	}
	return u.RemoveDecision(ctx, m.state.Name, id)
}

func (m *Mirror) handOver(ctx context.Context, id, base string) error {
	u := m.update
	held, err := u.store.InstalledDecision(ctx, id)
	if d := u.decisions[id]; d != nil {
		held = d.held()
	}
	if err != nil {
		return err
	}
	if giver, err := u.store.DecisionSource(ctx, held); err != nil || giver != m.state.Name {
		return err
	}
	return u.store.SetDecisionSource(ctx, held, base)
}

// Sweep removes the files that the current archive, which should be the whole tree, has not
// given. A decision's file must bear its id.
//
// If most are missing the archive cannot be whole. The texts and decisions that it lacks
// then stay as they are, at their own date, and Sweep returns how many.
func (m *Mirror) Sweep(ctx context.Context) (spared int, err error) {
	spared, err = m.sweep(ctx)
	return spared, m.update.library.explain(err)
}

// leftover is the files of a folder that an archive has not given.
type leftover struct {
	store.Folder
	names []string
}

func (m *Mirror) sweep(ctx context.Context) (spared int, err error) {
	folders, err := m.update.store.Folders(ctx, m.state.Name)
	if err != nil {
		return 0, err
	}
	var leftovers []leftover
	givenTexts, lackingTexts := make(map[string]bool), make(map[string]bool)
	var givenDecisions, lackingDecisions int
	for _, folder := range folders {
		names, others, err := m.update.store.FilesBefore(ctx, folder.Row, m.state.Passes)
		if err != nil {
			return 0, err
		}
		leftovers = append(leftovers, leftover{folder, names})
		switch {
		case folder.CID == "":
			givenDecisions, lackingDecisions = givenDecisions+others, lackingDecisions+len(names)
		case others > 0:
			givenTexts[folder.CID] = true
			delete(lackingTexts, folder.CID)
		case !givenTexts[folder.CID]:
			lackingTexts[folder.CID] = true
		}
	}
	if lacking := len(lackingTexts) + lackingDecisions; lacking > len(givenTexts)+givenDecisions {
		spared = lacking
	}
	for _, l := range leftovers {
		switch {
		case spared == 0 || givenTexts[l.CID]:
			err = m.removeFiles(ctx, l.Folder, l.names)
		case l.CID != "":
			err = m.detach(ctx, l)
		}
		if err != nil {
			return 0, err
		}
	}
	return spared, nil
}

// detach stops following a text, and leaves its articles. If this update has changed the
// text, its rows are no longer a copy of any day, and it goes on being followed.
func (m *Mirror) detach(ctx context.Context, l leftover) error {
	if m.update.touched[l.CID] {
		return nil
	}
	delete(m.folders, l.Path)
	if err := m.update.store.RemoveFiles(ctx, l.Row, l.names); err != nil {
		return err
	}
	return m.update.store.Detach(ctx, l.CID)
}
