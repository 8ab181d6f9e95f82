package watch

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/redline"
	"github.com/pothier/pothier/law"
)

// comparison sets what was seen of one article against what the library has. It knows
// versions by their words, since ids and even dates vary with the source.
type comparison struct {
	reader   library.Reader
	entry    Entry
	text     index.Text
	versions []law.Article
	now      State
	today    law.Date
	changes  []Change
}

func (c *comparison) run(ctx context.Context) error {
	if len(c.versions) == 0 {
		c.absence()
		return nil
	}
	if c.entry.Gone {
		c.add(slices.Concat(c.now.live(), c.versions[len(c.versions)-1:])[0], Change{Kind: Back, Summary: "L'article figure de nouveau dans la bibliothèque."})
	}
	if err := c.present(ctx); err != nil {
		return err
	}
	c.future()
	c.notas()
	return c.end(ctx)
}

func (c *comparison) add(a law.Article, change Change) {
	change.Article, change.Noticed = cite.Article(a), c.today
	c.changes = append(c.changes, change)
}

func (c *comparison) absence() {
	summary := "L'article ne figure plus dans la copie installée (" + library.Freshness(c.text.AsOf) + ") : il a pu être abrogé ou renuméroté."
	if c.text.ID == "" {
		summary = "Son texte n'est plus dans la bibliothèque : l'article ne peut plus être suivi."
	}
	if !c.entry.Gone {
		c.add(c.entry.Article(), Change{Kind: Gone, Summary: summary})
	}
}

// present compares the versions in force.
func (c *comparison) present(ctx context.Context) error {
	old, current := c.entry.Seen.Current, c.now.Current
	switch {
	case old == nil && current == nil, old != nil && current != nil && sameWords(old.Text, current.Text):
		return nil
	case old == nil:
		c.add(*current, Change{Kind: InForce, Summary: "Entrée en vigueur" + dated(current.From, false), By: authorsOf(*current), Edits: redline.Compare("", current.Text)})
		return nil
	}
	passed := c.since(*old)
	if last := len(passed) - 1; current == nil || last >= 0 && !link.SameRule(passed[last], *current) {
		departure, moved, err := c.departure(ctx, *old, passed)
		if err != nil {
			return err
		}
		if current == nil || moved {
			c.changes = append(c.changes, departure)
		}
		if current == nil {
			return nil
		}
		if moved {
			c.add(*current, Change{Kind: Reworded, Summary: "Ce numéro porte une autre règle" + dated(current.From, false),
				By: authorsOf(*current), Edits: redline.Compare("", current.Text)})
			return nil
		}
	}
	c.rewording(*old, *current, passed)
	return nil
}

// since returns the library's versions that have ended, from one that was seen on.
func (c *comparison) since(seen law.Article) []law.Article {
	ended := slices.DeleteFunc(slices.Clone(c.versions), func(v law.Article) bool { return v.To.IsZero() || v.To.After(c.today) })
	for i, v := range slices.Backward(ended) {
		if sameWords(v.Text, seen.Text) || !seen.From.IsZero() && v.From == seen.From {
			return ended[i:]
		}
	}
	return slices.DeleteFunc(ended, func(v law.Article) bool { return seen.From.IsZero() || !v.To.After(seen.From) })
}

func (c *comparison) rewording(old, current law.Article, passed []law.Article) {
	change := Change{Kind: Reworded, Summary: "Nouvelle rédaction" + dated(current.From, false), Edits: redline.Compare(old.Text, current.Text)}
	change.By = authorsOf(append(slices.Clone(passed[min(1, len(passed)):]), current)...)
	switch {
	case worded(c.entry.Seen.Upcoming, current) >= 0:
		change.Kind, change.Summary = InForce, "La version annoncée est entrée en vigueur"+dated(current.From, false)
	case !current.From.IsZero() && current.From == old.From:
		change.Summary, change.By = "La source donne un autre texte pour la même version, "+current.French()+".", nil
	}
	c.add(current, change)
}

// departure describes the end of the last version that passed, and reports whether its rule moved.
func (c *comparison) departure(ctx context.Context, last law.Article, passed []law.Article) (_ Change, moved bool, err error) {
	if len(passed) == 0 {
		return Change{Kind: Ended, Article: cite.Article(last), Noticed: c.today,
			Summary: "La bibliothèque n'a plus de version de cet article en vigueur le " + c.today.French() + "."}, false, nil
	}
	change, moved, err := c.ending(ctx, passed[len(passed)-1])
	if moved {
		change.Kind = Renumbered
	}
	return change, moved, err
}

