package document

import (
	"errors"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

const maxPageSigns = 500_000

// page holds lines in the order of the file, which for a word processor is that of reading.
type page struct {
	lines []*pdfLine
	// stamps holds the text that runs across the rest: watermarks, and stamps in the margin.
	stamps    []*pdfLine
	signs     int
	direction int
	flaw      flaw
}

// pageSource reads a page from PDFium.
type pageSource struct {
	engine pdfium.Pdfium
	page   requests.PageByIndex
	text   references.FPDF_TEXTPAGE
	err    error // the first
}

func (s *pageSource) read() (page, error) {
	p, err := s.readAsTurned()
	if err != nil || p.direction == 0 {
		return p, err
	}
	// PDFium keeps the order only of text that it sees upright.
	turn := &requests.FPDFPage_SetRotation{Page: requests.Page{ByIndex: &s.page}, Rotate: enums.FPDF_PAGE_ROTATION(diagonal - p.direction)}
	if _, err := s.engine.FPDFPage_SetRotation(turn); err != nil {
		return page{}, err
	}
	return s.readAsTurned()
}

func (s *pageSource) readAsTurned() (page, error) {
	loaded, err := s.engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: requests.Page{ByIndex: &s.page}})
	if err != nil {
		return page{}, err
	}
	s.text = loaded.TextPage
	defer s.engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: s.text}) //nolint:errcheck // the sandbox is thrown away
	text, err := s.signs()
	if err != nil {
		return page{}, err
	}
	p := page{signs: len(text), flaw: s.flaw(text)}
	if p.flaw != garbled {
		upright, across := splitByDirection(s.words(text))
		if len(upright) > 0 {
			p.direction = upright[0].direction
		}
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
