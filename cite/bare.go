package cite

import (
	"slices"
	"strings"
)

// bareNumbers reads articles that the word "article" does not announce.
func (p *parser) bareNumbers() bool {
	t := p.peek(0)
	if t.start < p.barren || !p.mayStartBare(t) {
		return false
	}
	it := item{inList: true}
	it.Span.Start = t.start
	if before := p.before(t.start); formerWords.has(before.text) && before.start >= p.settled {
		it.Former, it.Span.Start = true, before.start
	}
	if !p.list(it) {
		return p.backTo(0)
	}
	if !p.vouchedFor() {
		// Starting again from each number of a long list would take quadratic time.
		p.barren = p.end()
		if i := slices.IndexFunc(p.items[1:], func(it item) bool { return hasCodeShape(it.Number) }); i >= 0 {
			p.barren = p.items[i+1].Span.Start
		}
		return p.backTo(0)
	}
	p.settle()
	return true
}

// mayStartBare rules out figures and letters in the middle of something else.
func (p *parser) mayStartBare(t *token) bool {
	if t.class == classWord && !p.ahead(p.skipNumber) {
		return false
	}
	before := p.before(t.start)
	if before.end == t.start && before.class != classEnd && !before.elided && !before.is("(", "[", "«", `"`, "“", ",", ";", ":", "*", "|") {
		return false
	}
	if named := p.before(before.start); before.text == "de" && t.class == classFigures && (documents.has(named.text) || named.is("citoyen", "constitution")) {
		return false // "la loi de 1989, 1719 du code civil"
	}
	const openers wordList = ", ; ( et ou ensemble de selon vu dit que ancien anciens"
	return t.class == classWord || p.lenient || before.class == classEnd || openers.has(before.text)
}

// vouchedFor reports whether the bare numbers just read are articles, by their
// shape or by the text that they name.
func (p *parser) vouchedFor() bool {
	first := p.items[0]
	if hasCodeShape(first.Number) && !p.isDocket(first.Span.Start) {
		return true
	}
	if _, led := p.leader(first.Span.Start); led && (p.lenient || isLettered(first.Number)) {
		return true
	}
	opens := p.lenient && p.before(first.Span.Start).class == classEnd
	if opens && p.atEnd() {
		return true
	}
	return p.ahead(func() bool {
		p.aside()
		m, ok := p.owner(false)
		if !ok || m.outside {
			return false
		}
		telling := len(first.Number) > 2 || isLettered(first.Number)
		return opens || p.enumerating(first.Span.Start) || m.Nature == NatureCode && telling
	})
}

// hasCodeShape recognises "L1235-3", which is an article wherever it stands.
func hasCodeShape(number string) bool {
	part, rest := splitPart(number)
	hyphen := strings.IndexByte(rest, '-')
	return part != "" && part != "A" && 3 <= hyphen && hyphen <= 4 && rest[0] != '0'
}

// isDocket reports whether "n°" precedes, as in "facture n° R2024-118".
func (p *parser) isDocket(start int) bool {
	return p.before(start).is("°", "no", "ref", "reference", "facture", "dossier", "commande", "lot")
}
