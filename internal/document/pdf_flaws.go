package document

import (
	"strconv"
	"unicode"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/pothier/pothier/internal/french"
)

// flaw is why the text of a page is missing or doubtful.
type flaw int

const (
	sound flaw = iota
	scanned
	garbled
	damaged
	recognised // scanned, then read by OCR
)

// reportFlaws names the pages that were not read, and fails if no page was.
func reportFlaws(pages []page) ([]string, error) {
	var flawed [recognised + 1][]int
	readable := false
	for i, p := range pages {
		flawed[p.flaw] = append(flawed[p.flaw], i+1)
		readable = readable || len(p.lines) > 0 && (p.flaw == sound || p.flaw == recognised)
	}
	var warnings []string
	for f, report := range [...]struct{ cause, warning string }{
		scanned:    {"c'est un PDF numérisé, sans texte à lire : " + adviceOCR, "Pages numérisées, dont le texte n'a pas été lu (appliquez une reconnaissance de caractères)"},
		garbled:    {"les polices de ce PDF rendent son texte illisible : " + adviceOCR, "Pages dont les polices rendent le texte illisible (appliquez une reconnaissance de caractères)"},
		damaged:    {causeDamaged, "Pages endommagées, qui n'ont pas été lues"},
		recognised: {"", "Pages issues d'une reconnaissance de caractères, où un numéro peut avoir été mal lu"},
	} {
		switch {
		case report.warning == "" || len(flawed[f]) == 0:
		case !readable && report.cause != "":
			return nil, invalid(report.cause)
		default:
			warnings = append(warnings, report.warning+" : "+ranges(flawed[f])+".")
		}
	}
	return warnings, nil
}

// ranges writes rising numbers as "2, 5 à 8 et 10".
func ranges(numbers []int) string {
	var parts []string
	for start, end := 0, 0; start < len(numbers); start = end {
		for end < len(numbers) && numbers[end]-numbers[start] == end-start {
			end++
		}
		part := strconv.Itoa(numbers[start])
		if end-start > 1 {
			part += " à " + strconv.Itoa(numbers[end-1])
		}
		parts = append(parts, part)
	}
	return french.List(parts)
}

// stampSize is the most text that a stamp or a header adds to a scanned page.
const stampSize = 250

func (s *pageSource) flaw(text []rune) flaw {
	unknown, middle := 0, 0
	for i, r := range text {
		if r < ' ' && !unicode.IsSpace(r) || r == unicode.ReplacementChar || unicode.Is(unicode.Co, r) {
			unknown++
		} else if i <= len(text)/2 && unicode.IsLetter(r) {
			middle = i
		}
	}
	switch {
	case unknown > 10 && unknown*5 > len(text):
		return garbled
	case len(text) > 0 && s.isInvisible(middle):
		return recognised
	case len(text) < stampSize && s.isPicture(len(text) == 0):
		return scanned
	default:
		return sound
	}
}

func (s *pageSource) isInvisible(index int) bool {
	object, err := s.engine.FPDFText_GetTextObject(&requests.FPDFText_GetTextObject{TextPage: s.text, Index: index})
	if err != nil {
		return false
	}
	mode, err := s.engine.FPDFTextObj_GetTextRenderMode(&requests.FPDFTextObj_GetTextRenderMode{PageObject: object.TextObject})
	return err == nil && mode.TextRenderMode == enums.FPDF_TEXTRENDERMODE_INVISIBLE
}

// isPicture reports whether images fill much of the page, or all that a page without text shows.
func (s *pageSource) isPicture(textless bool) bool {
	const outlines = 300 // so many shapes are letters, drawn as curves
	page := requests.Page{ByIndex: &s.page}
	objects, err := s.engine.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	if err != nil || objects.Count > stampSize+outlines || textless && objects.Count > 20 {
		return true
	}
	var area float64
	for i := range objects.Count {
		area += s.imageArea(i)
	}
	size, err := s.engine.GetPageSize(&requests.GetPageSize{Page: page})
	return err != nil || textless && area > 0 || area > size.Width*size.Height/4
}

// imageArea returns the area of an object that is an image or may wrap one.
func (s *pageSource) imageArea(index int) float64 {
	object, err := s.engine.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: requests.Page{ByIndex: &s.page}, Index: index})
	if err != nil {
		return 0
	}
	kind, err := s.engine.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
	if err != nil || kind.Type != enums.FPDF_PAGEOBJ_IMAGE && kind.Type != enums.FPDF_PAGEOBJ_FORM {
		return 0
	}
	bounds, err := s.engine.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object.PageObject})
	if err != nil {
		return 0
	}
	return float64((bounds.Right - bounds.Left) * (bounds.Top - bounds.Bottom))
}
