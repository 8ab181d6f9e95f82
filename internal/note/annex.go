package note

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// annexOf numbers the sources in the order in which they are first cited.
func (c *composer) annexOf(source agent.Evidence) int {
	if i := slices.IndexFunc(c.annexed, func(e agent.Evidence) bool { return e.Key == source.Key }); i >= 0 {
		return i + 1
	}
	c.annexed = append(c.annexed, source)
	return len(c.annexed)
}

func anchorOf(annex int) string { return "annexe" + strconv.Itoa(annex) }

func (c *composer) annex() {
	if len(c.annexed) == 0 {
		return
	}
	c.add(roleHeading, "Annexes : les sources citées")
	c.last().newPage = true
	for i, source := range c.annexed {
		c.add(roleSubheading, fmt.Sprintf("Annexe %d — %s", i+1, source.Name()))
		c.last().anchor = anchorOf(i + 1)
		switch {
		case source.Article != nil:
			c.article(*source.Article)
		case source.Decision != nil:
			c.decision(*source.Decision)
		case source.Document != nil:
			c.passage(*source.Document)
		}
	}
}

// wholeText returns the text of a source that may hold tables.
func wholeText(source agent.Evidence) string {
	switch {
	case source.Article != nil:
		return source.Article.Text
	case source.Document != nil:
		return source.Document.Text
	default:
		return ""
	}
}

func (c *composer) addWhole(r role, text string) { c.addText(r, strings.Split(text, "\n"), text) }

func (c *composer) article(a law.Article) {
	c.add(roleCaption, strings.Join(append([]string{a.Title}, a.Path...), " › "))
	c.add(roleCaption, french.Sentence(a.French())+" "+french.Sentence(library.Freshness(a.AsOf)))
	c.addSpan(roleLink, link(a.URL()))
	c.addWhole(roleSource, a.Text)
	if strings.TrimSpace(a.Nota) != "" {
		c.add(roleCitation, "Nota")
		c.addWhole(roleNota, a.Nota)
	}
}

func (c *composer) passage(p agent.Passage) {
	c.add(roleCaption, "Extrait d'une pièce fournie avec la question. Son texte n'a été confronté à aucune source officielle.")
	c.add(roleCaption, strings.Join(p.Path, " › "))
	if p.Argument {
		c.add(roleNotice, "Ce passage rapporte ce que soutiennent les parties, non ce qui est jugé.")
	}
	c.addWhole(roleSource, p.Text)
}
