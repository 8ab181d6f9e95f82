package verify

import (
	"bytes"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/lazy"
)

// A claim is a quotation, with the citations that it may be from.
type claim struct {
	span cite.Span
	text string
	// credited are those that the sentence gives as its source. One of them must have the words.
	credited []*mention
	// nearby are the others around it, which count only if the words are plainly theirs.
	nearby []*mention
	// beside is the one among them that the sentence names last before the words, if any.
	beside *mention
	// foreign is set when the sentence gives the words to a party or a contract.
	foreign bool
	// literal is set by "dispose" and "aux termes de".
	literal bool
	// named is set when the words stand as a noun: "la « perte de chance »".
	named bool
}

// mostCredited bounds the sources that a run of quotations hands on from one to the next.
const mostCredited = 50

// The bytes that hide citations and quotations, whose dots and words would mislead.
const (
	hiddenSource    = '\x01'
	hiddenQuotation = '\x02'
	hiddenStatute   = '\x03'
)

// reader follows a document's sentences.
type reader struct {
	doc *document.Document
	// outline is the text, with its citations and quotations hidden.
	outline string
	// sources are the mentions of articles and decisions, outside quotations.
	sources []*mention
	// notes are those whose call is known, in the order of their calls.
	notes []document.Block
	last  claim
}

// attribute finds whom each quotation of a document may be from.
func attribute(doc *document.Document, spans []cite.Span, mentions []*mention) iter.Seq[claim] {
	outline := []byte(doc.Text)
	hide := func(s cite.Span, with byte) { copy(outline[s.Start:], bytes.Repeat([]byte{with}, s.End-s.Start)) }
	for _, span := range spans {
		hide(span, hiddenQuotation)
	}
	r := reader{doc: doc}
	for _, m := range mentions {
		switch {
		case outline[m.Span.End-1] == hiddenQuotation && !isAside(blockAt(doc, m.Span.Start)):
		case m.Kind == cite.KindText:
			hide(m.Span, hiddenStatute)
		default:
			hide(m.Span, hiddenSource)
			r.sources = append(r.sources, m)
		}
	}
	r.outline = string(outline)
	r.notes = slices.DeleteFunc(slices.Clone(doc.Blocks), func(b document.Block) bool { return b.Call == 0 })
	slices.SortStableFunc(r.notes, func(a, b document.Block) int { return a.Call - b.Call })
	return func(yield func(claim) bool) {
		for _, span := range spans {
			if outline[span.Start] != hiddenQuotation { // the name of a case, within its citation
				continue
			}
			if r.last = r.claim(span); !yield(r.last) {
				return
			}
		}
	}
}

func (r *reader) words(start, end int) string {
	return strings.Join(strings.Fields(around(r.outline, start, max(start, end))), " ")
}

// between returns the sources that start between two offsets.
func (r *reader) between(start, end int) []*mention {
	from := func(offset int) int {
		return sort.Search(len(r.sources), func(i int) bool { return r.sources[i].Span.Start >= offset })
	}
	return slices.Clip(r.sources[from(start):from(max(start, end))])
}

func (r *reader) claim(span cite.Span) claim {
	c := claim{span: span, text: quotedWords(r.doc, span)}
	lead := r.leadIn(span)
	c.named = introducesTerm().MatchString(r.words(max(lead.Start, lead.End-12), lead.End))
	c.literal = promisesWords().MatchString(r.words(lead.Start, lead.End))
	r.creditLeading(&c, lead)
	if !c.foreign {
		c.credited = slices.Concat(c.credited, r.trailing(span, len(c.credited) == 0), r.inNotes(span))
		c.credited = c.credited[max(len(c.credited)-mostCredited, 0):]
	}
	c.nearby = slices.DeleteFunc(r.surrounding(span, lead), func(m *mention) bool { return slices.Contains(c.credited, m) })
	return c
}

var sentenceEnd = lazy.Regexp(`(?:[^\s.(]{3}|[\d)»\x01-\x03])\s?[.!?…]\s+`)

// leadIn returns the part of the sentence that comes before a quotation. For one that is set
// off as a paragraph, it ends the paragraph before.
func (r *reader) leadIn(span cite.Span) cite.Span {
	const longest = 600
	i := blockIndex(r.doc, span.Start)
	block, end := r.doc.Blocks[i], span.Start
	if block.Start == span.Start && !isAside(block) {
		for i--; i >= 0 && isAside(r.doc.Blocks[i]); {
			i--
		}
		if i >= 0 && !strings.ContainsAny(r.outline[r.doc.Blocks[i].End-1:r.doc.Blocks[i].End], ".!?\x02") {
			block, end = r.doc.Blocks[i], r.doc.Blocks[i].End
		}
	}
	start := max(block.Start, end-longest)
	if stops := sentenceEnd().FindAllStringIndex(r.outline[start:end], -1); len(stops) > 0 {
		start += stops[len(stops)-1][1]
	}
	return cite.Span{Start: start, End: end}
}

