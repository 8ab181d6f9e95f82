package index

import (
	"slices"

	"github.com/pothier/pothier/internal/french"
)

// mirrorLead is how many days later another copy must be to prevail over a mirror's. With
// none, two sources that both follow the law would take turns at each sync.
const mirrorLead = 7

// prevailing returns the mirrored copy that no other outranks, if there is one.
func (t *textUpdate) prevailing(others []*textCopy) *textCopy {
	others = slices.Concat(others, t.mirrored)
	for _, m := range t.mirrored {
		if !slices.ContainsFunc(others, func(c *textCopy) bool { return c.outranks(m) }) {
			return m
		}
	}
	return nil
}

func (c *textCopy) outranks(mirrored *textCopy) bool {
	if mirrored.isFragmentOf(c) || c.isFragmentOf(mirrored) {
		return mirrored.isFragmentOf(c)
	}
	return c.asOf.After(mirrored.asOf.AddDays(mirrorLead))
}

// isFragmentOf keeps a few files from taking the place of a whole text, whatever their date.
func (c *textCopy) isFragmentOf(other *textCopy) bool {
	return c.partial && len(other.versions) > 2*len(c.versions)
}

// tallyMirrored counts a text whose mirrored copy prevails, or that a mirror has removed.
func (t *textUpdate) tallyMirrored(installed, result *textCopy, tally *Tally) {
	switch {
	case len(result.versions) == 0 && len(installed.versions) == 0:
	case len(result.versions) == 0:
		tally.Withdrawn++
	case len(installed.versions) == 0:
		tally.Added++
	case !slices.Equal(result.versions, installed.versions):
		tally.Replaced++
		t.warnFewerVersions(installed, result)
	case len(t.copies) > 0:
		tally.Older++
	default:
		tally.Unchanged++
	}
}

func warnOutranked(texts int) string {
	return "La copie de la DILA, qui a l'historique, l'emporte sur celle d'une autre source pour " + french.Count(texts, "texte") + "."
}