func (c *comparison) ending(ctx context.Context, last law.Article) (_ Change, moved bool, _ error) {
	change := Change{Kind: Ended, Article: cite.Article(last), Noticed: c.today, By: linksOf(last, law.EndedBy)}
	if last.Ending == law.Renumbered {
		change.By = linksOf(last, law.EndedBy, law.MovedBy)
	}
	successors, err := library.Successors(ctx, c.reader, last)
	if err != nil || len(successors) == 0 {
		change.Summary = endingOf(last) + dated(last.To, last.ToUnfixed)
		return change, last.Ending == law.Renumbered, err
	}
	tie, err := library.TieBetween(ctx, c.reader, last, successors[0])
	change.Successors = references(successors)
	change.Summary = "Renumérotation (" + tie.French() + ")" + dated(last.To, last.ToUnfixed)
	return change, true, err
}

// future compares the versions that are not yet in force.
func (c *comparison) future() {
	seen, previous := c.entry.Seen.Upcoming, c.now.Current
	for i, v := range c.now.Upcoming {
		change := Change{Kind: Upcoming, Summary: "Nouvelle version à venir" + dated(v.From, v.FromUnfixed), By: authorsOf(v)}
		known := slices.ContainsFunc(seen, func(s law.Article) bool { return sameStart(s, v) && sameWords(s.Text, v.Text) })
		switch {
		case known, previous != nil && sameWords(previous.Text, v.Text) && sameWords(previous.Nota, v.Nota):
		case worded(seen, v) >= 0 && !slices.ContainsFunc(c.now.Upcoming, func(u law.Article) bool { return sameStart(u, seen[worded(seen, v)]) }):
			change.Summary = "La version à venir change de date" + dated(v.From, v.FromUnfixed)
			c.add(v, change)
		case previous == nil:
			change.Edits = redline.Compare("", v.Text)
			c.add(v, change)
		default:
			change.Edits = redline.Compare(previous.Text, v.Text)
			c.add(v, change)
		}
		previous = &c.now.Upcoming[i]
	}
	for _, s := range seen {
		kept := slices.ContainsFunc(c.versions, func(v law.Article) bool { return sameStart(v, s) })
		if !kept && worded(c.now.live(), s) < 0 {
			c.add(s, Change{Kind: Withdrawn, Summary: "La version annoncée (" + s.French() + ") n'est plus prévue dans la copie installée."})
		}
	}
}

// notas compares the nota of each version with the one seen for it. A version that was not
// seen is set against the one that was in force.
func (c *comparison) notas() {
	seen := c.entry.Seen.live()
	for _, v := range c.now.live() {
		i := slices.IndexFunc(seen, func(s law.Article) bool { return sameStart(s, v) && sameWords(s.Text, v.Text) })
		if i < 0 {
			i = worded(seen, v)
		}
		former := ""
		switch {
		case i >= 0:
			former = seen[i].Nota
		case v.Nota == "":
		case len(seen) > 0:
			former = seen[0].Nota
		}
		if !sameWords(former, v.Nota) {
			c.add(v, Change{Kind: Nota, Summary: "Changement de nota (version " + v.French() + ").", Edits: redline.Compare(former, v.Nota)})
		}
	}
}

// end compares the ends that are scheduled.
func (c *comparison) end(ctx context.Context) error {
	former, wasEnding := c.entry.Seen.final()
	last, ending := c.now.final()
	if ending && (!wasEnding || !sameEnd(former, last)) {
		change, _, err := c.ending(ctx, last)
		change.Kind, change.Summary = EndScheduled, "À venir : "+strings.ToLower(change.Summary[:1])+change.Summary[1:]
		c.changes = append(c.changes, change)
		return err
	}
	if wasEnding && !ending && c.now.Current != nil && sameWords(former.Text, c.now.live()[len(c.now.live())-1].Text) {
		c.add(*c.now.Current, Change{Kind: Withdrawn, Summary: "La fin annoncée (version " + former.French() + ") n'est plus prévue dans la copie installée."})
	}
	return nil
}
