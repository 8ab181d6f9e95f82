// Package link turns the citations that articles and decisions hold into links.
//
// A link names its target rather than pointing at it, so it stays right when
// the text cited is installed later, or replaced.
package link

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/law"
)

// Link leads to one article, or to a range.
type Link struct {
	// Text is the name of the text cited: see [Name].
	Text    string
	Number  string
	Through string
	// Former is set when an earlier wording of the article is meant.
	Former bool
}

// Name returns the most exact name of a cited text: a code's id, else a
// statute's number, else its date. It returns "" for a text that has none.
func Name(t cite.Text) string {
	if usual, ok := t.Usual(); ok && t.Number == "" {
		t = usual
	}
	switch {
	case t.ID != "":
		return t.ID
	case t.Number != "":
		return string(t.Nature) + " " + t.Number
	default:
		return DateName(t)
	}
}

// DateName returns the name that a statute shares with the others of its day.
func DateName(t cite.Text) string {
	if t.Date.IsZero() {
		return ""
	}
	return string(t.Nature) + " " + t.Date.String()
}

// Names returns every name by which a text can be cited, its id first.
func Names(id, title string) []string {
	names := []string{id}
	if t, ok := cite.ParseText(title); ok {
		if t.Nature != cite.NatureCode {
			names = append(names, Name(t), DateName(t))
		}
	}
	return distinct(slices.DeleteFunc(names, func(name string) bool { return name == "" }))
}

// FromArticle returns the links in an article's text, then the others that its source records.
func FromArticle(a law.Article) []Link {
	home := a.TextID
	// In an annex, or in an article that amends another text, a bare "article 3"
	// is not the enclosing text's.
	if Amends(a) || strings.HasPrefix(law.NumberKey(a.Number), "annexe") {
		home = ""
	}
	links := in(a.Text, home)
	read := len(links)
	for _, recorded := range Recorded(a, law.Cites) {
		if !slices.ContainsFunc(links[:read], func(l Link) bool { return l.Text == recorded.Text && l.Reaches(recorded.Number) }) {
			links = append(links, recorded)
		}
	}
	return links
}

// Recorded returns the links of one relation that an article's source gives, where they
// lead to an article.
func Recorded(a law.Article, relation law.Relation) (links []Link) {
	for _, l := range a.Links {
		if l.Relation == relation && l.TextID != "" && l.Number != "" {
			links = append(links, Link{Text: l.TextID, Number: l.Number})
		}
	}
	return distinct(links)
}

// Amends reports whether an article bears the stub that DILA leaves in place of
// words that amend another text.
func Amends(a law.Article) bool { return strings.Contains(a.Text, "é les dispositions suivantes") }

// FromDecision returns the links to the articles that a decision applies: those
// of its visa and its holding. The rest of a decision also names articles that
// a party invoked in vain, or that only settle costs.
func FromDecision(d law.Decision) []Link {
	passages := slices.Clone(d.Visa)
	for _, h := range holding.All(d) {
		passages = append(passages, h.Text)
	}
	links := in(strings.Join(passages, "\n\n"), "")
	// A visa often names the wording applied where the summary does not.
	for i, l := range links {
		l.Former = true
		links[i].Former = slices.Contains(links, l)
	}
	return distinct(links)
}

// Applies reports whether a decision surely applies one version of an article, when
// the other versions are not at hand.
func Applies(d law.Decision, a law.Article) bool {
	names := Names(a.TextID, a.Title)
	cites := a.Contains(d.Date) && slices.ContainsFunc(FromDecision(d), func(l Link) bool {
		return !l.Former && slices.Contains(names, l.Text) && l.Reaches(a.Number)
	})
	return cites && !slices.Contains(Named([]law.Article{a}, d), Missing)
}

// in returns the links in text. An article cited with no text belongs to home.
func in(text, home string) []Link {
	var links []Link
	for _, c := range cite.Find(text) {
		name := home
		if c.Text.Nature != "" && c.Text.Nature != cite.NatureSelf {
			name = Name(c.Text)
		}
		if c.Kind == cite.KindArticle && name != "" {
			links = append(links, Link{Text: name, Number: c.Number, Through: c.Through, Former: c.Former})
		}
	}
	return distinct(links)
}

// Reaches reports whether the link's article or range includes a number.
func (l Link) Reaches(number string) bool {
	if l.Through != "" {
		return law.InRange(number, l.Number, l.Through)
	}
	return law.NumberKey(l.Number) == law.NumberKey(number)
}

func distinct[T comparable](values []T) []T {
	seen := make(map[T]bool, len(values))
	return slices.DeleteFunc(values, func(v T) bool {
		repeated := seen[v]
		seen[v] = true
		return repeated
	})
}
