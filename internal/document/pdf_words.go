package document

import (
	"cmp"
	"math"
	"slices"
	"unicode"

	"github.com/klippa-app/go-pdfium/requests"
)

// box is a rectangle in points, turned so that its text is upright. Its height is that of the font.
type box struct{ left, right, bottom, top float64 }

func (b box) height() float64 { return b.top - b.bottom }

type glyph struct {
	box
	sign rune
}

// word is a run of glyphs between spaces.
type word struct {
	glyphs []glyph
	// direction counts quarter turns, and is diagonal for what lies between.
	direction int
	// spaced is set when a true space comes before, and not just a break that PDFium guessed.
	spaced bool
}

const diagonal = 4

// isLineHyphen recognises what PDFium puts for a hyphen and the line break after it.
func isLineHyphen(r rune) bool { return r == 0x02 || r == 0xfffe }

func (s *pageSource) words(text []rune) []word {
	var words []word
	for start := 0; start < len(text) && s.err == nil; {
		end := start
		for end < len(text) && !unicode.IsSpace(text[end]) && (end == start || !isLineHyphen(text[end-1])) {
			end++
		}
		if end > start {
			w := s.word(text[start:end], start)
			w.spaced = start > 0 && unicode.Is(unicode.Zs, text[start-1])
			words = append(words, w)
		}
		start = max(end, start+1)
	}
	return words
}

// word places the signs of a word. Each question to PDFium is slow, so it asks for the ends
// alone, unless they differ as a word and its note call do.
func (s *pageSource) word(signs []rune, index int) word {
	w := word{glyphs: make([]glyph, len(signs))}
	inner := max(slices.IndexFunc(signs, isWordRune), 0)
	last := len(signs) - 1
	for last > inner && !isWordRune(signs[last]) && signs[last] != '*' {
		last--
	}
	var whole box
	whole, w.direction = s.box(index + inner)
	end := whole
	if last > inner {
		end, _ = s.box(index + last)
	}
	even := math.Abs(whole.height()-end.height()) < whole.height()/20 && sameRow(whole, end) && end.right >= whole.right && !hasInnerCapital(signs)
	whole.right = end.right
	for i, sign := range signs {
		if isLineHyphen(sign) {
			sign = '-'
		}
		if w.glyphs[i] = (glyph{whole, sign}); !even || i < inner || i > last {
			w.glyphs[i].box, _ = s.box(index + i)
		}
	}
	return w
}

// hasInnerCapital spots two words whose space PDFium lost to kerning, as in "CAAix".
func hasInnerCapital(signs []rune) bool {
	return len(signs) > 2 && slices.ContainsFunc(signs[1:], unicode.IsUpper) && slices.ContainsFunc(signs, unicode.IsLower)
}

// transform returns the direction of a character, and the factor by which its font is enlarged.
func (s *pageSource) transform(index int) (direction int, scale float64) {
	found, err := s.engine.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: s.text, Index: index})
	if s.err = cmp.Or(s.err, err); err != nil {
		return 0, 1
	}
	const skew = 0.1 // of a crooked scan, in quarter turns
	m := found.Matrix
	turns, scale := math.Atan2(float64(-m.B), float64(m.A))/(math.Pi/2), math.Hypot(float64(m.C), float64(m.D))
	if math.Abs(turns-math.Round(turns)) > skew {
		return diagonal, scale
	}
	return int(math.Round(turns)) & 3, scale
}

// box returns the place and the direction of a character.
func (s *pageSource) box(index int) (box, int) {
	direction, scale := s.transform(index)
	found, err := s.engine.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: s.text, Index: index})
	font, fontErr := s.engine.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: s.text, Index: index})
	if s.err = cmp.Or(s.err, err, fontErr); s.err != nil {
		return box{}, 0
	}
	r := found.Rect
	b := box{float64(min(r.Left, r.Right)), float64(max(r.Left, r.Right)), float64(min(r.Bottom, r.Top)), float64(max(r.Bottom, r.Top))}
	for range direction % diagonal {
		b = box{left: -b.top, right: -b.bottom, bottom: b.left, top: b.right}
	}
	// The box varies with the font and the letter. The size does not, but some fonts misstate it.
	if size := font.FontSize * scale; size > b.height()/3 && size < b.height()*4 {
		b.top = b.bottom + size
	}
	return b, direction
}

// splitByDirection parts the words that run as most do from the others.
func splitByDirection(words []word) (upright, across []word) {
	var counts [diagonal + 1]int
	for _, w := range words {
		counts[w.direction] += len(w.glyphs)
	}
	commonest := slices.Index(counts[:], slices.Max(counts[:diagonal]))
	for _, w := range words {
		if w.direction == commonest {
			upright = append(upright, w)
		} else {
			across = append(across, w)
		}
	}
	return upright, across
}
