package agent

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// IsOf reports whether the passage's document presents itself as a European text, by its
// name or its opening words. French law is never taken from a user's copy.
func (p *Passage) IsOf(text cite.Text) bool {
	if text.Nature != cite.NatureEuropean {
		return false
	}
	if text.Number == "" && french.Share(french.Terms(text.Name), french.Terms(p.Document+"\n"+p.Title)) == 1 {
		return true
	}
	// Later citations are of other texts, such as the one that it repeals.
	named := cite.Find(p.Title)
	return len(named) > 0 && named[0].Text.Nature == text.Nature &&
		(text.Number != "" && text.Number == named[0].Text.Number || text.Number == "" && text.Name == named[0].Text.Name)
}

// isNamedBy reports whether a citation is of the passage itself, or of its document.
func (p *Passage) isNamedBy(typed cite.Citation) bool {
	isOwn := typed.Text.Nature == "" || typed.Text.Nature == cite.NatureSelf || p.IsOf(typed.Text)
	return isOwn && (typed.Kind == cite.KindText || typed.Kind == cite.KindArticle && typed.Through == "" && p.isWithin(typed.Number))
}

// isWithin is true of "5" and of "5.2" for the clause 5.2.
func (p *Passage) isWithin(number string) bool {
	return p.Number != "" && (law.NumberKey(number) == law.NumberKey(p.Number) || strings.HasPrefix(p.Number, number+"."))
}

var claiming = lazy.Regexp(`\b(demand\w+|sollicit\w+|reclam\w+|conclu(t|ait|ent)|invoqu\w+|alleg\w+|expos\w+|conteste\w*|repli\w+|selon (lui|elle|eux)|claim\w*|argue\w*)\b`)

// pleadings catches a party's claim, in a user's judgment, that is given as no one's.
func (c checker) pleadings() []string {
	words := law.Fold(c.ownWords)
	isOther := func(e Evidence) bool { return e.Document == nil || !e.Document.Argument }
	if len(c.sources) == 0 || slices.ContainsFunc(c.sources, isOther) || partySpeaks().MatchString(words) || claiming().MatchString(words) {
		return nil
	}
	return []string{"le passage cité rapporte ce que soutient une partie, et la phrase ne le dit pas"}
}
