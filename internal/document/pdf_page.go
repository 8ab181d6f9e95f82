package document

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"unicode"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

const maxPageSigns = 500_000

// page holds lines in the order of the file, which for a word processor is that of reading.
type page struct {
	lines []*pdfLine
	// stamps holds the text that runs across the rest: watermarks, and stamps in the margin.
	stamps []*pdfLine
	signs  int
	flaw   flaw
}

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

// pageSource reads a page from PDFium.
type pageSource struct {
	engine pdfium.Pdfium
	page   requests.PageByIndex
	text   references.FPDF_TEXTPAGE
	err    error // the first
}

func (s *pageSource) read() (page, error) {
	loaded, err := s.engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: requests.Page{ByIndex: &s.page}})
	if err != nil {
		return page{}, err
	}
	s.text = loaded.TextPage
	defer s.engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: s.text})
	text, err := s.signs()
	if err != nil {
		return page{}, err
	}
	p := page{signs: len(text), flaw: s.flaw(text)}
	if p.flaw != garbled {
		upright, across := splitByDirection(s.words(text))
		p.lines, p.stamps = gatherLines(upright, s.page.Index+1), gatherLines(across, s.page.Index+1)
	}
	return p, s.err
}

// signs returns the characters of the page, each at its index in PDFium.
func (s *pageSource) signs() ([]rune, error) {
	count, err := s.engine.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: s.text})
	switch {
	case err != nil || count.Count <= 0:
		return nil, err
	case count.Count > maxPageSigns:
		return nil, errors.New("page trop chargée")
	}
	whole, err := s.engine.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: s.text, Count: count.Count})
	if err == nil && len([]rune(whole.Text)) == count.Count {
		return []rune(whole.Text), nil
	}
	text := make([]rune, count.Count)
	for i := range text {
		sign, err := s.engine.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: s.text, Index: i})
		if err != nil {
			return nil, err
		}
		text[i] = rune(sign.Unicode & 0x1fffff)
	}
	return text, nil
}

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
	w := word{glyphs: make([]glyph, len(signs)), direction: s.direction(index)}
	inner := slices.IndexFunc(signs, isWordRune)
	if inner < 0 {
		inner = 0
	}
	last := len(signs) - 1
	for last > inner && !isWordRune(signs[last]) && signs[last] != '*' {
		last--
	}
	whole := s.box(index+inner, w.direction)
	end := whole
	if last > inner {
		end = s.box(index+last, w.direction)
	}
	even := math.Abs(whole.bottom-end.bottom) < whole.height()/10 && end.right >= whole.right
	whole.right = end.right
	for i, sign := range signs {
		if isLineHyphen(sign) {
			sign = '-'
		}
		if w.glyphs[i] = (glyph{whole, sign}); !even || i < inner || i > last {
			w.glyphs[i].box = s.box(index+i, w.direction)
		}
	}
	return w
}

func (s *pageSource) direction(index int) int {
	angle, err := s.engine.FPDFText_GetCharAngle(&requests.FPDFText_GetCharAngle{TextPage: s.text, Index: index})
	if s.err = cmp.Or(s.err, err); err != nil {
		return 0
	}
	const slant = 0.25 // of false italics, in quarter turns
	turns := float64(angle.CharAngle) / (math.Pi / 2)
	if math.Abs(turns-math.Round(turns)) > slant {
		return diagonal
	}
	return int(math.Round(turns)) & 3
}

func (s *pageSource) box(index, direction int) box {
	found, err := s.engine.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: s.text, Index: index})
	if s.err = cmp.Or(s.err, err); err != nil {
		return box{}
	}
	r := found.Rect
	b := box{float64(min(r.Left, r.Right)), float64(max(r.Left, r.Right)), float64(min(r.Bottom, r.Top)), float64(max(r.Bottom, r.Top))}
	for range direction % diagonal {
		b = box{left: -b.top, right: -b.bottom, bottom: b.left, top: b.right}
	}
	return b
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
