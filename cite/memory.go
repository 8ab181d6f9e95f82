package cite

import (
	"slices"
	"strings"
)

// memory is what a reader keeps in mind from one citation to the next.
type memory struct {
	// lead is the last text that was named on its own.
	lead lead
	// antecedents holds the last text of each nature, for "du même code".
	antecedents []mention
	// lastArticle is the offset at which the last list of articles ended.
	lastArticle int
	// lastCourt is the offset at which the last mention of the Cour de cassation, or of an arrêt, ended.
	lastCourt int
	// nearCodes caches law.NearestCode, which is slow.
	nearCodes map[string]bool
}

// A lead is a text that articles may follow: "C. civ., art. 1240".
type lead struct {
	mention
	span Span
	// nested is set for a text named in the title of another.
	nested bool
}

// longestTitle bounds, in bytes, the words between a text and its articles.
const longestTitle = 400

func (m *memory) remember(text mention) {
	if text.sort == "" {
		return
	}
	m.antecedents = slices.DeleteFunc(m.antecedents, func(a mention) bool { return a.sort == text.sort })
	m.antecedents = append(m.antecedents, text)
}

func (m *memory) antecedent(sort string) (mention, bool) {
	i := slices.IndexFunc(m.antecedents, func(a mention) bool { return a.sort == sort })
	if i < 0 {
		return mention{}, false
	}
	return m.antecedents[i], true
}

// recall returns the text of the latest citation that matches, among the recent.
func (p *parser) recall(matches func(*Citation) bool) (Text, bool) {
	const recent = 100
	for i := len(p.found) - 1; i >= max(0, len(p.found)-recent); i-- {
		if matches(&p.found[i]) {
			return p.found[i].Text, true
		}
	}
	return Text{}, false
}

// leader returns the text that introduces the article starting at an offset.
func (p *parser) leader(start int) (lead, bool) {
	l := p.lead
	if l.span.End == 0 || l.span.End != p.settled || start-l.span.End > longestTitle {
		return lead{}, false
	}
	gap := p.src[l.span.End:start]
	first, last := lex(gap, 0), p.before(start)
	switch {
	case first.class == classEnd:
		return l, !first.opensLine || l.short
	case first.end >= last.end-l.span.End && first.is(",", ":", "-"):
		return l, true
	case l.short || endsSentence(gap):
		return lead{}, false
	case first.text == "(" && last.start == l.span.End+first.start:
		return l, true
	case (p.isPossessive(last) || last.text == ":" && l.Nature != NatureCode) && (opensTitle(&first) || !namesDocument(gap)):
		l.outside = l.outside || l.nested // which of the two texts is meant cannot be told
		return l, true
	}
	return lead{}, false
}

// absorb makes a leading text part of the citation of its first article.
func (p *parser) absorb(l lead, first *item) {
	if n := len(p.found) - 1; n >= 0 && p.found[n].Span == l.span {
		if l.outside {
			return
		}
		p.found = p.found[:n]
	}
	first.Span.Start = l.span.Start
}

// enumerating reports whether a number at this offset carries on a list of
// articles, as 9 does in "articles 1353 du code civil et 9 du CPC".
func (p *parser) enumerating(start int) bool {
	if p.lastArticle == 0 || start < p.lastArticle || start-p.lastArticle > longestTitle {
		return false
	}
	t := p.before(start)
	if !t.is(",", ";", "et", "ou", "ensemble") || endsSentence(p.src[p.lastArticle:start]) {
		return false
	}
	// Not so in "les tableaux 4 et 9 du code".
	t = p.before(t.start)
	return t.end <= p.settled || t.class != classFigures && t.text != "°"
}

// opensTitle recognises the first word of "relative à…" or "portant…".
func opensTitle(t *token) bool {
	return t.is("relatif", "relative", "sur", "pour", "de", "d", "dit", "dite", "pris", "contre", "en") || strings.HasSuffix(t.text, "ant")
}

func endsSentence(s string) bool {
	return strings.ContainsAny(s, "?!") || strings.Contains(s, ". ") || strings.Contains(s, ".\n") || strings.Contains(s, ".\r")
}

func namesDocument(s string) bool {
	for t := lex(s, 0); t.class != classEnd; t = lex(s, t.end) {
		if documents.has(t.text) {
			return true
		}
	}
	return false
}
