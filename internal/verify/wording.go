package verify

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// A word is text[start:end], under a key that ignores typography.
type word struct {
	key        string
	start, end int
	// label is set on the "1°", "II" or "12." that opens a line, which a quotation may leave out.
	label bool
}

func wordsOf(text string) (words []word) {
	start, inFigures := -1, false
	for i, r := range text + " " {
		figure := unicode.IsDigit(r)
		letter := unicode.IsLetter(r) && r != 'º' && r != 'ʼ' || start >= 0 && unicode.In(r, unicode.Mn, unicode.Cf)
		if start >= 0 && (!figure && !letter || figure != inFigures) {
			words, start = appendWord(words, text, start, i), -1
		}
		switch {
		case start < 0 && (figure || letter):
			start, inFigures = i, figure
		case r == '€':
			words = append(words, word{key: "euros", start: i, end: i + len("€")})
		case r == '%':
			words = append(words, word{key: "%", start: i, end: i + 1})
		}
	}
	return words
}

func appendWord(words []word, text string, start, end int) []word {
	w := word{key: law.Fold(text[start:end]), start: start, end: end}
	if last := len(words) - 1; last >= 0 && len(w.key) == 3 && isFigure(w.key) && isFigure(words[last].key) {
		if gap := law.Fold(text[words[last].end:start]); gap == " " || gap == "." { // "375 000"
			words[last].key, words[last].end = words[last].key+w.key, end
			return words
		}
	}
	if len(w.key) <= len("cinquante") {
		if term := french.Term(w.key); isFigure(term) { // "huit" is "8"
			w.key = term
		}
	}
	opensLine := strings.HasSuffix(strings.TrimRight(text[max(0, start-4):start], " "), "\n") || start == 0
	w.label = opensLine && len(w.key) <= 4 && strings.IndexAny(text[end:min(len(text), end+2)], "°.)") == 0
	return append(words, w)
}

func isFigure(key string) bool { return key != "" && '0' <= key[0] && key[0] <= '9' }

var (
	// remark is the writer's own, and stands for nothing in the source.
	remark = lazy.Regexp(`(?i)[(\[]\s*(?:sic|(?:c'est nous qui |nous )soulign[^)\]]*|soulign[ée][^)\]]*|(?:mis en )?gras[^)\]]*)[)\]]`)
	// recased is "[l]e" for "Le".
	recased = lazy.Regexp(`(^|[^\pL])\[(\pL)\](\pL|['’])`)
	// cut is an ellipsis, or a word in brackets that stands for others.
	cut = lazy.Regexp(`\(\s*(?:…|\.\.\.)\s*\)|\pL*\[[^\]]*\]\pL*|…|\.\.\.`)
)

// A quotation is the runs of words between the cuts that its writer marked.
type quotation struct {
	text   string
	pieces [][]word
	// cuts holds what stands before each piece but the first.
	cuts []string
}

func parseQuotation(text string) quotation {
	q := quotation{text: recased().ReplaceAllString(remark().ReplaceAllString(text, ""), "$1$2$3")}
	start, pending := 0, ""
	for _, at := range append(cut().FindAllStringIndex(q.text, -1), []int{len(q.text), len(q.text)}) {
		if piece := wordsOf(q.text[start:at[0]]); len(piece) > 0 {
			if len(q.pieces) > 0 {
				q.cuts = append(q.cuts, pending)
			}
			q.pieces = append(q.pieces, piece)
		}
		start, pending = at[1], q.text[at[0]:at[1]]
	}
	return q
}

func (q quotation) length() (n int) {
	for _, piece := range q.pieces {
		n += len(piece)
	}
	return n
}

func (q quotation) hasFigure() bool {
	return slices.ContainsFunc(slices.Concat(q.pieces...), func(w word) bool { return isFigure(w.key) })
}

// locate returns the offset from which a source holds the pieces, in order.
func (q quotation) locate(source []word) (start int, found bool) {
	// Each piece is taken as early as it can be, after the shortest cut that forges nothing.
	const mostAttempts = 50
	for first, attempts := 0, 0; first < len(source) && attempts < mostAttempts; first++ {
		next, ok := follows(source, first, q.pieces[0])
		if !ok {
			continue
		}
		attempts++
		for i := 1; ok && i < len(q.pieces); i++ {
			next, ok = resume(source, next, q.pieces[i], q.cuts[i-1])
		}
		if ok {
			return source[first].start, true
		}
	}
	return 0, false
}

// follows reports whether a piece starts at source[at], and returns the index after it.
func follows(source []word, at int, piece []word) (int, bool) {
	for i, w := range piece {
		if i > 0 && at < len(source) && source[at].label && source[at].key != w.key {
			at++
		}
		if at == len(source) || source[at].key != w.key {
			return 0, false
		}
		at++
	}
	return at, true
}

// resume finds a piece after a cut.
func resume(source []word, from int, piece []word, mark string) (int, bool) {
	for at := from; at < len(source); at++ {
		if next, ok := follows(source, at, piece); ok && !forges(source[from:at], wordsOf(mark)) {
			return next, true
		}
	}
	return 0, false
}

// forges reports whether a short cut drops a negation, or puts one figure in the place of another.
func forges(skipped, inserted []word) bool {
	const short = 3
	if len(skipped) > 0 && skipped[0].label {
		skipped = skipped[1:]
	}
	if len(skipped) > short {
		return false
	}
	denies := func(w word) bool { return slices.Contains([]string{"ne", "n", "pas", "non", "sans"}, w.key) }
	if slices.ContainsFunc(skipped, denies) != slices.ContainsFunc(inserted, denies) {
		return true
	}
	return len(skipped) == 1 && len(inserted) == 1 && isFigure(skipped[0].key) && isFigure(inserted[0].key) && skipped[0].key != inserted[0].key
}
