package cite

import (
	"strings"

	"github.com/pothier/pothier/law"
)

// mostArticles bounds a list, and so the memory that a few bytes of text can take.
const mostArticles = 1000

// list reads "1103, 1104 et 1231-1 à 1231-7" into p.items.
func (p *parser) list(first item) bool {
	p.items = p.items[:0]
	if !p.item(&first) {
		return false
	}
	p.items = append(p.items, first)
	for more := true; more && len(p.items) < mostArticles; {
		more = p.attempt(p.nextItem)
	}
	return true
}

func (p *parser) item(it *item) bool {
	number, ok := p.articleNumber()
	if !ok {
		return false
	}
	it.Kind, it.Number = KindArticle, number
	p.qualifiers(it)
	if p.attempt(func() bool { return p.through(it) }) {
		p.accept("inclus")
		p.qualifiers(it)
	}
	it.Span.End = p.end()
	return true
}

// through reads the end of a range.
func (p *parser) through(it *item) bool {
	if !p.accept("a", "to") {
		return false
	}
	shortened := p.accept("-")
	last, ok := p.articleNumber()
	if !ok || p.seesAmount() {
		return false
	}
	if part, first := splitPart(it.Number); !isLettered(last) {
		cut := strings.LastIndexByte(first, '-') + 1
		if cut > 0 && !strings.Contains(last, "-") && (shortened || len(last) < strings.IndexByte(first, '-')) {
			last = first[:cut] + last // "L. 1234-1 à 5"
		}
		if last = part + last; law.CompareNumbers(it.Number, last) >= 0 {
			return false
		}
	}
	it.Through = last
	return true
}

// seesAmount reports whether the figures just read go on as "3 000" or "3,50" do.
func (p *parser) seesAmount() bool {
	t, after := p.peek(0), p.peek(1)
	if t.text == "," && !after.spaced && after.class == classFigures {
		return units.has(p.peek(2).text)
	}
	return t.class == classFigures && len(t.text) == 3 && !t.opensLine
}

// nextItem reads a separator and one more article.
func (p *parser) nextItem() bool {
	previous := &p.items[len(p.items)-1]
	it := item{inList: true}
	former := p.aside()
	sep := p.separator()
	if sep == sepWeak || !p.attempt(func() bool { return p.repeatedHead(&it) }) {
		it = item{inList: true, allFormer: previous.allFormer && sep != sepRenumbering}
		it.Span.Start = p.peek(0).start
		it.Former = p.formerBefore() || it.allFormer
	}
	if !p.shortItem(&it, previous.Number) && !p.item(&it) || !p.continues(previous, &it, sep) {
		return false
	}
	if (sep == sepBracket || sep == sepRenumbering) && p.isOpen(previous.Span.End) && p.accept(")") {
		it.Span.End = p.end()
	}
	previous.Former = previous.Former || former || sep == sepRenumbering
	p.items = append(p.items, it)
	return true
}

// A separator is what stands between two articles of a list.
type separator uint8

const (
	sepWeak        separator = iota // a semicolon, or a forgotten comma
	sepPlain                        // a comma or a conjunction
	sepBracket                      // "1240 (ancien 1382)"
	sepRenumbering                  // "1382, devenu 1240"
)

func (p *parser) separator() separator {
	if p.accept(";") {
		return sepWeak
	}
	bracket := p.sees("(")
	comma := p.accept(",", "(") && !bracket
	switch {
	case p.accept("devenu", "devenus"):
		return sepRenumbering
	case bracket:
		return sepBracket
	case p.anyPhrase("et / ou", "et", "ou", "ainsi que", "ainsi qu", "ensemble", "and", "&"), comma:
		return sepPlain
	}
	return sepWeak
}

// isOpen reports whether a bracket was opened since an offset and not closed.
func (p *parser) isOpen(since int) bool {
	read := p.src[since:p.end()]
	return strings.Count(read, "(") > strings.Count(read, ")")
}

// formerBefore reads an "ancien" that qualifies what follows it.
func (p *parser) formerBefore() bool {
	if !p.acceptIn(formerWords) {
		return false
	}
	p.acceptGlued(".", "-")
	return true
}

// shortItem reads the "-24" of "L. 3121-22 et -24".
func (p *parser) shortItem(it *item, previous string) bool {
	cut := strings.LastIndexByte(previous, '-') + 1
	if last := p.peek(1); cut == 0 || !p.sees("-") || last.spaced || last.class != classFigures || p.peek(2).text == "-" {
		return false
	}
	p.next()
	it.Kind, it.Number = KindArticle, previous[:cut]+p.next().text
	it.Span.End = p.end()
	return true
}

// repeatedHead reads the "à l'article" of "à l'article 4 et à l'article 5".
func (p *parser) repeatedHead(it *item) bool {
	p.accept("a", "au", "aux", "de", "du", "des", "par", "dans")
	p.accept("l", "le", "les")
	return p.head(it)
}

// continues reports whether the number just read is an article of the same list.
func (p *parser) continues(previous, it *item, sep separator) bool {
	switch {
	case sep == sepWeak:
		return previous.inList && hasCodeShape(it.Number) && sameSeries(previous.Number, it.Number)
	case sep == sepBracket && !it.Former:
		return false
	case it.headed:
		// In "l'article L. 243-7 ou l'article 9 du code civil", the code is the second's alone.
		return sep != sepPlain || !previous.nearby && sameSeries(previous.Number, it.Number)
	case isLettered(it.Number):
		return true
	case p.seesAmount(), p.peek(0).class == classWord && !p.peek(0).spaced:
		return false
	case !isLettered(previous.Number), len(it.Number) > 2:
		return true
	}
	// After a lettered article, a small number needs a text that can hold it.
	return p.ahead(func() bool {
		p.accept(",")
		m, ok := p.ofText()
		return ok && hasPlainNumbers(m.Text) || !ok && p.sees("de", "du") && !p.peek(1).elided
	})
}

// sameSeries reports whether two numbers are built alike, as those of one code are.
func sameSeries(a, b string) bool {
	partA, restA := splitPart(a)
	partB, restB := splitPart(b)
	if partA == "" || partB == "" {
		return partA == partB
	}
	return strings.IndexByte(restA, '-') == strings.IndexByte(restB, '-')
}