// creditLeading reads "l'article 9 dispose que « … »", and the sentences that go on from one such.
func (r *reader) creditLeading(c *claim, lead cite.Span) {
	const longestGap = 250
	start, chained := lead.Start, r.last.span.End > lead.Start
	if chained {
		start = r.last.span.End
	}
	cited := r.between(start, lead.End)
	if len(cited) == 0 {
		gap := r.words(start, lead.End)
		c.foreign = isAnothersVoice(gap) || chained && r.last.foreign && !says().MatchString(gap)
		switch {
		case c.foreign:
		case chained && (adjoins().MatchString(gap) || says().MatchString(gap)),
			goesOn().MatchString(gap) && lead.Start-r.last.span.End < 8:
			c.credited = r.last.credited
		case says().MatchString(gap), strings.Contains(gap, "selon ce"), strings.Contains(gap, "termes de ce"):
			c.credited = r.recalled(gap, lead.Start)
		}
		return
	}
	gap := r.words(cited[len(cited)-1].Span.End, lead.End)
	before := r.words(start, cited[0].Span.Start)
	if affirms().MatchString(gap) && !strings.HasSuffix(before, "(") {
		c.credited = cited
		return
	}
	if c.foreign = isAnothersVoice(gap); c.foreign || len(gap) > longestGap || strings.Contains(gap, ";") {
		return
	}
	inPassing := strings.HasSuffix(before, "(") && isAnothersVoice(before) // "le bail stipule (C. civ., art. 9) que"
	if adjoins().MatchString(gap) && !inPassing || says().MatchString(gap) || courtSays().MatchString(gap) || announces().MatchString(before) {
		c.credited = cited
	} else if !speaker().MatchString(before + " " + gap) {
		c.beside = cited[len(cited)-1]
	}
}

// recalled returns what "ce texte" or "cet arrêt" stands for.
func (r *reader) recalled(words string, offset int) []*mention {
	const reach = 600
	kind := cite.KindArticle
	if recallsDecision().MatchString(words) {
		kind = cite.KindDecision
	} else if !recallsText().MatchString(words) {
		return nil
	}
	earlier := slices.DeleteFunc(slices.Clone(r.between(offset-reach, offset)), func(m *mention) bool { return m.Kind != kind })
	if len(earlier) == 0 || otherArticle().MatchString(r.words(earlier[len(earlier)-1].Span.End, offset)) {
		return nil
	}
	first := len(earlier) - 1
	for first > 0 && areListed(r.outline, earlier[first-1].Span, earlier[first].Span) {
		first--
	}
	return earlier[first:]
}

// trailing reads "« … » (C. civ., art. 9)" and, if the words have no source yet, "« … ». C. civ., art. 9."
func (r *reader) trailing(span cite.Span, uncredited bool) []*mention {
	const longestGap, longestList = 40, 600
	after := r.between(span.End, span.End+longestList)
	if len(after) == 0 || after[0].Span.Start-span.End > longestGap || isAside(blockAt(r.doc, after[0].Span.Start)) != isAside(blockAt(r.doc, span.Start)) {
		return nil
	}
	gap := around(r.outline, span.End, after[0].Span.Start)
	isListItem := strings.Contains(gap, "\n") && strings.Contains(gap, "-")
	if isListItem || !credits().MatchString(gap) && (!uncredited || !r.signs(after[0], gap)) {
		return nil
	}
	n := 1
	for n < len(after) && areListed(r.outline, after[n-1].Span, after[n].Span) && !strings.Contains(r.outline[after[n-1].Span.End:after[n].Span.Start], ")") {
		n++
	}
	return after[:n]
}

// signs reports whether a citation stands alone after a quotation, as a signature does. An
// article on a line of its own may be a title.
func (r *reader) signs(m *mention, gap string) bool {
	end := blockAt(r.doc, m.Span.End-1).End
	return strings.Trim(gap, " .,\n") == "" && (m.Kind == cite.KindDecision || !strings.Contains(gap, "\n")) &&
		end-m.Span.End < 40 && closesCitation().MatchString(r.words(m.Span.End, end))
}

// notesOf returns the first notes that the block at an offset calls.
func (r *reader) notesOf(offset int) []document.Block {
	first := blockIndex(r.doc, offset) + 1
	if isAside(r.doc.Blocks[first-1]) {
		return nil
	}
	last := first
	for last < min(len(r.doc.Blocks), first+mostCredited) && r.doc.Blocks[last].Place.Note != "" {
		last++
	}
	return r.doc.Blocks[first:last]
}

// inNotes reads the sources that open a note called just after a quotation's last word, on
// either side of the closing mark. "Ibid." stands for the note before.
func (r *reader) inNotes(span cite.Span) []*mention {
	const longestClose = 24 // "… […] »"
	i := sort.Search(len(r.notes), func(i int) bool { return r.notes[i].Call > span.End }) - 1
	if i < 0 {
		return nil
	}
	note := r.notes[i]
	if note.Call <= span.Start || span.End-note.Call > longestClose || len(wordsOf(r.doc.Text[note.Call:span.End])) > 0 {
		return nil
	}
	const mostIbids = 20
	for first := max(i-mostIbids, 0); i > first && isIbid().MatchString(r.words(note.Start, min(note.End, note.Start+40))); note = r.notes[i] {
		i--
	}
	const longestNote = 1000
	end := min(note.End, note.Start+longestNote)
	cited := r.between(note.Start, end)
	if len(cited) == 0 || !opensNote().MatchString(r.words(note.Start, cited[0].Span.Start)) || othersWords().MatchString(r.words(note.Start, end)) {
		return nil
	}
	return cited
}

// surrounding returns the sources of a quotation's paragraph and of its notes, the nearest first.
func (r *reader) surrounding(span, lead cite.Span) []*mention {
	const reach, most = 600, 12
	end := min(blockAt(r.doc, span.End-1).End, span.End+reach)
	around := slices.Clone(r.between(max(blockAt(r.doc, lead.Start).Start, lead.Start-reach), end))
	distance := func(m *mention) int { return max(span.Start-m.Span.End, m.Span.Start-span.End) }
	slices.SortStableFunc(around, func(a, b *mention) int { return distance(a) - distance(b) })
	around = around[:min(len(around), most)]
	if notes := r.notesOf(span.End - 1); len(notes) > 0 {
		noted := r.between(notes[0].Start, notes[len(notes)-1].End)
		around = append(around, noted[:min(len(noted), most)]...)
	}
	return around
}
