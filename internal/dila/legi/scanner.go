package legi

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/markup"
)

// MaxDepth bounds the nesting of a document's elements.
const MaxDepth = 256

var (
	errMalformed = errors.New("XML mal formé ou tronqué")
	errTooDeep   = fmt.Errorf("plus de %d éléments XML imbriqués", MaxDepth)
)

// scanner walks the elements of a document. It checks their nesting, and expands no entity that
// a document defines. encoding/xml would take ten times as long over LEGI's ten gigabytes.
type scanner struct {
	lexer *xml.Lexer
	open  [][]byte
	// attributes and empty describe the last start tag.
	attributes []attribute
	empty      bool
	err        error
}

type attribute struct{ name, value []byte }

func newScanner(document []byte) *scanner {
	if !utf8.Valid(document) {
		document = []byte(french.Decode(document))
	}
	return &scanner{
		lexer: xml.NewLexer(parse.NewInputBytes(document)),
		open:  make([][]byte, 0, 16), attributes: make([]attribute, 0, 10),
	}
}

// token returns the next start tag, end tag or text. An empty element has both tags.
func (s *scanner) token() (xml.TokenType, []byte) {
	if s.empty {
		s.empty = false
		return xml.EndTagToken, s.pop()
	}
	for s.err == nil {
		switch kind, _ := s.lexer.Next(); kind {
		case xml.StartTagToken:
			if s.open, s.attributes = append(s.open, s.lexer.Text()), s.attributes[:0]; len(s.open) > MaxDepth {
				s.err = errTooDeep
			}
		case xml.AttributeToken:
			s.attributes = append(s.attributes, attribute{s.lexer.Text(), unquoted(s.lexer.AttrVal())})
		case xml.StartTagCloseToken, xml.StartTagCloseVoidToken:
			if s.empty = kind == xml.StartTagCloseVoidToken; len(s.open) > 0 {
				return xml.StartTagToken, s.open[len(s.open)-1]
			}
			s.err = errMalformed
		case xml.EndTagToken:
			if len(s.open) > 0 && bytes.Equal(s.open[len(s.open)-1], s.lexer.Text()) {
				return kind, s.pop()
			}
			s.err = errMalformed
		case xml.TextToken, xml.CDATAToken:
			return kind, s.lexer.Text()
		case xml.ErrorToken:
			if len(s.open) == 0 && errors.Is(s.lexer.Err(), io.EOF) {
				return kind, nil
			}
			s.err = errMalformed
		default:
		}
	}
	return xml.ErrorToken, nil
}

func (s *scanner) pop() []byte {
	name := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	return name
}

func unquoted(value []byte) []byte {
	if len(value) >= 2 && (value[0] == '"' || value[0] == '\'') {
		return value[1 : len(value)-1]
	}
	return value
}

// next goes to the next element and returns its name, or nil at the end.
func (s *scanner) next() []byte {
	for {
		if kind, name := s.token(); kind == xml.StartTagToken || kind == xml.ErrorToken {
			return name
		}
	}
}

// within reports whether the current element's parent has a name.
func (s *scanner) within(parent string) bool {
	return len(s.open) > 1 && string(s.open[len(s.open)-2]) == parent
}

// raw returns an attribute as it is written, which will do for ids, dates and keywords.
func (s *scanner) raw(name string) []byte {
	for _, a := range s.attributes {
		if string(a.name) == name {
			return a.value
		}
	}
	return nil
}

func (s *scanner) attribute(name string) string { return cleanLine(string(s.raw(name))) }

func cleanLine(escaped string) string { return markup.CleanLine(html.UnescapeString(escaped)) }

// text reads the current element as one line.
func (s *scanner) text() string {
	var b strings.Builder
	s.content(&b, false)
	return cleanLine(b.String())
}

// paragraphs reads the XHTML in the current element, one alinéa a line.
func (s *scanner) paragraphs() string {
	var b strings.Builder
	s.content(&b, true)
	text, err := markup.Text(b.String())
	s.fail(err)
	return text
}

// content writes what the current element holds, as HTML.
func (s *scanner) content(b *strings.Builder, withTags bool) {
	for depth := len(s.open); ; {
		switch kind, text := s.token(); {
		case kind == xml.ErrorToken, len(s.open) < depth:
			return
		case kind == xml.TextToken:
			b.Write(text)
		case kind == xml.CDATAToken:
			b.WriteString(html.EscapeString(string(text)))
		case !withTags:
			if string(text) == "br" {
				b.WriteByte(' ')
			}
		case kind == xml.StartTagToken:
			s.writeStartTag(b, text)
		case string(text) != "br": // to HTML, </br> is one more break
			b.WriteString("</" + string(text) + ">")
		}
	}
}

func (s *scanner) writeStartTag(b *strings.Builder, name []byte) {
	b.WriteByte('<')
	b.Write(name)
	for _, span := range [...]string{"colspan", "rowspan"} {
		if value := s.raw(span); value != nil {
			fmt.Fprintf(b, ` %s="%s"`, span, html.EscapeString(string(value)))
		}
	}
	b.WriteByte('>')
}

func (s *scanner) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}
