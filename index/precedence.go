package index

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// sourceSeparator joins the sources of a text that came in parts.
const sourceSeparator = "\n"

// textUpdate holds the copies of one text that an update has met.
type textUpdate struct {
	draft  *store.TextDraft
	copies []*textCopy
	// holds tells which rows each copy has, so that a repeated line counts once.
	holds    []map[store.Row]bool
	warnings []string

	// cid is the text's id in the mirrors, holdings its files there, and mirrored their copies.
	cid      string
	holdings []store.Holding
	mirrored []*textCopy
	// outranked is set when a mirror's copy has prevailed over one that the update was given.
	outranked bool
}

func (u *Update) addArticle(ctx context.Context, source string, a law.Article) error {
	t, err := u.text(ctx, a.TextID, a.Title)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(t.copies, func(c *textCopy) bool { return c.sources[0] == source && c.asOf == a.AsOf })
	if i < 0 {
		i = len(t.copies)
		t.copies = append(t.copies, &textCopy{title: a.Title, asOf: a.AsOf, sources: []string{source}})
		t.holds = append(t.holds, make(map[store.Row]bool))
	}
	c := t.copies[i]
	v, err := u.store.AddArticle(ctx, t.draft, store.Encode(a))
	if err == nil && !t.holds[i][v.Row] {
		c.versions, t.holds[i][v.Row] = append(c.versions, v), true
	}
	return err
}

func (u *Update) settleTexts(ctx context.Context, report *Report) error {
	outranked := 0
	for _, t := range u.textOrder {
		if err := u.settleText(ctx, t, report); err != nil {
			return err
		}
		if t.outranked {
			outranked++
		}
		*t = textUpdate{} // indexing needs the memory
	}
	if outranked > 0 {
		report.Warnings = append(report.Warnings, warnOutranked(outranked))
	}
	return nil
}

func (u *Update) settleText(ctx context.Context, t *textUpdate, report *Report) error {
	if err := u.loadMirrored(ctx, t); err != nil {
		return err
	}
	c, err := u.decide(ctx, t, &report.Texts)
	if err != nil {
		return err
	}
	for _, warning := range t.warnings {
		report.Warnings = append(report.Warnings, c.title+" : "+warning)
	}
	if err := u.setAside(ctx, t, c.versions); err != nil {
		return err
	}
	return u.store.Settle(ctx, t.draft, store.Text{
		Title: c.title, AsOf: c.asOf, Source: strings.Join(c.sources, sourceSeparator), History: c.hasHistory(), Partial: c.partial, CID: t.cid,
	}, c.versions)
}

// decide returns what the text becomes, and reports what that means.
func (u *Update) decide(ctx context.Context, t *textUpdate, tally *Tally) (*textCopy, error) {
	installed, copies := t.installed(), t.joinParts()
	standing := installed
	if text := t.draft.Installed; text.CID != "" && u.mirrors[text.Source] != nil {
		standing = &textCopy{} // the mirror's files have the last word on what it gave
	}
	result := t.prevailing(append([]*textCopy{standing}, copies...))
	if result == nil && len(standing.versions)+len(copies) == 0 {
		result = standing
	}
	if result != nil {
		t.outranked = len(copies) > 0
		t.tallyMirrored(installed, result, tally)
		return result, nil
	}
	for _, m := range t.mirrored {
		if !m.partial {
			copies = slices.Insert(copies, 0, m)
		} else if u.touched[t.cid] {
			t.warn("la copie de la DILA %s est incomplète, et n'est pas retenue.", dated(m.asOf))
		}
	}
	return u.decideByDate(ctx, t, standing, copies, tally)
}

// decideByDate is decide where no mirror prevails.
func (u *Update) decideByDate(ctx context.Context, t *textUpdate, installed *textCopy, copies []*textCopy, tally *Tally) (*textCopy, error) {
	winner := t.latest(installed, copies, u.sources)
	result, lost := winner, 0
	donors := slices.DeleteFunc(append([]*textCopy{installed}, copies...), func(c *textCopy) bool { return !c.hasPast() })
	if len(donors) > 0 && !winner.hasHistory() {
		var err error
		if result, lost, err = u.withPast(ctx, t, winner, donors); err != nil {
			return nil, err
		}
		if !result.hasPast() { // the next sync could not tell it from a copy that lags
			result = winner
		}
	}
	for _, c := range copies {
		if c != winner && (result == winner || !c.hasPast()) && (c.asOf != result.asOf || !c.within(result)) {
			t.warnSetAside(c, winner)
		}
	}
	same := result.asOf == installed.asOf && slices.Equal(result.versions, installed.versions)
	switch {
	case len(t.draft.Versions) == 0:
		tally.Added++
	case same && winner == installed && len(t.warnings) > 0:
		tally.Older++
	case same:
		tally.Unchanged++
	default:
		tally.Replaced++
		t.warnShrunk(installed, result)
	}
	if same {
		installed.sources = result.sources
		return installed, nil
	}
	if result != winner && !installed.patched || lost > 0 {
		t.warnPatched(result, lost)
	}
	return result, nil
}

func (t *textUpdate) installed() *textCopy {
	text := t.draft.Installed
	c := &textCopy{title: text.Title, asOf: text.AsOf, sources: strings.Split(text.Source, sourceSeparator), versions: t.draft.Versions}
	c.whole, c.partial, c.patched = text.History, text.Partial, !text.History && c.hasPast()
	return c
}

// joinParts returns the copies, with those of one date joined when they are parts of
// a whole: they agree, or they mostly hold different articles.
func (t *textUpdate) joinParts() (copies []*textCopy) {
	for _, c := range t.copies {
		for i, earlier := range slices.Backward(copies) {
			if earlier.asOf != c.asOf {
				continue
			}
			shared, disputed := earlier.compare(c)
			if disputed > 0 && 2*shared > min(len(earlier.versions), len(c.versions)) {
				continue
			}
			if disputed > 0 {
				t.warn("deux parties de la copie %s diffèrent sur %s ; la dernière lue l'emporte.", dated(c.asOf), french.Count(disputed, "article"))
			}
			c, copies = earlier.joined(c), slices.Delete(copies, i, i+1)
		}
		copies = append(copies, c)
	}
	return copies
}

// latest returns the most recent copy. On one date it prefers a history, then the copy
// met last. read lists the sources of the update.
func (t *textUpdate) latest(installed *textCopy, copies []*textCopy, read []string) *textCopy {
	unread := slices.ContainsFunc(installed.sources, func(source string) bool { return !slices.Contains(read, source) })
	winner := installed
	for _, c := range copies {
		isPart := slices.ContainsFunc(c.sources, func(source string) bool { return slices.Contains(installed.sources, source) })
		switch {
		case c.asOf.Before(winner.asOf):
		case c.asOf != winner.asOf:
			winner = c
		case winner == installed && unread && isPart: // the parts that were not read again stay
			*c = *installed.joined(c)
			winner = c
		case c.hasHistory() || !winner.hasHistory() || winner == installed && !unread:
			winner = c
		}
	}
	return winner
}
