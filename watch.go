package pothier

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/watch"
	"github.com/pothier/pothier/law"
)

// WatchList is some watched articles.
type WatchList struct {
	Articles []WatchedArticle `json:"articles"`
	Warnings []string         `json:"warnings"`
}

// WatchedArticle is a watched article, as it was last seen.
type WatchedArticle struct {
	// Reference is the version in force, else the next one. It has no dates if there is neither.
	law.Reference
	Added   law.Date `json:"added"`
	InForce bool     `json:"in_force"`
	// Upcoming lists the versions that are not yet in force.
	Upcoming []law.Period `json:"upcoming"`
	// Gone is set while the library lacks the article.
	Gone bool `json:"gone"`
}

func watched(e watch.Entry) WatchedArticle {
	w := WatchedArticle{Reference: cite.Article(e.Article()), Added: e.Added, InForce: e.Seen.Current != nil && !e.Gone, Upcoming: []law.Period{}, Gone: e.Gone}
	for _, v := range e.Seen.Upcoming {
		w.Upcoming = append(w.Upcoming, v.Period)
	}
	return w
}

// Watch adds installed articles to the watch list, all or none, and returns them. A citation
// may name several: "art. 1240 et 1241 C. civ.".
func (a *Assistant) Watch(ctx context.Context, citations ...string) (*WatchList, error) {
	citations, err := singleCitations(citations)
	if err != nil {
		return nil, err
	}
	return read(ctx, a, func(snapshot library.Snapshot) (*WatchList, error) {
		added := &WatchList{Warnings: []string{}}
		err := a.watchFile().Update(ctx, func(list *watch.List) error {
			for _, citation := range citations {
				if err := added.add(ctx, snapshot, list, citation, a.today()); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		return added, nil
	})
}

func (w *WatchList) add(ctx context.Context, r library.Reader, list *watch.List, citation string, today law.Date) error {
	article, notes, err := library.TypedArticle(ctx, r, citation, today)
	if other, ok := errors.AsType[*library.VersionError](err); ok {
		article, notes, err = other.Nearest, append(notes, other.Error()+"."), nil
	} else if err == nil && !article.Contains(today) {
		notes = append(notes, cite.Article(article).Citation+" : la veille porte sur ce numéro tel qu'il est aujourd'hui, non sur la version citée.")
	}
	if errors.Is(err, ErrNotCovered) {
		return fmt.Errorf("seul un article installé peut être suivi : %w", err)
	}
	if err != nil {
		return err
	}
	w.Warnings = append(w.Warnings, notes...)
	if list.Index(article) >= 0 {
		w.Warnings = append(w.Warnings, cite.Article(article).Citation+" : cet article était déjà suivi.")
	} else if err := list.Add(ctx, r, article, today); err != nil {
		return err
	}
	w.Articles = append(w.Articles, watched(list.Entries[list.Index(article)]))
	return nil
}

// singleCitations gives each article of a list a citation of its own.
func singleCitations(typed []string) (citations []string, _ error) {
	if len(typed) == 0 {
		return nil, fault.New(ErrInvalid, "indiquez un article (exemple : « C. trav., art. L. 1235-3 »)")
	}
	for _, citation := range typed {
		citation, err := cleanInput(citation, "la citation")
		if err != nil {
			return nil, err
		}
		found, _ := cite.Parse(citation) // what it cannot read is an id, or is refused later
		if slices.ContainsFunc(found, func(c cite.Citation) bool { return c.Through != "" || c.Following }) {
			return nil, fault.New(ErrInvalid, "« %.80s » vise une série d'articles ; nommez chacun d'eux (« pothier toc » les liste)", citation)
		}
		if len(found) < 2 {
			citations = append(citations, citation)
			continue
		}
		for _, c := range found {
			citations = append(citations, c.String())
		}
	}
	return citations, nil
}

// Unwatch removes articles from the watch list, all or none, and returns them. It needs no
// library. Their changes stay in the report until it is cleared.
func (a *Assistant) Unwatch(ctx context.Context, citations ...string) (*WatchList, error) {
	citations, err := singleCitations(citations)
	if err != nil {
		return nil, err
	}
	removed := &WatchList{Warnings: []string{}}
	err = a.updateWatch(ctx, func(list *watch.List) error {
		for _, citation := range citations {
			e, err := list.Remove(citation)
			if err != nil {
				return err
			}
			removed.Articles = append(removed.Articles, watched(e))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return removed, nil
}

// Watched returns the watch list, in the order of addition.
func (a *Assistant) Watched(ctx context.Context) (*WatchList, error) {
	if err := a.enter(ctx); err != nil {
		return nil, err
	}
	defer a.calls.Done()
	list, err := a.watchFile().Read()
	if err != nil {
		return nil, err
	}
	all := &WatchList{Articles: []WatchedArticle{}, Warnings: []string{}}
	for _, e := range list.Entries {
		all.Articles = append(all.Articles, watched(e))
	}
	return all, nil
}

// updateWatch writes nothing, not even a lock, in a home that has no list.
func (a *Assistant) updateWatch(ctx context.Context, change func(*watch.List) error) error {
	if err := a.enter(ctx); err != nil {
		return err
	}
	defer a.calls.Done()
	list, err := a.watchFile().Read()
	if err != nil {
		return err
	}
	if list.Empty() {
		return change(&list)
	}
	return a.watchFile().Update(ctx, change)
}
