package index

import (
	"context"
	"slices"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/law"
)

// pastOf is what older copies add to a copy with no history.
type pastOf struct {
	// versions holds, by article, those that come before the copy's own.
	versions map[string][]store.Version
	// after lists, by article, the repealed ones that follow it. "" is the start of the text.
	after map[string][]string
	// lost counts the articles whose past cannot be joined to the present.
	lost int
}

// withPast returns a copy with no history, preceded by the past that the donors hold,
// and how many articles had to do without theirs.
func (u *Update) withPast(ctx context.Context, t *textUpdate, present *textCopy, donors []*textCopy) (*textCopy, int, error) {
	patched := *present
	patched.versions, patched.patched = nil, true
	if present.patched { // its own past competes with the other donors'
		bare := *present
		bare.versions = slices.DeleteFunc(slices.Clone(present.versions), present.ended)
		present = &bare
	}
	own := present.byArticle()
	past := gather(present, donors)
	placeRepealed := func(anchor string) {
		for _, key := range past.after[anchor] {
			patched.versions = append(patched.versions, past.versions[key]...)
		}
	}
	placeRepealed("")
	for _, v := range present.versions {
		versions := own[v.Key]
		if v == versions[0] {
			for _, earlier := range past.versions[v.Key] {
				earlier, err := u.endedBy(ctx, t, present.title, earlier, startOf(versions))
				if err != nil {
					return nil, 0, err
				}
				patched.versions = append(patched.versions, earlier)
			}
		}
		if patched.versions = append(patched.versions, v); v == versions[len(versions)-1] {
			placeRepealed(v.Key)
		}
	}
	return &patched, past.lost, nil
}

// gather takes for each article the longest past that a donor has, the later on a tie.
func gather(present *textCopy, donors []*textCopy) pastOf {
	past := pastOf{versions: make(map[string][]store.Version), after: make(map[string][]string)}
	own, met := present.byArticle(), make(map[string]bool)
	givenOn, doubtedOn := make(map[string]law.Date), make(map[string]law.Date)
	for _, donor := range donors {
		for key, versions := range donor.byArticle() {
			switch earlier, sound := donor.before(versions, own[key], present); {
			case !sound && !donor.asOf.Before(doubtedOn[key]):
				doubtedOn[key] = donor.asOf
			case sound && len(earlier) >= len(past.versions[key]):
				past.versions[key], givenOn[key] = earlier, donor.asOf
			}
		}
		anchor := ""
		for _, v := range donor.versions {
			if own[v.Key] != nil {
				anchor = v.Key
			} else if !met[v.Key] {
				past.after[anchor], met[v.Key] = append(past.after[anchor], v.Key), true
			}
		}
	}
	for key, day := range doubtedOn {
		// An older donor only seems sure because it knows less.
		if len(past.versions[key]) == 0 || givenOn[key].Before(day) {
			delete(past.versions, key)
			past.lost++
		}
	}
	return past
}

// before returns those of c's versions of an article that precede its current ones.
// If nothing tells what applied in between it returns none, since readers take a gap
// after an ended version for a repeal.
func (c *textCopy) before(versions, current []store.Version, present *textCopy) (earlier []store.Version, sound bool) {
	if len(current) == 0 {
		if slices.ContainsFunc(versions, func(v store.Version) bool { return !present.ended(v) }) {
			return nil, false
		}
		return versions, true
	}
	start := startOf(current)
	foreseen := !start.After(c.asOf) || slices.ContainsFunc(versions, func(v store.Version) bool { return v.From == start })
	reached := false
	for _, v := range versions {
		switch {
		case slices.Contains(current, v):
		case start.IsZero() && c.ended(v):
			earlier = append(earlier, v)
		case v.From.IsZero() && v.To.IsZero() && foreseen: // the current version, undated
		case v.From.Before(start):
			earlier, reached = append(earlier, v), reached || v.To.IsZero() || !v.To.Before(start)
		}
	}
	if len(earlier) > 0 && !foreseen && !reached {
		return nil, false
	}
	return earlier, true
}

func startOf(versions []store.Version) law.Date {
	return slices.MinFunc(versions, func(a, b store.Version) int { return a.From.Compare(b.From) }).From
}

// endedBy returns a version that ends no later than the day its successor starts, if
// that is known.
func (u *Update) endedBy(ctx context.Context, t *textUpdate, title string, v store.Version, day law.Date) (store.Version, error) {
	if day.IsZero() || !v.To.IsZero() && !v.To.After(day) {
		return v, nil
	}
	stored, err := u.store.Articles(ctx, []store.Row{v.Row})
	if err != nil {
		return v, err
	}
	article := stored[0].Article
	article.Title, article.To, article.ToUnfixed = title, day, false
	return u.store.AddArticle(ctx, t.draft, store.Encode(article))
}
