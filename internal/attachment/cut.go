package attachment

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/wording"
	"github.com/pothier/pothier/law"
)

// The bytes after which a passage ends: a numbered one, which must keep its exceptions, and any other.
const longestNumbered, longestOther = 12_000, 1200

// cutter follows a document's structure, one paragraph at a time.
type cutter struct {
	doc        *document.Document
	title      string
	isJudgment bool
	passages   []*agent.Passage

	outline
	// lines is the passage under way, and length its size.
	lines  []paragraph
	length int
	// onlyHeadings is set while lines has nothing else.
	onlyHeadings, argument bool
	// untitled is where the next paragraph goes, if it looks like a title.
	untitled *string
	// afterRecitals is set by the first article, and lastPoint counts the points so far.
	hasRecitals, afterRecitals bool
	lastPoint                  int
}

// cut returns a document's passages. Those of the body are in its order.
func cut(d *document.Document) []*agent.Passage {
	c := cutter{doc: d, title: titleOf(d)}
	for p := range paragraphs(d) {
		c.isJudgment = c.isJudgment || operative().MatchString(p.text)
	}
	for p := range paragraphs(d) {
		if place := d.PlaceOf(p.start); place.Aside != "" {
			aside := c.passageOf([]paragraph{p})
			aside.Place = document.Place{Note: place.Note, Aside: place.Aside}.French()
			c.passages = append(c.passages, aside)
		} else {
			c.read(p)
		}
	}
	c.close()
	return c.passages
}

// titleOf returns the first heading or, among the opening blocks, the first in capitals.
func titleOf(d *document.Document) string {
	const opening, longest = 6, 200
	for _, block := range d.Blocks[:min(len(d.Blocks), opening)] {
		text := d.Text[block.Start:block.End]
		if block.Kind == document.Heading || isInCapitals(wording.Clip(text, 30)) {
			return wording.Clip(text, longest)
		}
	}
	first, _, _ := strings.Cut(d.Text, "\n")
	return wording.Clip(first, longest)
}

func (c *cutter) read(p paragraph) {
	m := markOf(p)
	untitled := c.untitled
	c.untitled = nil
	if untitled != nil && m.number == "" && p.kind != document.Row && isTitle(p.text) {
		*untitled = p.text
		return
	}
	switch {
	case m.kind == contents:
	case m.kind == division:
		c.close()
		c.awaitTitle(c.enterDivision(m))
	case m.kind == article:
		c.openArticle(p, m)
	case c.opensUnit(m):
		c.close()
		c.enterUnit(m)
		c.add(p, m.title != "")
	case m.kind == heading, m.kind == subheading && !c.inArticle():
		if !c.onlyHeadings || c.number != "" {
			c.close()
		}
		c.enterHeading(m)
		c.add(p, len(p.text) <= len(m.title)+len(" :"))
	default:
		c.hasRecitals = c.hasRecitals || strings.HasPrefix(strings.ToLower(p.text), "considérant")
		c.add(p, false)
	}
}

func (c *cutter) awaitTitle(title *string) {
	if *title == "" {
		c.untitled = title
	}
}

func (c *cutter) openArticle(p paragraph, m mark) {
	c.close()
	c.afterRecitals = true
	c.enterUnit(m)
	switch {
	case m.body > 0:
		c.add(p.from(m.body), false)
	case m.title != "":
		c.add(p, true)
	default:
		c.awaitTitle(&c.units[len(c.units)-1].title)
	}
}

// opensUnit tells a clause from a number inside an article, and a point from an item of a list.
func (c *cutter) opensUnit(m mark) bool {
	switch m.kind {
	case clause:
		return !c.inArticle() || strings.HasPrefix(m.number, c.units[0].number+".")
	case recital:
		return c.hasRecitals && !c.afterRecitals
	case point:
		n, err := strconv.Atoi(m.number)
		if c.inArticle() || err != nil && m.title == "" || err == nil && c.number != "" && n != c.lastPoint+1 {
			return false
		}
		c.lastPoint = n
		return true
	default:
		return false
	}
}

func (c *cutter) add(p paragraph, isHeading bool) {
	// A party's claims go on in the list that they open.
	argument := c.isJudgment && !isHeading && !operative().MatchString(c.heading) &&
		(pleading().MatchString(law.Fold(wording.Clip(p.text, 250))) || c.argument && c.continuesList(p))
	if len(c.lines) > 0 && !c.onlyHeadings && (c.isFull(p) || argument != c.argument) {
		c.close()
	}
	c.onlyHeadings = isHeading && (len(c.lines) == 0 || c.onlyHeadings)
	c.lines, c.length, c.argument = append(c.lines, p), c.length+len(p.text), argument
}

func (c *cutter) continuesList(p paragraph) bool {
	last := c.lines[len(c.lines)-1].text
	return strings.HasSuffix(last, ":") || strings.HasSuffix(last, ";") || strings.HasSuffix(last, ",") || strings.IndexAny(p.text, "-–—•") == 0
}

func (c *cutter) isFull(next paragraph) bool {
	if c.number != "" || c.continuesList(next) {
		return c.length+len(next.text) > longestNumbered
	}
	return c.length+len(next.text) > longestOther || c.doc.PlaceOf(next.start).Page != c.doc.PlaceOf(c.lines[0].start).Page
}

// close ends the passage under way. A numbered heading with nothing under it is in a
// table of contents, or stands above clauses, whose path has it.
func (c *cutter) close() {
	lines, onlyHeadings, argument := c.lines, c.onlyHeadings, c.argument
	c.lines, c.length, c.onlyHeadings, c.argument = nil, 0, false, false
	if len(lines) == 0 || onlyHeadings && c.number != "" {
		return
	}
	if c.number != "" && markOf(lines[0]).title != "" && len(lines) > 1 {
		lines = lines[1:]
	}
	p := c.passageOf(lines)
	p.Number, p.Path, p.Place = c.number, c.path(), c.place()
	if p.Number == "" && len(p.Pages) == 0 {
		p.Place = strings.TrimPrefix(p.Place+", "+c.doc.PlaceOf(lines[0].start).French(), ", ")
	}
	p.Argument = argument || c.isJudgment && pleadingHeading().MatchString(law.Fold(cmp.Or(c.subheading, c.heading)))
	c.passages = append(c.passages, p)
}

func (c *cutter) passageOf(lines []paragraph) *agent.Passage {
	p := &agent.Passage{Document: c.doc.Name, Title: c.title}
	var text strings.Builder
	for _, line := range lines {
		for _, start := range pageStarts(c.doc, line) {
			if !slices.ContainsFunc(p.Pages, func(known agent.PageStart) bool { return known.Page == start.Page }) {
				p.Pages = append(p.Pages, agent.PageStart{Offset: text.Len() + start.Offset, Page: start.Page})
			}
		}
		text.WriteString(line.text + "\n")
	}
	p.Text = strings.TrimSuffix(text.String(), "\n")
	return p
}
